import { type Answers, type Campaign, isRetried, openDecision, type Sheet, sheetOf } from '../../campaign/index.js';
import type { Fact, Role } from '../../engine/index.js';
import type { AbandonVote } from '../abandon-vote.js';
import type { Span } from '../person.js';
import { type PersonKey, personOf, type World } from '../person.js';
import type { MatchState } from '../play/match.js';
import { postKey } from '../posts.js';
import { isPerson, peopleAt } from '../seats/holders.js';
import type { Lobby } from '../seats/seat.js';
import { DAY, PACES } from '../settings.js';
import type { Table } from '../table.js';
import type { Countdown, Terms } from '../time/countdown.js';
import { endOf } from '../time/countdown.js';
import { runOut } from '../time/deadlines.js';
import type { Notice } from '../time/notice.js';
import type { Pause } from '../time/wait.js';

export interface SideVote {
  readonly person: PersonKey;
  readonly side: string;
}

/** The group's choices before or after a campaign's game. */
export interface CampaignChoices {
  /** Changes with every answer and every seat, so that nobody accepts what they have not seen. */
  version: number;
  answers: Answers;
  /** While a decision is open, those who have voted. */
  accepted: PersonKey[];
  /** On the open decision, in the order in which they were cast. */
  votes: SideVote[];
  /** Runs from when the first of them accepted. */
  countdown: Countdown | null;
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

/** A newcomer's wish to join, for the team to answer. */
export interface JoinRequest extends Notice {
  readonly person: PersonKey;
  since: number;
  isDeclined: boolean;
}

/** A campaign and the people around it. It is part of the table, so it is saved in one write with the game's end. */
export interface TableCampaign {
  readonly id: string;
  progress: Campaign;
  /** The characters lost in the running game, and where. */
  losses: Fact[];
  /** Whom it belongs to. They may take a free seat at any time, and they vote on abandoning it. */
  team: PersonKey[];
  /** Its first game has been dealt. Until then anyone may join, and the team is whoever has a seat. */
  hasBegun: boolean;
  /** Who sits where in its next game, whether or not a lobby is open. */
  seats: readonly PersonKey[];
  /** The characters that each person had last, and gets again. */
  characters: Record<PersonKey, readonly Role[]>;
  joinRequests: JoinRequest[];
  /** When a member of the team last did anything. Null where that is not known. */
  touchedAt: number | null;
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
  at: number;
}

const PAST_CAMPAIGNS_KEPT = 30 * DAY;

/** Until then an abandoned campaign can be taken back. */
export const deletedAt = ({ at }: PastCampaign, { outages }: World): number => runOut(at, PAST_CAMPAIGNS_KEPT, outages);

export type CampaignTable = Pick<Table, 'settings' | 'campaign'> & { readonly current: Lobby | MatchState | null };

export const campaignLobby = ({ current }: CampaignTable): Lobby | null =>
  current?.phase === 'lobby' && current.isCampaign ? current : null;

/** The choices that are open now, if any are. They wait while the team votes on a decision. */
export function openSheet(table: CampaignTable, { content }: World): Sheet | null {
  const { campaign } = table;
  const lobby = campaignLobby(table);
  if (!campaign || !(lobby || campaign.progress.stage === 'after') || openDecision(content, campaign.progress))
    return null;
  return sheetOf(content, campaign.progress, lobby?.seats.length ?? 0, campaign.choices.answers);
}

/** Whether the rules in the table's settings would be passed over, since its next game or its present one is a campaign's. */
export function playsCampaign({ campaign, current }: CampaignTable): boolean {
  if (!campaign || campaign.progress.stage === 'over') return false;
  return !current || (current.phase === 'lobby' ? current.isCampaign : current.setup.occasion === 'campaign');
}

/** Whether the game that was finished last is the year's last. */
export function isLastGame({ content }: World, { chronicle }: Campaign): boolean {
  const chapter = chronicle.at(-1);
  return chapter?.month === content.months.length && !isRetried(chapter);
}

export const yetToAccept = (table: CampaignTable): PersonKey[] =>
  campaignPlayers(table).filter((person) => !table.campaign?.choices.accepted.includes(person));

/** A game that nobody plays must not keep its campaign from being abandoned. */
export const stopsCampaign = ({ why }: Pause): boolean => why !== 'deserted' && why !== 'parked';

/** The pause that holds the campaign's clocks: its own between games, or its running game's. */
export function campaignPause({ current, campaign }: CampaignTable): Pause | null {
  const pause = current?.phase === 'play' && current.setup.occasion === 'campaign' ? current.clock.pause : null;
  return campaign?.wait?.pause ?? (pause && stopsCampaign(pause) ? pause : null);
}

/** Each of the people gets the overdue time. In a pause, as if it ended now. */
export function campaignTerms(table: CampaignTable, world: World, people: readonly PersonKey[]): Terms {
  const pause = campaignPause(table);
  return {
    duration: PACES[table.settings.pace].overdue,
    people: people.map((key) => personOf(world, key)),
    gaps: [
      ...world.outages,
      ...(table.campaign?.breaks ?? []),
      ...(pause ? [{ from: pause.since, to: world.now }] : []),
    ],
  };
}

/** From this time on, the choices stand on the word of those who have accepted. */
export const decidesAt = (table: CampaignTable, world: World, countdown: Countdown): number =>
  endOf(countdown, campaignTerms(table, world, campaignPlayers(table)));

/** From this time on, those who have voted on abandoning the campaign decide. */
export const campaignVoteClosesAt = (table: CampaignTable, world: World, vote: AbandonVote): number =>
  endOf(vote, campaignTerms(table, world, table.campaign?.team ?? []));

/** A campaign's messages outside its games. */
export function campaignPosts(campaign: TableCampaign | null): string[] {
  if (!campaign) return [];
  const { id, progress, abandon, copy, joinRequests } = campaign;
  return [
    ...(progress.stage === 'after' ? [postKey('choices', id, progress.chronicle.length, copy)] : []),
    ...(abandon ? [postKey('abandon-campaign', id, abandon.id)] : []),
    ...joinRequests.flatMap((request) => (request.isDeclined ? [] : [postKey('join-request', id, request.id)])),
  ];
}

export function nextCampaignId(campaign: TableCampaign): number {
  campaign.serial += 1;
  return campaign.serial;
}

/** Any change takes every acceptance and vote back. */
export function amend(choices: CampaignChoices, answers = choices.answers): void {
  Object.assign(choices, { answers, version: choices.version + 1, accepted: [], votes: [], countdown: null });
}

/** Who decides on its next game or its running one. */
export function campaignPlayers(table: CampaignTable): PersonKey[] {
  const { current, campaign } = table;
  const isPlaying = current?.phase === 'play' && current.setup.occasion === 'campaign' && !current.ending;
  return isPlaying || campaignLobby(table) ? peopleAt(current) : [...new Set(campaign?.seats.filter(isPerson))];
}
