import { type Chain, chainFrom, risksOf } from '../../advisor/index.js';
import {
  coloursIn,
  cubesIn,
  epidemicsPending,
  isShielded,
  MAX_CUBES_IN_CITY,
  playerAt,
  seatsOf,
} from '../../engine/index.js';
import { citiesAtThree } from '../board/cubes.js';
import { outbreakWarning } from '../board/position.js';
import { cardList, MARKS } from '../components/cards.js';
import { roleAt } from '../components/names.js';
import { fit, type Reply, ranked } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';

/** What would set the chain off, and where it would run. */
function chainLine({ match: { view }, words }: MatchViewContext, chain: Chain): string {
  const { city, colour } = chain;
  const cause =
    cubesIn(view, city, colour) === MAX_CUBES_IN_CITY ? 'drawn' : colour === 'purple' ? 'mutated' : 'epidemic';
  return words.risk.worstChain(words.risk.causes[cause](city), chainFrom(view, chain));
}

/** The cities with 3 cubes that cannot break out, under the role that protects them. */
function shieldLines(context: MatchViewContext): string[] {
  const { match, words } = context;
  const { view } = match;
  return seatsOf(view).flatMap((seat) => {
    const alone = { ...view, players: [playerAt(view, seat)] };
    const cities = citiesAtThree(view).filter((city) =>
      coloursIn(view, city).some(
        (colour) => cubesIn(view, city, colour) === MAX_CUBES_IN_CITY && isShielded(alone, city, colour),
      ),
    );
    return cities.length > 0 ? [words.risk.shielded(roleAt(context, seat), cities)] : [];
  });
}

export function riskPanel(context: MatchViewContext): Reply {
  const { match, words, language } = context;
  const { epidemic, outbreak, layers, endangered, worstChain, short, cures } = risksOf(match.view);
  const { risk } = words;
  const warning = outbreakWarning(context, Infinity);
  return {
    content: fit([
      ...ranked(
        9,
        `**${risk.title}**`,
        `☣️ ${epidemicsPending(match.view) > 0 ? words.waiting.secondEpidemic : risk.epidemic(epidemic)}`,
        `💥 ${risk.outbreak(outbreak)}`,
      ),
      ...ranked(9, warning && `⚠️ **${warning}**`),
      ...ranked(8, worstChain && chainLine(context, worstChain)),
      ...ranked(
        7,
        endangered.length > 0 &&
          risk.endangered(
            endangered.map(
              ({ city, colour, chance, isBySpreadOnly }) =>
                `${MARKS[colour]}\u00a0${words.cities[city]} ${isBySpreadOnly ? risk.bySpread : chance === 0 ? risk.outOfReach : words.percent(chance)}`,
            ),
          ),
      ),
      ...ranked(7, ...shieldLines(context)),
      ...ranked(6, layers.length > 0 ? `**${risk.layers}**` : risk.noLayers),
      ...ranked(5, ...layers.map((layer, index) => `-# ${index + 1}\\. ${cardList(context, layer)}`)),
      ...ranked(8, ...short.map(({ colour, left }) => `⚠️ ${words.status.warnCubes(left, colour)}`)),
      ...ranked(
        8,
        ...cures.map(
          ({ colour, needed, left, isPossible }) =>
            `${isPossible ? '-# ' : ''}${MARKS[colour]} ${risk.cure(colour, left, needed, isPossible)}`,
        ),
      ),
      ...ranked(9, `-# ${risk.basis}`),
    ]),
    scene: {
      view: match.view,
      language,
      theme: context.settings.theme,
      changes: [],
      risks: Object.fromEntries(
        endangered.filter(({ isBySpreadOnly }) => !isBySpreadOnly).map(({ city, chance }) => [city, chance]),
      ),
    },
  };
}
