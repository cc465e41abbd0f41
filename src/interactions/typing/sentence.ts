import { isEvent, isListSlot, isVerb, RULES, type Seat } from '../../engine/index.js';
import type { Opener } from '../../text/index.js';
import { quote } from '../../views/index.js';
import { type Clause, isTrip, slotsFor } from './clauses.js';
import { type Amount, amountsIn, type Detail, danglingIn, detailsIn, misfit, seatsIn, soleOf } from './details.js';
import { type Typist, unclear } from './names.js';
import { faultOf, openerName, type Term } from './terms.js';

/** A clause in which every word has been found a purpose. */
export interface Sentence {
  readonly verb: Opener;
  /** The player who is named before the verb. */
  readonly subject: Seat | null;
  readonly details: readonly Detail[];
  /** How often, how many cubes, or how many samples. "All" is endlessly many cubes. */
  readonly amount: Amount | null;
  readonly isAim: boolean;
  readonly isContinued: boolean;
  readonly isSequel: boolean;
  /** Refuses a word that has no place in this move. */
  misfit(term: Term): never;
}

/** Whether a word that is no name suits a verb. */
function suits({ keyword }: Term, verb: Opener, hasNumber: boolean): boolean {
  const slots = slotsFor(verb);
  if (keyword === 'times' || keyword === 'samples') return hasNumber;
  const cures = isVerb(verb) && !!RULES[verb].cures;
  // To "cure a cube" is to treat it, and must not spend five cards.
  if (keyword === 'cube') return !cures && slots.some((slot) => ['colour', 'cubes', 'cities', 'remove'].includes(slot));
  if (keyword === 'station') return slots.includes('from') || verb === 'shuttle' || cures;
  return true;
}

/** Whether a verb can be counted in that way. */
function takes(verb: Opener, { unit, number }: Amount): boolean {
  const slots = slotsFor(verb);
  if (unit === 'samples') return slots.includes('samples');
  const isRepeatable = !isEvent(verb) && !isTrip(verb) && slots.includes('colour') && !slots.some(isListSlot);
  return number > 0 && (isRepeatable || (unit === 'times' && number === 1));
}

export function sentenceOf(context: Typist, text: string, clause: Clause): Sentence {
  const { typing } = context.words;
  const { verb, verbTerm, isVerbLast } = clause;
  const isAim = clause.terms.some(({ keyword }) => keyword === 'aim');
  const fault = clause.terms.map((term) => faultOf(context, term)).find(Boolean);
  if (fault) unclear(fault);
  if (!verb) return unclear(isAim ? typing.notAnAim : typing.noMove(quote(text)));
  if (verbTerm && verbTerm.verbs.length > 1)
    unclear(
      typing.ambiguous(
        quote(verbTerm.text),
        verbTerm.verbs.slice(0, 5).map((each) => openerName(context, each)),
      ),
    );

  const refuse = (term: Term): never => misfit(context, term, openerName(context, verb));
  const counted = clause.terms.map((term) => (term.keyword === 'all' ? { ...term, number: Infinity } : term));
  const [[amount = null, second], terms] = amountsIn(counted, slotsFor(verb));
  const stray =
    danglingIn(clause.terms) ??
    second?.term ??
    (amount && !takes(verb, amount) ? amount.term : terms.find((term) => !suits(term, verb, amount !== null)));
  if (stray) refuse(stray);
  // "go to" and "drive Chicago with" were cut short.
  const last = terms.at(-1);
  if (
    last &&
    !amount &&
    ['from', 'to', 'via', 'in'].includes(last.keyword ?? '') &&
    !isTrip(verb) &&
    verb !== 'discard'
  )
    refuse(last);

  const details = detailsIn(terms);
  const [first] = details;
  const isSubject =
    first &&
    !first.marker &&
    !isVerbLast &&
    first.term.start < (verbTerm?.start ?? 0) &&
    seatsIn(first.term).length > 0;
  const subject = (isSubject ? soleOf(context, first.term, seatsIn(first.term)) : null) ?? null;
  const { isContinued = false, isSequel = false } = clause;
  return {
    verb,
    subject,
    details: details.slice(Number(isSubject ?? 0)),
    amount,
    isAim,
    isContinued,
    isSequel,
    misfit: refuse,
  };
}
