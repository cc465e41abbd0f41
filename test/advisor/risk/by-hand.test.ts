import { describe, expect, test } from 'vitest';
import { atStake, canOutbreak, outbreakChance, risksOf } from '../../../src/advisor/risk/index.js';
import { type Game, type InfectionCard, type Pile, type PublicView, publicView } from '../../../src/engine/index.js';
import { gameFrom, play } from '../../support/games.js';

const CALM = ['sydney', 'manila'];
const EPIDEMIC = ['epidemic', 'manila'];
const PARIS = { paris: { blue: 3 } };
const FOUR: InfectionCard[] = ['paris', 'lima', 'tokyo', 'cairo'];
const BRINK = { edition: 'brink' };
const MUTATION = { mutation: true };
const STRAIN = { virulentStrain: true };

/** A game in which everyone knows that the infection deck starts with these groups. */
function stacked(layers: InfectionCard[][], position: object = {}, rules: object = {}): Game {
  const game = gameFrom({ playerDeck: CALM, infectionDeck: [...layers.flat(), '...'], ...position }, rules);
  const rest = game.hidden.infectionDeck.slice(layers.flat().length).toSorted();
  return { ...game, known: { ...game.known, layers: [...layers, rest] } };
}

const viewOf = (...terms: Parameters<typeof stacked>): PublicView => publicView(stacked(...terms));
const after = (game: Game, ...moves: string[]): PublicView => publicView(play(game, ...moves).game);
const holding = (...hand: string[]) => [{ role: 'scientist', hand }, { role: 'researcher' }];

function expectOutbreak(view: PublicView, chance: number): void {
  expect(outbreakChance(view)).toBeCloseTo(chance, 10);
  expect(risksOf(view).outbreak).toBe(outbreakChance(view));
  expect(canOutbreak(view)).toBe(chance > 0);
}

describe('the next epidemic', () => {
  const pile = (cards: number, epidemics: number): Pile => ({ cards, epidemics });
  test.each([
    ['a fresh pile of ten', [pile(10, 1)], 2 / 10],
    ['a pile that has had its epidemic', [pile(2, 0), pile(10, 1)], 0],
    ['a draw that reaches into the next pile', [pile(1, 0), pile(8, 1)], 1 / 8],
    ['the last card of a pile', [pile(1, 1), pile(8, 1)], 1],
    ['two epidemics in four cards', [pile(4, 2)], 5 / 6],
    ['a deck too short to draw from', [pile(1, 1)], 0],
  ])('%s', (_, piles, chance) => {
    const view = viewOf([]);
    expect(risksOf({ ...view, known: { ...view.known, piles } }).epidemic).toBeCloseTo(chance, 10);
  });
});

describe('an outbreak', () => {
  test('one full city among four known cards, two of them turned', () => {
    const view = viewOf([FOUR], { cubes: PARIS });
    expectOutbreak(view, 1 / 2);
    expect(risksOf(view).layers).toEqual([FOUR]);
  });

  test('two full cities miss only if both others come', () => {
    expectOutbreak(viewOf([FOUR], { cubes: { ...PARIS, lima: { yellow: 3 } } }), 1 - 1 / 6);
  });

  test('the second card comes from the second layer', () => {
    expectOutbreak(viewOf([['essen'], FOUR], { cubes: PARIS }), 1 / 4);
  });

  test('a city that lies too deep, or in the discard pile, is safe', () => {
    expectOutbreak(viewOf([['essen', 'milan'], FOUR], { cubes: PARIS }), 0);
    expectOutbreak(viewOf([], { cubes: PARIS, infectionDiscard: ['paris'] }), 0);
  });

  test('an epidemic fills a city and shuffles it in with the discards, at the new rate', () => {
    const position = { cubes: PARIS, playerDeck: EPIDEMIC, infectionDiscard: ['paris', 'lima', 'tokyo'] };
    expectOutbreak(viewOf([], position), 5 / 6);
    expectOutbreak(viewOf([], { ...position, epidemicsDrawn: 2 }), 1);
    expectOutbreak(viewOf([], { ...position, playerDeck: [...EPIDEMIC, 'essen', 'milan'] }), 5 / 12);
  });

  test("One Quiet Night leaves only the epidemic's own city, which outbreaks from one cube up", () => {
    const cubes = { ...PARIS, lima: { yellow: 1 }, tokyo: { blue: 2 } };
    const game = stacked([], { cubes, playerDeck: EPIDEMIC, players: holding('one-quiet-night') });
    expectOutbreak(after(game, 'play one-quiet-night'), 2 / 48);
  });

  test('One Quiet Night does not stop a step that has begun', () => {
    const game = stacked([['essen'], FOUR], { cubes: PARIS, players: holding('one-quiet-night') });
    expectOutbreak(after(game, 'end', 'play one-quiet-night'), 0);
    expectOutbreak(after(game, 'end', 'continue', 'play one-quiet-night'), 1 / 4);
  });

  test('Commercial Travel Ban turns one card', () => {
    const game = stacked([FOUR], { cubes: PARIS, players: holding('commercial-travel-ban') }, BRINK);
    expectOutbreak(after(game, 'play commercial-travel-ban'), 1 / 4);
  });

  test('a Forecast counts as its cards lie, before and after they are ordered', () => {
    const six: InfectionCard[] = [...FOUR, 'essen', 'milan'];
    const game = stacked([six], { cubes: PARIS, players: holding('forecast') });
    expectOutbreak(after(game, 'play forecast'), 1);
    expectOutbreak(after(game, 'play forecast', `order ${six.toReversed().join(' ')}`), 0);
  });

  test('a shielded city is not endangered', () => {
    const players = [{ role: 'quarantine-specialist', city: 'essen' }, { role: 'medic' }];
    const view = viewOf([FOUR], { cubes: PARIS, players });
    expectOutbreak(view, 0);
    expect(risksOf(view)).toMatchObject({ endangered: [], worstChain: null });
  });

  test('an epidemic in an eradicated colour is harmless', () => {
    expectOutbreak(viewOf([], { playerDeck: EPIDEMIC, cured: ['red'], eradicated: ['red'] }), 36 / 48);
  });

  test('the second of two epidemics is turned at once', () => {
    const game = stacked([], { playerDeck: ['epidemic', 'epidemic'], infectionDiscard: FOUR });
    for (const moves of [[], ['end'], ['end', 'continue']]) expectOutbreak(after(game, ...moves), 1);
  });

  test('a card can come twice when the infection deck runs out', () => {
    const view = viewOf([], { cubes: { paris: { blue: 2 } } });
    expectOutbreak({ ...view, infectionDiscard: ['lima'], known: { ...view.known, layers: [['paris']] } }, 1 / 2);
  });

  test('a game lost for want of a cube has no outbreak after it', () => {
    expectOutbreak(viewOf([['essen', 'paris']], { cubes: PARIS, cubesRemoved: { blue: 21 } }), 1 / 2);
  });

  test('nothing is turned once the player deck has run out, or the game is over', () => {
    const game = stacked([['paris']], { cubes: PARIS, playerDeck: ['epidemic'] });
    for (const view of [publicView(game), after(game, 'end')]) {
      expectOutbreak(view, 0);
      expect(risksOf(view)).toMatchObject({ epidemic: 0, endangered: [{ chance: 0 }], worstChain: null });
    }
    expect(atStake(after(game, 'end'))).toEqual({ atRisk: 0, among: 0, cities: [] });
  });

  test('a Mutation card reaches the bottom of the deck', () => {
    expectOutbreak(
      viewOf([['mutation', 'lima', 'tokyo', 'cairo']], { cubes: { paris: { purple: 3 } } }, MUTATION),
      1 / 2 / 45,
    );
  });

  test('The Mutation Intensifies fills a city before its card is turned', () => {
    const position = { cubes: { paris: { purple: 2 } }, playerDeck: ['mutation-intensifies', ...CALM] };
    expectOutbreak(viewOf([FOUR], position, MUTATION), (2 / 3) * (1 / 2));
  });

  test('The Mutation Spreads turns three bottom cards, and Threatens needs one cube', () => {
    const chanceWith = (event: string, purple: number) =>
      viewOf([['lima', 'tokyo']], { cubes: { paris: { purple } }, playerDeck: [event, 'manila'] }, MUTATION);
    expectOutbreak(chanceWith('mutation-spreads', 3), 3 / 46);
    expectOutbreak(chanceWith('mutation-spreads', 2), 0);
    expectOutbreak(chanceWith('mutation-threatens', 1), 1 / 46);
  });

  test('Rate Effect turns a third card if one of the first two is of the strain', () => {
    // Paris is among the first two, or third behind Lima and one of the other two.
    const position = { cubes: PARIS, strain: 'yellow', strainEffects: ['rate-effect'] };
    expectOutbreak(viewOf([FOUR], position, STRAIN), 1 / 2 + (1 / 4) * (2 / 3));
  });

  test('Hidden Pocket brings an eradicated strain back in time for a second epidemic', () => {
    const position = {
      playerDeck: ['hidden-pocket', 'slippery-slope'],
      infectionDeck: ['...', 'osaka'],
      strain: 'red',
      cured: ['red'],
      eradicated: ['red'],
    };
    const view = after(stacked([], position, STRAIN), 'end');
    const known = { ...view.known, layers: [['lima', 'cairo'], ['tokyo']] as InfectionCard[][] };
    expectOutbreak({ ...view, known }, 1);
    expectOutbreak({ ...view, known, infectionDiscard: ['essen'] }, 0);
  });
});

describe('endangered cities', () => {
  test('come likeliest first, by the top of the deck, the reshuffle or the bottom', () => {
    const cubes = { ...PARIS, essen: { blue: 3 }, delhi: { black: 3 }, milan: { blue: 2 } };
    const position = { cubes, infectionDiscard: ['essen', 'osaka'], playerDeck: [...EPIDEMIC, 'lagos', 'miami'] };
    const { endangered } = risksOf(viewOf([FOUR], position));
    expect(endangered).toEqual([
      { city: 'essen', colour: 'blue', chance: expect.closeTo((1 / 2) * (2 / 3), 10) },
      { city: 'paris', colour: 'blue', chance: 1 / 4 },
      { city: 'delhi', colour: 'black', chance: expect.closeTo(1 / 2 / 42, 10) },
    ]);
  });

  test("a city full of a neighbour's colour is marked, since its own card is no danger", () => {
    const view = viewOf([FOUR], { cubes: { paris: { black: 3 } } });
    expectOutbreak(view, 0);
    expect(risksOf(view)).toMatchObject({ endangered: [{ chance: 1 / 2, isBySpreadOnly: true }], worstChain: null });
  });

  test('a card that has left the game never comes', () => {
    const view = viewOf([], { cubes: PARIS, infectionRemoved: ['paris'], playerDeck: EPIDEMIC });
    expect(risksOf(view).endangered).toEqual([{ city: 'paris', colour: 'blue', chance: 0 }]);
  });
});

describe('chains and cubes', () => {
  // Paris and Essen give London a cube each, which is one too many.
  const europe = { ...PARIS, essen: { blue: 3 }, london: { blue: 2 } };

  test('the worst chain is followed past the end of the track', () => {
    const view = viewOf([FOUR], { cubes: { ...europe, lima: { yellow: 3 } }, outbreaks: 7 });
    expect(risksOf(view).worstChain).toEqual({ city: 'paris', colour: 'blue', outbreaks: 3 });
  });

  test('only a card that can come up counts', () => {
    const view = viewOf([['lima', 'tokyo']], { cubes: { ...europe, lima: { yellow: 3 } } });
    expect(risksOf(view).worstChain).toEqual({ city: 'lima', colour: 'yellow', outbreaks: 1 });
  });

  test('an epidemic can start one in a city that is not full', () => {
    const position = { cubes: europe, infectionRemoved: ['paris', 'essen'] };
    expect(risksOf(viewOf([], position)).worstChain).toBeNull();
    const { worstChain } = risksOf(viewOf([], { ...position, playerDeck: EPIDEMIC }));
    expect(worstChain).toEqual({ city: 'london', colour: 'blue', outbreaks: 3 });
  });

  test('a colour is short at four cubes, or below what a possible chain takes', () => {
    // Algiers, Madrid twice, Milan twice, St Petersburg, New York and London's third: eight cubes.
    const shortWith = (layer: InfectionCard[], blue: number) =>
      risksOf(viewOf([layer], { cubes: europe, cubesRemoved: { blue: 16 - blue, red: 20, black: 19 } })).short;
    const red = { colour: 'red', left: 4 };
    expect(shortWith(FOUR, 7)).toEqual([red, { colour: 'blue', left: 7 }]);
    expect(shortWith(FOUR, 8)).toEqual([red]);
    expect(shortWith(['lima', 'tokyo'], 7)).toEqual([red]);
  });
});

describe('cures', () => {
  const curesWith = (other: object, position: object = {}, rules: object = BRINK) =>
    risksOf(
      viewOf(
        [],
        {
          players: [{ role: 'medic', hand: ['paris', 'essen'] }, other],
          playerDeck: ['milan', 'london', 'lima'],
          playerDiscard: ['madrid'],
          ...position,
        },
        rules,
      ),
    ).cures;

  test.each([
    [{ role: 'researcher' }, 5, false],
    [{ role: 'scientist' }, 4, true],
    [{ role: 'archivist' }, 5, true],
    [{ role: 'researcher', hand: ['re-examined-research'] }, 5, true],
    [{ role: 'field-operative' }, 5, true],
    [{ role: 'field-operative', samples: { blue: 3 } }, 3, true],
  ])('four blue cards, and %j', (other, needed, isPossible) => {
    expect(curesWith(other)[0]).toEqual({ colour: 'blue', needed, left: 4, isPossible });
  });

  test('a cured colour is left out, the strain can need more, and any city counts for purple', () => {
    const cured = ['yellow', 'black', 'red'];
    const position = { cured, eradicated: cured, strain: 'blue', strainEffects: ['complex-molecular-structure'] };
    expect(curesWith({ role: 'scientist' }, position, { ...MUTATION, ...STRAIN })).toEqual([
      { colour: 'blue', needed: 5, left: 4, isPossible: false },
      { colour: 'purple', needed: 4, left: 5, isPossible: true },
    ]);
  });
});

describe('what is at stake in a window', () => {
  test('the reshuffled pile, before, during and after Intensify', () => {
    const position = { cubes: PARIS, infectionDiscard: FOUR, infectionDeck: ['...', 'delhi'] };
    const stake = { atRisk: 2, among: 5, cities: ['delhi', 'paris'] };
    for (const playerDeck of [EPIDEMIC, ['epidemic', 'epidemic']]) {
      const game = stacked([], { ...position, playerDeck });
      expect(atStake(after(game, 'end'))).toEqual(stake);
      expect(atStake(after(game, 'end', 'continue'))).toEqual(stake);
    }
  });

  test('every layer that the cards still to be turned reach', () => {
    const game = stacked([['essen'], FOUR], { cubes: PARIS, players: holding('one-quiet-night') });
    expect(atStake(after(game, 'end'))).toEqual({ atRisk: 1, among: 5, cities: ['paris'] });
    expect(atStake(after(game, 'end', 'continue'))).toEqual({ atRisk: 1, among: 4, cities: ['paris'] });
    expect(atStake(after(game, 'end', 'play one-quiet-night')).among).toBe(0);
  });

  test('a card of the strain reaches one further under Rate Effect, and purple counts', () => {
    const position = { cubes: { paris: { purple: 3 } }, strain: 'blue', strainEffects: ['rate-effect'] };
    const game = stacked([['essen', 'mutation'], FOUR], position, { ...MUTATION, ...STRAIN });
    expect(atStake(after(game, 'end'))).toEqual({ atRisk: 1, among: 6, cities: ['paris'] });
  });
});
