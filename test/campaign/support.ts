import { readFileSync } from 'node:fs';
import {
  afterGame,
  autoAnswers,
  type Campaign,
  dealOf,
  newCampaign,
  openDecision,
  parseContent,
  settle,
  sheetOf,
  takeSide,
} from '../../src/campaign/index.js';
import { type Board, deal, publicView } from '../../src/engine/index.js';

export const thawJson = () =>
  JSON.parse(readFileSync(new URL('../../assets/campaign/thaw.json', import.meta.url), 'utf8'));

export const THAW = parseContent(thawJson());

export const START = newCampaign(THAW);

export const question = (campaign: Campaign, id: string, answers = {}, seats = 2) =>
  sheetOf(THAW, campaign, seats, answers).questions.find((each) => each.id === id);

export const valuesOf = (...where: Parameters<typeof question>) =>
  question(...where)?.options?.map(({ value }) => value);

export const begin = (campaign: Campaign, given = {}, seats = 2) =>
  dealOf(THAW, campaign, seats, autoAnswers(THAW, campaign, seats, given), 'seed');

/** Deals the coming game, and ends it at once with the board changed as `ending` says. */
export function finish(before: Campaign, status: 'won' | 'lost', ending = (_view: Board): Partial<Board> => ({})) {
  const { campaign, deal: terms } = begin(before);
  const view = publicView(deal(terms).game);
  return afterGame(THAW, campaign, { ...view, status, ...ending(view) }, []);
}

/** A decision goes to the one of `sides` that it has, or else to its first. */
export function moveOn(campaign: Campaign, given = {}, sides: string[] = []) {
  const open = openDecision(THAW, campaign)?.sides.map(({ id }) => id);
  const decided = open ? takeSide(THAW, campaign, open.find((id) => sides.includes(id)) ?? open[0]) : campaign;
  return settle(THAW, decided, autoAnswers(THAW, decided, 2, given));
}

export function wonUntil(month: number, sides: string[] = []): Campaign {
  return month === 1 ? START : moveOn(finish(wonUntil(month - 1, sides), 'won'), {}, sides);
}

export const after = (...results: ('won' | 'lost')[]) =>
  results.reduce((campaign, result) => moveOn(finish(campaign, result)), START);
