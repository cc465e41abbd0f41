import type { City, Fact, Seat } from '../../engine/index.js';
import type { Turn } from '../../table/index.js';
import { isListedInfection } from '../../text/index.js';
import { type RankedLine, ranked } from '../components/reply.js';
import { factsOf, HEADLINES, RANK, type StoryContext, tell } from './story.js';

/** The position shows what came of these, and each turn's own message has them in full. */
function isPlainToSee(fact: Fact): boolean {
  if (fact.kind === 'moved') return fact.pawn === fact.seat;
  if (fact.kind === 'panicked') return !fact.losesStation;
  return ['drew', 'discarded', 'previewed'].includes(fact.kind);
}

const isListed = (fact: Fact): boolean => fact.kind === 'infected' && isListedInfection(fact);
const seatOf = (fact: Fact): Seat | null => ('seat' in fact ? fact.seat : null);

/** What happened while a player was away: the big news, then in small print what each person did and where cubes landed. */
export function recap(teller: StoryContext, turns: readonly Turn[]): RankedLine[] {
  const { words } = teller;
  const facts = factsOf(...turns).filter((fact) => !isPlainToSee(fact));
  const named = (cities: readonly City[]): string[] => [...new Set(cities)].map((city) => words.cities[city]);
  const outbreaks = facts.flatMap((fact) => (fact.kind === 'outbreak' ? [fact.city] : []));
  const infected = facts.flatMap((fact) =>
    fact.kind === 'infected' && isListed(fact) && fact.added > 0 ? [fact.city] : [],
  );
  const deeds = facts.filter((fact) => seatOf(fact) !== null && !HEADLINES[fact.kind]);
  const told = facts.filter((fact) => !deeds.includes(fact) && !isListed(fact));
  // All outbreaks are told where the first one happened, so that a scar comes after its cause.
  const first = outbreaks.length > 0 ? told.findIndex(({ kind }) => kind === 'outbreak') : told.length;
  const news = [
    ...tell(teller, told.slice(0, first)),
    ...ranked(
      RANK.headline,
      outbreaks.length > 0 && `${HEADLINES.outbreak} ${words.story.outbreaks(outbreaks.length, named(outbreaks))}`,
    ),
    ...tell(
      teller,
      told.slice(first).filter(({ kind }) => kind !== 'outbreak'),
    ),
  ];
  const doings = [...new Set(deeds.map(seatOf))].flatMap((seat) =>
    tell(
      teller,
      deeds.filter((fact) => seatOf(fact) === seat),
    ),
  );
  const small = [...doings, ...news.filter(({ rank }) => rank !== RANK.headline)];
  return [
    ...news.filter(({ rank }) => rank === RANK.headline),
    ...small.map(({ text, rank }) => ({ text: `-# ${text}`, rank })),
    ...ranked(RANK.infection, infected.length > 0 && `-# ${words.story.infected}: ${named(infected).join(', ')}`),
  ];
}
