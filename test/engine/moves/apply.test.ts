import { describe, expect, test } from 'vitest';
import {
  apply,
  consentNeeded,
  EVENT_IDS,
  type Game,
  isAbility,
  mattersBeforeInfection,
  reveals,
  seedRandom,
  turnsLeft,
  VERBS,
} from '../../../src/engine/index.js';
import { gameFrom, moveFrom, play, refusalOf } from '../../support/games.js';

const ALL = { edition: 'brink', mutation: true, virulentStrain: true };

/** The first seat has the role and the hand. A Researcher with Tokyo stands beside it. */
const table = (role: string, hand: string, position: object = {}, more: object = {}): Game =>
  gameFrom(
    {
      players: [
        { role, hand: hand.split(' ').filter(Boolean), ...more },
        { role: 'researcher', hand: ['tokyo'] },
      ],
      ...position,
    },
    ALL,
  );

const BLUE = 'essen london madrid milan';

describe('consent', () => {
  test.each([
    ['dispatcher', '', 'drive miami pawn=2', 1],
    ['dispatcher', '', 'drive miami pawn=1', null],
    ['medic', 'atlanta', 'give atlanta to=2', 1],
    ['medic', '', 'take tokyo', 1],
    ['medic', 'airlift', 'play airlift lima pawn=2', 1],
    ['medic', 'airlift', 'play airlift lima', null],
    ['epidemiologist', '', 'consult tokyo', 1],
    ['medic', 'new-assignment', 'play new-assignment scientist to=2', 1],
    ['medic', 'new-assignment', 'play new-assignment scientist', null],
    ['medic', 're-examined-research', 'play re-examined-research lima to=2', 1],
    ['medic', 'special-orders', 'play special-orders pawn=2', null],
  ])('for a %s with "%s" to "%s" is owed by seat %s', (role, hand, move, seat) => {
    const game = table(role, hand, { playerDiscard: ['lima'] });
    expect(refusalOf(game, move)).toBeNull();
    expect(consentNeeded(game, moveFrom(move))).toBe(seat);
  });

  test('is owed for each move under Special Orders', () => {
    const { game } = play(table('medic', 'special-orders'), 'play special-orders pawn=2');
    expect(consentNeeded(game, moveFrom('drive miami pawn=2'))).toBe(1);
  });
});

describe('a refusal names its cause', () => {
  const cubes = { atlanta: { blue: 2 }, miami: { yellow: 1, red: 1 }, paris: { blue: 1 }, lima: { purple: 1 } };
  const interference = { strain: 'blue', strainEffects: ['government-interference'] };

  test.each([
    ['medic', '', {}, 'drive', { rule: 'missing', verb: 'drive', slot: 'city' }],
    ['medic', '', {}, 'direct lima', { rule: 'needs-card', verb: 'direct', card: 'lima', city: 'lima' }],
    ['medic', '', {}, 'give tokyo to=3', { rule: 'no-such-seat', seat: 2 }],
    ['medic', '', {}, 'return-sample red', { rule: 'no-ability', verb: 'return-sample' }],
    ['field-operative', '', {}, 'return-sample red', { rule: 'no-sample', colour: 'red' }],
    ['medic', '', interference, 'drive miami', { rule: 'held-back', pawn: 0, city: 'atlanta', colour: 'blue' }],
    ['medic', '', {}, 'drive miami remove=red', { rule: 'nothing-to-remove', city: 'miami', colour: 'red' }],
    [
      'medic',
      'mobile-hospital',
      {},
      'play mobile-hospital; drive miami',
      { rule: 'remove-which', city: 'miami', colours: ['yellow', 'red'] },
    ],
    [
      'medic',
      'borrowed-time',
      { playerDeck: ['osaka', 'seoul'] },
      'end; play borrowed-time',
      { rule: 'actions-over', verb: 'borrowed-time' },
    ],
    ['medic', BLUE, {}, `cure blue ${BLUE}`, { rule: 'cure-cards', colour: 'blue', needed: 5, held: 4 }],
    [
      'field-operative',
      BLUE,
      {},
      'cure blue essen london madrid samples=3',
      { rule: 'cure-samples', colour: 'blue', needed: 3, held: 0 },
    ],
    ['scientist', BLUE, {}, `cure purple ${BLUE}`, { rule: 'cure-needs-infected-city', colour: 'purple' }],
    [
      'medic',
      'new-assignment',
      {},
      'play new-assignment researcher',
      { rule: 'role-taken', role: 'researcher', seat: 1 },
    ],
    ['medic', 'special-orders', {}, 'play special-orders pawn=1', { rule: 'other-pawn-only', seat: 0 }],
    [
      'medic',
      'remote-treatment',
      {},
      'play remote-treatment paris:blue paris:blue',
      { rule: 'too-few-cubes', city: 'paris', colour: 'blue', present: 1 },
    ],
    [
      'medic',
      'remote-treatment',
      {},
      'play remote-treatment paris:blue miami:red lima:purple',
      { rule: 'too-many-cubes', verb: 'remote-treatment', most: 2 },
    ],
    ['medic', 'rapid-vaccine-deployment', {}, 'play rapid-vaccine-deployment paris', { rule: 'no-fresh-cure' }],
    [
      'scientist',
      `${BLUE} rapid-vaccine-deployment`,
      {},
      `cure blue ${BLUE}; play rapid-vaccine-deployment atlanta atlanta paris`,
      { rule: 'not-one-group', cities: ['atlanta', 'paris'] },
    ],
  ])('%s with "%s" in %j: %s', (role, hand, position, moves, refusal) => {
    const lines = moves.split('; ');
    const { game } = play(table(role, hand, { cubes, ...position }), ...lines.slice(0, -1));
    expect(refusalOf(game, lines.at(-1) as string)).toEqual(refusal);
  });

  test('a detail that the move does not take', () => {
    expect(apply(gameFrom(), { verb: 'end', city: 'lima' })).toEqual({
      ok: false,
      refusal: { rule: 'surplus', verb: 'end', slot: 'city' },
    });
  });
});

describe('the facts', () => {
  test('of a chain say which outbreak set off which, and where cubes landed', () => {
    const cubes = { santiago: { yellow: 3 }, lima: { yellow: 3 } };
    const start = table('medic', '', { cubes, playerDeck: ['osaka', 'seoul'], infectionDeck: ['santiago', '...'] });
    expect(play(start, 'end', 'continue').facts.slice(1)).toEqual([
      { kind: 'infected', cause: 'card', city: 'santiago', colour: 'yellow', added: 0, total: 3, spared: null },
      { kind: 'outbreak', city: 'santiago', colour: 'yellow', from: null, spread: [], steps: 1 },
      {
        kind: 'outbreak',
        city: 'lima',
        colour: 'yellow',
        from: 'santiago',
        spread: ['bogota', 'mexico-city'],
        steps: 1,
      },
    ]);
  });

  test('of a Virulent Strain epidemic come in the order of its steps', () => {
    const start = table('medic', '', { playerDeck: ['unacceptable-loss', 'seoul'], infectionDeck: ['...', 'lima'] });
    expect(play(start, 'end', 'continue').facts.slice(1)).toEqual([
      { kind: 'epidemic', rate: 2, card: 'unacceptable-loss' },
      { kind: 'infected', cause: 'epidemic', city: 'lima', colour: 'yellow', added: 3, total: 3, spared: null },
      { kind: 'strain-named', colour: 'yellow', wasTied: false },
      { kind: 'strain-struck', card: 'unacceptable-loss', colour: 'yellow', isIdle: false },
      { kind: 'cubes-lost', colour: 'yellow', count: 4 },
      { kind: 'intensified', count: 1 },
    ]);
  });

  test('say whose doing it is when cubes leave without a Treat', () => {
    const start = table('containment-specialist', 'mobile-hospital', { cubes: { miami: { yellow: 3 } } });
    const cleared = play(start, 'play mobile-hospital', 'drive miami').facts.filter((fact) => fact.kind === 'cleared');
    expect(cleared.map(({ by, count }) => [by, count])).toEqual([
      ['containment-specialist', 1],
      ['mobile-hospital', 1],
    ]);
  });
});

test('a tie for the strain is broken at random, among the tied colours only', () => {
  const start = table('medic', '', {
    cubes: { paris: { blue: 3 }, cairo: { black: 2 } },
    playerDeck: ['rate-effect', 'seoul'],
    infectionDeck: ['...', 'lima'],
  });
  const strains = Array.from(
    { length: 20 },
    (_, seed) => play({ ...start, hidden: { ...start.hidden, random: seedRandom(String(seed)) } }, 'end').game.strain,
  );
  expect(new Set(strains)).toEqual(new Set(['blue', 'yellow']));
});

describe("the Troubleshooter's look", () => {
  const infectionDeck = ['lima', 'cairo', 'paris', 'mutation', 'essen', '...'];
  const start = (position: object, hand: string[] = []) =>
    gameFrom(
      {
        players: [{ role: 'medic', hand }, { role: 'troubleshooter' }],
        playerDeck: ['osaka', 'seoul'],
        infectionDeck,
        ...position,
      },
      ALL,
    );

  test('shows everyone as many cards as the rate, a Mutation card among them, and cannot be taken back', () => {
    const { game, facts } = play(start({ strain: 'red', strainEffects: ['rate-effect'] }), 'end', 'finish');
    expect(facts.filter(reveals).at(-1)).toEqual({ kind: 'previewed', seat: 1, cards: ['paris', 'mutation'] });
    expect(game.known.layers.map((layer) => layer.length)).toEqual([1, 1, 45]);
  });

  test('is one card under Commercial Travel Ban', () => {
    const { facts } = play(start({}, ['commercial-travel-ban']), 'play commercial-travel-ban', 'end', 'finish');
    expect(facts.at(-1)).toMatchObject({ kind: 'previewed', cards: ['cairo'] });
  });

  test('does not come with a New Assignment', () => {
    expect(play(table('medic', 'new-assignment'), 'play new-assignment troubleshooter').facts.some(reveals)).toBe(
      false,
    );
  });
});

test('the turns left count this one and the one that cannot draw', () => {
  const start = gameFrom({ playerDeck: ['osaka', 'seoul', 'lima'] });
  expect([start, play(start, 'end').game, play(start, 'end', 'finish').game].map(turnsLeft)).toEqual([2, 2, 1]);
});

test('abilities are the role moves other than travel', () => {
  expect(VERBS.filter(isAbility)).toEqual(['store', 'retrieve', 'sample', 'treat-nearby', 'consult', 'return-sample']);
});

test('only some events can change a coming infection', () => {
  expect(EVENT_IDS.filter(mattersBeforeInfection)).toEqual([
    'airlift',
    'forecast',
    'one-quiet-night',
    'resilient-population',
    'commercial-travel-ban',
    'new-assignment',
    'remote-treatment',
  ]);
});
