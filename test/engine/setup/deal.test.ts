import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  CITY_IDS,
  colourOf,
  cubesOnMap,
  type Deal,
  deal,
  firstPlayer,
  type Game,
  infectionRate,
  isEpidemic,
  isEvent,
  isMutationEvent,
  MAPS,
  type Player,
  publicView,
  rolesOf,
  seedHash,
  seedRandom,
  supplyOf,
} from '../../../src/engine/index.js';
import { VARIANTS } from '../../support/games.js';

const seats = (count: number) => Array.from({ length: count }, () => null);
const dealt = (terms: Partial<Deal> = {}) => deal({ seed: 'pinned', epidemics: 4, roles: seats(2), ...terms }).game;
const allCards = (game: Game) => [...game.players.flatMap((player) => player.hand), ...game.hidden.playerDeck];
const seeds = (count: number) => Array.from({ length: count }, (_, index) => `s${index}`);

test('the map has 12 cities of each colour and 93 links, each running both ways', () => {
  for (const colour of ['blue', 'yellow', 'black', 'red']) {
    expect(CITY_IDS.filter((city) => colourOf(city) === colour)).toHaveLength(12);
  }
  const links = CITY_IDS.flatMap((city) => MAPS.base[city].map((other) => [city, other] as const));
  expect(links).toHaveLength(2 * 93);
  expect(links.filter(([city, other]) => !MAPS.base[other].includes(city))).toEqual([]);
});

describe('the deal', () => {
  test.each([
    [2, 4, [13, 12, 12, 12]],
    [2, 5, [10, 10, 10, 10, 10]],
    [2, 6, [9, 9, 9, 8, 8, 8]],
    [3, 4, [12, 12, 12, 12]],
    [3, 5, [10, 10, 10, 10, 9]],
    [3, 6, [9, 9, 8, 8, 8, 8]],
    [4, 4, [13, 12, 12, 12]],
    [4, 7, [8, 8, 8, 7, 7, 7, 7]],
  ])('for %i players and %i epidemics stacks piles of %j, one epidemic in each', (players, epidemics, sizes) => {
    const game = dealt({ roles: seats(players), epidemics });
    const deck = [...game.hidden.playerDeck];
    expect(sizes.map((size) => deck.splice(0, size).filter(isEpidemic).length)).toEqual(sizes.map(() => 1));
    expect(deck).toEqual([]);
    expect(game.known.piles).toEqual(sizes.map((cards) => ({ cards, epidemics: 1 })));
  });

  test.each([
    [2, 4],
    [3, 3],
    [4, 2],
  ])('for %i players gives %i cards each, and starts everything in Atlanta and at zero', (players, hand) => {
    const game = dealt({ roles: seats(players), epidemics: 6 });
    expect(game.players.map((player) => [player.city, player.hand.length])).toEqual(
      seats(players).map(() => ['atlanta', hand]),
    );
    expect(game).toMatchObject({ stations: ['atlanta'], outbreaks: 0, cured: [], active: firstPlayer(game.players) });
    expect([infectionRate(game), allCards(game).length, allCards(game).filter(isEvent).length]).toEqual([2, 59, 5]);
    expect([game.infectionDiscard.length, game.hidden.infectionDeck.length, rolesOf('base').length]).toEqual([
      9, 39, 7,
    ]);
    expect(game.colours.map((colour) => supplyOf(game, colour) + cubesOnMap(game.cubes, colour))).toEqual([
      24, 24, 24, 24,
    ]);
  });

  test('infects nine cities with 3, 2 and 1 cubes, whatever the roles', () => {
    const game = dealt({ roles: ['quarantine-specialist', 'medic'] });
    expect(game.infectionDiscard.slice(0, 3)).toEqual(['atlanta', 'st-petersburg', 'chicago']);
    expect(Object.keys(game.cubes)).toEqual(game.infectionDiscard);
    expect(Object.values(game.cubes).flatMap(Object.values)).toEqual([3, 3, 3, 2, 2, 2, 1, 1, 1]);
  });

  test.each([
    [2, 4, 44],
    [3, 3, 45],
    [4, 2, 48],
    [5, 2, 48],
  ])('of On the Brink gives %i players %i cards each and two events a player, and leaves %i', (players, hand, left) => {
    const game = dealt({ edition: 'brink', roles: seats(players) });
    expect(game.players.map((player) => player.hand.length)).toEqual(seats(players).map(() => hand));
    expect(game.hidden.playerDeck.filter((card) => !isEpidemic(card))).toHaveLength(left);
    expect(new Set(allCards(game).filter(isEvent)).size).toBe(2 * players);
  });

  test('of On the Brink can give any of 13 roles, events and 8 strain cards, and shows nobody which', () => {
    const games = seeds(60).map((seed) => dealt({ seed, edition: 'brink', virulentStrain: true }));
    expect(new Set(games.flatMap((game) => game.players.map(({ role }) => role))).size).toBe(13);
    expect(new Set(games.flatMap(allCards).filter(isEvent)).size).toBe(13);
    expect(new Set(games.flatMap(allCards).filter(isEpidemic)).size).toBe(8);
    for (const game of games.filter(({ hidden }) => hidden.playerDeck.some(isEvent))) {
      const { known, players } = publicView(game);
      expect([...known.unseen, ...players.flatMap(({ hand }) => hand)].filter(isEvent)).toHaveLength(13);
      expect(known.epidemics).toHaveLength(8);
      expect(new Set(allCards(game).filter(isEpidemic)).size).toBe(4);
    }
  });

  test('of Mutation puts its events in the deck, never in a hand, and its cards in the discard pile', () => {
    for (const game of seeds(40).map((seed) => dealt({ seed, mutation: true }))) {
      expect(game.hidden.playerDeck.filter(isMutationEvent)).toHaveLength(3);
      expect(game.infectionDiscard.filter((card) => card === 'mutation')).toHaveLength(2);
      expect(game.supply.purple).toBe(12);
    }
  });

  test('starts the first turn by its role', () => {
    const start = (role: 'generalist' | 'troubleshooter') => {
      const { active } = dealt({ edition: 'brink' });
      return deal({
        seed: 'pinned',
        epidemics: 4,
        edition: 'brink',
        roles: active ? ['medic', role] : [role, 'medic'],
      });
    };
    expect(start('generalist').game.actionsLeft).toBe(5);
    const { game, facts } = start('troubleshooter');
    expect(facts.at(-1)).toEqual({
      kind: 'previewed',
      seat: game.active,
      cards: game.hidden.infectionDeck.slice(0, 2),
    });
  });

  test.each(VARIANTS)('of %j has the same cards whichever roles are picked', (variant) => {
    const random = dealt({ ...variant, roles: seats(3) });
    const taken = random.players[0]?.role ?? null;
    const picked = dealt({ ...variant, roles: [null, null, taken] });
    expect([picked.hidden, allCards(picked), picked.cubes]).toEqual([random.hidden, allCards(random), random.cubes]);
    expect(picked.players[2]?.role).toBe(taken);
    expect(new Set(picked.players.map(({ role }) => role)).size).toBe(3);
    expect(rolesOf(variant.edition)).toEqual(expect.arrayContaining(picked.players.map(({ role }) => role)));
  });

  test.each([
    [{ roles: seats(1) }, 'cannot seat 1'],
    [{ roles: seats(5) }, 'cannot seat 5'],
    [{ epidemics: 8 }, '8 epidemics'],
    [{ roles: ['generalist', null] }, 'no free generalist'],
    [{ roles: ['medic', 'medic'] }, 'no free medic'],
  ])('refuses %j', (terms, cause) => expect(() => dealt(terms as Partial<Deal>)).toThrow(cause));
});

describe('the first player', () => {
  test.each([
    ['holds the largest city', [['essen', 'paris'], ['jakarta']], 1],
    [
      'wins a tie by the next card',
      [
        ['chicago', 'essen'],
        ['lima', 'miami'],
      ],
      1,
    ],
    [
      'wins a tie by having a next card',
      [
        ['chicago', 'airlift'],
        ['lima', 'essen'],
      ],
      1,
    ],
    ['is the earlier seat in a full tie', [['essen'], ['lima'], ['chicago']], 1],
    ['is the first seat if no City card was dealt', [['airlift'], ['forecast']], 0],
  ])('%s', (_, hands, seat) => expect(firstPlayer(hands.map((hand) => ({ hand }) as unknown as Player))).toBe(seat));
});

// Exported games hold only their seed. If one of these fails, every such file replays as another game.
describe('a seed', () => {
  test('deals the same game for ever', () => {
    const game = dealt();
    expect(game.players.map(({ role, hand }) => [role, ...hand])).toEqual([
      ['researcher', 'miami', 'bogota', 'buenos-aires', 'mumbai'],
      ['dispatcher', 'resilient-population', 'new-york', 'karachi', 'washington'],
    ]);
    expect(game.active).toBe(1);
    expect(game.hidden.playerDeck.indexOf('epidemic')).toBe(7);
    expect(game.hidden.infectionDeck.slice(0, 3)).toEqual(['shanghai', 'essen', 'mumbai']);
  });

  test('deals the same for ever in every mix of edition and challenges', () => {
    const digests = VARIANTS.map((variant) => {
      const games = seeds(12).map((seed, index) =>
        dealt({ ...variant, seed, epidemics: 4 + (index % 4), roles: seats(2 + (index % 3)) }),
      );
      const cards = games.map(({ players, hidden }) => [
        players.map(({ role, hand }) => [role, hand]),
        hidden.playerDeck,
        hidden.infectionDeck,
        hidden.random,
      ]);
      return createHash('sha256').update(JSON.stringify(cards)).digest('hex').slice(0, 8);
    });
    expect(digests.join(' ')).toMatchInlineSnapshot(
      `"1d11fcbc ac26d3c7 0ce79664 ca5f898a defd8de0 2d0be962 0f20df6f d0a33fe6"`,
    );
  });

  test('gives the generator 128 bits that its published hash does not hold', () => {
    expect(seedHash('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
    const words = seedRandom('abc').map((word) => (word >>> 0).toString(16).padStart(8, '0'));
    expect(new Set(words).size).toBe(4);
    expect(words.filter((word) => seedHash('abc').includes(word))).toEqual([]);
    expect(seedRandom(seedHash('abc'))).not.toEqual(seedRandom('abc'));
  });

  test('leaves no trace in the public view', () => {
    expect(JSON.stringify(publicView(dealt()))).not.toMatch(/hidden|random|Deck|pinned/);
  });
});
