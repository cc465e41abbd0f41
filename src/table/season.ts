import { type Campaign, isRetried, type Sheet, sheetOf } from '../campaign/index.js';
import { runOut } from './clocks.js';
import { type PersonKey, personOf, type World } from './person.js';
import { postKey } from './posts.js';
import { peopleAt } from './seats.js';
import { DAY, PACES } from './settings.js';
import type { Lobby, MatchState, Pause, Season, Table } from './table.js';

/** How long an abandoned campaign can be taken back. */
export const SHELF_LIFE = 30 * DAY;

export type SeasonTable = Pick<Table, 'settings' | 'season'> & { readonly round: Lobby | MatchState | null };

export const campaignLobby = ({ round }: SeasonTable): Lobby | null =>
  round?.phase === 'lobby' && round.isCampaign ? round : null;

/** Who decides for the campaign: its lobby or its game, or else those who played last. */
export function seasonPeople(table: SeasonTable): PersonKey[] {
  const { round, season } = table;
  const isPlaying = round?.phase === 'play' && round.occasion === 'campaign' && !round.ending;
  const seated = isPlaying || campaignLobby(table) ? peopleAt(round) : [];
  return seated.length > 0 ? seated : (season?.people ?? []);
}

/** Who votes on abandoning. Anyone can open a lobby, so that takes nothing from those who played last. */
export const seasonVoters = (table: SeasonTable): PersonKey[] => [
  ...new Set([...seasonPeople(table), ...((campaignLobby(table) && table.season?.people) || [])]),
];

/** The choices that are open now, if any are. */
export function openSheet(table: SeasonTable, { content }: World): Sheet | null {
  const { season } = table;
  const lobby = campaignLobby(table);
  if (!season || !(lobby || season.campaign.stage === 'after')) return null;
  return sheetOf(content, season.campaign, lobby?.seats.length ?? 0, season.council.answers);
}

/** Whether the game that was finished last is the year's last. */
export function isLastGame({ content }: World, { chronicle }: Campaign): boolean {
  const chapter = chronicle.at(-1);
  return chapter?.month === content.months.length && !isRetried(chapter);
}

export const yetToAccept = (table: SeasonTable): PersonKey[] =>
  seasonPeople(table).filter((person) => !table.season?.council.accepted.includes(person));

/** A game that nobody plays must not keep its campaign from being abandoned. */
export const stopsCampaign = ({ why }: Pause): boolean => why === 'asked' || why === 'unreachable';

/** The pause that holds the campaign's clocks: its own between games, or its running game's. */
export function seasonPause({ round, season }: SeasonTable): Pause | null {
  const pause = round?.phase === 'play' && round.occasion === 'campaign' ? round.pause : null;
  return season?.recess?.pause ?? (pause && stopsCampaign(pause) ? pause : null);
}

/** When the overdue time has run for each of the people, outside their quiet hours. In a pause, as if it ended now. */
function overdueAt(table: SeasonTable, world: World, since: number, people: readonly PersonKey[]): number {
  const pause = seasonPause(table);
  const gaps = [
    ...world.outages,
    ...(table.season?.breaks ?? []),
    ...(pause ? [{ from: pause.since, to: world.now }] : []),
  ];
  return Math.max(
    ...[null, ...people].map((key) => runOut(since, PACES[table.settings.pace].overdue, gaps, personOf(world, key))),
  );
}

/** From this time on, the choices stand on the word of those who have accepted. */
export const decidesAt = (table: SeasonTable, world: World, since: number): number =>
  overdueAt(table, world, since, seasonPeople(table));

/** From this time on, those who have voted on abandoning the campaign decide. */
export const disbandClosesAt = (table: SeasonTable, world: World, since: number): number =>
  overdueAt(table, world, since, seasonVoters(table));

/** A campaign's messages outside its games. */
export function seasonPosts(season: Season | null): string[] {
  if (!season) return [];
  const { id, campaign, abandon, copy } = season;
  return [
    ...(campaign.stage === 'after' ? [postKey('council', id, campaign.chronicle.length, copy)] : []),
    ...(abandon ? [postKey('disband', id, abandon.id)] : []),
  ];
}
