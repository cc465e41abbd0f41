import {
  type Aim,
  isEndAhead,
  isMet,
  movesToward,
  obstacleTo,
  refusalOnArrival,
  rehearse,
} from '../../advisor/index.js';
import { actorOf, checkVerb, type Move, type PublicView, type Refusal, RULES } from '../../engine/index.js';
import { Denied, deny, MAX_PLAN_MOVES } from '../../table/index.js';
import { tellRefusal } from '../../text/index.js';
import { follow, optionName, whoIn } from '../../views/index.js';
import { aimText } from '../../views/moves/labels.js';
import { pathTo } from '../moves/paths.js';
import { explainingCards } from './card-lists.js';
import { type Typist, Unclear, unclear } from './names.js';

/** More than this are no help in a sentence. */
const MAX_LISTED = 8;

/** The moves of a plan so far, and the board that they lead to. */
export class Course {
  readonly moves: Move[] = [];
  /** A move has shown a card, so nothing can follow. */
  isClosed = false;

  constructor(
    readonly context: Typist,
    public view: PublicView,
  ) {}

  refuse(refusal: Refusal, advice = ''): never {
    return unclear(`${tellRefusal(this.context.words, refusal, whoIn(this.context))} ${advice}`.trim());
  }

  /** A typed move with the details that have only one answer filled in. */
  whole(wanted: Move): Move {
    const { context, view } = this;
    const { verb } = wanted;
    if (isEndAhead(view, wanted)) return { verb };
    // As in the notation, the pawn and the receiver of an event are the actor's own unless named.
    const own = RULES[verb].mayTake?.find((slot) => slot === 'pawn' || slot === 'to');
    const meant = own ? { [own]: actorOf(view, verb), ...wanted } : wanted;
    const { move, question } = follow(
      view,
      explainingCards(context, view, meant, () => pathTo(view, meant)),
    );
    if (!question) return { ...move, ...(wanted.cards && { cards: wanted.cards }) };
    const { slot, options } = question;
    const names = options.slice(0, MAX_LISTED).map((option) => optionName(context, whoIn(context), slot, option));
    const isListed = question.pick === 'one' && options.length <= MAX_LISTED;
    return this.refuse({ rule: 'missing', verb, slot }, isListed ? context.words.typing.choose(names) : '');
  }

  /** Whether a move that is read by `attempt` can be made now. */
  allows(attempt: () => Move): boolean {
    try {
      attempt();
      return true;
    } catch (error) {
      if (error instanceof Unclear || error instanceof Denied) return false;
      throw error;
    }
  }

  needOpen(): void {
    if (this.isClosed) deny('past-unseen-card');
  }

  add(moves: readonly Move[]): void {
    this.needOpen();
    if (this.moves.length + moves.length > MAX_PLAN_MOVES) deny({ why: 'plan-too-long', limit: MAX_PLAN_MOVES });
    const { view, failure, reachesUnseen } = rehearse(this.view, moves);
    if (failure) this.refuse(failure.refusal);
    this.moves.push(...moves);
    this.view = view;
    this.isClosed = reachesUnseen;
  }

  /** Adds the moves that meet an aim. A pawn that is there already needs none. */
  reach(aim: Aim): void {
    const { context, view } = this;
    if (isMet(view, aim)) {
      if (aim.kind === 'build') this.refuse({ rule: 'station-stands', city: aim.city });
      if (aim.kind === 'treat') unclear(context.words.typing.nothingToTreat(aim.city));
      if ('pawn' in aim) return;
      deny('aim-met');
    }
    const refusal = obstacleTo(view, aim)?.refusal ?? refusalOnArrival(view, aim);
    if (refusal) this.refuse(refusal);
    const moves = movesToward(view, aim);
    const halt = !moves && checkVerb(view, 'drive');
    // A discard that is owed puts everything out of reach, and is the cause to name.
    if (halt && halt.rule === 'not-now') deny({ why: 'illegal', move: { verb: 'drive' }, refusal: halt });
    this.add(moves ?? unclear(context.words.typing.outOfReach(aimText(context, whoIn(context), aim))));
  }
}
