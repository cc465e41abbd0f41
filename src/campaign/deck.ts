import { type Objective, type Role, STARTING_CHARACTERS } from '../engine/index.js';
import { asPlayed, type MonthPlayed } from './branches.js';
import { type Campaign, type Chapter, characterOf, isRetried } from './campaign.js';
import type { Bonus, Content, Month, Unlocks } from './content.js';
import { inLanguage, type Wording } from './wording.js';

// The Legacy deck. Nothing here answers from beyond the last STOP that the campaign has reached.

function monthsRead(content: Content, campaign: Campaign): readonly Month[] {
  if (campaign.content !== content.id) {
    throw new RangeError(`This campaign plays "${campaign.content}", not "${content.id}"`);
  }
  return content.months.slice(0, campaign.month);
}

export function monthOf(content: Content, campaign: Campaign, month: number = campaign.month): MonthPlayed {
  const found = monthsRead(content, campaign)[month - 1];
  if (!found) throw new RangeError(`Month ${month} has not been reached`);
  return asPlayed(found, campaign);
}

/** All that has been unlocked so far. */
export function unlockedOf(content: Content, campaign: Campaign): Unlocks {
  const read = monthsRead(content, campaign).map(({ unlocks }) => unlocks);
  return {
    characters: read.flatMap(({ characters }) => characters),
    structures: read.flatMap(({ structures }) => structures),
    upgrades: read.flatMap(({ upgrades }) => upgrades),
    unfundedEvents: read.flatMap(({ unfundedEvents }) => unfundedEvents),
  };
}

/** The characters that can be picked. */
export const survivorsOf = (content: Content, campaign: Campaign): Role[] =>
  [...STARTING_CHARACTERS, ...unlockedOf(content, campaign).characters].filter(
    (role) => !characterOf(campaign.board, role).isLost,
  );

export const bonusOf = (content: Content, id: string): Bonus | null =>
  content.bonuses.find((bonus) => bonus.id === id) ?? null;

/** What to tell the players when a `twist` fact names this id. */
export function twistText(content: Content, id: string, language: string): string | undefined {
  const twist = content.months.flatMap(({ twists }) => twists).find((each) => each.id === id);
  return twist && inLanguage(twist.text, language);
}

export interface Briefing {
  readonly month: number;
  readonly attempt: 1 | 2;
  readonly title: Wording;
  readonly text: Wording;
  /** What the year so far adds to the text. */
  readonly notes: readonly Wording[];
  readonly objectives: readonly Objective[];
  readonly objectivesNeeded: number;
  /** What is new this month. A second attempt reads no new card, and so has nothing. */
  readonly unlocks: Unlocks;
  readonly funding: number;
  /** The win bonuses to pick from. */
  readonly bonuses: readonly Bonus[];
}

const NOTHING: Unlocks = { characters: [], structures: [], upgrades: [], unfundedEvents: [] };

/** What is revealed for the coming game. */
export function briefing(content: Content, campaign: Campaign): Briefing {
  const { month, attempt, funding } = campaign;
  const { title, briefing: text, notes, objectives, objectivesNeeded, unlocks } = monthOf(content, campaign);
  const bonuses = campaign.bonuses.flatMap((id) => bonusOf(content, id) ?? []);
  return {
    month,
    attempt,
    title,
    text,
    notes,
    objectives,
    objectivesNeeded,
    unlocks: attempt === 1 ? unlocks : NOTHING,
    funding,
    bonuses,
  };
}

/** A game's month by name, and how its story went: null while a second attempt may still change that. */
export function debriefing(
  content: Content,
  campaign: Campaign,
  chapter: Chapter,
): { title: Wording; text: Wording | null } {
  const month = monthOf(content, campaign, chapter.month);
  return { title: month.title, text: isRetried(chapter) ? null : month[chapter.result] };
}
