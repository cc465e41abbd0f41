import { briefing, type Campaign, inLanguage } from '../../campaign/index.js';
import { MIN_PLAYERS } from '../../engine/index.js';
import {
  type AbandonVote,
  BOT,
  campaignPause,
  campaignPlayers,
  campaignVoteClosesAt,
  campaignVoters,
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
import type { PostContent } from '../posts/content.js';
import { sheetLines, sheetRows } from './choices.js';
import { chapterLines, endingLines, goalTexts, lastingScene } from './chronicle.js';
import { campaignStatus } from './status.js';

/** Mentions the people, and pings those who are awake. Someone on their own needs neither. */
function callOn(context: ViewContext, people: readonly PersonKey[]): { names: string; ping: PersonKey[] } {
  const { members, world } = context.room;
  const isAlone = campaignVoters(context.room).length < 2;
  const names = people.map((key) => (members[key] && !isAlone ? `<@${members[key].userId}>` : nameOf(context, key)));
  return {
    names: names.join(' '),
    ping: isAlone ? [] : people.filter((key) => !isAsleep(personOf(world, key), world.now)),
  };
}

/** The sheet is moved down the channel to call on people, and pings only them. */
const calledOf = ({ wait }: TableCampaign, people: readonly PersonKey[]): PersonKey[] =>
  people.filter((person) => wait?.called.includes(person));

/** Where room is short the story gives way, and is told once the game starts. */
function monthLines({ words, language, room }: ViewContext, campaign: Campaign): RankedLine[] {
  const { month, attempt, title, text, objectives, objectivesNeeded, unlocks } = briefing(room.world.content, campaign);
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
    ...ranked(9, ...goalTexts(words, objectives, objectivesNeeded)),
    // The first month's are simply what the box holds.
    ...(month > 1 ? ranked(5, ...arrivals, upgrades.length > 0 && `-# ${words.campaign.unlocked(upgrades)}`) : []),
  ];
}

/** The briefing of the game on the table, though its campaign may have moved on since. */
export function briefingLines(context: ViewContext, { progress }: TableCampaign): string[] {
  const { current } = context.room;
  const { month, attempt } = (current?.phase === 'play' && current.setup.campaign) || progress;
  return monthLines(context, { ...progress, month, attempt }).map(({ text }) => text);
}

/** A campaign's lobby: the briefing, the seats and the choices, in one message. */
export function monthPost(context: ViewContext, campaign: TableCampaign, lobby: Lobby): PostContent {
  const { words, room } = context;
  const sheet = openSheet(room, room.world);
  const stamp = { gameId: lobby.id };
  const hasRoom = lobby.seats.length < seatsIn(room.settings, lobby);
  const { names, ping } = callOn(context, campaignPlayers(room));
  return {
    content: fit([
      ...monthLines(context, campaign.progress),
      ...ranked(
        9,
        `${names} · ${words.campaign.funding(campaign.progress.funding)}`,
        lobby.seats.length < MIN_PLAYERS && words.campaign.needsSeats,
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
      ),
      ...(sheet ? sheetRows(context, campaign, sheet) : []),
    ],
    ping: calledOf(campaign, ping),
  };
}

/** The choices after a game. Once they stand, it becomes that game's page of the chronicle, with its twists. */
function choicesPost(context: ViewContext, campaign: TableCampaign, games: number, copy: number): PostContent | null {
  const { room, words } = context;
  const { progress } = campaign;
  const chapter = progress.chronicle[games - 1];
  if (!chapter || (games === progress.chronicle.length && copy !== campaign.copy)) return null;
  const sheet = progress.stage === 'after' && games === progress.chronicle.length && openSheet(room, room.world);
  if (!sheet) return { content: fit(chapterLines(context, progress, chapter)), isSilent: true, isFinal: true };
  const { names, ping } = callOn(context, campaign.people);
  const call = isLastGame(room.world, progress) ? `· ${words.campaign.choices}` : words.campaign.afterGame;
  return {
    content: fit([
      ...ranked(9, `${names} ${call}`),
      ...chapterLines(context, progress, { ...chapter, twists: [] }),
      ...sheetLines(context, campaign, sheet),
    ]),
    rows: sheetRows(context, campaign, sheet),
    ping: calledOf(campaign, ping),
  };
}

function abandonCampaignPost(context: ViewContext, { id, yes, no, since }: AbandonVote): PostContent {
  const { words, room } = context;
  const { names, ping } = callOn(
    context,
    campaignVoters(room).filter((key) => !yes.includes(key) && !no.includes(key)),
  );
  const named = (people: readonly PersonKey[]): string[] => people.map((key) => nameOf(context, key));
  return {
    content: lines(
      `${names} ${words.campaign.abandon}`,
      words.abandon.tally(named(yes), named(no)),
      !campaignPause(room) && words.abandon.closes(when(campaignVoteClosesAt(room, room.world, since))),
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
  if (campaign?.id !== ownerId) {
    // The vote that abandoned a campaign becomes the way to take it back.
    return kind === 'abandon-campaign' && !campaign && pastCampaigns.length > 0
      ? { ...campaignStatus(context), isFinal: true }
      : null;
  }
  if (kind === 'choices') return choicesPost(context, campaign, number, copy);
  if (kind === 'abandon-campaign')
    return campaign.abandon?.id === number ? abandonCampaignPost(context, campaign.abandon) : null;
  return {
    content: fit(endingLines(context, campaign.progress)),
    scene: lastingScene(context, campaign.progress),
    isFinal: true,
  };
}
