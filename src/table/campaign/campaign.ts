import type { Answers } from '../../campaign/index.js';
import { type Campaign, isRetried, type Sheet, sheetOf } from '../../campaign/index.js';
import type { Fact } from '../../engine/index.js';
import type { AbandonVote } from '../abandon-vote.js';
import type { Span } from '../person.js';
import { type PersonKey, personOf, type World } from '../person.js';
import type { MatchState } from '../play/match.js';
import { postKey } from '../posts.js';
import { peopleAt } from '../seats/holders.js';
import type { Lobby } from '../seats/seat.js';
import { DAY, PACES } from '../settings.js';
import type { Table } from '../table.js';
import { runOut } from '../time/deadlines.js';
import type { Pause } from '../time/wait.js';

/** The group's choices before or after a campaign's game. */
export interface CampaignChoices {
  /** Changes with every answer and every seat, so that nobody accepts what they have not seen. */
  version: number;
  answers: Answers;
  /** Who sat where when the answers were given. */
  seats: readonly PersonKey[];
  accepted: PersonKey[];
  /** When the first of them accepted. */
  since: number | null;
}

/** The wait for the choices, with its pings and its pause. */
export interface ChoicesWait {
  /** Tells one sheet of choices from the next. */
  readonly subject: string;
  /** Tells whether anyone has chosen or accepted since `touchedAt`. */
  state: string;
  touchedAt: number;
  /** Whom the newest copy of the sheet pings, and when it was posted. */
  called: PersonKey[];
  calledAt: number;
  /** Those whose ping is still to come, since it fell in their quiet hours. */
  unpinged: PersonKey[];
  reminders: number;
  pause: Pause | null;
}

/** A campaign and the people around it. It is part of the table, so it is saved in one write with the game's end. */
export interface TableCampaign {
  readonly id: string;
  progress: Campaign;
  /** The campaign as it was before the running game, for when that game is put away unfinished. */
  beforeGame: Campaign | null;
  /** The characters lost in the running game, and where. */
  losses: Fact[];
  /** Those who played last. */
  people: PersonKey[];
  choices: CampaignChoices;
  abandon: AbandonVote | null;
  serial: number;
  wait: ChoicesWait | null;
  /** How often the choices after a game were moved down the channel. */
  copy: number;
  /** Recent pauses that have ended. */
  breaks: Span[];
}

export interface PastCampaign {
  readonly campaign: TableCampaign;
  readonly at: number;
}

/** How long an abandoned campaign can be taken back. */
export const PAST_CAMPAIGNS_KEPT = 30 * DAY;

export type CampaignTable = Pick<Table, 'settings' | 'campaign'> & { readonly current: Lobby | MatchState | null };

export const campaignLobby = ({ current }: CampaignTable): Lobby | null =>
  current?.phase === 'lobby' && current.isCampaign ? current : null;

/** Who decides for the campaign: its lobby or its game, or else those who played last. */
export function campaignPlayers(table: CampaignTable): PersonKey[] {
  const { current, campaign } = table;
  const isPlaying = current?.phase === 'play' && current.setup.occasion === 'campaign' && !current.ending;
  const seated = isPlaying || campaignLobby(table) ? peopleAt(current) : [];
  return seated.length > 0 ? seated : (campaign?.people ?? []);
}

/** Who votes on abandoning. Anyone can open a lobby, so that takes nothing from those who played last. */
export const campaignVoters = (table: CampaignTable): PersonKey[] => [
  ...new Set([...campaignPlayers(table), ...((campaignLobby(table) && table.campaign?.people) || [])]),
];

/** The choices that are open now, if any are. */
export function openSheet(table: CampaignTable, { content }: World): Sheet | null {
  const { campaign } = table;
  const lobby = campaignLobby(table);
  if (!campaign || !(lobby || campaign.progress.stage === 'after')) return null;
  return sheetOf(content, campaign.progress, lobby?.seats.length ?? 0, campaign.choices.answers);
}

/** Whether the game that was finished last is the year's last. */
export function isLastGame({ content }: World, { chronicle }: Campaign): boolean {
  const chapter = chronicle.at(-1);
  return chapter?.month === content.months.length && !isRetried(chapter);
}

export const yetToAccept = (table: CampaignTable): PersonKey[] =>
  campaignPlayers(table).filter((person) => !table.campaign?.choices.accepted.includes(person));

/** A game that nobody plays must not keep its campaign from being abandoned. */
export const stopsCampaign = ({ why }: Pause): boolean => why === 'asked' || why === 'unreachable';

/** The pause that holds the campaign's clocks: its own between games, or its running game's. */
export function campaignPause({ current, campaign }: CampaignTable): Pause | null {
  const pause = current?.phase === 'play' && current.setup.occasion === 'campaign' ? current.clock.pause : null;
  return campaign?.wait?.pause ?? (pause && stopsCampaign(pause) ? pause : null);
}

/** When the overdue time has run for each of the people, outside their quiet hours. In a pause, as if it ended now. */
function overdueAt(table: CampaignTable, world: World, since: number, people: readonly PersonKey[]): number {
  const pause = campaignPause(table);
  const gaps = [
    ...world.outages,
    ...(table.campaign?.breaks ?? []),
    ...(pause ? [{ from: pause.since, to: world.now }] : []),
  ];
  return Math.max(
    ...[null, ...people].map((key) => runOut(since, PACES[table.settings.pace].overdue, gaps, personOf(world, key))),
  );
}

/** From this time on, the choices stand on the word of those who have accepted. */
export const decidesAt = (table: CampaignTable, world: World, since: number): number =>
  overdueAt(table, world, since, campaignPlayers(table));

/** From this time on, those who have voted on abandoning the campaign decide. */
export const campaignVoteClosesAt = (table: CampaignTable, world: World, since: number): number =>
  overdueAt(table, world, since, campaignVoters(table));

/** A campaign's messages outside its games. */
export function campaignPosts(campaign: TableCampaign | null): string[] {
  if (!campaign) return [];
  const { id, progress, abandon, copy } = campaign;
  return [
    ...(progress.stage === 'after' ? [postKey('choices', id, progress.chronicle.length, copy)] : []),
    ...(abandon ? [postKey('abandon-campaign', id, abandon.id)] : []),
  ];
}
