import {
  type Campaign,
  type Chapter,
  debriefing,
  type Improvement,
  inLanguage,
  lastingChanges,
  takenAfter,
  twistText,
} from '../../campaign/index.js';
import { CAMPAIGN_EDITION, type Objective, publicView, STARTING_CHARACTERS } from '../../engine/index.js';
import { readGame } from '../../notation/index.js';
import type { Scene } from '../../render/index.js';
import type { TableCampaign } from '../../table/index.js';
import type { Words } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { fit, MAX_CONTENT, type RankedLine, type Reply, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { characterName } from './characters.js';
import { DECISION_MARK } from './decision.js';

function improvementText({ words }: ViewContext, gain: Improvement): string {
  if (gain.kind === 'unfunded-event') return `${words.verbs[gain.event]} (${words.cities[gain.city]})`;
  if (gain.kind === 'character-upgrade') return `${words.upgrades[gain.upgrade]} (${words.roles[gain.role]})`;
  return `${words.campaign.kinds[gain.kind]} (${gain.kind === 'starting-station' ? words.cities[gain.city] : `${words.colours[gain.colour]} ${gain.level}`})`;
}

export const goalTexts = (words: Words, objectives: readonly Objective[], needed: number): string[] => [
  words.campaign.objectives(needed, objectives.length),
  ...objectives.map(
    (goal) =>
      `🎯 ${words.objective(goal)}${goal.isMandatory && needed < objectives.length ? ` (${words.campaign.mandatory})` : ''}`,
  ),
];

/** A game's month and result, and the scene that closes the month. */
export function closingLines(
  { words, language, room }: ViewContext,
  campaign: Campaign,
  chapter: Chapter,
): RankedLine[] {
  const { title, text } = debriefing(room.world.content, campaign, chapter);
  const month = words.campaign.month(chapter.month, inLanguage(title, language), chapter.attempt);
  return [
    ...ranked(9, `**${month}** · ${words.campaign.result[chapter.result]}`),
    ...ranked(6, text && `> ${inLanguage(text, language)}`),
  ];
}

function takenLines({ words, language, room }: ViewContext, chapter: Chapter): RankedLine[] {
  const side = takenAfter(room.world.content, chapter)?.side;
  if (!side) return [];
  return [
    ...ranked(8, `${DECISION_MARK} ${words.decision.taken(inLanguage(side.title, language))}`),
    ...ranked(6, `> ${inLanguage(side.scene, language)}`),
    ...ranked(4, `-# ${inLanguage(side.cost, language)}`),
  ];
}

/** One game as the chronicle tells it. */
export function chapterLines(context: ViewContext, campaign: Campaign, chapter: Chapter): RankedLine[] {
  const { words, language, room } = context;
  const { content } = room.world;
  const closing = closingLines(context, campaign, chapter);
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
    ...closing.slice(0, 1),
    ...ranked(2, ...chapter.twists.map((id) => `-# ${twistText(content, id, language) ?? id}`)),
    ...closing.slice(1),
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
    ...takenLines(context, chapter),
    ...ranked(
      5,
      chapter.upgrades.length > 0 &&
        words.campaign.gained(chapter.upgrades.map((gain) => improvementText(context, gain))),
    ),
  ];
}

/** The board as the next game will find it, before any cube or pawn. */
export function lastingScene({ language, room }: ViewContext, campaign: Campaign): Scene {
  const { panic, stations } = campaign.board;
  const linkChanges = lastingChanges(room.world.content, campaign).filter((change) => change.kind === 'link');
  // Only a game with players can be read.
  const players = STARTING_CHARACTERS.slice(0, 2).map((role) => ({ role }));
  const { start } = readGame({ rules: { edition: CAMPAIGN_EDITION }, position: { players, panic, stations } });
  return {
    view: { ...publicView(start), players: [], linkChanges },
    language,
    theme: room.settings.theme,
    changes: [],
    title: inLanguage(room.world.content.title, language),
  };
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
