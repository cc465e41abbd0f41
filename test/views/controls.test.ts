import { expect, test } from 'vitest';
import { rehearse } from '../../src/advisor/index.js';
import { actorOf, choices, deal, isEvent, isTravel, isWindow, rolesOf, waitingFor } from '../../src/engine/index.js';
import { respondToTap } from '../../src/interactions/handlers/index.js';
import { formatMove } from '../../src/notation/index.js';
import { boardReply, readTap } from '../../src/views/index.js';
import { VARIANTS } from '../support/games.js';
import { moverAt } from '../support/mover.js';
import { pressesOf, pressToward, wordsOf } from '../support/playing.js';
import { diceFor, pick, playRandomly } from '../support/random-player.js';

/** Random games in every variant. Between them they seat every role. */
const STEPS = VARIANTS.flatMap((variant, index) => {
  const all = rolesOf(variant.edition);
  const roles = [0, 1, 2, 3].map((seat) => all[(index * 4 + seat) % all.length]);
  const { game } = deal({ ...variant, roles, epidemics: 4, seed: `controls-${index}` });
  return [...playRandomly(game, diceFor(`moves-${index}`))];
}).filter(({ move }) => move.verb !== 'continue');

const controlsIn = ({ rows = [] }) => rows.flatMap(({ components }) => components);

function expectDiscordTakes(reply) {
  const controls = controlsIn(reply);
  const ids = controls.map(({ custom_id }) => custom_id);
  const values = controls.flatMap(({ options = [] }) => options.map(({ value }) => value));
  const isWithinLimits = reply.rows.length <= 5 && [...ids, ...values].every(({ length }) => length <= 100);
  expect(isWithinLimits && new Set(ids).size === ids.length, ids.join(' ')).toBe(true);
}

/** Taps from the board on, until a move is asked for. */
async function tapThrough(context, board, next) {
  let reply = board;
  for (let taps = 0; taps < 12 && !reply.asks; taps += 1) {
    expectDiscordTakes(reply);
    const { id, values } = next(controlsIn(reply));
    reply = await respondToTap(context, readTap(id, values));
  }
  return reply.asks.moves;
}

const MOVING = /^(move|route|travel)!?$/;

/** A cure's cards have no order, and the actor need not be named. */
const plainly = (game, { cards, pawn, ...move }) =>
  formatMove({
    ...move,
    ...(pawn !== undefined && pawn !== actorOf(game, move.verb) && { pawn }),
    ...(cards && { cards: move.verb === 'cure' ? cards.toSorted() : cards }),
  });

test('a board has controls for exactly the legal moves', async () => {
  const dice = diceFor('taps');
  for (const { before: game, seat, move } of STEPS) {
    const context = moverAt(game, seat);
    const board = boardReply(context, []);

    // Whatever is legal can be reached.
    const reached = await tapThrough(context, board, (controls) => pressToward(game, move, controls));
    expect(reached.map((each) => plainly(game, each))).toEqual([plainly(game, move)]);

    const waiting = waitingFor(game);
    if (isWindow(waiting.for)) continue;
    const presses = pressesOf(controlsIn(board)).filter((press) => MOVING.test(wordsOf(press)[0]));
    const words = presses.map(wordsOf);
    const legal = choices(game, waiting.seat).options;
    const onBoard = new Set(words.flatMap(([action, verb]) => (action === 'move' ? [verb] : [])));
    const belongs = (verb) => !isTravel(verb) && (!isEvent(verb) || waiting.for === 'discard');
    expect(legal).toEqual(expect.arrayContaining([...onBoard]));
    if (!pressesOf(controlsIn(board)).some((press) => wordsOf(press)[0] === 'actions'))
      expect([...onBoard]).toEqual(
        expect.arrayContaining(legal.filter((verb) => belongs(verb) && verb !== 'return-sample')),
      );
    expect(words.some(([action]) => action === 'travel')).toBe(legal.some(isTravel));

    // Whatever can be reached is legal.
    const moves = await tapThrough(moverAt(game, waiting.seat), board, (controls) => {
      const several = controls.find(({ min_values }) => min_values > 1);
      const values = several && dice.shuffle(several.options.map(({ value }) => value)).slice(0, several.min_values);
      const onward = pressesOf(controls).filter((press) => MOVING.test(wordsOf(press)[0]));
      return several ? { id: several.custom_id, values } : pick(dice, onward);
    });
    expect(rehearse(game, moves).failure).toBeNull();
  }
  expect(new Set(STEPS.map(({ move }) => move.verb)).size).toBeGreaterThanOrEqual(22);
});
