import { advise } from '../../src/advisor/bot/index.js';
import { rehearse } from '../../src/advisor/index.js';
import { isEvent, type Move, type PublicView, type Seat } from '../../src/engine/index.js';
import { controlsOf, type Message, type User } from '../../src/playground/index.js';
import { awaitedSeats, type Match } from '../../src/table/index.js';
import type { TestTable } from '../../test/support/table.js';
import { Hands } from '../group-hands.js';

const BUDGET = 300;

/** One state of a message that asks for something. */
export interface Sight {
  /** The board as a turn opens, the board later in that turn, or the message of an event window. */
  readonly kind: 'opening' | 'later' | 'window';
  readonly turn: number;
  readonly height: number;
  readonly characters: number;
  readonly rows: number;
}

export interface Played {
  readonly sights: Sight[];
  /** The active player's, for each turn: those up to End turn, and any discards after it. */
  readonly taps: number[];
  readonly choices: number[];
}

export type Measure = (message: Message, name: string) => Promise<number>;

/** Nobody spends a teammate's event. */
const withOwnEvents = (view: PublicView, own: Seat): PublicView => ({
  ...view,
  players: view.players.map((player, seat) =>
    seat === own ? player : { ...player, stored: null, hand: player.hand.filter((card) => !isEvent(card)) },
  ),
});

const movesFor = ({ view }: Match, seat: Seat): readonly Move[] =>
  advise({ view: withOwnEvents(view, seat), seat, willing: [], budget: BUDGET }).moves;

/** Plays the table's game by its controls, to its end or to the start of a turn. The bot chooses the moves, without a thought for taps. */
export async function playOut(table: TestTable, measure: Measure, untilTurn = Infinity): Promise<Played> {
  const played: Played = { sights: [], taps: [], choices: [] };
  const seen = new Set<string>();
  let match = await table.match();

  async function note(message: Message, kind: Sight['kind']): Promise<void> {
    const state = JSON.stringify([message.id, message.content, controlsOf(message).map(({ custom_id }) => custom_id)]);
    if (seen.has(state)) return;
    seen.add(state);
    const turn = match.turn.number;
    const height = await measure(message, `${turn}-${played.sights.length}-${kind}`);
    played.sights.push({ kind, turn, height, characters: message.content.length, rows: message.components.length });
  }

  async function look(): Promise<void> {
    match = await table.match();
    if (match.ending) return;
    if (table.board.attachments.length !== 1) throw new Error('The board has no picture.');
    await note(table.board, played.sights.at(-1)?.turn === match.turn.number ? 'later' : 'opening');
    if (match.pending.wait.kind === 'window' && table.last !== table.board) await note(table.last, 'window');
  }

  const handsOf = (seat: Seat): Hands =>
    new Hands(table, table.channel, table.users[seat] as User, (taps) => {
      if (seat !== match.view.active || match.pending.wait.kind === 'window') return;
      const turn = match.turn.number - 1;
      played.taps[turn] = (played.taps[turn] ?? 0) + taps;
      played.choices[turn] = (played.choices[turn] ?? 0) + 1;
    });

  await look();
  while (!match.ending && match.turn.number < untilTurn) {
    const { id, kind } = match.pending.wait;
    const [seat = match.view.active] = awaitedSeats(match);
    const hands = handsOf(seat);
    const before = JSON.stringify([match.counter, match.pending]);
    let moves = movesFor(match, seat);
    if (kind === 'window' && moves.length === 0) await hands.reach(['pass']).then(look);
    while (moves.length > 0 && match.pending.wait.id === id && !match.ending) {
      if (rehearse(match.view, moves.slice(0, 1)).failure) break;
      moves = moves.slice(await hands.play(match.view, moves));
      await look();
    }
    if (JSON.stringify([match.counter, match.pending]) === before)
      throw new Error(`The game stalled at:\n${table.board.content}`);
  }
  return played;
}
