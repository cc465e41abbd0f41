import {
  type Campaign,
  type Chapter,
  debriefing,
  endingOf,
  type Improvement,
  inLanguage,
  scoreOf,
  twistText,
} from '../../campaign/index.js';
import { CAMPAIGN_EDITION, type Objective, publicView, type Role, STARTING_CHARACTERS } from '../../engine/index.js';
import { readGame } from '../../notation/index.js';
import type { Scene } from '../../render/index.js';
import type { TableCampaign } from '../../table/index.js';
import type { Words } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { asText } from '../components/names.js';
import { fit, MAX_CONTENT, type RankedLine, type Reply, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';

export const characterName = ({ words }: ViewContext, role: Role, name: string | null): string =>
  name ? `${asText(name)} (${words.roles[role]})` : words.roles[role];

function improvementText({ words }: ViewContext, gain: Improvement): string {
  if (gain.kind === 'unfunded-event') return `${words.verbs[gain.event]} (${words.cities[gain.city]})`;
  if (gain.kind === 'character-upgrade') return `${words.upgrades[gain.upgrade]} (${words.roles[gain.role]})`;
  return `${words.campaign.kinds[gain.kind]} (${gain.kind === 'starting-station' ? words.cities[gain.city] : `${words.colours[gain.colour]} ${gain.level}`})`;
}

export const goalTexts = (words: Words, objectives: readonly Objective[], needed: number): string[] => [
  words.campaign.objectives(needed, objectives.length),
  ...objectives.map((goal) => `🎯 ${words.objective(goal)}${goal.isMandatory ? ` (${words.campaign.mandatory})` : ''}`),
];

/** One game as the chronicle tells it. */
export function chapterLines(context: ViewContext, campaign: Campaign, chapter: Chapter): RankedLine[] {
  const { words, language, room } = context;
  const { content } = room.world;
  const { title, text } = debriefing(content, campaign, chapter);
  const fates = chapter.characters.flatMap(({ role, name, scars, isLost, lostIn }) => {
    const who = characterName(context, role, name);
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
        words.campaign.gained(chapter.upgrades.map((gain) => improvementText(context, gain))),
    ),
  ];
}

/** The board as the next game will find it, before any cube or pawn. */
export function lastingScene({ language, room }: ViewContext, { board: { panic, stations } }: Campaign): Scene {
  // Only a game with players can be read.
  const players = STARTING_CHARACTERS.slice(0, 2).map((role) => ({ role }));
  const { start } = readGame({ rules: { edition: CAMPAIGN_EDITION }, position: { players, panic, stations } });
  return {
    view: { ...publicView(start), players: [] },
    language,
    theme: room.settings.theme,
    changes: [],
    title: inLanguage(room.world.content.title, language),
  };
}

export function endingLines(context: ViewContext, campaign: Campaign): RankedLine[] {
  const { words, language, room } = context;
  const ending = endingOf(room.world.content, campaign);
  const score = words.campaign.score(scoreOf(room.world.content, campaign).total);
  return ending
    ? ranked(9, `## ${inLanguage(ending.title, language)}`, inLanguage(ending.text, language), `**${score}**`)
    : [];
}

/** As many games as fit, up to the one at the place `last`. */
export function chroniclePanel(context: ViewContext, { progress }: TableCampaign, last = Infinity): Reply {
  const { words, room, language } = context;
  const heading = `## ${inLanguage(room.world.content.title, language)} · ${words.campaign.chronicle}`;
  const texts = progress.chronicle.slice(0, last + 1).map((chapter) => fit(chapterLines(context, progress, chapter)));
  let first = Math.max(0, texts.length - 1);
  while (first > 0 && [heading, ...texts.slice(first - 1)].join('\n').length <= MAX_CONTENT) first -= 1;
  return {
    content: fit([
      ...ranked(0, heading),
      ...ranked(1, ...texts.slice(first), texts.length === 0 && words.campaign.noChapter),
    ]),
    rows: buttonRows(
      first > 0 && button(controlId(null, ['chronicle', first - 1]), words.buttons.earlier),
      last < progress.chronicle.length - 1 && button(controlId(null, ['chronicle']), words.buttons.latest),
    ),
    scene: lastingScene(context, progress),
  };
}
