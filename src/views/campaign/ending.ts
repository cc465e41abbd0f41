import {
  type Campaign,
  type Chapter,
  decisionsTaken,
  endingOf,
  epiloguesOf,
  fallenCities,
  inLanguage,
  isRetried,
  namedDiseases,
  scoreOf,
  veteransOf,
} from '../../campaign/index.js';
import type { Scene, YearSummary } from '../../render/index.js';
import { asText } from '../components/names.js';
import { type RankedLine, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { characterName } from './characters.js';
import { lastingScene } from './chronicle.js';

/** The picture has them all. */
const MOST_NAMED = 5;

function listed({ words }: ViewContext, names: readonly string[]): string {
  const over = names.length - MOST_NAMED;
  return words.list(over > 1 ? [...names.slice(0, MOST_NAMED), words.year.others(over)] : names);
}

export function endingLines(context: ViewContext, campaign: Campaign): RankedLine[] {
  const { words, language, room } = context;
  const { content } = room.world;
  const ending = endingOf(content, campaign);
  if (!ending) return [];
  const veterans = (areLost: boolean): string[] =>
    veteransOf(campaign).flatMap(({ role, name, isLost }) =>
      isLost === areLost ? characterName(context, role, name) : [],
    );
  const epilogues = epiloguesOf(content, campaign, language, {
    team: listed(context, veterans(false)),
    lost: listed(context, veterans(true)),
    diseases: listed(
      context,
      namedDiseases(campaign).map(([colour, name]) => `${asText(name)} (${words.colours[colour]})`),
    ),
    fallen: listed(
      context,
      fallenCities(campaign).map((city) => words.cities[city]),
    ),
  });
  return [
    ...ranked(9, `## ${inLanguage(ending.title, language)}`, inLanguage(ending.text, language)),
    // Where room is short, the first go first: the last name the team.
    ...epilogues.map((text, index) => ({ text: `> ${text}`, rank: 7 + index / epilogues.length })),
    ...ranked(9, `**${words.campaign.score(scoreOf(content, campaign).total)}**`),
  ];
}

const resultOf = ({ result, attempt }: Chapter): YearSummary['months'][number] =>
  result === 'lost' ? 'lost' : attempt === 1 ? 'first' : 'second';

/** The year's closing picture once it is over, and until then the board as it stands. */
export function yearScene(context: ViewContext, campaign: Campaign): Scene {
  const { language, room } = context;
  const { content } = room.world;
  const scene = lastingScene(context, campaign);
  const ending = endingOf(content, campaign);
  if (!ending) return scene;
  const year: YearSummary = {
    ending: inLanguage(ending.title, language),
    score: scoreOf(content, campaign).total,
    months: campaign.chronicle.filter((chapter) => !isRetried(chapter)).map(resultOf),
    decisions: decisionsTaken(content, campaign).map(({ month, side }) => ({
      month,
      title: inLanguage(side.title, language),
    })),
    characters: veteransOf(campaign),
    diseaseNames: campaign.board.diseaseNames,
  };
  return { ...scene, year };
}
