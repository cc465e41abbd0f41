import { isEvent, isListSlot, isTravel, isVerb, RULES, type Slot } from '../../engine/index.js';
import type { Opener } from '../../text/index.js';
import { citiesIn, type Detail, detailsIn, seatsIn, slotsOf, withoutMarks } from './details.js';
import type { Term } from './terms.js';
import { JOINTS, type Joint, type Span } from './tokens.js';

// Groups terms into one clause for each verb. It looks at the words only, never at the board.

/** One verb and the words that go with it. */
export interface Clause extends Span {
  /** Null where the words name no move. */
  readonly verb: Opener | null;
  /** The verb as typed, if it was. */
  readonly verbTerm: Term | null;
  readonly terms: readonly Term[];
  /** What parts it from the clause before. */
  readonly joint: Joint;
  /** Its verb came last, as in German, so a player before it is no subject. */
  readonly isVerbLast: boolean;
  /** The next clause travels on, so this one may only say where the trip starts. */
  readonly isContinued?: true;
  /** It is a trip that takes its verb from the clause before. */
  readonly isSequel?: true;
}

export const isTrip = (verb: Opener | null): boolean =>
  verb === 'go' || verb === 'fly' || (verb !== null && isVerb(verb) && isTravel(verb));

const STAND_INS = { go: 'direct', fly: 'direct', share: 'give', pass: 'give' } as const;

/** The details that an opener can take. */
export const slotsFor = (verb: Opener): Slot[] => slotsOf(isVerb(verb) ? verb : STAND_INS[verb]);

const spanOf = (spans: readonly Span[]): Span => ({
  start: Math.min(...spans.map(({ start }) => start)),
  end: Math.max(...spans.map(({ end }) => end)),
});

const namesIn = ({ terms }: Pick<Clause, 'terms'>): Detail[] => withoutMarks(detailsIn(terms), false);
const isCityName = ({ term }: Detail): boolean => citiesIn(term).length > 0;
const isSeatName = (detail: Detail): boolean => seatsIn(detail.term).length > 0 && !isCityName(detail);
const sortOf = (detail: Detail): string => (isCityName(detail) ? 'city' : isSeatName(detail) ? 'seat' : 'other');
const isSoft = (joint: Joint): boolean => joint === 'comma' || joint === 'and';

interface Piece {
  readonly joint: Joint;
  readonly terms: Term[];
}

/** Splits at the joints. Of several in a row, as in ", and then", the strongest counts. */
function piecesOf(terms: readonly Term[]): Piece[] {
  const pieces: Piece[] = [];
  let joint: Joint | null = 'stop';
  for (const term of terms) {
    if (term.joint) joint = joint && JOINTS.indexOf(joint) > JOINTS.indexOf(term.joint) ? joint : term.joint;
    else if (term.keyword === 'filler') continue;
    else if (joint) pieces.push({ joint, terms: [term] });
    else pieces.at(-1)?.terms.push(term);
    if (!term.joint) joint = null;
  }
  return pieces;
}

/** The terms that are a piece's verbs. An event is a card where a verb wants one, and a shortened word may be a name. */
function verbsIn(terms: readonly Term[]): Term[] {
  const sure = terms.filter(
    (term) => term.verbs.length > 0 && !(term.isLoose && term.options.length > term.verbs.filter(isEvent).length),
  );
  const [first] = terms;
  if (sure.length === 0) return first?.verbs.length && terms.length > 1 ? [first] : [];
  const wantsCard = ({ verbs: [verb] }: Term): boolean => !!verb && slotsFor(verb).includes('card');
  const isEventName = ({ verbs }: Term): boolean => verbs.every(isEvent);
  const owner = sure.find((term) => wantsCard(term) && !isEventName(term)) ?? sure.find(wantsCard);
  const hasCity = terms.some((term) => citiesIn(term).length > 0);
  return owner && !hasCity ? sure.filter((term) => term === owner || !isEventName(term)) : sure;
}

/** Whether a general verb only leads in to an exact one: "take the shuttle", "go to Lima by charter", "go treat". */
function leadsIn(general: Clause, exact: Clause): boolean {
  if (exact.verb === null) return false;
  const movesPawn = isTrip(exact.verb) || (isVerb(exact.verb) && !!RULES[exact.verb].fliesAnywhere);
  const hasNames = namesIn(general).some(({ term }) => term.start > (general.verbTerm?.start ?? 0));
  if (general.verb === 'go' && !hasNames) return true;
  if (general.verb === 'take') return !hasNames && (movesPawn || slotsFor(exact.verb).includes('colour'));
  if (general.verb === 'build' && isVerb(exact.verb) && RULES[exact.verb].buildsAnywhere)
    return general.terms.at(-1)?.keyword === 'with';
  if (general.verb === exact.verb && general.verb === 'cure') return true;
  const areTwoTrips = [general, exact].every((each) =>
    namesIn(each).some((name) => isCityName(name) && name.marker !== 'with'),
  );
  return (general.verb === 'go' || (general.verb === 'fly' && exact.verb !== 'go')) && movesPawn && !areTwoTrips;
}

const joined = (main: Clause, ...parts: Clause[]): Clause => ({
  ...main,
  ...spanOf(parts),
  joint: parts[0]?.joint ?? main.joint,
  terms: parts.flatMap(({ terms }) => terms),
});

/** A piece may hold several verbs with nothing between them. */
function clausesIn({ joint, terms }: Piece): Clause[] {
  const verbs = verbsIn(terms);
  const [first] = namesIn({ terms: terms.filter((term) => !verbs.includes(term)) });
  const last = terms.findLast(({ keyword }) => keyword !== 'aside' && keyword !== 'with');
  const isVerbLast = !!last && verbs.includes(last) && !!first && first.term.start < (verbs[0]?.start ?? 0);
  const groups: Term[][] = [[]];
  for (const term of terms) {
    const isDue = isVerbLast
      ? term.start <= (last?.start ?? 0) && verbs.includes(groups.at(-1)?.at(-1) as Term)
      : verbs.includes(term) && term !== verbs[0];
    if (isDue) groups.push([]);
    groups.at(-1)?.push(term);
  }
  const clauses: Clause[] = [];
  for (const group of groups) {
    const verbTerm = group.find((term) => verbs.includes(term)) ?? null;
    // The verb stays among the terms, since it ends the reach of a marker before it.
    const own = group.map((term) => (term === verbTerm ? { ...term, options: [] } : term));
    const clause = { ...spanOf(group), verb: verbTerm?.verbs[0] ?? null, verbTerm, terms: own, joint, isVerbLast };
    const before = clauses.at(-1);
    const main = before && (leadsIn(before, clause) ? clause : leadsIn(clause, before) ? before : null);
    if (before && main) clauses[clauses.length - 1] = joined(main, before, clause);
    else clauses.push(clause);
  }
  return clauses;
}

const hasList = (verb: Opener): boolean => !isTrip(verb) && slotsFor(verb).some(isListSlot);

const isMeeting = ({ verb }: Clause): boolean => verb !== null && isVerb(verb) && !!RULES[verb].joinsPawn;

/** Gives a later verb to the names before it: "Blau und Rot behandeln", "Ann und Bob treffen sich". */
function withLaterVerbs(clauses: readonly Clause[]): Clause[] {
  const done: Clause[] = [];
  let isChain = false;
  for (const [at, clause] of [...clauses.entries()].reverse()) {
    const [next] = done;
    const [own, theirs] = [namesIn(clause).at(-1), next && namesIn(next)[0]];
    const isBare = clause.verb === null && own && next?.verb;
    const isSubject =
      isBare &&
      at === 0 &&
      namesIn(clause).every((name) => isSeatName(name) || (isMeeting(next) && seatsIn(name.term).length > 0));
    const isShared: boolean =
      !!isBare &&
      next.isVerbLast &&
      !!theirs &&
      !theirs.marker &&
      sortOf(own) === sortOf(theirs) &&
      (next.joint === 'and' || (isChain && next.joint === 'comma'));
    isChain = isShared;
    if (next?.verb && (isSubject || (isShared && (hasList(next.verb) || (own && isSeatName(own))))))
      done[0] = joined(next, clause, next);
    else
      done.unshift(
        next && isShared ? { ...clause, verb: next.verb, verbTerm: next.verbTerm, isVerbLast: true } : clause,
      );
  }
  return done;
}

/** What names with no verb do after a clause: add to it, repeat its verb, or travel on. */
function sequelOf(verb: Opener, before: Clause, clause: Clause): 'adds' | 'repeats' | 'travels' {
  const [had, names] = [namesIn(before), namesIn(clause)];
  const [first] = names;
  if (!first || first.marker === 'with' || first.marker === 'remove') return 'adds';
  const slots = slotsFor(verb);
  // A player who is called Paris is the one that a card goes to.
  if (first.marker === 'to' && seatsIn(first.term).length > 0 && slots.includes('to') && !had.some(isSeatName))
    return 'adds';
  const city = names.find(isCityName);
  const hadCity = had.some((name) => isCityName(name) && name.marker !== 'with' && name.marker !== 'from');
  if (!city || (sortOf(first) === 'other' && !isTrip(verb))) {
    if (isSeatName(first)) return first.marker === 'to' && had.some(isSeatName) ? 'travels' : 'adds';
    return had.some((name) => sortOf(name) === 'other') && !isEvent(verb) && verb !== 'order' ? 'repeats' : 'adds';
  }
  const isHeading = names.some((name) => isCityName(name) && name.marker === 'to');
  if (isTrip(verb) && !hadCity) return 'adds';
  if (!isHeading && (city.marker === 'from' || city.marker === 'via' || (city.marker === 'on' && had.length > 0)))
    return 'adds';
  const isList = hasList(verb) || (slots.includes('cards') && had.at(-1)?.marker === 'with');
  if (isList && !isHeading && (isSoft(clause.joint) || verb === 'order')) return 'adds';
  if (!hadCity)
    return slots.includes('city') || (!isHeading && (slots.includes('card') || city.marker === 'in'))
      ? 'adds'
      : 'travels';
  if (clause.joint === 'stop' || (isHeading && !isTrip(verb))) return 'travels';
  if (isEvent(verb)) return isSoft(clause.joint) ? 'adds' : 'travels';
  return 'repeats';
}

/** The terms of those names in one clause whose sort the other lacks, each after its marker. */
function lent(from: Clause, to: Clause, isLent: (name: Detail) => boolean): Term[] {
  const sorts = namesIn(to).map(sortOf);
  return namesIn(from)
    .filter((name) => isLent(name) && !sorts.includes(sortOf(name)))
    .flatMap(({ term, marker }) => (marker ? [{ ...term, options: [], keyword: marker }, term] : [term]));
}

/** A shortened word at the start of a move is too easily something else: "man", "was", "ist". */
const isFaint = ({ term }: Detail): boolean => !!term.isLoose && term.text.length < 4;

/** Names with no verb before or after them are a trip, if they hold a city. */
const asTrip = (clause: Clause, verb: Opener = 'go'): Clause => {
  const names = namesIn(clause);
  const isPlace = (name: Detail): boolean =>
    (isCityName(name) || name.marker === 'to') && name.marker !== 'with' && !isFaint(name);
  return names.some(isPlace) ? { ...clause, verb } : clause;
};

/** Gives an earlier verb to the names after it: "treat Chicago and New York", "go Chicago > Montreal". */
function withEarlierVerbs(clauses: readonly Clause[]): Clause[] {
  const done: Clause[] = [];
  for (const clause of clauses) {
    const before = done.at(-1);
    const isEmpty = !clause.terms.some((term) => term.options.length > 0 || term.number !== undefined);
    if (clause.verb || isEmpty || !before?.verb) {
      done.push(clause.verb ? clause : asTrip(clause));
      continue;
    }
    const { verb, verbTerm } = before;
    const sequel = sequelOf(verb, before, clause);
    const last = done.length - 1;
    if (sequel === 'adds') {
      done[last] = joined(before, before, clause);
    } else if (isTrip(verb)) {
      done[last] = { ...before, isContinued: true };
      const pawn = lent(before, clause, (name) => isSeatName(name) && name.marker !== 'to');
      const isSame = sequel === 'repeats' || verb === 'drive';
      const next = { ...clause, verbTerm: isSame ? verbTerm : null, terms: [...pawn, ...clause.terms] };
      done.push(asTrip({ ...next, isSequel: true }, isSame ? verb : 'go'));
    } else if (sequel === 'travels' || namesIn(clause).some((name) => isCityName(name) && isFaint(name))) {
      done.push(asTrip(clause));
    } else {
      // "give Paris and Essen to Bob" and "treat blue and red in Chicago" say the rest once for both.
      const back = clause.joint === 'and' ? lent(clause, before, (name) => name.marker !== null) : [];
      done[last] = { ...before, terms: [...before.terms, ...back] };
      const forward = lent(before, clause, (name) => !isCityName(name));
      done.push({ ...clause, verb, verbTerm, isVerbLast: before.isVerbLast, terms: [...forward, ...clause.terms] });
    }
  }
  return done;
}

/** "go and treat" is one move, and so is "aim" with what follows. */
function withoutLeadIns(clauses: readonly Clause[]): Clause[] {
  const done: Clause[] = [];
  for (const clause of clauses) {
    const before = done.at(-1);
    const isLeadIn = before?.terms.length === 1 && (before.verb === 'go' || before.terms[0]?.keyword === 'aim');
    if (before && isLeadIn && clause.verb && isSoft(clause.joint))
      done[done.length - 1] = joined(clause, before, clause);
    else done.push(clause);
  }
  return done;
}

export const clausesOf = (terms: readonly Term[]): Clause[] =>
  withEarlierVerbs(withLaterVerbs(withoutLeadIns(piecesOf(terms).flatMap(clausesIn))));
