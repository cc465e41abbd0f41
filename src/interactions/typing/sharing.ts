import type { Aim } from '../../advisor/index.js';
import type { HandCard } from '../../engine/index.js';
import {
  type City,
  type Colour,
  holderOf,
  isCity,
  isColour,
  isHandCard,
  type Move,
  playerAt,
  type Seat,
} from '../../engine/index.js';
import { whoIn } from '../../views/index.js';
import type { Course } from './course.js';
import { seatsIn, soleOf, withoutMarks } from './details.js';
import { unclear } from './names.js';
import type { Sentence } from './sentence.js';
import { needActor, needSeat } from './trips.js';

/** What a sentence says about passing a card. Whatever it leaves out is null. */
interface Handover {
  readonly what: HandCard | Colour | null;
  readonly from: Seat | null;
  readonly to: Seat | null;
}

function handoverOf(course: Course, { verb, subject, details, misfit }: Sentence): Handover {
  const { context, view } = course;
  const isTaking = verb === 'take';
  const said: { what?: HandCard | Colour; from?: Seat; to?: Seat; partner?: Seat } = {};
  if (subject !== null && verb !== 'share') said[isTaking ? 'to' : 'from'] = subject;
  const names = withoutMarks(details, false);
  const seatCount = names.filter(({ term }) => seatsIn(term).length > 0).length;
  for (const { term, marker } of names) {
    const things = term.options.map(String).filter((id) => isHandCard(id) || isColour(id));
    const isSeat = seatsIn(term).length > 0 && (things.length === 0 || marker !== null || said.what !== undefined);
    if (term.isLoose && !marker) soleOf(context, term, [...seatsIn(term), ...things]);
    if (!isSeat) {
      said.what = (said.what === undefined && marker !== 'to' && soleOf(context, term, things)) || misfit(term);
      continue;
    }
    const isGiver =
      isTaking || (seatCount > 1 && said.from === undefined && !names.some((each) => each.marker === 'from'));
    const end = marker === 'from' || marker === 'to' ? marker : verb === 'share' ? 'partner' : isGiver ? 'from' : 'to';
    if (said[end] !== undefined) misfit(term);
    said[end] = needSeat(course, soleOf(context, term, seatsIn(term)) ?? misfit(term));
  }
  const { what = null, from = null, to = null, partner } = said;
  if (partner === undefined) return { what, from, to };
  // Sharing goes whichever way the card allows.
  const own = subject ?? view.active;
  const card = what ?? playerAt(view, own).city;
  const isTheirs = !isColour(card) && holderOf(view, card) === partner;
  return isTheirs ? { what, from: partner, to: own } : { what, from: own, to: partner };
}

/** A colour can only be aimed at. On its own, so is a card between two named players that cannot pass just now. */
export function sharingAim(course: Course, sentence: Sentence, isAlone: boolean): Aim | null {
  const { view } = course;
  const { what, from, to } = handoverOf(course, sentence);
  if (what === null || !(isCity(what) || isColour(what))) return null;
  const isStated = isAlone && sentence.subject !== null && from !== null && to !== null && from !== to;
  if (!sentence.isAim && !isColour(what) && (!isStated || course.allows(() => sharingMove(course, sentence))))
    return null;
  const taker = to ?? (sentence.verb === 'take' ? view.active : null);
  const giver = from ?? (isCity(what) ? holderOf(view, what) : null) ?? view.active;
  // With a card, the table says that it is there already.
  if (taker === null || (giver === taker && isColour(what))) return unclear(course.context.words.typing.notAnAim);
  return { kind: 'pass', from: giver, to: taker, what: what as City | Colour };
}

/** The move by which the active player gives or takes. */
export function sharingMove(course: Course, sentence: Sentence): Move {
  const { context, view } = course;
  const { verb } = sentence;
  const { what, from, to } = handoverOf(course, sentence);
  const card = what === null || isColour(what) ? null : what;
  const holder = holderOf(view, card ?? playerAt(view, view.active).city);
  const isOthers = holder !== null && holder !== view.active;
  const takes =
    from === null
      ? verb === 'take' || (isOthers && (to === view.active || (verb === 'share' && to === null)))
      : from !== view.active;
  if (takes) needActor(course, to, view.active);
  const [giver, taker] = takes ? [from ?? (card && holder), view.active] : [view.active, to];
  if (giver === taker) unclear(context.words.typing.oneself(whoIn(context)(view.active)));
  if (!takes) return course.whole({ verb: 'give', ...(card && { card }), ...(to !== null && { to }) });
  if (card && from !== null && holder !== from) course.refuse({ rule: 'not-held', card, seat: from });
  const move = course.whole({ verb: 'take', ...(card && { card }) });
  if (move.card && from !== null && holderOf(view, move.card) !== from)
    course.refuse({ rule: 'not-held', card: move.card, seat: from });
  return move;
}
