import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/advisor/bot/index.js';
import { playOn } from '../../../src/advisor/bot/self-play.js';
import { deal, type Game, type LegacySetup, PRACTICE } from '../../../src/engine/index.js';
import { ask, BLUE, midGame, situationOf } from './asking.js';

const choose = (game: Game, seat: number) => advise(situationOf(game, { seat, budget: 100 })).moves;

const CURE_ALL = { kind: 'cure-all' };

/** A Scientist in Atlanta, who wins by the one objective. */
function facing(objective: object, player: object = {}, board: object = {}) {
  const players = [
    { role: 'scientist', city: 'atlanta', hand: [], ...player },
    { role: 'medic', city: 'london', hand: [] },
  ];
  const game = midGame({ players }, { edition: 'legacy' });
  return { ...game, objectives: [CURE_ALL, objective], objectivesNeeded: 1, ...board } as Game;
}

const afterTurn = (game: Game) => playOn(game, (state) => advise(situationOf(state, { budget: 500 })).moves, 2).game;

describe('the bot in Legacy', () => {
  test('finishes a game on a board full of panic, with scars, upgrades and events on City cards', () => {
    const legacy: LegacySetup = {
      ...PRACTICE,
      characters: [
        { scars: ['airsick', 'shaky-hands'], upgrades: ['local-connections'] },
        { scars: ['tight-lipped'], upgrades: ['pilot'] },
      ],
      panic: { miami: 4, chicago: 2, paris: 5, cairo: 4, tokyo: 3, lagos: 2 },
      unfundedEvents: { london: 'express-post', lima: 'early-warning', delhi: 'homecoming', osaka: 'curfew' },
      positiveMutations: { blue: 2, red: 4 },
      structures: ['clinic', 'radio-mast'],
    };
    const roles = ['medic', 'dispatcher', 'rigger'] as const;
    const { game, moves } = playOn(deal({ edition: 'legacy', seed: 'bot', epidemics: 5, roles, legacy }).game, choose);
    expect(game.status).not.toBe('playing');
    expect(moves.map(({ verb }) => verb)).toContain('treat-nearby');
  });

  test.each([
    [{ kind: 'visit', cities: ['miami', 'lima'] }, {}, {}],
    [{ kind: 'gather', city: 'london', count: 2 }, {}, {}],
    [{ kind: 'carry', city: 'lima', colour: 'blue', count: 2 }, { hand: ['essen', 'paris'] }, {}],
    [{ kind: 'network', count: 2 }, { hand: ['lima'] }, {}],
    [
      { kind: 'build', structure: 'clinic', cities: ['lima', 'cairo'], count: 1 },
      { hand: ['lima'] },
      { structures: { clinic: [] } },
    ],
    [{ kind: 'clear', region: 'south-america' }, {}, { cubes: { lima: { yellow: 1 }, chicago: { blue: 3 } } }],
    [{ kind: 'cure-colour', colour: 'blue' }, { hand: BLUE, city: 'bogota' }, {}],
    [{ kind: 'eradicate', count: 1 }, { hand: BLUE }, { cubes: { montreal: { blue: 2 } } }],
    [{ kind: 'seal', cities: ['bogota'], count: 1 }, {}, { leaks: ['bogota'], cubes: { bogota: { yellow: 2 } } }],
    [
      { kind: 'seal', cities: ['lima'], count: 1 },
      { role: 'driller' },
      { leaks: ['lima'], cubes: { lima: { yellow: 3 } } },
    ],
    [{ kind: 'escort', route: ['bogota', 'lima'] }, { hand: ['lima'] }, {}],
    [{ kind: 'visit', cities: ['sydney'] }, {}, { linkChanges: [{ between: ['chicago', 'sydney'], isOpen: true }] }],
  ])('wins by %j when it is in reach', (objective, player, board) => {
    expect(afterTurn(facing(objective, player, board)).status).toBe('won');
  });

  test('meets a mandatory objective, though another is nearer', () => {
    const objectives = [
      { kind: 'visit', cities: ['chicago'] },
      { kind: 'visit', cities: ['santiago'], isMandatory: true },
    ];
    expect(afterTurn(facing(CURE_ALL, {}, { objectives })).objectivesMet).toContain(1);
  });

  test('names the objective that its moves meet, or are a step toward', () => {
    const reasons = (objective: object) =>
      advise(situationOf(facing(CURE_ALL, {}, { objectives: [CURE_ALL, objective], objectivesNeeded: 2 }))).reasons;
    const near = { kind: 'visit', cities: ['miami'] };
    const far = { kind: 'escort', route: ['miami', 'bogota', 'lima'] };
    expect(reasons(near)).toContainEqual({ kind: 'meets-objective', objective: near });
    expect(reasons(far)).toContainEqual({ kind: 'nears-objective', objective: far });
    expect(reasons({ kind: 'hold-out', turns: 9 }).filter((reason) => 'objective' in reason)).toEqual([]);
  });

  test('pays the toll into a collapsing city, where no flight may land', () => {
    const game = facing({ kind: 'visit', cities: ['lima'] }, { hand: ['lima'] }, { panic: { lima: 4 } });
    expect(ask(game).moves.at(-1)).toBe('drive lima pay=lima');
  });
});
