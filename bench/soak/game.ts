import { type Dice, neighbours, type PublicView, seatsOf } from '../../src/engine/index.js';
import type { Channel, Message, User } from '../../src/playground/index.js';
import { pick } from '../../test/support/random-player.js';
import { awaitedOn, isBoard, isEndTurn, type Offer, offersOn } from '../rig/reading.js';
import type { Asked } from './accounts.js';
import { askedBy, type Verdict, verdictOn } from './answers.js';
import { command, type Deed, tap } from './deed.js';
import { counterOn, type Ledger } from './ledger.js';

/** How often each kind of control is used. The others stop a game, change its seats or only look. */
const WEIGHTS: Readonly<Record<string, number>> = {
  ...{ resume: 1000, 'move!': 200, 'route!': 200, consent: 200, plan: 200, pass: 30, wish: 10 },
  ...{ end: 30, route: 20, move: 20, treat: 10, undo: 15, events: 10, more: 1 },
  ...{ team: 10, claim: 10, meeting: 10, prepare: 20 },
};
const VOTE_FOR = '👍';
/** For this long a tap on the controls of a moment ago is taken as one on the present ones. With some slack. */
const QUICK_TAP_MS = 6000;

function kindOf(offer: Offer): string {
  const { action, args } = offer;
  // Whoever stands in for a sleeper could play anything.
  const isAvoided = (action === 'consent' && args[0] !== 'allow') || args[0] === 'stand-in';
  return isAvoided ? '' : isEndTurn(offer) ? 'end' : action;
}

export const gameOn = (message: Message): string => offersOn(message).find(({ stamp }) => stamp)?.stamp?.gameId ?? '';

export interface Seating {
  readonly channel: Channel;
  readonly users: readonly User[];
  readonly dice: Dice;
  /** Votes can play a plan. */
  readonly hasMajority: boolean;
  now(): number;
}

/** One game, played at random by people who go only by what they see. */
export class Game {
  /** Moves whose receipt arrived. */
  confirmed = 0;
  /** Where each proposal leads. Its note gives its place here. */
  private readonly plans: string[] = [];
  private next: (() => Deed) | null = null;
  private lastMover: User | undefined;
  private lastTap = { counter: -1, at: 0, isQuick: false };

  constructor(
    readonly id: string,
    readonly ledger: Ledger,
    readonly seating: Seating,
  ) {}

  get ending(): Message | undefined {
    const isOwn = ({ action, args }: Offer): boolean => action === 'review' && args[0] === this.id;
    return this.seating.channel.messages().findLast((it) => it.content.startsWith('## ') && offersOn(it).some(isOwn));
  }

  get board(): Message | undefined {
    return this.seating.channel.messages().findLast((message) => isBoard(message) && gameOn(message) === this.id);
  }

  /** In a hurry they mostly end their turns, which soon loses the game. */
  play(isHurried: boolean): Deed {
    const { board, next } = this;
    const { channel, users, dice } = this.seating;
    this.next = null;
    if (next) return next();
    if (!board || dice.below(40) === 0) return command(pick(dice, users), channel, 'board');
    const shown = channel
      .messages()
      .flatMap((message) => (isBoard(message) && message !== board ? [] : offersOn(message)));
    const offers = shown.filter(({ stamp }) => stamp?.gameId === this.id);
    const offer = (isHurried && dice.below(4) > 0 && offers.find(isEndTurn)) || this.choose(offers);
    if (!offer) return command(pick(dice, users), channel, 'board');
    const awaited = awaitedOn(board, users);
    const user = pick(dice, awaited.length > 0 && offer.action !== 'events' ? awaited : users);
    const picture = board.attachments[0]?.bytes.toString();
    if (offer.action === 'route' && picture && dice.below(2) === 0) return this.propose(JSON.parse(picture));
    // Discord takes no reaction in an archived thread.
    if (offer.action === 'plan' && this.seating.hasMajority && !channel.state.thread?.archived)
      for (const voter of users) voter.react(offer.message, VOTE_FOR);
    const isTyped = offer.action === 'move' && ['treat', 'end'].includes(offer.args[0] ?? '') && dice.below(3) > 0;
    return isTyped ? this.type(user, offer) : this.use(user, offer);
  }

  /** Gives `read` nothing where there is no file. */
  export(read: (file: string | undefined) => void): Deed {
    const { channel, users, dice } = this.seating;
    return command(pick(dice, users), channel, 'export', {}, (answer) =>
      read(answer?.attachments[0]?.bytes.toString()),
    );
  }

  /** With no fault at work, the board must show every move that the export holds. */
  checkBoard(mayBeBehind: boolean): Deed {
    const shown = (): number[] => (this.board ? [counterOn(this.board) ?? []].flat() : []);
    const before = mayBeBehind ? [] : shown();
    return this.export((file) => {
      if (file) this.ledger.note({ kind: 'export', moves: JSON.parse(file).moves, counters: [...before, ...shown()] });
    });
  }

  /** First the kind of control, so that a long menu does not outweigh a button. */
  private choose(offers: readonly Offer[]): Offer | undefined {
    const { dice } = this.seating;
    const kinds = [...new Set(offers.map(kindOf))].flatMap((kind) => Array<string>(WEIGHTS[kind] ?? 0).fill(kind));
    const kind = kinds.length > 0 && pick(dice, kinds);
    return kind
      ? pick(
          dice,
          offers.filter((offer) => kindOf(offer) === kind),
        )
      : undefined;
  }

  private use(user: User, offer: Offer): Deed {
    const { action, args, message } = offer;
    if (action === 'undo') return this.undo(offer);
    const plan = action === 'plan' && this.plans[Number(/^> plan (\d+)$/m.exec(message.content)?.[1])];
    const asked = plan ? { city: plan, verbs: [] } : askedBy(offer);
    const counter = asked ? this.counterMeantBy(offer) : undefined;
    return tap(user, offer, (answer) => {
      if (asked) this.noteMove(user, asked, verdictOn(answer, offer), { counter, isPlan: !!plan });
      if (action === 'prepare' && args[0] === 'discard')
        this.ledger.note({ kind: 'standing', asked: { verbs: ['discard'] } });
      this.follow(user, answer);
    });
  }

  /** Nothing for a second tap on the same controls, which the bot may move on to the present ones. */
  private counterMeantBy({ stamp }: Offer): number | undefined {
    const { lastTap } = this;
    const [counter, at] = [stamp?.counter, this.seating.now()];
    if (counter === undefined) return undefined;
    const isQuick = lastTap.isQuick || counter === lastTap.counter;
    this.lastTap = { counter, at, isQuick: isQuick && at - lastTap.at < QUICK_TAP_MS };
    return this.lastTap.isQuick ? undefined : counter;
  }

  /** A typed move has no stamp to make it stale, so only the interaction's id keeps it from counting twice. */
  private type(user: User, { args: [verb = '', colour] }: Offer): Deed {
    return command(user, this.seating.channel, verb, colour ? { colour } : {}, (answer) => {
      this.noteMove(user, { verbs: [verb] }, verdictOn(answer));
      this.follow(user, answer);
    });
  }

  private noteMove(user: User, asked: Asked, verdict: Verdict, more = {}): void {
    if (verdict === 'refused') return;
    const isConfirmed = verdict === 'confirmed';
    this.confirmed += Number(isConfirmed);
    this.lastMover = user;
    this.ledger.note({ kind: 'move', asked, isConfirmed, ...more });
  }

  /** Mostly they go on in the private message that they were given. */
  private follow(user: User, answer: Message | undefined): void {
    const offer = answer && this.choose(offersOn(answer));
    const isAside = offer && !askedBy(offer);
    if (offer && this.seating.dice.below(isAside ? 2 : 12) > 0) this.next = () => this.use(user, offer);
  }

  /** What is taken back is in no later export, so they fetch one first. */
  private undo(offer: Offer): Deed {
    const { ledger, lastMover } = this;
    return this.export((file) => {
      if (!file || !lastMover) return;
      ledger.note({ kind: 'export', moves: JSON.parse(file).moves, counters: [] });
      this.next = () => {
        this.counterMeantBy(offer);
        return tap(lastMover, offer, (answer) => {
          const verdict = verdictOn(answer, offer);
          if (verdict !== 'refused') ledger.note({ kind: 'undo', isConfirmed: verdict === 'confirmed' });
        });
      };
    });
  }

  /** A step for this turn, or one that is left to play itself in a later turn. */
  private propose(view: PublicView): Deed {
    const { channel, users, dice, hasMajority } = this.seating;
    const seat = dice.below(3) === 0 ? pick(dice, seatsOf(view)) : view.active;
    const city = pick(dice, neighbours(view, view.players[seat]?.city ?? 'atlanta'));
    const auto = seat !== view.active;
    const values = { plan: `drive ${city}`, note: `plan ${this.plans.push(city) - 1}`, auto };
    return command(users[seat] ?? pick(dice, users), channel, 'propose', values, () => {
      if (auto || hasMajority) this.ledger.note({ kind: 'standing', asked: { city, verbs: [] } });
    });
  }
}
