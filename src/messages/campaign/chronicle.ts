import {
  briefing,
  type Campaign,
  type Chapter,
  debriefing,
  endingOf,
  type Improvement,
  inLanguage,
  scoreOf,
  twistText,
} from '../../campaign/index.js';
import {
  type City,
  type Colour,
  isScar,
  type Objective,
  publicView,
  type Role,
  STARTING_CHARACTERS,
} from '../../engine/index.js';
import { readGame } from '../../notation/index.js';
import type { Scene } from '../../render/index.js';
import { deny, SHELF_LIFE } from '../../table/index.js';
import type { Words } from '../../text/index.js';
import { controlId } from '../control.js';
import { LEGACY_MARKS } from '../legacy-status.js';
import { button, buttonRows, fit, type Line, lines, MAX_CONTENT, type Reply, ranked } from '../reply.js';
import { cancelButton } from '../steps.js';
import { asText, MARKS, type Voice, when } from '../voice.js';

const characterName = ({ words }: Voice, role: Role, name: string | null): string =>
  name ? `${asText(name)} (${words.roles[role]})` : words.roles[role];

function improvementText({ words }: Voice, gain: Improvement): string {
  if (gain.kind === 'unfunded-event') return `${words.verbs[gain.event]} (${words.cities[gain.city]})`;
  if (gain.kind === 'character-upgrade') return `${words.upgrades[gain.upgrade]} (${words.roles[gain.role]})`;
  return `${words.campaign.kinds[gain.kind]} (${gain.kind === 'starting-station' ? words.cities[gain.city] : `${words.colours[gain.colour]} ${gain.level}`})`;
}

export const goalTexts = (words: Words, objectives: readonly Objective[], needed: number): string[] => [
  words.campaign.objectives(needed, objectives.length),
  ...objectives.map((goal) => `🎯 ${words.objective(goal)}${goal.isMandatory ? ` (${words.campaign.mandatory})` : ''}`),
];

/** One game as the chronicle tells it. */
export function chapterLines(voice: Voice, campaign: Campaign, chapter: Chapter): Line[] {
  const { words, language, room } = voice;
  const { content } = room.world;
  const { title, text } = debriefing(content, campaign, chapter);
  const fates = chapter.characters.flatMap(({ role, name, scars, isLost, lostIn }) => {
    const who = characterName(voice, role, name);
    if (isLost) return [words.campaign.lostCharacter(who, lostIn && words.cities[lostIn])];
    return scars.length > 0
      ? [
          words.campaign.scarred(
            who,
            scars.map((scar) => words.scars[scar]),
          ),
        ]
      : [];
  });
  return [
    ...ranked(
      9,
      `**${words.campaign.month(chapter.month, inLanguage(title, language), chapter.attempt)}** · ${words.campaign.result[chapter.result]}`,
    ),
    ...ranked(2, ...chapter.twists.map((id) => `-# ${twistText(content, id, language) ?? id}`)),
    ...ranked(6, text && `> ${inLanguage(text, language)}`),
    ...ranked(
      3,
      ...chapter.objectives.map(({ objective, isMet }) => `${isMet ? '✅' : '❌'} ${words.objective(objective)}`),
    ),
    ...ranked(5, fates.length > 0 && fates.join(' ')),
    ...ranked(
      4,
      chapter.panic.length > 0 &&
        words.campaign.panic(chapter.panic.map(({ city, to }) => `${words.cities[city]} ${to}`)),
    ),
    ...ranked(
      5,
      chapter.upgrades.length > 0 &&
        words.campaign.gained(chapter.upgrades.map((gain) => improvementText(voice, gain))),
    ),
  ];
}

/** The board as the next game will find it, before any cube or pawn. */
export function lastingScene({ language, room }: Voice, { board: { panic, stations } }: Campaign): Scene {
  // Only a game with players can be read.
  const players = STARTING_CHARACTERS.slice(0, 2).map((role) => ({ role }));
  const { start } = readGame({ rules: { edition: 'legacy' }, position: { players, panic, stations } });
  return {
    view: { ...publicView(start), players: [] },
    language,
    changes: [],
    title: inLanguage(room.world.content.title, language),
  };
}

export function endingLines(voice: Voice, campaign: Campaign): Line[] {
  const { words, language, room } = voice;
  const ending = endingOf(room.world.content, campaign);
  const score = words.campaign.score(scoreOf(room.world.content, campaign).total);
  return ending
    ? ranked(9, `## ${inLanguage(ending.title, language)}`, inLanguage(ending.text, language), `**${score}**`)
    : [];
}

/** As many games as fit, up to the one at the place `last`. */
export function chroniclePanel(voice: Voice, last = Infinity): Reply {
  const { words, room, language } = voice;
  const { campaign } = room.season ?? deny('no-campaign');
  const heading = `## ${inLanguage(room.world.content.title, language)} · ${words.campaign.chronicle}`;
  const texts = campaign.chronicle.slice(0, last + 1).map((chapter) => fit(chapterLines(voice, campaign, chapter)));
  let first = Math.max(0, texts.length - 1);
  while (first > 0 && [heading, ...texts.slice(first - 1)].join('\n').length <= MAX_CONTENT) first -= 1;
  return {
    content: fit([
      ...ranked(0, heading),
      ...ranked(1, ...texts.slice(first), texts.length === 0 && words.campaign.noChapter),
    ]),
    rows: buttonRows(
      first > 0 && button(controlId(null, ['chronicle', first - 1]), words.buttons.earlier),
      last < campaign.chronicle.length - 1 && button(controlId(null, ['chronicle']), words.buttons.latest),
    ),
    scene: lastingScene(voice, campaign),
  };
}

function lastingLines(voice: Voice, { board }: Campaign): Line[] {
  const { words } = voice;
  const characters = Object.entries(board.characters).map(([role, { name, scars, upgrades, isLost }]) => {
    const traits = [
      ...upgrades.map((id) => `${LEGACY_MARKS.upgrade}\u00a0${words.upgrades[id]}`),
      ...scars.filter(isScar).map((id) => `${LEGACY_MARKS.scar}\u00a0${words.scars[id]}`),
    ];
    return [characterName(voice, role as Role, name), isLost ? words.campaign.lostMark : traits.join('  ')]
      .filter(Boolean)
      .join(': ');
  });
  const diseases = (Object.keys(MARKS) as Colour[]).flatMap((colour) => {
    const [name, level] = [board.diseaseNames[colour], board.positiveMutations[colour]];
    return name || level
      ? [
          `${MARKS[colour]} ${asText(name ?? words.colours[colour])}${level ? ` · ${words.campaign.kinds['positive-mutation']} ${level}` : ''}`,
        ]
      : [];
  });
  const panic = Object.entries(board.panic)
    .sort((a, b) => b[1] - a[1])
    .map(([city, level]) => `${words.cities[city as City]} ${level}`);
  const events = Object.entries(board.unfundedEvents).map(
    ([city, event]) => `${words.verbs[event]} (${words.cities[city as City]})`,
  );
  return [
    ...ranked(6, ...characters, ...diseases, words.campaign.stations(board.stations.map((city) => words.cities[city]))),
    ...ranked(4, events.length > 0 && `⭐ ${events.join(', ')}`),
    ...ranked(3, panic.length > 0 && words.campaign.panic(panic)),
  ];
}

export function campaignStatus(voice: Voice): Reply {
  const { words, language, room } = voice;
  const { season, shelved, world } = room;
  const latest = shelved.at(-1);
  if (!season) {
    const buttons = shelved
      .slice(-5)
      .map((old) =>
        button(
          controlId(null, ['restore', old.season.id]),
          words.campaign.restore(old.season.campaign.month),
          'primary',
        ),
      );
    return latest
      ? { content: words.campaign.shelved(when(latest.at + SHELF_LIFE)), rows: buttonRows(...buttons) }
      : deny('no-campaign');
  }
  const { campaign } = season;
  const { month, title, attempt, funding, objectives, objectivesNeeded } = briefing(world.content, campaign);
  const isAhead = campaign.stage === 'before' || campaign.stage === 'playing';
  return {
    content: fit([
      ...ranked(
        9,
        `**${inLanguage(world.content.title, language)} · ${words.campaign.month(month, inLanguage(title, language), attempt)}** · ${words.campaign.funding(funding)}`,
      ),
      ...endingLines(voice, campaign),
      ...(isAhead ? ranked(7, ...goalTexts(words, objectives, objectivesNeeded)) : []),
      ...lastingLines(voice, campaign),
      ...ranked(9, voice.room.round?.phase !== 'lobby' && `-# ${words.campaign.stage[campaign.stage]}`),
    ]),
    rows: buttonRows(
      button(controlId(null, ['chronicle']), words.campaign.chronicle),
      campaign.stage === 'after' && button(controlId(null, ['choose']), words.campaign.choices, 'primary'),
    ),
    scene: lastingScene(voice, campaign),
  };
}

export function disbandQuestion(voice: Voice): Reply {
  const { words, room } = voice;
  if (!room.season) deny('no-campaign');
  return {
    content: lines(words.campaign.abandon),
    rows: buttonRows(button(controlId(null, ['disband', 'yes']), words.buttons.abandon, 'danger'), cancelButton(voice)),
  };
}
