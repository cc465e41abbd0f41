import { briefing, type Campaign, inLanguage } from '../../campaign/index.js';
import { MIN_PLAYERS } from '../../engine/index.js';
import {
  type AbandonVote,
  BOT,
  disbandClosesAt,
  isAsleep,
  isLastGame,
  isSeated,
  type Lobby,
  openSheet,
  type PersonKey,
  type Post,
  personOf,
  type Season,
  seasonPause,
  seasonPeople,
  seasonVoters,
  seatsIn,
} from '../../table/index.js';
import { controlId } from '../control.js';
import type { Drawn } from '../posts/drawn.js';
import { button, buttonRows, fit, type Line, lines, ranked } from '../reply.js';
import { nameOf, type Voice, when } from '../voice.js';
import { sheetLines, sheetRows } from './choices.js';
import { campaignStatus, chapterLines, endingLines, goalTexts, lastingScene } from './chronicle.js';

/** Mentions the people, and pings those who are awake. Someone on their own needs neither. */
function callOn(voice: Voice, people: readonly PersonKey[]): { names: string; ping: PersonKey[] } {
  const { members, world } = voice.room;
  const isAlone = seasonVoters(voice.room).length < 2;
  const names = people.map((key) => (members[key] && !isAlone ? `<@${members[key].userId}>` : nameOf(voice, key)));
  return {
    names: names.join(' '),
    ping: isAlone ? [] : people.filter((key) => !isAsleep(personOf(world, key), world.now)),
  };
}

/** The sheet is moved down the channel to call on people, and pings only them. */
const calledOf = ({ recess }: Season, people: readonly PersonKey[]): PersonKey[] =>
  people.filter((person) => recess?.called.includes(person));

/** Where room is short the story gives way, and is told once the game starts. */
function monthLines({ words, language, room }: Voice, campaign: Campaign): Line[] {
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
export function briefingLines(voice: Voice, { campaign }: Season): string[] {
  const { round } = voice.room;
  const { month, attempt } = (round?.phase === 'play' && round.campaign) || campaign;
  return monthLines(voice, { ...campaign, month, attempt }).map(({ text }) => text);
}

/** A campaign's lobby: the briefing, the seats and the choices, in one message. */
export function monthPost(voice: Voice, season: Season, lobby: Lobby): Drawn {
  const { words, room } = voice;
  const sheet = openSheet(room, room.world);
  const mark = { round: lobby.id };
  const hasRoom = lobby.seats.length < seatsIn(room.settings, lobby);
  const { names, ping } = callOn(voice, seasonPeople(room));
  return {
    content: fit([
      ...monthLines(voice, season.campaign),
      ...ranked(
        9,
        `${names} · ${words.campaign.funding(season.campaign.funding)}`,
        lobby.seats.length < MIN_PLAYERS && words.campaign.needsSeats,
      ),
      ...(sheet ? sheetLines(voice, season, sheet) : []),
    ]),
    rows: [
      ...buttonRows(
        button(controlId(mark, ['join']), words.buttons.join, 'primary', hasRoom),
        button(controlId(mark, ['leave']), words.buttons.leave),
        button(controlId(mark, ['bot', 'add', lobby.seats.length]), words.buttons.addBot, 'plain', hasRoom),
        isSeated(lobby, BOT) && button(controlId(mark, ['bot', 'remove', lobby.seats.length]), words.buttons.removeBot),
      ),
      ...(sheet ? sheetRows(voice, season, sheet) : []),
    ],
    ping: calledOf(season, ping),
  };
}

/** The choices after a game. Once they stand, it becomes that game's page of the chronicle, with its twists. */
function councilPost(voice: Voice, season: Season, games: number, copy: number): Drawn | null {
  const { room, words } = voice;
  const { campaign } = season;
  const chapter = campaign.chronicle[games - 1];
  if (!chapter || (games === campaign.chronicle.length && copy !== (season.copy ?? 0))) return null;
  const sheet = campaign.stage === 'after' && games === campaign.chronicle.length && openSheet(room, room.world);
  if (!sheet) return { content: fit(chapterLines(voice, campaign, chapter)), isSilent: true, isFinal: true };
  const { names, ping } = callOn(voice, season.people);
  const call = isLastGame(room.world, campaign) ? `· ${words.campaign.choices}` : words.campaign.afterGame;
  return {
    content: fit([
      ...ranked(9, `${names} ${call}`),
      ...chapterLines(voice, campaign, { ...chapter, twists: [] }),
      ...sheetLines(voice, season, sheet),
    ]),
    rows: sheetRows(voice, season, sheet),
    ping: calledOf(season, ping),
  };
}

function disbandPost(voice: Voice, { id, yes, no, since }: AbandonVote): Drawn {
  const { words, room } = voice;
  const { names, ping } = callOn(
    voice,
    seasonVoters(room).filter((key) => !yes.includes(key) && !no.includes(key)),
  );
  const named = (people: readonly PersonKey[]): string[] => people.map((key) => nameOf(voice, key));
  return {
    content: lines(
      `${names} ${words.campaign.abandon}`,
      words.abandon.tally(named(yes), named(no)),
      !seasonPause(room) && words.abandon.closes(when(disbandClosesAt(room, room.world, since))),
    ),
    rows: buttonRows(
      button(controlId(null, ['disband', 'yes', id]), words.buttons.abandon, 'danger'),
      button(controlId(null, ['disband', 'no', id]), words.buttons.playOn, 'good'),
    ),
    ping,
  };
}

export function seasonPost(voice: Voice, { kind, round, number, copy }: Post): Drawn | null {
  const { season, shelved } = voice.room;
  if (season?.id !== round) {
    // The vote that abandoned a campaign becomes the way to take it back.
    return kind === 'disband' && !season && shelved.length > 0 ? { ...campaignStatus(voice), isFinal: true } : null;
  }
  if (kind === 'council') return councilPost(voice, season, number, copy);
  if (kind === 'disband') return season.abandon?.id === number ? disbandPost(voice, season.abandon) : null;
  return {
    content: fit(endingLines(voice, season.campaign)),
    scene: lastingScene(voice, season.campaign),
    isFinal: true,
  };
}
