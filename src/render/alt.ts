import {
  CITY_IDS,
  type City,
  type Colour,
  cubesIn,
  infectionRate,
  isEradicated,
  MAX_OUTBREAKS,
  neighbours,
  panicIn,
  playerAt,
  sitesOf,
  structuresInGame,
  supplyOf,
  turnsLeft,
} from '../engine/index.js';
import { LANGUAGES, percentOf } from '../text/index.js';
import { objectiveCities } from './objectives.js';
import { planSteps } from './plan.js';
import type { Scene } from './scene.js';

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
    alt.pawn(roles[role], cities[city], view.status === 'playing' && seat === view.active),
  );
  const outbreaks = new Set(scene.changes.flatMap((fact) => (fact.kind === 'outbreak' ? [fact.city] : [])));
  const panicked = shown.filter((city) => panicIn(view, city) > 0).sort((a, b) => panicIn(view, b) - panicIn(view, a));
  const { strain } = view;
  return [
    ...(view.status === 'playing' ? [] : [alt[view.status]]),
    ...overlays(scene),
    ...(scene.title ? [] : [alt.tracks(view.outbreaks, MAX_OUTBREAKS, infectionRate(view), turnsLeft(view))]),
    ...unlessEmpty(pawns, alt.pawns),
    ...withCubes(3),
    ...unlessEmpty(named([...outbreaks]), alt.outbreaksIn),
    ...unlessEmpty(named(view.stations), alt.stations),
    ...unlessEmpty(coloured(view.cured.filter((colour) => !isEradicated(view, colour))), alt.cured),
    ...unlessEmpty(coloured(view.eradicated), alt.eradicated),
    ...(strain ? [alt.strain(colours[strain])] : []),
    alt.supply(view.colours.map((colour) => `${colours[colour]} ${supplyOf(view, colour)}`)),
    ...unlessEmpty(named(objectiveCities(view)), alt.objectives),
    ...structuresInGame(view).flatMap((kind) =>
      unlessEmpty(named(sitesOf(view, kind)), (names) => `${structures[kind]}: ${names.join(', ')}.`),
    ),
    ...unlessEmpty(
      panicked.map((city) => `${cities[city]} ${panicIn(view, city)}`),
      alt.panic,
    ),
    ...withCubes(2),
    ...withCubes(1),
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
