import { type Aim, freeRoute, isOffered } from '../../advisor/index.js';
import {
  activePlayer,
  actorOf,
  type City,
  checkVerb,
  isHandCard,
  isVerb,
  type Move,
  neighbours,
  PAID_WITH_ANY_CARD,
  pawnsCommanded,
  playerAt,
  RULES,
  type Seat,
  type Verb,
} from '../../engine/index.js';
import { Denied, deny } from '../../table/index.js';
import { whoIn } from '../../views/index.js';
import type { Course } from './course.js';
import { citiesIn, type Detail, fillMove, seatsIn, slotsOf, soleOf, withoutMarks } from './details.js';
import { Unclear, unclear } from './names.js';
import type { Sentence } from './sentence.js';

/** Who travels and where, taken out of a sentence. */
interface Trip {
  readonly pawn: Seat | null;
  /** The cities to go to, in order, and whether each came after "to". */
  readonly stops: readonly { readonly city: City; readonly isHeading: boolean }[];
  /** The player to go to. */
  readonly other: Seat | null;
  /** Cards, and a colour to remove. */
  readonly rest: readonly Detail[];
}

export function needActor({ context }: Course, named: Seat | null, actor: Seat): void {
  if (named !== null && named !== actor)
    unclear(context.words.typing.notTheirs(whoIn(context)(named), whoIn(context)(actor)));
}

function tripOf(course: Course, { verb, subject, details: typed, misfit }: Sentence): Trip {
  const { context, view } = course;
  const actor = isVerb(verb) ? actorOf(view, verb) : view.active;
  const joins = isVerb(verb) && RULES[verb].joinsPawn;
  const details = withoutMarks(typed, false);
  const isHeaded = details.some(({ marker }) => marker === 'to');
  const hasManyStops = verb === 'go' || verb === 'drive';
  const [vias, stops]: [Trip['stops'][number][], Trip['stops'][number][]] = [[], []];
  const rest: Detail[] = [];
  let [pawn, other, origin]: [Seat | null, Seat | null, City | null] = [null, null, null];
  for (const detail of details) {
    const { term, marker } = detail;
    const [seats, cities] = [seatsIn(term), citiesIn(term)];
    if (term.isLoose) soleOf(context, term, [...seats, ...cities]);
    // A player who is called Paris is the city, unless a city is named beside it.
    const isSeat =
      seats.length > 0 &&
      (cities.length === 0 ||
        marker === 'on' ||
        (!marker &&
          (isHeaded || (joins && (subject !== null || details.every((each) => seatsIn(each.term).length > 0))))));
    const seat = isSeat ? soleOf(context, term, seats) : undefined;
    const city = isSeat ? undefined : soleOf(context, term, cities);
    const isPaying = marker === 'with' || (!marker && rest.at(-1)?.marker === 'with');
    if (seat !== undefined) {
      if (marker !== 'to' && marker !== 'from' && pawn === null) pawn = seat;
      else if (other === null && (marker === 'to' || joins || verb === 'go')) other = seat;
      else misfit(term);
    } else if (!city || isPaying) rest.push(isPaying ? { term, marker: 'with' } : detail);
    else if (marker === 'from' || (!marker && isHeaded && stops.length === 0 && other === null))
      origin = origin ? misfit(term) : city;
    else if (marker === 'via') vias.push({ city, isHeading: true });
    else if (stops.length > 0 && !marker && !hasManyStops) rest.push(detail);
    else if (stops.length > 0 && term.isLoose && term.text.length < 4) misfit(term);
    else stops.push({ city, isHeading: marker !== null });
  }
  // "meet Bob" names whom to meet, and "Ann meets Bob" both.
  if (joins && stops.length === 0 && other === null) [pawn, other] = [null, pawn];
  if (pawn !== null) needActor(course, subject, actor);
  const mover = pawn ?? subject;
  const { city: here } = playerAt(view, needSeat(course, mover ?? actor));
  if (origin && origin !== here) unclear(context.words.typing.notThere(whoIn(context)(mover ?? actor), here, origin));
  if (other !== null) needSeat(course, other);
  if (stops.length === 0 && other === null && verb === 'go') unclear(context.words.typing.noDestination);
  const last = details.findLast(({ term }) => seatsIn(term).length > 0);
  if (last && other !== null && stops.some(({ city }) => city !== playerAt(view, other).city)) misfit(last.term);
  return { pawn: mover, stops: [...vias, ...stops], other, rest };
}

export const needSeat = (course: Course, seat: Seat): Seat =>
  course.view.players[seat] ? seat : course.refuse({ rule: 'no-such-seat', seat });

/** The aim that a trip is, if it leaves the way to the bot and has one goal. */
export function tripAim(course: Course, sentence: Sentence): Aim | null {
  const { verb, isAim } = sentence;
  if (verb !== 'go' && !(isVerb(verb) && RULES[verb].joinsPawn)) return null;
  const { pawn, stops, other, rest } = tripOf(course, sentence);
  const [stop, second] = stops;
  if (rest.length > 0 || second) return null;
  const mover = pawn ?? course.view.active;
  if (stop) return verb === 'go' || isAim ? { kind: 'go', pawn: mover, city: stop.city } : null;
  return other === null ? null : { kind: 'meet', pawn: mover, other };
}

/** One move by one way of travel. A card that is named has to be the one that pays. */
function leg(course: Course, sentence: Sentence, verb: Verb, { pawn, rest }: Trip, city: City | undefined): Move {
  const { context, view } = course;
  const actor = actorOf(view, verb);
  const hasPawn = slotsOf(verb).includes('pawn');
  if (!hasPawn && pawn !== null && pawn !== actor) course.refuse({ rule: 'not-your-pawn' });
  const start = { verb, ...(city && { city }), ...(hasPawn && pawn !== null && { pawn }) };
  const [wanted, [stray, second]] = fillMove(context, view, start, rest);
  const paid =
    stray?.marker === 'with'
      ? soleOf(context, stray.term, stray.term.options.map(String).filter(isHandCard))
      : undefined;
  const odd = paid ? second : stray;
  if (odd) sentence.misfit(odd.term);
  const move = course.whole(wanted);
  const fare = verb === 'direct' ? move.city : verb === 'charter' ? playerAt(view, pawn ?? actor).city : undefined;
  if (paid && move.city && paid !== fare) unclear(context.words.typing.wrongFare(paid, move.city));
  return move;
}

const FLIGHTS: readonly Verb[] = ['direct', 'shuttle', 'charter', ...PAID_WITH_ANY_CARD];

/** "fly" is whichever flight fits. If none does, it is refused as the one that lacks least. */
function flight(course: Course, sentence: Sentence, trip: Trip, city: City | undefined): Move {
  const refusals: unknown[] = [];
  for (const verb of FLIGHTS) {
    try {
      return leg(course, sentence, verb, trip, city);
    } catch (error) {
      if (!(error instanceof Unclear || error instanceof Denied)) throw error;
      refusals.push(error);
    }
  }
  // With a card named that no plain flight takes, that card is the fault.
  const [paid] = trip.rest.flatMap(({ term, marker }) => (marker === 'with' ? citiesIn(term) : []));
  const here = playerAt(course.view, trip.pawn ?? course.view.active).city;
  const isHeld = paid && activePlayer(course.view).hand.includes(paid) && !checkVerb(course.view, 'direct');
  if (isHeld && city && paid !== city && paid !== here) unclear(course.context.words.typing.wrongFare(paid, city));
  const anyCard = PAID_WITH_ANY_CARD.find((verb) => isOffered(course.view, verb));
  throw refusals[FLIGHTS.indexOf(paid === here ? 'charter' : (anyCard ?? 'direct'))];
}

/** "drive to Montreal" takes as many drives as that needs, where the notation's "drive Montreal" is one. */
function byRoad({ view }: Course, pawn: Seat, city: City): readonly Move[] | null {
  const here = playerAt(view, pawn).city;
  if (here === city || neighbours(view, here).includes(city) || !pawnsCommanded(view).includes(pawn)) return null;
  const moves = checkVerb(view, 'drive') ? undefined : freeRoute(view, pawn, city, ['drive'])?.moves;
  if (!moves || moves.length <= view.actionsLeft) return moves ?? null;
  return deny({ why: 'too-far', city, actions: moves.length, left: view.actionsLeft });
}

const isStepAway = ({ view }: Course, pawn: Seat, city: City): boolean =>
  neighbours(view, playerAt(view, pawn).city).includes(city) &&
  freeRoute(view, pawn, city, ['drive'])?.moves.length === 1;

/** Adds the moves of a sentence that takes a pawn somewhere. */
export function travel(course: Course, sentence: Sentence): void {
  const { verb, isContinued, isSequel } = sentence;
  const trip = tripOf(course, sentence);
  const pawn = trip.pawn ?? (isVerb(verb) ? actorOf(course.view, verb) : course.view.active);
  const theirs = trip.other === null ? undefined : playerAt(course.view, trip.other).city;
  const stops = trip.stops.length > 0 ? trip.stops : [{ city: theirs, isHeading: true }];
  for (const [at, { city, isHeading }] of stops.entries()) {
    const isLast = at === stops.length - 1;
    const own = isLast ? trip : { ...trip, rest: [] };
    if (city === playerAt(course.view, pawn).city && at === 0 && (isContinued || !isLast)) continue;
    const road = verb === 'drive' && city && isHeading && own.rest.length === 0 && byRoad(course, pawn, city);
    // In "fly to Paris, then London" nobody means to pay a card for the city next door.
    const isNextDoor = isSequel && !!city && isStepAway(course, pawn, city);
    if (road) course.add(road);
    else if ((verb === 'go' || isNextDoor) && city && own.rest.length === 0) course.reach({ kind: 'go', pawn, city });
    else course.add([isVerb(verb) ? leg(course, sentence, verb, own, city) : flight(course, sentence, own, city)]);
  }
}
