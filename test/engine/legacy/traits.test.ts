import { describe, expect, test } from 'vitest';
import {
  actorOf,
  choices,
  cubesIn,
  type Game,
  infectionRate,
  publicView,
  SCAR_IDS,
  SEALED_CHARACTERS,
  STRUCTURE_IDS,
  UNFUNDED_EVENT_IDS,
  UPGRADE_IDS,
  waitingFor,
} from '../../../src/engine/index.js';
import { replay } from '../../../src/notation/index.js';
import { gameFrom, LEGACY, moveFrom, play, refusalOf } from '../../support/games.js';

/** Moves from a position, what to look at afterwards, and what is seen without the trait and with it. */
type Trial = [
  self: object,
  position: object,
  moves: string[],
  look: (game: Game) => unknown,
  without: unknown,
  withIt: unknown,
];

const BLUE = ['chicago', 'essen', 'london', 'madrid', 'milan'];
const CURE = `cure blue ${BLUE.join(' ')}`;
const QUIET_DECKS = { playerDeck: ['jakarta', 'sydney'], infectionDeck: ['cairo', 'delhi', '...'] };
const OUTBREAK = { ...QUIET_DECKS, cubes: { lima: { yellow: 3 } }, infectionDeck: ['lima', '...'] };
/** The other seat's turn is about to end. */
const NEXT = { ...QUIET_DECKS, active: 2 };
const TURN = ['end', 'finish'];
const THREE = { cubes: { atlanta: { blue: 3 } } };

const city = (game: Game) => game.players[0]?.city;
const hand = (game: Game) => game.players[0]?.hand;
const actions = (game: Game) => game.actionsLeft;
const cures = (game: Game) => game.cured.length;
const wait = (game: Game) => waitingFor(game)?.for;
const blue = (game: Game) => cubesIn(game, 'atlanta', 'blue');

/** Refused moves are passed over. */
function seen([self, position, moves, look]: Trial, marks: object = {}, more: object = {}) {
  const players = [{ role: 'dispatcher', ...self, ...marks }, { role: 'civilian' }];
  const start = gameFrom({ players, ...position, ...more }, LEGACY);
  return look([...replay({ start, setUp: [], moves })].at(-1)?.game ?? start);
}

const expectEffect = (trial: Trial, marks: object, more?: object) =>
  expect([seen(trial), seen(trial, marks, more)]).toEqual(trial.slice(4));

const SCARS: Record<(typeof SCAR_IDS)[number], Trial> = {
  airsick: [{ hand: ['atlanta'] }, {}, ['charter lima'], city, 'lima', 'atlanta'],
  'bad-back': [
    { city: 'lima', hand: ['lima'] },
    { structures: { clinic: [] } },
    ['build', 'erect clinic'],
    hand,
    [],
    ['lima'],
  ],
  'cabin-fever': [{}, { stations: ['atlanta', 'lima'] }, ['shuttle lima'], city, 'lima', 'atlanta'],
  'crowd-shy': [{}, { ...NEXT, panic: { atlanta: 1 } }, TURN, actions, 4, 3],
  forgetful: [{ hand: [...BLUE, 'lima', 'tokyo'] }, {}, [], wait, 'action', 'discard'],
  nightmares: [{}, { ...NEXT, ...THREE }, TURN, actions, 4, 3],
  'second-guessing': [{ hand: BLUE }, {}, [CURE], cures, 1, 0],
  'shaky-hands': [{}, { ...THREE, cured: ['blue'] }, ['treat blue'], blue, 0, 2],
  'tight-lipped': [{ hand: ['atlanta'] }, { active: 2 }, ['take atlanta'], hand, [], ['atlanta']],
};

const UPGRADES: Record<(typeof UPGRADE_IDS)[number], Trial> = {
  apprentice: [{ city: 'lima' }, { structures: { clinic: [] } }, ['erect clinic', 'build'], actions, 4, 3],
  'good-neighbour': [{ city: 'lima' }, OUTBREAK, TURN, (game) => game.panic, { lima: 1 }, {}],
  'archive-access': [{ hand: [...BLUE, 'lima', 'tokyo', 'osaka'] }, {}, [], wait, 'discard', 'action'],
  'early-riser': [{}, NEXT, TURN, actions, 4, 5],
  'local-connections': [
    { city: 'miami' },
    THREE,
    ['treat-nearby atlanta blue', 'treat-nearby atlanta blue'],
    blue,
    3,
    2,
  ],
  pilot: [{ hand: ['lima'] }, {}, ['direct lima'], hand, [], ['lima']],
  'press-pass': [{ hand: ['lima'] }, { panic: { lima: 5 } }, ['direct lima'], city, 'atlanta', 'lima'],
  scrounger: [
    { city: 'lima', hand: ['lima'] },
    { structures: { clinic: [] } },
    ['build', 'erect clinic'],
    (game) => [actions(game), hand(game)],
    [3, []],
    [2, ['lima']],
  ],
  'second-wind': [{}, { ...NEXT, outbreaks: 5 }, TURN, actions, 4, 5],
  'thick-skin': [
    { city: 'lima', scars: ['airsick', 'bad-back'] },
    OUTBREAK,
    TURN,
    (game) => game.players[0]?.role,
    'civilian',
    'dispatcher',
  ],
  triage: [{}, THREE, ['treat blue'], blue, 2, 1],
};

const CHARACTERS: Record<(typeof SEALED_CHARACTERS)[number], Trial[]> = {
  cook: [
    [{}, THREE, ['treat blue'], blue, 2, 1],
    [{ city: 'lima' }, OUTBREAK, TURN, (game) => game.outbreaks, 1, 0],
  ],
  driller: [
    [{ city: 'miami' }, { ...THREE, leaks: ['atlanta'] }, ['drive atlanta'], (game) => game.leaks, ['atlanta'], []],
    [{ hand: ['lima'] }, {}, ['direct lima'], hand, [], ['lima']],
  ],
  glaciologist: [
    [{ city: 'lima', hand: BLUE }, {}, [CURE], cures, 0, 1],
    [{}, NEXT, TURN, (game) => game.known.layers.length, 1, 3],
  ],
  mediator: [
    [{ hand: ['lima'] }, { panic: { lima: 2, bogota: 5 } }, ['direct lima', 'drive bogota'], city, 'atlanta', 'bogota'],
    [{ city: 'lima' }, OUTBREAK, TURN, (game) => game.panic, { lima: 1 }, {}],
  ],
  rigger: [
    [{ city: 'lima' }, { structures: { clinic: [] } }, ['erect clinic', 'build'], actions, 4, 3],
    [{ hand: [...BLUE, 'lima', 'tokyo', 'osaka'] }, {}, [], wait, 'discard', 'action'],
  ],
};

const STRUCTURES: Record<(typeof STRUCTURE_IDS)[number], Trial> = {
  clinic: [
    {},
    { ...QUIET_DECKS, cubes: { atlanta: { blue: 1, red: 2 } } },
    TURN,
    (game) => game.cubes.atlanta,
    { blue: 1, red: 2 },
    { blue: 1, red: 1 },
  ],
  'radio-mast': [{ hand: ['lima'] }, {}, ['give lima to=2'], hand, ['lima'], []],
  oven: [
    {},
    { ...QUIET_DECKS, cubes: { atlanta: { blue: 3 }, chicago: { blue: 1 }, miami: { yellow: 2 } } },
    TURN,
    ({ cubes }) => [cubes.atlanta.blue, cubes.chicago.blue, cubes.miami.yellow],
    [3, 1, 2],
    [3, 1, 1],
  ],
};

const MUTATIONS: Trial[] = [
  [{ city: 'lima', hand: BLUE }, {}, [CURE], cures, 0, 1],
  [{ hand: BLUE }, {}, [CURE], actions, 3, 4],
  [{ hand: BLUE }, {}, ['cure blue chicago essen london madrid'], cures, 0, 1],
  [{}, THREE, ['treat blue'], blue, 2, 1],
];

const ON_LIMA = { hand: ['lima', 'paris'] };
const EVENTS: Record<(typeof UNFUNDED_EVENT_IDS)[number], Trial> = {
  'clean-sweep': [
    ON_LIMA,
    { cubes: { lima: { yellow: 3, red: 1 } } },
    ['play clean-sweep'],
    (game) => game.cubes.lima,
    { yellow: 3, red: 1 },
    undefined,
  ],
  curfew: [
    ON_LIMA,
    QUIET_DECKS,
    ['play curfew', ...TURN],
    (game) => [game.infectionDiscard.length, infectionRate(game)],
    [2, 2],
    [1, 2],
  ],
  'early-warning': [
    ON_LIMA,
    QUIET_DECKS,
    ['play early-warning', 'order atlanta algiers delhi cairo'],
    (game) => game.hidden.infectionDeck[0],
    'cairo',
    'atlanta',
  ],
  'express-post': [
    { ...ON_LIMA, city: 'tokyo' },
    {},
    ['play express-post lima to=2', 'play express-post paris to=2'],
    (game) => game.players[1]?.hand,
    [],
    ['paris'],
  ],
  homecoming: [ON_LIMA, { panic: { lima: 5 } }, ['play homecoming'], city, 'atlanta', 'lima'],
  'house-calls': [
    { ...ON_LIMA, city: 'tokyo' },
    { cubes: { atlanta: { blue: 2 }, tokyo: { red: 2 } } },
    ['play house-calls'],
    (game) => blue(game) + cubesIn(game, 'tokyo', 'red'),
    4,
    2,
  ],
  overtime: [ON_LIMA, {}, ['play overtime'], actions, 4, 5],
  'prefab-lab': [ON_LIMA, {}, ['play prefab-lab'], (game) => game.stations, ['atlanta'], ['atlanta', 'lima']],
};

describe('the same moves end differently with', () => {
  test.each(SCAR_IDS)('the scar %s', (id) => expectEffect(SCARS[id], { scars: [id] }));
  test.each(UPGRADE_IDS)('the upgrade %s', (id) => expectEffect(UPGRADES[id], { upgrades: [id] }));
  test.each(SEALED_CHARACTERS)('the %s', (role) => {
    for (const trial of CHARACTERS[role]) expectEffect(trial, { role });
  });
  test.each(STRUCTURE_IDS)('the %s', (id) => expectEffect(STRUCTURES[id], {}, { structures: { [id]: ['atlanta'] } }));
  test.each(UNFUNDED_EVENT_IDS)('the event %s', (id) => expectEffect(EVENTS[id], {}, { unfundedEvents: { lima: id } }));
  test.each([1, 2, 3, 4])('positive mutation %i', (level) => {
    const trial = MUTATIONS[level - 1] as Trial;
    const at = (count: number) => seen(trial, {}, { positiveMutations: count > 0 ? { blue: count } : {} });
    expect([at(level - 1), at(level)]).toEqual(trial.slice(4));
  });
});

test('a trait that depends on the start of the turn does nothing where it does not hold', () => {
  const marks = { city: 'lima', scars: ['crowd-shy', 'nightmares'] };
  expect(seen(SCARS.nightmares, marks)).toBe(4);
  expect(
    seen(UPGRADES['early-riser'], { city: 'lima', upgrades: ['early-riser', 'second-wind'] }, { outbreaks: 4 }),
  ).toBe(4);
  expect(seen(UPGRADES.triage, { upgrades: ['triage'] }, { cubes: { atlanta: { blue: 2 } } })).toBe(1);
});

test('a card with an unfunded event is the city or the event, never both, and relieves a full hand', () => {
  const players = [{ role: 'medic', hand: [...BLUE, 'lima', 'tokyo', 'osaka'] }, { role: 'civilian' }];
  const start = gameFrom({ players, unfundedEvents: { lima: 'overtime' } }, LEGACY);
  const { game, facts } = play(start, 'play overtime');
  expect([facts[0], game.playerDiscard, wait(game)]).toEqual([
    { kind: 'played', seat: 0, card: 'overtime', on: 'lima' },
    ['lima'],
    'action',
  ]);
  expect(refusalOf(play(start, 'discard tokyo', 'direct lima').game, 'play overtime')).toMatchObject({
    rule: 'not-held',
  });
});

test('with its second mutation, anyone cures a disease whenever an event could be played', () => {
  const red = ['beijing', 'seoul', 'tokyo', 'osaka'];
  const players = [{ role: 'civilian' }, { role: 'medic', hand: BLUE }, { role: 'scientist', hand: red }];
  const position = { players, playerDeck: ['epidemic', 'lima'], positiveMutations: { blue: 2, red: 2 } };
  const start = gameFrom(position, LEGACY);
  const move = `quick-cure red ${red.join(' ')}`;
  expect([1, 2].map((seat) => choices(publicView(start), seat).options)).toEqual([['quick-cure'], ['quick-cure']]);
  expect(actorOf(start, 'quick-cure', moveFrom(move))).toBe(2);
  expect(play(start, move).game).toMatchObject({ cured: ['red'], actionsLeft: 4 });
  expect(refusalOf(play(start, 'end').game, move)).toMatchObject({ rule: 'not-now' });
  expect(play(start, 'end', 'continue', move).game.cured).toEqual(['red']);
  expect(refusalOf(gameFrom({ ...position, positiveMutations: { red: 1 } }, LEGACY), move)).toEqual({
    rule: 'no-quick-cure',
    colour: 'red',
  });
});
