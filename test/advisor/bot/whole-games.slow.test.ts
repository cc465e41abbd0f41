import { describe, expect, it } from 'vitest';
import { advise, hints, playOn, type Situation } from '../../../src/advisor/bot/index.js';
import { rehearse } from '../../../src/advisor/rehearse.js';
import {
  apply,
  deal,
  EVENT_IDS,
  type Game,
  imagine,
  isEvent,
  isInEdition,
  isWindow,
  type Move,
  publicView,
  ROLE_IDS,
  seatsOf,
  VERBS,
  waitingFor,
} from '../../../src/engine/index.js';
import { dealtGame, richGame } from '../../engine/starts.js';
import { VARIANTS } from '../../support/games.js';
import { diceFor } from '../../support/random-player.js';
import { situationOf } from './asking.js';

/** Holds a piece of advice to its contract. */
function expectSound(game: Game, { view, seat, willing }: Situation, moves: readonly Move[]) {
  const { failure, seats, runsPastUnseen, reachesUnseen, view: after } = rehearse(view, moves);
  expect(failure).toBeNull();
  expect(runsPastUnseen).toBe(false);
  expect(seats.filter((used) => used !== seat && !willing.includes(used))).toEqual([]);
  expect(moves.map(({ verb }) => verb)).not.toContain('continue');
  if (waitingFor(game)?.for === 'action' && !reachesUnseen) expect(waitingFor(after)?.seat).not.toBe(seat);
}

describe('in whole games', () => {
  it('plays every role, event and kind of move legally, and only with the willing', () => {
    const verbs = new Set<string>();
    const roles = new Set<string>();
    for (const variant of VARIANTS) {
      const dice = diceFor(JSON.stringify(variant));
      for (let round = 0; round < (variant.edition === 'brink' ? 8 : 2); round += 1) {
        const start = round % 2 ? richGame(variant, dice) : dealtGame(variant, dice);
        const trusting = seatsOf(start).filter(() => dice.below(3) > 0);
        const { game, moves } = playOn(start, (state, waitedFor) => {
          // In a window, any seat may be the one that is asked.
          const seat = isWindow(waitingFor(state)?.for ?? 'action') ? dice.below(state.players.length) : waitedFor;
          const situation = situationOf(state, {
            seat,
            willing: trusting.filter((other) => other !== seat),
            budget: 150,
          });
          const advice = advise(situation);
          if (advice.moves.length > 0) expectSound(state, situation, advice.moves);
          expect([1, 2]).toContain(advice.reasons.length);
          return advice.moves;
        });
        expect(game.status).not.toBe('playing');
        for (const { verb } of moves) verbs.add(verb);
        for (const { role } of start.players) roles.add(role);
      }
    }
    expect(ROLE_IDS.filter((role) => !roles.has(role))).toEqual([]);
    // Two Mutation events are too seldom drawn together to count on here.
    expect(
      [...EVENT_IDS, ...VERBS.filter((verb) => !isEvent(verb) && isInEdition('brink', verb))].filter(
        (verb) => !verbs.has(verb) && verb !== 'resolve',
      ),
    ).toEqual([]);
  });

  it('gives sound hints that differ, the first of them its own plan', () => {
    const counts: number[] = [];
    for (const variant of [VARIANTS[0], VARIANTS.at(-1)]) {
      playOn(deal({ ...variant, seed: 'hints', epidemics: 4, roles: [null, null, null] }).game, (state) => {
        const situation = situationOf(state, { budget: 1500 });
        const advice = advise(situation);
        if (waitingFor(state)?.for !== 'action' || state.actionsLeft < 4 || advice.reasons[0]?.kind === 'wins')
          return advice.moves;
        const plans = hints(situation);
        for (const { moves } of plans) expectSound(state, situation, moves);
        expect(plans[0]).toEqual(advice);
        expect(new Set(plans.map(({ reasons }) => JSON.stringify(reasons))).size).toBe(plans.length);
        counts.push(plans.length);
        return advice.moves;
      });
    }
    expect(counts.length).toBeGreaterThan(15);
    expect(counts.filter((count) => count < 2 || count > 3)).toEqual([]);
  });

  it('chooses the same whatever the order of the hidden cards', () => {
    const terms = {
      edition: 'brink',
      mutation: true,
      seed: 'hidden',
      epidemics: 5,
      roles: [null, null, null],
    } as const;
    let differentDraws = 0;
    playOn(deal(terms).game, (state) => {
      const reordered = imagine(publicView(state), `another order ${state.turn}`);
      const budget = state.turn % 5 === 0 ? 6000 : 300;
      const advice = advise(situationOf(state, { budget }));
      expect(advise(situationOf(reordered, { budget }))).toEqual(advice);
      // Even a caller that defeats the types, and passes the whole game, gives nothing away.
      expect(advise({ ...situationOf(state, { budget }), view: reordered as never })).toEqual(advice);
      const [real, other] = [state, reordered].map((game) => apply(game, { verb: 'end' }));
      if (real?.ok && other?.ok && JSON.stringify(real.facts) !== JSON.stringify(other.facts)) differentDraws += 1;
      return advice.moves;
    });
    expect(differentDraws).toBeGreaterThan(5);
  });

  it('wins most easy games even on a small budget', () => {
    const results = Array.from({ length: 20 }, (_, index) => {
      const { game } = deal({ seed: `easy ${index}`, epidemics: 4, roles: [null, null] });
      return playOn(game, (state) => advise(situationOf(state, { budget: 500 })).moves).game.status;
    });
    expect(results.filter((status) => status === 'won').length).toBeGreaterThanOrEqual(15);
  });
});
