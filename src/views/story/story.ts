import { type Fact, isEpidemic, type PlayerCard, type Seat } from '../../engine/index.js';
import type { Entry, Turn } from '../../table/index.js';
import { isListedInfection, tellFact, tellReason, type Who, type Words } from '../../text/index.js';
import { LEGACY_MARKS } from '../board/legacy-status.js';
import { type RankedLine, ranked } from '../components/reply.js';

/** How to call people in a story, which is also told outside Discord. */
export interface StoryContext {
  readonly words: Words;
  readonly who: Who;
  /** A twist's words, which the campaign's content holds. */
  readonly twist?: (id: string) => string | undefined;
}

/** Facts that lead a story, with their signs. */
export const HEADLINES: Readonly<Partial<Record<Told['kind'], string>>> = {
  epidemic: '☣️',
  outbreak: '💥',
  cured: '🧪',
  eradicated: '✨',
  mutated: '🧬',
  'strain-named': '☣️',
  'strain-struck': '☣️',
  resurged: '☣️',
  panicked: LEGACY_MARKS.panic,
  scarred: LEGACY_MARKS.scar,
  'character-lost': '🕯️',
  twist: '📯',
  'objective-added': LEGACY_MARKS.objective,
  'objective-met': '✅',
  'leak-opened': LEGACY_MARKS.leak,
  'leak-sealed': LEGACY_MARKS.leak,
  'convoy-moved': LEGACY_MARKS.convoy,
};

const UNTOLD: readonly Fact['kind'][] = ['intensified', 'foreseen', 'won', 'lost'];

type Told = Fact | { readonly kind: 'discards'; readonly seat: Seat; readonly cards: readonly PlayerCard[] };

/** A route is told as one move, and treating or discarding twice as once. */
function merged(last: Told | undefined, fact: Fact): Told | null {
  if (
    fact.kind === 'discarded' &&
    (last?.kind === 'discarded' || last?.kind === 'discards') &&
    last.seat === fact.seat
  ) {
    return { kind: 'discards', seat: fact.seat, cards: [...('cards' in last ? last.cards : [last.card]), fact.card] };
  }
  if (last?.kind === 'moved' && fact.kind === 'moved' && last.pawn === fact.pawn && last.seat === fact.seat) {
    return last.spent || fact.spent || last.toll?.length || fact.toll?.length ? null : { ...fact, from: last.from };
  }
  // A turned city that holds purple is spared once for each colour.
  if (last?.kind === 'infected' && fact.kind === 'infected' && last.cause === 'foothold' && last.city === fact.city) {
    return fact.spared && fact.spared === last.spared ? fact : null;
  }
  if (last?.kind !== 'treated' || fact.kind !== 'treated') return null;
  return last.city === fact.city && last.colour === fact.colour ? { ...fact, count: last.count + fact.count } : null;
}

function condense(facts: readonly Fact[]): Told[] {
  const told: Told[] = [];
  for (const fact of facts) {
    if (UNTOLD.includes(fact.kind) || (fact.kind === 'drew' && fact.cards.every(isEpidemic))) continue;
    const both = merged(told.at(-1), fact);
    if (both) told.pop();
    told.push(both ?? fact);
  }
  return told;
}

interface Paragraph {
  readonly about: Seat | 'infection' | 'news';
  readonly sign: string | undefined;
  readonly parts: string[];
}

export const RANK = { infection: 1, deeds: 2, headline: 4 } as const;

/** Tells facts in their order: a line for a player's deeds, for a run of infections, and for each piece of news. */
export function tell({ words, who, twist }: StoryContext, facts: readonly Fact[]): RankedLine[] {
  const paragraphs: Paragraph[] = [];
  for (const fact of condense(facts)) {
    const sign = HEADLINES[fact.kind];
    const last = paragraphs.at(-1);
    const isCard = fact.kind === 'infected' && isListedInfection(fact);
    const about = isCard ? 'infection' : (('seat' in fact ? fact.seat : null) ?? 'news');
    const part =
      fact.kind === 'discards'
        ? words.story.discarded(fact.cards)
        : (fact.kind === 'twist' && twist?.(fact.id)) || tellFact(words, fact, who);
    const followsOn =
      fact.kind === 'infected' && !isCard
        ? last?.about === 'news'
        : last?.about === about && about !== 'news' && !last.sign;
    // One chain's panic is one piece of news.
    const isMorePanic = fact.kind === 'panicked' && last?.sign === sign;
    if (last && ((followsOn && !sign) || isMorePanic)) last.parts.push(part);
    else paragraphs.push({ about, sign, parts: [part] });
  }
  return paragraphs.map(({ about, sign, parts }) => {
    const text =
      about === 'news'
        ? parts.join(' ')
        : `${about === 'infection' ? words.story.infected : who(about)}: ${parts.join(', ')}`;
    return {
      text: sign ? `${sign} ${text}` : text,
      rank: sign ? RANK.headline : about === 'infection' ? RANK.infection : RANK.deeds,
    };
  });
}

export const factsOf = (...turns: readonly Turn[]): Fact[] =>
  turns.flatMap(({ entries }) => entries.flatMap(({ facts }) => facts));

/** Who played for whom, and the bot's reasons: one line of small print, or none. */
export function notesOn({ words, who }: StoryContext, turn: Turn, nameOf: (person: Entry['by']) => string): string[] {
  const standIns = [...new Set(turn.entries.filter(({ standIn }) => standIn).map(({ by }) => nameOf(by)))];
  const decisions = turn.entries.flatMap(({ by, decidedFor = [] }) =>
    decidedFor.map((seat) => words.story.decidedFor(nameOf(by), who(seat))),
  );
  const reasons = turn.entries.find((entry) => entry.reasons)?.reasons ?? [];
  const notes = [
    standIns.length > 0 && words.story.playedBy(standIns),
    ...new Set(decisions),
    turn.entries.some(({ viaPlan }) => viaPlan) && words.story.viaPlan,
    reasons.length > 0 && words.story.why(reasons.map((reason) => tellReason(words, reason, who))),
  ].filter((note) => note !== false);
  return notes.length > 0 ? [`-# ${notes.join(' ')}`] : [];
}

/** A turn's story, with its notes. */
export const account = (story: StoryContext, turn: Turn, nameOf: (person: Entry['by']) => string): RankedLine[] => [
  ...tell(story, factsOf(turn)),
  ...ranked(RANK.deeds, ...notesOn(story, turn, nameOf)),
];
