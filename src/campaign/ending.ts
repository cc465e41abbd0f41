import { CITY_IDS, type City, type Colour, FALLEN, isCharacter, panicIn, type Role } from '../engine/index.js';
import { demandsOf, holds } from './branches.js';
import { type Campaign, characterOf } from './campaign.js';
import type { Content, Ending, Placeholder } from './content.js';
import { scoreOf } from './score.js';
import { inLanguage } from './wording.js';

/** Of those that fit the year, the one that asks most about it, and then for the highest score. Null until it is over. */
export function endingOf(content: Content, campaign: Campaign): Ending | null {
  if (campaign.stage !== 'over') return null;
  const { total } = scoreOf(content, campaign);
  const fitting = content.endings.filter(({ from, when }) => from <= total && holds(campaign, when));
  return fitting.sort((a, b) => demandsOf(b.when) - demandsOf(a.when) || b.from - a.from)[0] ?? null;
}

export interface Veteran {
  readonly role: Role;
  readonly name: string | null;
  readonly games: number;
  readonly isLost: boolean;
  readonly lostIn: City | null;
}

/** Everyone who has played, those with the most games first. */
export function veteransOf({ chronicle, board }: Campaign): Veteran[] {
  const fates = chronicle.flatMap(({ characters }) => characters).filter(({ role }) => isCharacter(role));
  const veterans = [...new Set(fates.map(({ role }) => role))].map((role): Veteran => {
    const own = fates.filter((fate) => fate.role === role);
    const { name, isLost } = characterOf(board, role);
    return { role, name, games: own.length, isLost, lostIn: own.at(-1)?.lostIn ?? null };
  });
  return veterans.sort((a, b) => b.games - a.games);
}

export const fallenCities = ({ board }: Campaign): City[] => CITY_IDS.filter((city) => panicIn(board, city) === FALLEN);

export const namedDiseases = ({ board }: Campaign): [Colour, string][] =>
  Object.entries(board.diseaseNames) as [Colour, string][];

const BRACES = /\{([^{}]*)\}/g;

export const placeholdersIn = (text: string): string[] => [...text.matchAll(BRACES)].map(([, name = '']) => name);

/** The paragraphs after the ending. `names` holds each list in words, and an empty text for an empty list. */
export function epiloguesOf(
  content: Content,
  campaign: Campaign,
  language: string,
  names: Readonly<Record<Placeholder, string>>,
): string[] {
  return content.epilogues.flatMap(({ when, text, otherwise }) => {
    if (!holds(campaign, when)) return [];
    const words = inLanguage(text, language);
    // In one pass, so that braces in a player's own names stay as they are.
    if (placeholdersIn(words).every((name) => names[name as Placeholder]))
      return words.replace(BRACES, (_, name: Placeholder) => names[name]);
    return otherwise ? inLanguage(otherwise, language) : [];
  });
}
