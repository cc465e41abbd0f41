import { epidemicChance } from '../advisor/index.js';
import {
  CITY_IDS,
  type City,
  type Colour,
  cardsOfColour,
  convoyRoute,
  cubesIn,
  type InfectionCard,
  infectionRate,
  isEradicated,
  MAX_OUTBREAKS,
  neighbours,
  panicIn,
  playableEvents,
  playerAt,
  sitesOf,
  structuresInGame,
  supplyOf,
  turnsLeft,
} from '../engine/index.js';
import { cardName, LANGUAGES, percentOf, seatEmoji } from '../text/index.js';
import { collectionsOf } from './cures.js';
import { epidemicsOf, layersOnTop, nextUp } from './infections.js';
import { objectiveCities } from './objectives.js';
import { planSteps } from './plan.js';
import { hasPanels, type Scene } from './scene.js';
import { yearSentences } from './year/alt.js';

/** Discord's limit for an attachment's description. */
const MAX_ALT = 1024;
const MOST_LISTED = 10;

const unlessEmpty = (items: readonly string[], say: (items: readonly string[]) => string): string[] =>
  items.length > 0 ? [say(items)] : [];

function overlays(scene: Scene): string[] {
  const { cities, roles, picture } = LANGUAGES[scene.language];
  const { alt } = picture;
  const steps = planSteps(scene).map((step) =>
    step.kind === 'move'
      ? alt.move(roles[playerAt(scene.view, step.pawn).role], cities[step.city])
      : alt.deed(picture.step[step.kind], cities[step.city]),
  );
  const chanceOf = (city: City): number => scene.risks?.[city] ?? 0;
  const risks = CITY_IDS.filter((city) => chanceOf(city) > 0)
    .sort((a, b) => chanceOf(b) - chanceOf(a))
    .slice(0, MOST_LISTED)
    .map((city) => `${cities[city]} ${picture.percent(percentOf(chanceOf(city)))}`);
  const aims = (scene.aims ?? []).slice(0, MOST_LISTED).map((city) => cities[city]);
  return [...unlessEmpty(steps, alt.plan), ...unlessEmpty(aims, alt.aims), ...unlessEmpty(risks, alt.risks)];
}

/** What the panels below the map show: the gist, and the cards one by one. */
function panels(scene: Scene): Record<'gist' | 'cards' | 'piles', string[]> {
  const { view, language } = scene;
  const words = LANGUAGES[language];
  const { cities, colours, roles, verbs, picture } = words;
  const { alt } = picture;
  const named = (cards: readonly InfectionCard[]): string[] => cards.map((card) => cardName(words, card));
  const { drawn, total } = epidemicsOf(view);
  const chance = view.status === 'playing' ? picture.percent(percentOf(epidemicChance(view))) : null;
  const nearest = collectionsOf(scene)
    .filter(({ isNearest }) => isNearest)
    .map(({ seat, colour, held, needed }) =>
      alt.collection(roles[playerAt(view, seat).role], colours[colour], held, needed),
    );
  const hands = view.players.flatMap((player) => {
    const groups = [
      ...view.colours.flatMap((colour) =>
        unlessEmpty(
          cardsOfColour(player, colour).map((city) => cities[city]),
          (names) => alt.ofColour(colours[colour], names),
        ),
      ),
      ...playableEvents(view, player).map((event) => verbs[event]),
    ];
    return unlessEmpty(groups, (held) => alt.hand(roles[player.role], held));
  });
  return {
    gist: [alt.epidemics(drawn, total, chance), ...unlessEmpty(nearest, alt.nearest)],
    cards: [...hands, ...unlessEmpty(named(nextUp(view)), alt.nextUp)],
    piles: [
      ...unlessEmpty(
        layersOnTop(view).map((layer) => named(layer).join(', ')),
        alt.onTop,
      ),
      ...unlessEmpty(named(view.infectionDiscard), alt.discarded),
    ],
  };
}

/** Most urgent first, since the end may be cut. */
function sentences(scene: Scene, shown: readonly City[]): string[] {
  const { view } = scene;
  const { cities, colours, roles, picture, structures } = LANGUAGES[scene.language];
  const { alt } = picture;
  const named = (list: readonly City[]): string[] => list.map((city) => cities[city]);
  const coloured = (list: readonly Colour[]): string[] => list.map((colour) => colours[colour]);
  const withCubes = (count: number): string[] =>
    view.colours.flatMap((colour) =>
      unlessEmpty(named(shown.filter((city) => cubesIn(view, city, colour) === count)), (names) =>
        alt.cubes(count, colours[colour], names),
      ),
    );
  const pawns = view.players.map(({ role, city }, seat) =>
    alt.pawn(`${seatEmoji(seat)} ${roles[role]}`, cities[city], view.status === 'playing' && seat === view.active),
  );
  const outbreaks = new Set(scene.changes.flatMap((fact) => (fact.kind === 'outbreak' ? [fact.city] : [])));
  const panicked = shown.filter((city) => panicIn(view, city) > 0).sort((a, b) => panicIn(view, b) - panicIn(view, a));
  const { strain } = view;
  const { gist, cards, piles } = hasPanels(scene) ? panels(scene) : { gist: [], cards: [], piles: [] };
  return [
    ...(view.status === 'playing' ? [] : [alt[view.status]]),
    ...overlays(scene),
    ...(scene.title ? [] : [alt.tracks(view.outbreaks, MAX_OUTBREAKS, infectionRate(view), turnsLeft(view))]),
    ...unlessEmpty(pawns, alt.pawns),
    ...withCubes(3),
    ...unlessEmpty(named(view.infectionRemoved), alt.removed),
    ...unlessEmpty(named([...outbreaks]), alt.outbreaksIn),
    ...gist,
    ...unlessEmpty(named(view.stations), alt.stations),
    ...unlessEmpty(coloured(view.cured.filter((colour) => !isEradicated(view, colour))), alt.cured),
    ...unlessEmpty(coloured(view.eradicated), alt.eradicated),
    ...(strain ? [alt.strain(colours[strain])] : []),
    alt.supply(view.colours.map((colour) => `${colours[colour]} ${supplyOf(view, colour)}`)),
    ...unlessEmpty(named(objectiveCities(view)), alt.objectives),
    ...unlessEmpty(named(view.leaks), (names) => `${picture.leak}: ${names.join(', ')}.`),
    ...unlessEmpty(named(convoyRoute(view)), ([here]) => `${picture.convoy}: ${here}.`),
    ...structuresInGame(view).flatMap((kind) =>
      unlessEmpty(named(sitesOf(view, kind)), (names) => `${structures[kind]}: ${names.join(', ')}.`),
    ),
    ...unlessEmpty(
      panicked.map((city) => `${cities[city]} ${panicIn(view, city)}`),
      alt.panic,
    ),
    ...withCubes(2),
    ...cards,
    ...withCubes(1),
    ...piles,
  ];
}

function fitted(parts: readonly string[], more: string): string {
  const kept = [...parts];
  if (kept.join(' ').length <= MAX_ALT) return kept.join(' ');
  while ([...kept, more].join(' ').length > MAX_ALT) kept.pop();
  return [...kept, more].join(' ');
}

export function describe(scene: Scene): string {
  const { view, closeUp } = scene;
  const { cities, roles, picture } = LANGUAGES[scene.language];
  const { alt } = picture;
  if (scene.year) return fitted(yearSentences(scene, scene.year), alt.more);
  if (closeUp === undefined)
    return fitted([scene.title ? `${scene.title}.` : alt.board(view.turn), ...sentences(scene, CITY_IDS)], alt.more);
  const { role, city } = playerAt(view, closeUp);
  const linked = neighbours(view, city);
  const near = new Set([city, ...linked, ...linked.flatMap((next) => neighbours(view, next))]);
  const opening = [alt.closeUp(roles[role], cities[city]), alt.neighbours(linked.map((next) => cities[next]))];
  return fitted([...opening, ...sentences(scene, [...near])], alt.more);
}

export function describeReplay(last: Scene): string {
  const { alt } = LANGUAGES[last.language].picture;
  return fitted([alt.replay(last.view.turn), ...sentences(last, CITY_IDS)], alt.more);
}
