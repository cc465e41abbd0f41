import { createHash } from 'node:crypto';
import { choices, isEvent, RULES, seatsOf } from '../../src/engine/index.js';
import { controlsOf, type Message, type User } from '../../src/playground/index.js';
import { awaitedSeats, type Match } from '../../src/table/index.js';
import { readTap } from '../../src/views/index.js';
import type { TestTable } from './table.js';

/** How often each kind of control is tapped. Those that stop a game or change its seats or settings never are. */
const WEIGHTS: Record<string, number> = {
  ...{ move: 6, 'move!': 30, route: 4, 'route!': 30, travel: 1, actions: 2, pass: 10, consent: 10, plan: 10 },
  ...{ draft: 0.5, post: 4, aim: 1, undo: 0.3, cancel: 0.1, more: 0.5, watch: 0.3, time: 0.5, 'hand-over': 0.5 },
  ...{ piles: 0.3, risk: 0.3, history: 1, 'close-up': 1, events: 0.3 },
};
const UNTRIED = 1000;
const MOST_STEPS = 12;

/** Plays a game by tapping the real controls at random, with a liking for moves that it has not made yet. */
export class Tapper {
  taps = 0;
  private draws = 0;

  constructor(
    private readonly table: TestTable,
    private readonly seed: string,
    /** The verbs that need no more trying. */
    readonly made: Set<string>,
    private readonly look: (message: Message, match: Match) => void,
  ) {}

  private random() {
    return (
      createHash('sha256')
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  private pick<T>(all: readonly T[], weightOf: (each: T) => number = () => 1): T | undefined {
    let left = this.random() * all.reduce((sum, each) => sum + weightOf(each), 0);
    return all.find((each) => {
      left -= weightOf(each);
      return left < 0;
    });
  }

  private weigh(id: string, values: string[], match: Match) {
    const tap = readTap(id, values);
    const [verb = ''] = tap?.args ?? [];
    if (tap?.action !== 'move' || tap.stamp?.draft !== undefined) return WEIGHTS[tap?.action ?? ''] ?? 0;
    if (verb === 'end') return match.view.actionsLeft === 0 ? 100 : 3;
    return this.made.has(verb) ? (WEIGHTS.move as number) : UNTRIED;
  }

  /** One tap. Gives the private message that it leads to, if any. */
  private async tap(user: User, message: Message, match: Match, only?: string) {
    const taps = controlsOf(message)
      .filter(({ disabled }) => !disabled)
      .flatMap((control) => {
        const id = control.custom_id as string;
        if (control.type === 2) return [{ id, values: [] as string[], share: 1 }];
        const all = control.options.map(({ value }) => value);
        const count = control.min_values ?? 1;
        return all.map((_, first) => ({
          id,
          values: [...all, ...all].slice(first, first + count),
          share: 1 / all.length,
        }));
      })
      .filter(({ id }) => !only || id.endsWith(`|${only}`));
    const chosen = this.pick(taps, ({ id, values, share }) => share * this.weigh(id, values, match));
    if (!chosen) return undefined;
    const { id, values } = chosen;
    const before = message.components;
    this.taps += 1;
    const answer = await this.table.answer(
      values.length > 0 ? user.select(message, id, values) : user.click(message, id),
    );
    return answer ?? (message.privateTo && !message.deleted && message.components !== before ? message : undefined);
  }

  /** Someone taps a control in the channel, and follows the private steps that it opens. */
  private async act(match: Match) {
    const { table } = this;
    const { view, turn } = match;
    const holders = seatsOf(view).filter((seat) =>
      choices(view, seat).options.some((verb) => (isEvent(verb) || RULES[verb].isOffTurn) && !this.made.has(verb)),
    );
    // One event can be played only straight after a cure.
    const isNowOrNever = turn.entries.at(-1)?.moves.at(-1)?.startsWith('cure');
    const holder =
      match.pending.wait.kind === 'turn' && (isNowOrNever || this.random() < 0.5) ? this.pick(holders) : undefined;
    const user = table.users[holder ?? this.pick(awaitedSeats(match)) ?? 0] as User;
    const isOpen = controlsOf(table.last).length > 0 && holder === undefined && this.random() < 0.5;
    let step = await this.tap(
      user,
      isOpen ? table.last : table.board,
      match,
      holder === undefined ? undefined : 'events',
    );
    for (let steps = 0; step && steps < MOST_STEPS; steps += 1) {
      const now = await table.match();
      this.look(step, now);
      if (now.counter !== match.counter) return;
      step = await this.tap(user, step, now);
    }
  }

  async play(mostTaps: number): Promise<Match> {
    for (;;) {
      const match = await this.table.match();
      for (const move of match.turn.entries.flatMap(({ moves }) => moves)) {
        const [verb = '', card = ''] = move.split(' ');
        this.made.add(isEvent(card) && verb === 'play' ? card : verb);
      }
      for (const message of this.table.messages.slice(-3)) this.look(message, match);
      if (match.ending || this.taps >= mostTaps) return match;
      await this.act(match);
    }
  }
}
