import { expect, test } from 'vitest';
import { atStake, canOutbreak, outbreakChance, risksOf } from '../../../src/advisor/risk/index.js';
import { imagine, isActionPhase, type PublicView, publicView, waitingFor } from '../../../src/engine/index.js';
import { richGame } from '../../engine/starts.js';
import { gameFrom, LEGACY, VARIANTS } from '../../support/games.js';
import { diceFor, playRandomly } from '../../support/random-player.js';
import { compare, errorOf } from './frequencies.js';
import { awkwardView, midGameViews, nameOf } from './positions.js';

const figuresOf = (view: PublicView) => [risksOf(view), outbreakChance(view), canOutbreak(view), atStake(view)];

const NAMED = VARIANTS.map((variant) => [nameOf(variant), variant] as const);

// The plainest game and the fullest; the benchmark does the same for every mix.
test.each(NAMED.toSpliced(1, NAMED.length - 2))(
  '%s: mid-game chances are within 2 points of 20,000 deals',
  (name, variant) => {
    const view = midGameViews(variant, name).findLast((candidate) => {
      const { epidemic, outbreak, endangered } = risksOf(candidate);
      return isActionPhase(candidate) && epidemic > 0 && outbreak > 0.1 && outbreak < 0.9 && endangered.length > 1;
    }) as PublicView;
    expect(compare(view, 20_000).filter((comparison) => errorOf(comparison) > 0.02)).toEqual([]);
  },
);

test.each(NAMED)(
  '%s: awkward positions differ by no more than luck, and the impossible never happens',
  (name, variant) => {
    const deals = 300;
    const comparisons = Array.from({ length: 7 }, (_, index) =>
      compare(awkwardView(variant, `${name}${index}`), deals),
    );
    const luck = (chance: number) => 4 * Math.sqrt((chance * (1 - chance)) / deals);
    expect(comparisons.flat().filter((comparison) => errorOf(comparison) > luck(comparison.chance))).toEqual([]);
  },
);

test.each(NAMED)(
  '%s: the figures agree with each other, and no order of the hidden cards changes one',
  (name, variant) => {
    const views = midGameViews(variant, `waits ${name}`).filter((_, index) => index % 10 === 0);
    expect(views.length).toBeGreaterThan(0);
    for (const view of views) {
      const [one, other] = [imagine(view, 'one'), imagine(view, 'other')];
      expect(one.hidden.infectionDeck).not.toEqual(other.hidden.infectionDeck);
      // Even a whole game, passed against the types, gives nothing away.
      expect(figuresOf(one as unknown as PublicView)).toEqual(figuresOf(publicView(other)));
      const { outbreak } = risksOf(view);
      expect(canOutbreak(view)).toBe(outbreak > 0);
      expect(outbreak).toBeLessThanOrEqual(1);
    }
  },
);

test('Legacy: the chances hold at every kind of wait, through panic, lost characters, spells and twists', () => {
  const dice = diceFor('legacy risks');
  const views = new Map<string, PublicView>();
  for (let games = 0; games < 16; games += 1) {
    for (const { game } of playRandomly(richGame(LEGACY, dice), dice)) {
      const wait = waitingFor(game)?.for;
      if (wait) views.set(wait === 'action' ? `action ${game.effects[0]}` : wait, publicView(game));
    }
  }
  expect([...views.keys()]).toEqual(
    expect.arrayContaining(['scar', 'relocate', 'panic', 'action heatwave', 'action curfew']),
  );
  const deals = 160;
  const luck = (chance: number) => 4 * Math.sqrt((chance * (1 - chance)) / deals) + 1e-9;
  const comparisons = [...views.values()].flatMap((view) => compare(view, deals));
  expect(comparisons.filter((comparison) => errorOf(comparison) > luck(comparison.chance))).toEqual([]);
});

test('Legacy: an endangered city says what its outbreak would cost', () => {
  const players = [
    { role: 'medic', city: 'lima' },
    { role: 'scientist', city: 'lima', scars: ['airsick', 'pending'] },
  ];
  const game = gameFrom({ players, cubes: { lima: { yellow: 3 } }, panic: { lima: 1 }, stations: ['lima'] }, LEGACY);
  expect(risksOf(publicView(game)).endangered[0]?.fallout).toEqual({
    panic: 2,
    losesStation: true,
    scarred: [0],
    lost: [1],
  });
});
