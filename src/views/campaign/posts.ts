import { briefing, type Campaign, inLanguage, openDecision } from '../../campaign/index.js';
import { type LegacySetup, MIN_PLAYERS, type Objective } from '../../engine/index.js';
import {
  type AbandonVote,
  BOT,
  campaignPause,
  campaignPlayers,
  campaignVoteClosesAt,
  isAsleep,
  isLastGame,
  isSeated,
  type Lobby,
  openSheet,
  type PersonKey,
  type Post,
  personOf,
  seatsIn,
  type TableCampaign,
} from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { nameOf, when } from '../components/names.js';
import { fit, lines, type RankedLine, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { closingWish } from '../posts/closing.js';
import type { PostContent } from '../posts/content.js';
import { sheetLines, sheetRows } from './choices.js';
import { chapterLines, closingLines, goalTexts } from './chronicle.js';
import { decisionLines, decisionRows } from './decision.js';
import { endingLines, yearScene } from './ending.js';
import { joinRequestPost, restoredPost, takeBackOffer } from './team.js';

/** Mentions the people, and pings those who are awake. Someone on their own needs neither. */
function callOn(
  context: ViewContext,
  people: readonly PersonKey[],
  among = campaignPlayers(context.room),
): { names: string; ping: PersonKey[] } {
  const { members, world } = context.room;
  const isAlone = among.length < 2;
  const names = people.map((key) => (members[key] && !isAlone ? `<@${members[key].userId}>` : nameOf(context, key)));
  return {
    names: names.join(' '),
    ping: isAlone ? [] : people.filter((key) => !isAsleep(personOf(world, key), world.now)),
  };
}

/** The sheet is moved down the channel to call on people, and pings only them. */
const calledOf = ({ wait }: TableCampaign, people: readonly PersonKey[]): PersonKey[] =>
  people.filter((person) => wait?.called.includes(person));

/** The rules behind the objectives whose words do not explain them. */
const objectiveRules = ({ words }: ViewContext, objectives: readonly Objective[]): string[] =>
  objectives.flatMap((goal) => {
    if (goal.kind === 'seal') return `-# ${words.legacy.leakRule}`;
    if (goal.kind !== 'escort') return [];
    return `-# ${words.legacy.convoy(
      goal.route.map((city) => words.cities[city]),
      false,
    )}. ${words.legacy.convoyRule}`;
  });

/** Where room is short the story gives way, and is told once the game starts. */
function monthLines(context: ViewContext, campaign: Campaign, dealt?: LegacySetup): RankedLine[] {
  const { words, language, room } = context;
  const { month, attempt, title, text, notes, unlocks, ...written } = briefing(room.world.content, campaign);
  // A game keeps the objectives that it was dealt with, whatever a later release makes of its month.
  const { objectives, objectivesNeeded } = dealt ?? written;
  const arrivals = [
    ...unlocks.characters.map((id) => words.campaign.arrived(words.roles[id], words.roleLines[id])),
    ...unlocks.structures.map((id) => words.campaign.arrived(words.structures[id], words.structureLines[id])),
  ];
  const upgrades = [
    ...unlocks.upgrades.map((id) => words.upgrades[id]),
    ...unlocks.unfundedEvents.map((id) => words.verbs[id]),
  ];
  return [
    ...ranked(9, `## ${words.campaign.month(month, inLanguage(title, language), attempt)}`),
    ...ranked(6, inLanguage(text, language)),
    ...ranked(5, notes.length > 0 && `> ${notes.map((note) => inLanguage(note, language)).join(' ')}`),
    ...ranked(9, ...goalTexts(words, objectives, objectivesNeeded)),
    ...ranked(7, ...objectiveRules(context, objectives)),
    // The first month's are simply what the box holds.
    ...(month > 1 ? ranked(5, ...arrivals, upgrades.length > 0 && `-# ${words.campaign.unlocked(upgrades)}`) : []),
  ];
}

/** The briefing of the game on the table, though its campaign may have moved on since. */
export function briefingLines(context: ViewContext, { progress }: TableCampaign): string[] {
  const { current } = context.room;
  const setup = current?.phase === 'play' ? current.setup : null;
  const { month, attempt } = setup?.campaign ?? progress;
  return monthLines(context, { ...progress, month, attempt }, setup?.rules.legacy).map(({ text }) => text);
}

/** A campaign's lobby: the briefing, the seats and the choices, in one message. */
export function monthPost(context: ViewContext, campaign: TableCampaign, lobby: Lobby): PostContent {
  const { words, room } = context;
  const sheet = openSheet(room, room.world);
  const stamp = { gameId: lobby.id };
  const hasRoom = lobby.seats.length < seatsIn(room.settings, lobby);
  const { names, ping } = callOn(context, campaignPlayers(room));
  const closing = closingWish(context, lobby);
  return {
    content: fit([
      ...monthLines(context, campaign.progress),
      ...ranked(
        9,
        `${names} · ${words.campaign.funding(campaign.progress.funding)}`,
        lobby.seats.length < MIN_PLAYERS && words.campaign.needsSeats,
        closing?.line,
      ),
      ...(sheet ? sheetLines(context, campaign, sheet) : []),
    ]),
    rows: [
      ...buttonRows(
        button(controlId(stamp, ['join']), words.buttons.join, 'primary', hasRoom),
        button(controlId(stamp, ['leave']), words.buttons.leave),
        button(controlId(stamp, ['bot', 'add', lobby.seats.length]), words.buttons.addBot, 'plain', hasRoom),
        isSeated(lobby, BOT) &&
          button(controlId(stamp, ['bot', 'remove', lobby.seats.length]), words.buttons.removeBot),
        closing?.agree,
      ),
      ...(sheet ? sheetRows(context, campaign, sheet) : []),
    ],
    ping: calledOf(campaign, ping),
  };
}

/** The vote and the choices after a game. Once they stand, it becomes that game's page of the chronicle, with its twists. */
function choicesPost(context: ViewContext, campaign: TableCampaign, games: number, copy: number): PostContent | null {
  const { room, words } = context;
  const { progress } = campaign;
  const chapter = progress.chronicle[games - 1];
  if (!chapter || (games === progress.chronicle.length && copy !== campaign.copy)) return null;
  const isLatest = progress.stage === 'after' && games === progress.chronicle.length;
  const { names, ping } = callOn(context, campaignPlayers(room));
  const decision = isLatest && openDecision(room.world.content, progress);
  if (decision) {
    return {
      content: fit([
        ...ranked(9, `${names} ${words.decision.call}`),
        ...closingLines(context, progress, chapter),
        ...decisionLines(context, campaign, decision),
      ]),
      rows: decisionRows(context, campaign, decision),
      ping: calledOf(campaign, ping),
    };
  }
  const sheet = isLatest && openSheet(room, room.world);
  if (!sheet) return { content: fit(chapterLines(context, progress, chapter)), isSilent: true, isFinal: true };
  const call = isLastGame(room.world, progress) ? `· ${words.campaign.choices}` : words.campaign.afterGame;
  return {
    content: fit([
      ...ranked(9, `${names} ${call}`),
      ...chapterLines(context, progress, { ...chapter, twists: [], objectives: [] }),
      ...sheetLines(context, campaign, sheet),
    ]),
    rows: sheetRows(context, campaign, sheet),
    ping: calledOf(campaign, ping),
  };
}

function abandonCampaignPost(context: ViewContext, { team }: TableCampaign, vote: AbandonVote): PostContent {
  const { words, room } = context;
  const { id, yes, no } = vote;
  const silent = team.filter((key) => !yes.includes(key) && !no.includes(key));
  // A manager's vote must reach a team of one as well.
  const { names, ping } = callOn(context, silent, [...silent, ...yes, ...no]);
  const named = (people: readonly PersonKey[]): string[] => people.map((key) => nameOf(context, key));
  return {
    content: lines(
      `${names} ${words.campaign.abandon}`,
      words.abandon.tally(named(yes), named(no)),
      !campaignPause(room) && words.abandon.closes(when(campaignVoteClosesAt(room, room.world, vote))),
    ),
    rows: buttonRows(
      button(controlId(null, ['abandon-campaign', 'yes', id]), words.buttons.abandon, 'danger'),
      button(controlId(null, ['abandon-campaign', 'no', id]), words.buttons.playOn, 'good'),
    ),
    ping,
  };
}

export function campaignPost(context: ViewContext, { kind, ownerId, number, copy }: Post): PostContent | null {
  const { campaign, pastCampaigns } = context.room;
  if (kind === 'abandoned') {
    const past = pastCampaigns.filter((each) => each.campaign.id === ownerId);
    return past.length > 0 ? takeBackOffer(context, past) : null;
  }
  if (campaign?.id !== ownerId) return null;
  if (kind === 'restored') return restoredPost(context, campaign);
  if (kind === 'join-request') {
    const request = campaign.joinRequests.find(({ id, isDeclined }) => id === number && !isDeclined);
    return request ? joinRequestPost(context, campaign, request) : null;
  }
  if (kind === 'choices') return choicesPost(context, campaign, number, copy);
  if (kind === 'abandon-campaign')
    return campaign.abandon?.id === number ? abandonCampaignPost(context, campaign, campaign.abandon) : null;
  return {
    content: fit(endingLines(context, campaign.progress)),
    scene: yearScene(context, campaign.progress),
    isFinal: true,
  };
}
