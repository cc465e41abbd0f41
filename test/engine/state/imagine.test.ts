import { describe, expect, test } from 'vitest';
import { asTurnOf, deal, type Game, imagine, isEpidemic, isEvent, publicView } from '../../../src/engine/index.js';
import { gameFrom, play } from '../../support/games.js';

const DEALS = 2400;

/** Expects `kinds` different outcomes, each within five standard deviations of an equal share. */
function expectEven(game: Game, kinds: number, outcome: (hidden: Game['hidden']) => unknown) {
  const counts = new Map<string, number>();
  for (let index = 0; index < DEALS; index += 1) {
    const key = JSON.stringify(outcome(imagine(publicView(game), String(index)).hidden));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(kinds);
  const share = DEALS / kinds;
  for (const count of counts.values()) expect(Math.abs(count - share)).toBeLessThan(5 * Math.sqrt(share));
}

describe('imagining a game', () => {
  const dealt = deal({ seed: 'a', epidemics: 5, roles: [null, null], edition: 'brink', virulentStrain: true }).game;

  test('keeps the view, and repeats for one seed only', () => {
    const view = publicView(dealt);
    expect(publicView(imagine(view, 'x'))).toEqual(view);
    expect(imagine(view, 'x')).toEqual(imagine(view, 'x'));
    expect(imagine(view, 'x').hidden.random).not.toEqual(imagine(view, 'y').hidden.random);
  });

  test('makes every order of a player deck as likely as any other', () => {
    const game = gameFrom({ playerDeck: ['epidemic', 'paris', 'epidemic', 'airlift'] });
    expectEven(game, 12, ({ playerDeck }) => playerDeck);
  });

  test('puts an epidemic anywhere in its own pile', () => {
    expectEven(dealt, 10, ({ playerDeck }) => playerDeck.findIndex(isEpidemic));
  });

  test('shuffles within the layers of the infection deck, never across them', () => {
    const start = gameFrom({
      playerDeck: ['epidemic', 'paris'],
      infectionDeck: ['cairo', 'essen', 'lima'],
      infectionDiscard: ['tokyo', 'osaka'],
    });
    expectEven(play(start, 'end', 'continue').game, 6 * 2, ({ infectionDeck }) => infectionDeck);
  });

  test('picks among all the events and strain cards that have not been seen', () => {
    const inHands = dealt.players.flatMap(({ hand }) => hand.filter(isEvent)).length;
    expectEven(dealt, 13 - inHands, ({ playerDeck }) => playerDeck.find(isEvent));
    expectEven(dealt, 8, ({ playerDeck }) => playerDeck.find(isEpidemic));
  });
});

describe("the board as of a seat's next turn", () => {
  const players = [
    { role: 'troubleshooter', hand: ['mobile-hospital', 'commercial-travel-ban'] },
    { role: 'medic' },
    { role: 'generalist' },
  ];
  const { game } = play(
    gameFrom({ players }, { edition: 'brink' }),
    'play mobile-hospital',
    'play commercial-travel-ban',
    'drive miami',
  );

  test('has fresh actions, and only the effects that last until then', () => {
    expect(asTurnOf(publicView(game), 2)).toMatchObject({
      turn: 3,
      active: 2,
      actionsLeft: 5,
      effects: ['commercial-travel-ban'],
    });
  });

  test('is a round ahead for the active seat, and shows no card', () => {
    expect(asTurnOf(publicView(game), 0)).toMatchObject({ turn: 4, actionsLeft: 4, effects: [], known: game.known });
  });
});
