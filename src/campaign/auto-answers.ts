import { CAMPAIGN_EDITION, type City, drivesBetween, manifestOf, neighbours, panicIn } from '../engine/index.js';
import { type Campaign, characterOf } from './campaign.js';
import { sheetOf } from './choices.js';
import type { Content } from './content.js';
import { FAVOURITES } from './legacy/favourites.js';
import type { Answers, SheetOption, SheetQuestion } from './sheet.js';

const MAP = manifestOf(CAMPAIGN_EDITION);

/** A well-linked, calm city far from the starting stations. */
const siteValue = ({ board }: Campaign, city: City): number =>
  neighbours(MAP, city).length -
  3 * panicIn(board, city) +
  Math.min(5, ...board.stations.map((station) => drivesBetween(MAP, station, city)));

function worth(
  campaign: Campaign,
  { kind, subject }: SheetQuestion,
  { value, city, role, level }: SheetOption,
): number {
  if (city) return siteValue(campaign, city);
  if (level) return level;
  // People keep their characters from month to month.
  if (kind === 'character' && role && campaign.lineup?.roles.includes(role))
    return campaign.lineup.roles[subject.seat ?? 0] === role ? 100 : -100;
  const rank = FAVOURITES.includes(value) ? FAVOURITES.length - FAVOURITES.indexOf(value) : 0;
  if (kind === 'replaced-upgrade') return -rank;
  if (kind === 'upgraded-character' && role) return -characterOf(campaign.board, role).upgrades.length;
  // Once the team's slots are nearly full, another character upgrade only pushes one out.
  const isFull = campaign.lineup?.roles.every((each) => characterOf(campaign.board, each).upgrades.length >= 2);
  return value === 'character-upgrade' && isFull ? -1 : rank;
}

/** Completes the sheet with sensible picks, for simulations. It keeps the `given` answers, and names nothing. */
export function autoAnswers(content: Content, campaign: Campaign, seats: number, given: Answers = {}): Answers {
  const { questions } = sheetOf(content, campaign, seats, given);
  const open = questions.find(({ answer, least }) => answer.length < least);
  if (!open) return given;
  const score = (option: SheetOption): number => worth(campaign, open, option);
  const best = (open.options ?? []).toSorted((a, b) => score(b) - score(a)).slice(0, open.least);
  return autoAnswers(content, campaign, seats, { ...given, [open.id]: best.map(({ value }) => value) });
}
