import {
  apply,
  CITY_IDS,
  type City,
  COLOURS,
  type Colour,
  type Cubes,
  colourOf,
  coloursIn,
  deal,
  EVENT_CARD_IDS,
  type Fact,
  type Move,
  neighbours,
  type Player,
  playerAt,
  publicView,
  ROLE_IDS,
  waitingFor,
} from '../../src/engine/index.js';
import { parseMove } from '../../src/notation/index.js';
import type { Scene } from '../../src/render/index.js';

export function opening(seed = 'opening'): Scene {
  const { game, facts } = deal({ seed, epidemics: 5, roles: [null, null, null, null] });
  return { view: publicView(game), language: 'en', theme: 'light', changes: facts };
}

function moveOf(text: string): Move {
  const parsed = parseMove(text);
  if ('misspelling' in parsed) throw new Error(`Not a move: ${text}`);
  return parsed.move;
}

/** A scene a turn of a real game, whose players treat what they find and otherwise wander. */
export function playedGame(seed: string): Scene[] {
  let { game, facts: changes } = deal({ seed, epidemics: 4, roles: [null, null, null, null] });
  const scenes: Scene[] = [];
  for (let step = 0, turn = 0; ; step += 1) {
    const waiting = waitingFor(game);
    if (game.turn !== turn || !waiting) {
      scenes.push({ view: publicView(game), language: 'en', theme: 'light', changes });
      [turn, changes] = [game.turn, []];
    }
    if (!waiting) return scenes;
    const { city, hand } = playerAt(game, waiting.seat);
    const links = neighbours(game, city);
    const wishes = [
      ...(waiting.for === 'discard' ? [`discard ${hand[0]}`] : []),
      ...coloursIn(game, city).map((colour) => `treat ${colour}`),
      'build',
      ...(step % 5 === 0 && hand[0] ? [`direct ${hand.find((card) => card in game.cubes) ?? city}`] : []),
      `drive ${links.find((next) => game.cubes[next]) ?? links[step % links.length]}`,
      'end',
      'continue',
    ];
    const result = wishes.map((text) => apply(game, moveOf(text))).find(({ ok }) => ok);
    if (!result?.ok) throw new Error(`No move fits at "${waiting.for}".`);
    game = result.game;
    changes = [...changes, ...result.facts];
  }
}

/** Five pawns, a station and five colours in one city, whose outbreak has just filled every neighbour to 3. */
export function crowded(city: City): Scene {
  const { view } = opening(city);
  const colour = colourOf(city);
  const links = neighbours(view, city);
  const counts = (count: (other: Colour) => number) =>
    Object.fromEntries(COLOURS.map((other) => [other, count(other)]));
  const cubes: Cubes = {
    ...view.cubes,
    ...Object.fromEntries(links.map((next) => [next, { [colourOf(next)]: 1, [colour]: 3 }])),
    [city]: counts((other) => (other === colour ? 3 : 1 + (COLOURS.indexOf(other) % 3))),
  };
  const players = ROLE_IDS.slice(0, 5).map((role): Player => ({ role, city, hand: [], stored: null, samples: {} }));
  const supply = counts((other) => (other === colour ? 3 : 9));
  return {
    view: { ...view, colours: COLOURS, cubes, players, supply, stations: [city], outbreaks: 6, cured: ['blue'] },
    language: 'en',
    theme: 'light',
    changes: [{ kind: 'outbreak', city, colour, from: null, spread: links, steps: 1 }],
  };
}

/** The scene with a plan, two aims and a chance at every infected city. */
export function advised(scene: Scene): Scene {
  const { view } = scene;
  const seat = view.active;
  const start = playerAt(view, seat).city;
  const next = neighbours(view, start)[0] as City;
  const infected = CITY_IDS.filter((city) => view.cubes[city]);
  const far = infected.find((city) => city !== next && city !== start) ?? start;
  const plan: Fact[] = [
    { kind: 'moved', seat, pawn: seat, from: start, to: next, by: 'drive', spent: null },
    { kind: 'built', seat, city: next, from: null },
    { kind: 'moved', seat, pawn: seat, from: next, to: far, by: 'direct', spent: far },
    { kind: 'treated', seat, city: far, colour: colourOf(far), count: 1 },
  ];
  const risks = Object.fromEntries(infected.map((city, index) => [city, 1 / (index + 1)]));
  return { ...scene, changes: [], plan, aims: [far, 'santiago'], risks };
}

/** A late Legacy month: a crowded city that also has all that Legacy adds, and panic in every other city. */
export function crowdedLegacy(city: City): Scene {
  const scene = crowded(city);
  const { purple: _purple, ...here } = scene.view.cubes[city] ?? {};
  const roles = ['civilian', 'glaciologist', 'mediator', 'rigger'] as const;
  const panic = Object.fromEntries(CITY_IDS.flatMap((other, at) => (at % 2 ? [[other, 1 + (at % 5)]] : [])));
  const view: Scene['view'] = {
    ...scene.view,
    edition: 'legacy',
    map: 'legacy',
    colours: COLOURS.slice(0, 4),
    cubes: { ...scene.view.cubes, [city]: here },
    players: roles.map((role) => ({ role, city, hand: [], stored: null, samples: {} })),
    panic: { ...panic, [city]: 5 },
    structures: { clinic: [city], 'radio-mast': [city] },
    objectives: [{ kind: 'visit', cities: [city, 'lagos', 'osaka'] }],
    visited: ['osaka'],
  };
  return { ...scene, view };
}

/**
 * The scene with hands over their limit, and every infection card known.
 * Heaped, each seat holds nine of one colour, which makes every column wide; mixed, each holds some of all.
 */
export function laden(scene: Scene, how: 'heaped' | 'mixed'): Scene {
  const { view } = scene;
  const seats = view.players.length;
  const byLength = CITY_IDS.toSorted((a, b) => b.length - a.length);
  const handOf = (seat: number): Player['hand'] => {
    if (how === 'mixed')
      return [
        ...byLength.filter((_, at) => at % seats === seat).slice(0, 7),
        ...EVENT_CARD_IDS.slice(2 * seat, 2 * seat + 2),
      ];
    return (seat < 4 ? byLength.filter((city) => colourOf(city) === COLOURS[seat]) : EVENT_CARD_IDS).slice(0, 9);
  };
  const players = view.players.map((player, seat) => ({ ...player, hand: handOf(seat) }));
  const layers = [...CITY_IDS.slice(0, 6).map((city) => [city]), CITY_IDS.slice(6, 24), CITY_IDS.slice(24, 25)];
  const [infectionDiscard, infectionRemoved] = [CITY_IDS.slice(25, 46), CITY_IDS.slice(46)];
  return { ...scene, view: { ...view, players, infectionDiscard, infectionRemoved, known: { ...view.known, layers } } };
}
