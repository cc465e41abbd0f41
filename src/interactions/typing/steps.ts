import type { Aim } from '../../advisor/index.js';
import {
  activePlayer,
  actorOf,
  type City,
  checkVerb,
  coloursIn,
  cubesIn,
  holderOf,
  isAction,
  isColour,
  isEvent,
  isStructure,
  isVerb,
  MAX_STRUCTURES,
  type Move,
  RULES,
  sitesOf,
  type Verb,
} from '../../engine/index.js';
import { isTrip } from './clauses.js';
import type { Course } from './course.js';
import { citiesIn, type Detail, fillMove, seatsIn, slotsOf, soleOf, withoutMarks } from './details.js';
import { unclear } from './names.js';
import type { Sentence } from './sentence.js';
import { sharingAim, sharingMove } from './sharing.js';
import { needActor, travel, tripAim } from './trips.js';

// What one sentence of a plan comes to on the board that the earlier ones leave.

const isSharing = ({ verb }: Sentence): boolean => ['give', 'take', 'share', 'pass'].includes(verb);

/** "pass" with nothing to pass ends the turn, and players say "build" for every structure. */
function withExactVerb(sentence: Sentence): Sentence {
  const { verb, details } = sentence;
  const [first, second] = details;
  const isBare = !first || (!second && !first.marker && seatsIn(first.term).length > 0);
  if (verb === 'pass' && isBare) return { ...sentence, verb: 'end' };
  const isErecting = verb === 'build' && details.some(({ term }) => term.options.map(String).some(isStructure));
  return isErecting ? { ...sentence, verb: 'erect' } : sentence;
}

/** Takes out the city where an action is to be done, as in "cure blue in Atlanta" and "treat Chicago". */
function withoutPlace({ context, view }: Course, sentence: Sentence): [Sentence, City | null] {
  const { verb, details } = sentence;
  const slots = isVerb(verb) ? slotsOf(verb) : ['card'];
  if (slots.includes('city') || (isVerb(verb) && !isAction(verb) && verb !== 'end')) return [sentence, null];
  const structure = details.flatMap(({ term }) => term.options.map(String)).find(isStructure);
  const takesCity =
    slots.includes('card') ||
    slots.includes('cards') ||
    (structure && sitesOf(view, structure).length >= MAX_STRUCTURES);
  const isPlace = ({ term, marker }: Detail): boolean => {
    const isOnlyCity = !term.isLoose || !slots.includes('colour') || !term.options.map(String).some(isColour);
    const isWhere =
      marker === 'in' ||
      (!takesCity && (marker === null || marker === 'on' || (marker === 'from' && !slots.includes('from'))));
    return citiesIn(term).length > 0 && isOnlyCity && isWhere;
  };
  const place = details.find(isPlace);
  if (!place) return [sentence, null];
  const rest = details.filter((detail) => detail !== place);
  return [{ ...sentence, details: rest }, soleOf(context, place.term, citiesIn(place.term)) ?? null];
}

/** The move as it was typed. A name that fits no slot may still say something true: whose card, or which one pays. */
function wantedBy(course: Course, verb: Verb, { subject, details, amount, misfit }: Sentence): Move {
  const { context, view } = course;
  const slots = slotsOf(verb);
  const [typed, rest] = fillMove(context, view, { verb }, details);
  let move: Move = { ...typed, ...(amount?.unit === 'samples' && { samples: amount.number }) };
  for (const { term, marker } of rest) {
    const seat = soleOf(context, term, seatsIn(term));
    const { city } = activePlayer(view);
    if (seat !== undefined && slots.includes('pawn') && move.pawn === undefined) move = { ...move, pawn: seat };
    else if (seat !== undefined && move.card && RULES[verb].sharesCard) {
      if (holderOf(view, move.card) !== seat) course.refuse({ rule: 'not-held', card: move.card, seat });
    } else if (seat !== undefined && !marker) needActor(course, seat, actorOf(view, verb, move));
    else if (marker === 'with' && (verb === 'build' || verb === 'erect') && citiesIn(term).length > 0) {
      if (!citiesIn(term).includes(city)) course.refuse({ rule: 'needs-card', verb, card: city, city });
    } else misfit(term);
  }
  needActor(course, subject, actorOf(view, verb, move));
  return move;
}

/** Makes a move as often as was asked, or until that many cubes are gone. */
function repeat(course: Course, wanted: Move, { amount }: Sentence, isWorstFirst: boolean): void {
  const { number = 1, unit = 'times' } = amount?.unit === 'samples' ? {} : (amount ?? {});
  const { city } = activePlayer(course.view);
  const cubes = (): number[] =>
    (wanted.colour ? [wanted.colour] : coloursIn(course.view, city)).map((colour) =>
      cubesIn(course.view, city, colour),
    );
  const left = (): number => cubes().reduce((sum, count) => sum + count, 0);
  const before = left();
  const isDone = (made: number): boolean => {
    if (unit === 'times' || wanted.verb !== 'treat') return made >= number;
    return made > 0 && before - left() >= (number === Infinity ? before : number);
  };
  for (let made = 0; !isDone(made); made += 1) {
    const picks = wanted.verb === 'treat' && !wanted.colour && (isWorstFirst || number === Infinity);
    const worst = picks ? coloursIn(course.view, city)[cubes().indexOf(Math.max(...cubes()))] : undefined;
    course.add([course.whole({ ...wanted, ...(worst && { colour: worst }) })]);
  }
}

/** The aim that a sentence states, if any. On its own, a cure or an event that is not ready to be played is one too. */
export function aimOf(course: Course, typed: Sentence, isAlone: boolean): Aim | null {
  const { verb, isAim, amount } = typed;
  if (isTrip(verb)) return tripAim(course, typed);
  const [sentence, city] = withoutPlace(course, withExactVerb(typed));
  if (isSharing(sentence)) return city ? null : sharingAim(course, sentence, isAlone);
  if (amount || !isVerb(verb)) return null;
  const details = withoutMarks(sentence.details, true);
  if (city) {
    if ((verb !== 'treat' && verb !== 'build') || details.length > 0) return null;
    needActor(course, sentence.subject, course.view.active);
    return { kind: verb, city };
  }
  if (!(isAim || isAlone) || !(isEvent(verb) ? details.length === 0 : verb === 'cure')) return null;
  const wanted = wantedBy(course, verb, sentence);
  if (wanted.cards || (!isAim && course.allows(() => course.whole(wanted)))) return null;
  return isEvent(verb) ? { kind: 'event', card: verb } : wanted.colour ? { kind: 'cure', colour: wanted.colour } : null;
}

/** "treat blue blue red" is one treat for each colour that is named. */
function byColour(sentence: Sentence): Sentence[] {
  const areSigns = sentence.details.every(({ term }) => term.isSign);
  const details = areSigns ? sentence.details : withoutMarks(sentence.details, true);
  const areColours = details.every(({ term }) => term.options.map(String).some(isColour));
  if (sentence.verb !== 'treat' || details.length < 2 || !areColours || sentence.amount) return [sentence];
  return details.map((detail) => ({ ...sentence, details: [detail] }));
}

const takesFare = ({ verb }: Sentence): boolean =>
  (isTrip(verb) && verb !== 'go') || verb === 'build' || verb === 'cure';

/** Where no discard is owed, "discard Lima and fly to Lima" only names the card that pays. */
export function withFare({ view }: Course, first: Sentence, second: Sentence, third?: Sentence): Sentence | null {
  // Between two moves that take a card, it goes with the later.
  const isAfter = second.verb === 'discard' && !(third && takesFare(third));
  const [discard, next] = isAfter ? [second, first] : [first, second];
  if (discard.verb !== 'discard' || !takesFare(next) || discard.details.length === 0 || !checkVerb(view, 'discard'))
    return null;
  const fare = discard.details.map(({ term }): Detail => ({ term, marker: 'with' }));
  return { ...next, subject: next.subject ?? discard.subject, details: [...next.details, ...fare] };
}

/** Adds the moves of a sentence that is no aim. */
export function addMoves(course: Course, typed: Sentence): void {
  const isFlown = isVerb(typed.verb) && RULES[typed.verb].fliesAnywhere;
  const [sentence, city] = isTrip(typed.verb) ? [typed, null] : withoutPlace(course, withExactVerb(typed));
  const { verb, isAim } = sentence;
  if (isAim && !city) unclear(course.context.words.typing.notAnAim);
  if (city) course.reach({ kind: 'go', pawn: course.view.active, city });
  if (isTrip(verb) || isFlown) travel(course, sentence);
  else if (isSharing(sentence) || !isVerb(verb)) course.add([sharingMove(course, sentence)]);
  else for (const each of byColour(sentence)) repeat(course, wantedBy(course, verb, each), each, city !== null);
}
