import { describe, expect, test } from 'vitest';
import {
  CITY_IDS,
  type Deal,
  deal,
  type Goal,
  imagine,
  isEvent,
  MAPS,
  PRACTICE,
  progressOf,
  publicView,
  REGIONS,
  reveals,
} from '../../../src/engine/index.js';
import { readGame } from '../../../src/notation/index.js';
import { gameFrom, LEGACY, play, refusalOf } from '../../support/games.js';

const DECKS = {
  playerDeck: ['jakarta', 'sydney', 'manila', 'osaka', 'seoul', 'taipei'],
  infectionDeck: ['cairo', 'delhi', '...', 'lima'],
};
const TURN = ['end', 'finish'];
const BLUE = ['chicago', 'essen', 'london', 'madrid'];
const CURE = `cure blue ${BLUE.join(' ')}`;

const legacyGame = (position: object, self: object = {}) =>
  gameFrom({ players: [{ role: 'scientist', ...self }, { role: 'researcher' }], ...DECKS, ...position }, LEGACY);

test('the map has 94 links that go both ways, and the regions cover it', () => {
  const links = CITY_IDS.flatMap((city) => MAPS.legacy[city].filter((other) => MAPS.legacy[other].includes(city)));
  expect([links.length, Object.values(MAPS.legacy).flat().length]).toEqual([2 * 94, 2 * 94]);
  expect(Object.values(REGIONS).flat().sort()).toEqual(CITY_IDS);
});

describe('objectives', () => {
  test.each<[Goal, object, object, string, [number, number]]>([
    [
      { kind: 'cure-all' },
      { cured: ['red', 'black', 'yellow'], eradicated: ['red', 'black', 'yellow'] },
      { hand: BLUE },
      CURE,
      [3, 4],
    ],
    [{ kind: 'cure', count: 1 }, {}, { hand: BLUE }, CURE, [0, 1]],
    [{ kind: 'cure-colour', colour: 'blue' }, { cured: ['red'], eradicated: ['red'] }, { hand: BLUE }, CURE, [0, 1]],
    [{ kind: 'eradicate', count: 1 }, { cured: ['red'], cubes: { atlanta: { red: 2 } } }, {}, 'treat red', [0, 1]],
    [
      { kind: 'network', count: 2 },
      { stations: ['atlanta', 'miami'] },
      { city: 'lima', hand: ['lima'] },
      'build',
      [1, 2],
    ],
    [
      { kind: 'build', structure: 'clinic', cities: ['lima', 'paris', 'cairo'], count: 2 },
      { structures: { clinic: ['paris', 'tokyo'] } },
      { city: 'lima', hand: ['lima'] },
      'erect clinic',
      [1, 2],
    ],
    [
      { kind: 'clear', region: 'north-america' },
      { cubes: { atlanta: { red: 1 }, lima: { yellow: 1 } } },
      {},
      'treat red',
      [8, 9],
    ],
    [{ kind: 'visit', cities: ['miami', 'lima'] }, { visited: ['lima'] }, {}, 'drive miami', [1, 2]],
    [{ kind: 'gather', city: 'atlanta', count: 3 }, {}, { city: 'miami' }, 'drive atlanta', [1, 2]],
    [{ kind: 'carry', city: 'miami', colour: 'blue', count: 4 }, {}, { hand: BLUE }, 'drive miami', [4, 5]],
  ])('%j wins the moment that it is met', (objective, position, self, move, [done, total]) => {
    const start = legacyGame({ ...position, objectives: [objective] }, self);
    expect(progressOf(start, 0)).toEqual({ done, total });
    const { game, facts } = play(start, move);
    expect(facts.slice(-2)).toEqual([{ kind: 'objective-met', index: 0, objective }, { kind: 'won' }]);
    expect(progressOf(game, 0)).toEqual({ done: total, total });
  });

  test('stay met, and the number needed does not win without the mandatory one', () => {
    const objectives = [
      { kind: 'gather', city: 'miami', count: 1 },
      { kind: 'visit', cities: ['miami', 'washington'] },
      { kind: 'cure', count: 1, isMandatory: true },
    ];
    const { game } = play(
      legacyGame({ objectives, objectivesNeeded: 2 }, { hand: BLUE }),
      'drive miami',
      'drive washington',
      'drive atlanta',
    );
    expect([game.status, game.objectivesMet, progressOf(game, 0)]).toEqual(['playing', [0, 1], { done: 1, total: 1 }]);
    expect(play(game, CURE).game.status).toBe('won');
    expect(play(legacyGame({ objectives, objectivesNeeded: 2 }, { hand: BLUE }), CURE).game.status).toBe('playing');
  });

  test('can be met by a clinic between two turns, before a twist fires', () => {
    const twists = [{ id: 'late', after: 'turns', count: 1, changes: [] }];
    const position = {
      objectives: [{ kind: 'clear', region: 'europe' }],
      cubes: { paris: { blue: 1 } },
      structures: { clinic: ['paris'] },
      twists,
    };
    expect(play(legacyGame(position), ...TURN).game).toMatchObject({ status: 'won', twistsSeen: [] });
  });
});

describe('twists', () => {
  const twisted = (changes: object[], position: object = {}) =>
    play(
      legacyGame({ twists: [{ id: 'secret', after: 'turns', count: 1, changes }], ...position }, { hand: ['paris'] }),
      ...TURN,
    );

  test.each([
    ['epidemics', { playerDeck: ['epidemic', ...DECKS.playerDeck] }, []],
    ['cures', {}, [CURE]],
    ['outbreaks', { cubes: { cairo: { black: 3 } } }, []],
    ['objectives', { objectives: [{ kind: 'cure-all' }, { kind: 'visit', cities: ['miami'] }] }, ['drive miami']],
  ])('one that comes after %s is hidden until that turn ends, and fires once', (after, position, moves) => {
    const twists = [{ id: 'secret', after, count: 1, changes: [] }];
    expect(play(legacyGame({ twists }), ...TURN).game.twistsSeen).toEqual([]);
    const { game } = play(legacyGame({ twists, ...position }, { hand: BLUE }), ...moves, 'end');
    expect(JSON.stringify([publicView(game), imagine(publicView(game), 'x')])).not.toContain('secret');
    const fired = play(game, 'finish', ...TURN).facts.filter(({ kind }) => kind === 'twist');
    expect(fired).toEqual([{ kind: 'twist', id: 'secret' }]);
    expect(fired.every(reveals)).toBe(true);
  });

  test('place cubes without an outbreak, and take them from the fullest cities', () => {
    const cubes = { paris: { blue: 2 } };
    const { game } = twisted(
      [
        { kind: 'cubes', city: 'paris', count: 3 },
        { kind: 'surge', cities: 1, count: 2 },
      ],
      { cubes },
    );
    expect(game).toMatchObject({
      outbreaks: 0,
      cubes: { paris: { blue: 3 }, lima: { yellow: 2 } },
      infectionDiscard: ['cairo', 'delhi', 'lima'],
    });
    expect(twisted([{ kind: 'relief', cities: 2 }], { cubes }).game.cubes).toEqual({
      paris: { blue: 1 },
      delhi: { black: 1 },
    });
  });

  test('raise panic without felling a city, and build only where that is allowed', () => {
    const changes = [
      ...['atlanta', 'lima'].map((city) => ({ kind: 'panic', city })),
      ...['lima', 'tokyo'].map((city) => ({ kind: 'build', structure: 'station', city })),
    ];
    expect(twisted(changes, { panic: { atlanta: 1, lima: 4 } }).game).toMatchObject({
      panic: { atlanta: 2, lima: 4 },
      stations: ['tokyo'],
    });
  });

  test('add an objective that the win then needs', () => {
    const objective = { kind: 'visit', cities: ['lima'] };
    expect(twisted([{ kind: 'objective', objective, extraNeeded: 1 }]).game).toMatchObject({
      objectives: [{ kind: 'cure-all' }, objective],
      objectivesNeeded: 2,
    });
  });

  test.each([
    ['cold-snap', 1, 4],
    ['heatwave', 3, 4],
    ['rally', 2, 5],
  ])('cast %s for as many turns as they say', (spell, cards, actions) => {
    const { game } = twisted([{ kind: 'spell', spell, turns: 1 }]);
    const next = play(game, ...TURN);
    expect([next.game.infectionDiscard.length - 2, game.actionsLeft]).toEqual([cards, actions]);
    expect([next.facts.at(-1), next.game.effects, next.game.actionsLeft]).toEqual([
      { kind: 'spell-over', spell },
      [],
      4,
    ]);
  });

  test('ground flights in a storm, and bring a quiet night', () => {
    const { game } = twisted([{ kind: 'spell', spell: 'storm', turns: 2 }, { kind: 'quiet-night' }]);
    const next = play(game, ...TURN).game;
    expect([refusalOf(next, 'direct paris'), next.infectionDiscard.length]).toEqual([{ rule: 'grounded' }, 2]);
  });
});

describe('a deal', () => {
  const legacy = {
    ...PRACTICE,
    characters: [{ scars: ['airsick'], upgrades: ['early-riser'] }],
    fundedEvents: ['flexible-aid', 'airlift'],
    stations: ['paris', 'lima'],
    start: 'lima',
    structures: ['clinic'],
    opening: [{ kind: 'build', structure: 'clinic', city: 'cairo' }],
  } as const;
  const terms: Deal = { edition: 'legacy', seed: 'a', epidemics: 5, roles: ['medic', 'civilian', 'civilian'], legacy };

  test('carries the campaign in', () => {
    const { game } = deal(terms);
    expect(game).toMatchObject({ map: 'legacy', stations: ['paris', 'lima'], structures: { clinic: ['cairo'] } });
    expect(game.players.map(({ city, scars, hand }) => [city, scars, hand.length])).toEqual([
      ['lima', ['airsick'], 3],
      ['lima', [], 3],
      ['lima', [], 3],
    ]);
    expect([...game.players.flatMap(({ hand }) => hand), ...game.hidden.playerDeck].filter(isEvent).sort()).toEqual([
      'airlift',
      'flexible-aid',
    ]);
  });

  test('draws its first player, whatever the cards', () => {
    const firsts = Array.from({ length: 60 }, (_, seed) => deal({ ...terms, seed: String(seed) }).game.active);
    for (const seat of [0, 1, 2]) expect(firsts.filter((first) => first === seat).length).toBeGreaterThan(10);
  });

  test('refuses what Legacy does not have', () => {
    expect(() => deal({ ...terms, mutation: true })).toThrow('never played with a challenge');
    expect(() => deal({ ...terms, epidemics: 4 })).toThrow('always has 5');
    expect(() => deal({ ...terms, legacy: { ...legacy, panic: { lima: 2 } } })).toThrow('legacy.stations');
    expect(() => deal({ ...terms, edition: 'base' })).toThrow('no Legacy set-up');
  });
});

test.each([
  [{ rules: { ...LEGACY, mutation: true }, seed: 'a' }, 'rules.mutation: is never played with Legacy'],
  [{ rules: { legacy: {} }, seed: 'a' }, 'rules.legacy: belongs to Legacy'],
  [
    { rules: { ...LEGACY, players: 2, legacy: { start: 'lima' } }, seed: 'a' },
    'rules.legacy.start: "lima" has no station',
  ],
  [{ position: { panic: { atlanta: 2 } } }, 'position.stations: no station can stand in "atlanta"'],
  [{ position: { objectivesNeeded: 2 } }, 'position.objectivesNeeded: is more than'],
  [
    { position: { unfundedEvents: { lima: 'curfew', paris: 'curfew' } } },
    'position.unfundedEvents: an event is on two cards',
  ],
  [
    { position: { players: [{ role: 'civilian', scars: ['pending'] }, { role: 'medic' }] } },
    'players[0].scars: a Civilian has none',
  ],
  [
    { position: { players: [{ role: 'medic', upgrades: ['pilot', 'triage', 'scrounger'] }, { role: 'civilian' }] } },
    'has 2 upgrade slots',
  ],
  [{ position: { playerDeck: ['curfew'] } }, '"curfew" is not a player card'],
])('the file %j is refused by its key', (file, message) => {
  expect(() => ('position' in file ? legacyGame(file.position) : readGame(file))).toThrow(message);
});
