import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import {
  actorOf,
  apply,
  CITY_IDS,
  cubesInBox,
  cubesOnMap,
  type Dice,
  eventsIn,
  eventsOf,
  FALLEN,
  type Game,
  imagine,
  isEpidemic,
  isEvent,
  isRioting,
  isStrainEffect,
  MAX_CUBES_IN_CITY,
  MAX_STATIONS,
  panicIn,
  publicView,
  reveals,
  SCAR_SLOTS,
  STRAIN_CARD_IDS,
  scarsOf,
  VERBS,
  waitingFor,
} from '../../src/engine/index.js';
import { formatMove, parseMove } from '../../src/notation/index.js';
import { LEGACY, VARIANTS } from '../support/games.js';
import { diceFor, type Played, playRandomly } from '../support/random-player.js';
import { dealtGame, richGame } from './starts.js';

// These use node:assert, which is fast enough to run after every move.

const GAMES = 16;

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  return value;
}

/** Each game is frozen before it is played on, so a move that changed its input would throw. */
function record(start: Game, dice: Dice): Played[] {
  return Array.from(playRandomly(deepFreeze(start), dice), (played) => deepFreeze(played));
}

const PLAYED = [...VARIANTS, LEGACY].map((variant) => {
  const dice = diceFor(JSON.stringify(variant));
  const games = Array.from({ length: GAMES }, (_, index) =>
    record((index % 4 ? richGame : dealtGame)(variant, dice), dice),
  );
  return { variant, games, steps: games.flat() };
});

const playerCards = (game: Game): string[] => [
  ...game.players.flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand)),
  ...game.hidden.playerDeck,
  ...game.playerDiscard,
  ...Object.values(game.terms).flatMap(({ card }) => card ?? []),
  ...game.agenda.flatMap((step) =>
    step.kind === 'resolve' ? step.cards : step.kind === 'mutation-event' ? step.card : [],
  ),
];

const infectionCards = (game: Game) => [
  ...game.hidden.infectionDeck,
  ...game.infectionDiscard,
  ...game.infectionRemoved,
];

const cardsThatLeft = ({ before, facts }: Played): string[] =>
  facts.flatMap((fact): string[] => {
    if (fact.kind === 'drew') return fact.cards.filter(isEpidemic);
    const wasStored = fact.kind === 'played' && before.players[fact.seat]?.stored === fact.card;
    return fact.kind === 'stored-lost' || wasStored ? [fact.card] : [];
  });

function assertKnowledgeTrue({ known, hidden }: Game) {
  const infectionDeck = [...hidden.infectionDeck];
  for (const layer of known.layers) deepStrictEqual(infectionDeck.splice(0, layer.length).sort(), layer);
  deepStrictEqual(infectionDeck, []);
  const playerDeck = [...hidden.playerDeck];
  for (const pile of known.piles) {
    const cards = playerDeck.splice(0, pile.cards);
    deepStrictEqual({ cards: cards.length, epidemics: cards.filter(isEpidemic).length }, pile);
  }
  deepStrictEqual(playerDeck, []);
  const possible = new Set<string>([...known.unseen, ...known.epidemics]);
  for (const card of hidden.playerDeck) ok(possible.has(card), card);
  for (const card of known.unseen) ok(isEvent(card) || hidden.playerDeck.includes(card), card);
}

/** The same game but for two neighbours in each deck, which the players cannot tell apart, and the generator. */
function twinOf(game: Game, dice: Dice): Game {
  const swapWithin = <T>(deck: readonly T[], sizes: number[]): T[] => {
    const rest = [...deck];
    return sizes.flatMap((size) => {
      const group = rest.splice(0, size);
      const index = dice.below(size);
      return group.toSpliced(index, 2, ...group.slice(index, index + 2).reverse());
    });
  };
  const { known, hidden } = game;
  const playerDeck = swapWithin(
    hidden.playerDeck,
    known.piles.map((pile) => pile.cards),
  );
  const infectionDeck = swapWithin(
    hidden.infectionDeck,
    known.layers.map((layer) => layer.length),
  );
  return { ...game, hidden: { ...hidden, playerDeck, infectionDeck, random: dice.state } };
}

describe.each(PLAYED)('random games of $variant', ({ variant, games, steps }) => {
  test('conserve the cards', () => {
    for (const step of steps) {
      deepStrictEqual(infectionCards(step.game).sort(), infectionCards(step.before).sort());
      // A game that ends in the middle of a draw leaves the second card unresolved.
      if (step.game.status !== 'playing') continue;
      deepStrictEqual([...playerCards(step.game), ...cardsThatLeft(step)].sort(), playerCards(step.before).sort());
    }
  });

  test('conserve the cubes, and keep every count within its limits', () => {
    for (const { game } of steps) {
      for (const colour of game.colours) {
        const onMap = cubesOnMap(game.cubes, colour);
        const samples = game.players.reduce((sum, player) => sum + (player.samples[colour] ?? 0), 0);
        const supply = game.supply[colour] ?? -1;
        ok(supply >= 0);
        equal(onMap + samples + supply + (game.cubesRemoved[colour] ?? 0), cubesInBox(colour));
        if (game.status !== 'lost') equal(game.eradicated.includes(colour), game.cured.includes(colour) && onMap === 0);
      }
      for (const counts of Object.values(game.cubes).map(Object.values)) {
        ok(counts.length > 0 && counts.every((count) => count > 0 && count <= MAX_CUBES_IN_CITY));
      }
      ok(game.actionsLeft >= 0 && game.stations.length <= MAX_STATIONS);
      const roles = game.players.map(({ role }) => role).filter((role) => role !== 'civilian');
      equal(new Set(roles).size, roles.length);
      ok(game.players.every((player) => scarsOf(player).length <= SCAR_SLOTS));
      ok(!game.stations.some((city) => isRioting(game, city)));
      equal(waitingFor(game) === null, game.status !== 'playing');
    }
  });

  test('never lower panic or take back an objective', () => {
    for (const { before, game } of steps.filter((step) => step.game.panic !== step.before.panic)) {
      ok(CITY_IDS.every((city) => panicIn(before, city) <= panicIn(game, city) && panicIn(game, city) <= FALLEN));
    }
    for (const { before, game } of steps) ok(before.objectivesMet.every((index) => game.objectivesMet.includes(index)));
  });

  test('offer each move to the seat that makes it', () => {
    for (const { before, seat, move } of steps) equal(actorOf(before, move.verb, move), seat);
  });

  test('go on the same after a reload, with the move read back from its notation', () => {
    for (const { before, move, game, facts } of steps) {
      deepStrictEqual(parseMove(formatMove(move)), { move });
      deepStrictEqual(
        apply(JSON.parse(JSON.stringify(before)), move),
        JSON.parse(JSON.stringify({ ok: true, game, facts })),
      );
    }
  });

  test('know only what is true, of the real decks and of imagined ones', () => {
    for (const [index, { game }] of steps.entries()) {
      assertKnowledgeTrue(game);
      assertKnowledgeTrue(imagine(publicView(game), String(index)));
    }
  });

  test('learn nothing that the facts do not tell', () => {
    const dice = diceFor('twins');
    let revealing = 0;
    for (const [index, { before, move, game, facts }] of steps.entries()) {
      const isRevealing = facts.some(reveals);
      const result = apply(isRevealing ? twinOf(before, dice) : imagine(publicView(before), String(index)), move);
      ok(result.ok);
      if (isRevealing && JSON.stringify(result.facts) !== JSON.stringify(facts)) continue;
      if (isRevealing) revealing += 1;
      deepStrictEqual([result.facts, publicView(result.game)], [facts, publicView(game)]);
    }
    expect(revealing).toBeGreaterThan(50);
  });

  test('rule out no event and no Virulent Strain epidemic before it has been seen', () => {
    for (const moves of games) {
      const { players, strainEffects } = (moves[0] as Played).before;
      const seen = new Set<string>([...players.flatMap(eventsOf), ...strainEffects]);
      const unseen = (cards: readonly string[]) => cards.filter((card) => !seen.has(card)).sort();
      for (const { game, facts } of moves) {
        for (const fact of facts) if (fact.kind === 'drew') for (const card of fact.cards) seen.add(card);
        const { playerDeck } = game.hidden;
        // Funded events are picked in the open.
        const possible = variant === LEGACY ? playerDeck.filter(isEvent) : eventsIn(variant.edition);
        const events = playerDeck.some(isEvent) ? possible : [];
        deepStrictEqual(game.known.unseen.filter(isEvent), unseen(events));
        const epidemics = playerDeck.filter(isEpidemic);
        const isOpen = variant.virulentStrain && epidemics.length > 0;
        deepStrictEqual(game.known.epidemics, isOpen ? unseen(STRAIN_CARD_IDS) : epidemics);
      }
    }
  });
});

test('the random games make every move, and meet a win, both losses on the board and every continuing effect', () => {
  const steps = PLAYED.flatMap((played) => played.steps);
  expect(new Set(steps.map(({ move }) => move.verb))).toEqual(new Set(VERBS));
  expect(steps.map(({ game }) => game.loss ?? game.status)).toEqual(
    expect.arrayContaining(['won', 'outbreaks', 'cubes']),
  );
  expect(new Set(steps.flatMap(({ game }) => game.strainEffects))).toEqual(
    new Set(STRAIN_CARD_IDS.filter(isStrainEffect)),
  );
});
