import type { City, Fact, Seat } from '../../engine/index.js';
import type { FinishedTurn, Turn } from '../../table/index.js';
import { cardName, isListedInfection, seatEmoji, tellFact } from '../../text/index.js';
import { clip, type RankedLine } from '../components/reply.js';
import { ESSENTIAL } from '../components/screen.js';
import { factsOf, HEADLINES, RANK, type StoryContext, tell } from './story.js';

const MOST_LINES = 3;
/** In characters: two lines on a phone. */
const LINE = 72;
const MOST_NAMED = 3;

type Kind = Fact['kind'] | 'spent-for-reader';

/** What a line keeps when room is short, the weightiest first. A turn's own message has everything. */
const BY_WEIGHT: readonly Kind[] = [
  ...(['character-lost', 'twist', 'epidemic', 'outbreak', 'cured', 'spent-for-reader', 'eradicated'] as const),
  ...([
    'objective-added',
    'objective-met',
    'leak-opened',
    'leak-sealed',
    'convoy-moved',
    'scarred',
    'panicked',
    'resurged',
    'strain-named',
    'strain-struck',
  ] as const),
  ...(['mutated', 'shared', 'moved', 'retrieved', 'infection-skipped', 'infected', 'played', 'built'] as const),
];

interface Item {
  readonly kind: Kind;
  readonly text: string;
  /** It is still news when later turns have been played. */
  readonly lasts: boolean;
}

/** Someone else moved the reader's pawn, or changed their hand. */
function touches(fact: Fact, reader: Seat): boolean {
  if (fact.kind === 'moved') return fact.pawn === reader && fact.seat !== reader;
  if (fact.kind === 'retrieved') return fact.to === reader && fact.seat !== reader;
  return fact.kind === 'shared' && fact.seat !== reader && [fact.from, fact.to].includes(reader);
}

/** The reader's cards that someone else played or discarded for them. */
function spentFor({ words }: StoryContext, turn: Turn, reader: Seat): Map<Fact, Item> {
  const facts = turn.entries.flatMap(({ decidedFor, facts }) => (decidedFor?.includes(reader) ? facts : []));
  return new Map(
    facts.flatMap((fact): [Fact, Item][] => {
      if ((fact.kind !== 'played' && fact.kind !== 'discarded') || fact.seat !== reader) return [];
      const text = words.news[fact.kind === 'played' ? 'playedForYou' : 'discardedForYou'](cardName(words, fact.card));
      return [[fact, { kind: 'spent-for-reader', text, lasts: true }]];
    }),
  );
}

const isCardInfection = (fact: Fact): boolean => fact.kind === 'infected' && isListedInfection(fact) && fact.added > 0;

/** A turn's outbreaks are one item, and so are its infections, where the first of them happened. */
function textOf({ words, who, twist }: StoryContext, fact: Fact, facts: readonly Fact[]): string | null {
  const citiesOf = (some: readonly Fact[]): string[] =>
    [...new Set(some.flatMap((each): City[] => ('city' in each ? [each.city] : [])))].map((city) => words.cities[city]);
  switch (fact.kind) {
    case 'epidemic': {
      const struck = facts
        .slice(facts.indexOf(fact))
        .find((each) => each.kind === 'infected' && each.cause === 'epidemic');
      return words.news.epidemic(citiesOf(struck ? [struck] : [])[0] ?? null);
    }
    case 'outbreak': {
      const all = facts.filter(({ kind }) => kind === 'outbreak');
      const names = citiesOf(all);
      return fact === all[0] ? words.news.outbreaks(all.length, names.length > MOST_NAMED ? [] : names) : null;
    }
    case 'infected': {
      const all = facts.filter(isCardInfection);
      return fact === all[0] ? `${words.story.infected}: ${citiesOf(all).join(', ')}` : null;
    }
    case 'panicked':
      return fact.losesStation ? tellFact(words, fact, who) : null;
    case 'twist':
      return clip((twist?.(fact.id) ?? tellFact(words, fact, who)).replace(/(?<=[.!?]) .*/s, ''), 1.5 * LINE);
    case 'strain-struck':
      return fact.isIdle ? null : words.specialCards[fact.card];
    default:
      return 'seat' in fact && fact.seat !== null
        ? `${who(fact.seat)} ${tellFact(words, fact, who)}`
        : tellFact(words, fact, who);
  }
}

function itemsOf(teller: StoryContext, turn: Turn, reader: Seat): Item[] {
  const facts = factsOf(turn);
  // They know what they did themselves, but may have left before the cards were turned.
  const isOwnDeed = (fact: Fact): boolean =>
    turn.seat === reader && 'seat' in fact && !['scarred', 'character-lost'].includes(fact.kind);
  const isNews = (fact: Fact): boolean =>
    BY_WEIGHT.includes(fact.kind) && !isOwnDeed(fact) && (fact.kind !== 'moved' || touches(fact, reader));
  const spent = spentFor(teller, turn, reader);
  return facts.flatMap((fact) => {
    const own = spent.get(fact);
    if (own) return [own];
    const text = isNews(fact) && textOf(teller, fact, facts)?.replace(/\.$/, '');
    const sign = HEADLINES[fact.kind];
    return text
      ? [{ kind: fact.kind, text: sign ? `${sign}\u00a0${text}` : text, lasts: !!sign || touches(fact, reader) }]
      : [];
  });
}

/** The weightiest items that fit a line, in the order in which they happened. */
function lineOf({ words }: StoryContext, turn: Turn, items: readonly Item[], length = LINE): string {
  const kept: Item[] = [];
  const joined = (some: readonly Item[]): string => some.map(({ text }) => text).join(' · ');
  for (const item of items.toSorted((a, b) => BY_WEIGHT.indexOf(a.kind) - BY_WEIGHT.indexOf(b.kind))) {
    const isVital = item.kind === 'epidemic' || item.kind === 'outbreak';
    if (kept.length === 0 || isVital || joined([...kept, item]).length <= length) kept.push(item);
  }
  const title = `${seatEmoji(turn.seat)}\u00a0**${words.turn.title(turn.number)}**`;
  return `${title} ${joined(items.filter((item) => kept.includes(item)))}`;
}

/** The running turn's lines, newest first. If there are too many, deeds give way to headlines. */
function latest(now: readonly RankedLine[]): RankedLine[] {
  const newestFirst = now.toReversed();
  const [first, ...others] = newestFirst.toSorted((a, b) => b.rank - a.rank).slice(0, MOST_LINES);
  return newestFirst
    .filter((line) => line === first || others.includes(line))
    .map((line) => ({
      text: `> ${line.text}`,
      short: `> -# ${line.text}`,
      rank: line === first || line.rank === RANK.headline ? ESSENTIAL : 5,
    }));
}

/** Once the turn's cards are drawn its deeds may go, and several headlines share one line. */
export function runningNews(teller: StoryContext, turn: Turn): RankedLine[] {
  const facts = factsOf(turn);
  const now = tell(teller, facts);
  if (!facts.some(({ kind }) => kind === 'drew')) return latest(now);
  const items = itemsOf(teller, turn, turn.seat).filter(({ lasts }) => lasts);
  const headlines = now.filter(({ rank }) => rank === RANK.headline);
  if (headlines.length === 0) return latest(now).map((line) => ({ ...line, rank: 5 }));
  if (headlines.length === 1 || items.length === 0) return latest(now);
  const line = lineOf(teller, turn, items);
  return [{ text: `> ${line}`, short: `> -# ${line}`, rank: ESSENTIAL }];
}

/**
 * What the reader has missed, newest first: `now`, which is `runningNews`, then a line for the turn before it, and
 * one for each earlier turn that still matters. No line tells of two turns.
 */
export function news(
  tellerOf: (turn: FinishedTurn) => StoryContext,
  reader: Seat,
  now: readonly RankedLine[],
  before: readonly FinishedTurn[],
): RankedLine[] {
  const earlier = before
    .filter(({ number }) => number > 0)
    .toReversed()
    .flatMap((turn, age): RankedLine[] => {
      const teller = tellerOf(turn);
      const items = itemsOf(teller, turn, reader).filter(({ lasts }) => lasts || age === 0);
      if (items.length === 0) return [];
      const line = lineOf(teller, turn, items);
      const isNewest = age === 0 && now.length === 0;
      const spent = items.filter(({ kind }) => kind === 'spent-for-reader');
      // The reader would otherwise miss a card, with no word of why.
      if (!isNewest && spent.length > 0) {
        const short = `> -# ${lineOf(teller, turn, spent)}`;
        return [{ text: `> -# ${line}`, short, shortRank: 4, rank: now.length > 0 ? 4 : ESSENTIAL, isLastToGo: true }];
      }
      return [
        isNewest
          ? {
              text: `> ${line}`,
              short: `> -# ${line}`,
              shorter: [`> -# ${lineOf(teller, turn, items, LINE / 2)}`],
              rank: ESSENTIAL,
            }
          : { text: `> -# ${line}`, rank: 4 },
      ];
    });
  return [...now, ...earlier].slice(0, MOST_LINES);
}
