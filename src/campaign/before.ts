import type { Seat } from '../engine/index.js';
import {
  CAMPAIGN_EDITION,
  CIVILIAN,
  type City,
  type Deal,
  type EventCard,
  FUNDED_EVENTS,
  HOME,
  isCharacter,
  isScar,
  LEGACY_EPIDEMICS,
  MIN_PLAYERS,
  maxPlayers,
  type Role,
  withoutOne,
} from '../engine/index.js';
import { type Campaign, type CampaignBoard, characterOf, type Lineup, withCharacter } from './campaign.js';
import type { Content } from './content.js';
import { lastingChanges } from './decisions.js';
import { bonusOf, briefing, monthOf, survivorsOf, unlockedOf } from './deck.js';
import { USUAL_EVENTS } from './legacy/favourites.js';
import { type Answers, assertComplete, cityOption, roleOption, type Sheet, SheetBuilder } from './sheet.js';

export const characterQuestion = (seat: Seat): string => `character.${seat}`;

/** A Civilian plays only where too few characters survive. A character that one seat has is offered to no other. */
function pickCharacters(form: SheetBuilder, content: Content, campaign: Campaign, seats: number): (Role | undefined)[] {
  const survivors = survivorsOf(content, campaign);
  const ids = Array.from({ length: seats }, (_, seat) => characterQuestion(seat));
  const cast = [...survivors, ...ids.slice(survivors.length).map((): Role => CIVILIAN)];
  let unclaimed: readonly Role[] = cast;
  const picks = ids.map((id) => {
    const own = form.given(id).length === 1 ? unclaimed.find((role) => role === form.given(id)[0]) : undefined;
    if (own) unclaimed = withoutOne(unclaimed, own);
    return { id, own };
  });
  return picks.map(({ id, own }, seat) => {
    const open = [...new Set(cast)].filter((role) => role === own || unclaimed.includes(role));
    const options = open.map((role) => roleOption(role, characterOf(campaign.board, role).name));
    return form.detail({ id, kind: 'character', subject: { seat }, options })?.role;
  });
}

function nameCharacters(form: SheetBuilder, start: CampaignBoard, roles: readonly (Role | undefined)[]): CampaignBoard {
  return roles.reduce((board, role, seat) => {
    if (!role || !isCharacter(role) || characterOf(board, role).name) return board;
    return withCharacter(board, role, { name: form.name(`name.${role}`, 'character-name', { seat, role }) });
  }, start);
}

function pickEvents(form: SheetBuilder, { funding, lineup }: Campaign): EventCard[] {
  const count = Math.min(funding, FUNDED_EVENTS.length);
  if (count === 0) return [];
  const usual = [...new Set([...(lineup?.fundedEvents ?? []), ...USUAL_EVENTS, ...FUNDED_EVENTS])].slice(0, count);
  const options = FUNDED_EVENTS.map((event) => ({ value: event, event }));
  return form.some({ id: 'events', kind: 'funded-events', options, usual }, count).map(({ event }) => event);
}

function pickStart(form: SheetBuilder, { board: { stations }, lineup }: Campaign): City {
  const usual = stations.find((city) => city === lineup?.start) ?? stations[0] ?? HOME;
  if (stations.length < 2) return usual;
  return form.one({ id: 'start', kind: 'start', options: stations.map(cityOption), usual: [usual] })?.city ?? usual;
}

function pickBonus(form: SheetBuilder, content: Content, campaign: Campaign): string | null {
  const options = briefing(content, campaign).bonuses.map(({ id, title, text }) => ({ value: id, title, text }));
  if (!options[0]) return null;
  return form.one({ id: 'bonus', kind: 'win-bonus', options, usual: [options[0].value] })?.value ?? null;
}

/** The sheet before a game, and what its answers come to once it is complete. */
export function prepare(
  content: Content,
  campaign: Campaign,
  seats: number,
  answers: Answers,
): { sheet: Sheet; board: CampaignBoard; lineup: Lineup } {
  if (!Number.isInteger(seats) || seats < 0 || seats > maxPlayers(CAMPAIGN_EDITION)) {
    throw new RangeError(`A campaign cannot seat ${seats}`);
  }
  const form = new SheetBuilder('before', answers);
  const roles = pickCharacters(form, content, campaign, seats);
  const board = nameCharacters(form, campaign.board, roles);
  const lineup = {
    roles: roles.filter((role) => role !== undefined),
    fundedEvents: pickEvents(form, campaign),
    start: pickStart(form, campaign),
    bonus: pickBonus(form, content, campaign),
  };
  const { sheet } = form;
  return { sheet: { ...sheet, isComplete: sheet.isComplete && seats >= MIN_PLAYERS }, board, lineup };
}

/** Starts the coming game from a complete sheet. The deal holds the month's twists, so it is no more public than a deck. */
export function dealOf(
  content: Content,
  campaign: Campaign,
  seats: number,
  answers: Answers,
  seed: string,
): { campaign: Campaign; deal: Deal } {
  if (campaign.stage !== 'before') throw new RangeError(`No game can start at the stage "${campaign.stage}"`);
  if (seats < MIN_PLAYERS) throw new RangeError(`A campaign cannot seat ${seats}`);
  const { sheet, board, lineup } = prepare(content, campaign, seats, answers);
  assertComplete(sheet);
  const month = monthOf(content, campaign);
  const bonus = lineup.bonus === null ? null : bonusOf(content, lineup.bonus);
  const deal: Deal = {
    edition: CAMPAIGN_EDITION,
    seed,
    epidemics: LEGACY_EPIDEMICS,
    roles: lineup.roles,
    legacy: {
      characters: lineup.roles.map((role) => {
        const { scars, upgrades } = characterOf(board, role);
        return { scars: scars.filter(isScar), upgrades };
      }),
      fundedEvents: lineup.fundedEvents,
      unfundedEvents: board.unfundedEvents,
      panic: board.panic,
      stations: board.stations,
      start: lineup.start,
      positiveMutations: board.positiveMutations,
      structures: unlockedOf(content, campaign).structures,
      objectives: month.objectives,
      objectivesNeeded: month.objectivesNeeded,
      opening: [...lastingChanges(content, campaign), ...month.opening, ...(bonus?.changes ?? [])],
      twists: month.twists.map(({ text: _text, when: _when, ...twist }) => twist),
    },
  };
  return { campaign: { ...campaign, stage: 'playing', bonuses: [], board, lineup }, deal };
}
