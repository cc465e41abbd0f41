import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calibrate } from '../../../scripts/train/calibrate.js';
import { readDataset } from '../../../scripts/train/dataset.js';
import { Dealer } from '../../../scripts/train/tables.js';
import { playBatch } from '../../../scripts/train/worker.js';
import { movesFor } from '../../../src/advisor/bot/advise.js';
import { playOn } from '../../../src/advisor/bot/self-play.js';
import { deal, publicView, waitingFor } from '../../../src/engine/index.js';
import { scratchFolder } from '../../scratch-folder.js';

test('a batch that was cut short goes on with the games that it lacks, and each position leads to its game’s end', () => {
  const name = join(scratchFolder({}), 'batch');
  const batch = { name, seed: 'test', budget: 100, network: null };
  playBatch({ ...batch, games: 1 });
  const first = readFileSync(`${name}.jsonl`, 'utf8');
  playBatch({ ...batch, games: 2 });
  const both = readFileSync(`${name}.jsonl`, 'utf8');
  expect([both.startsWith(first), both.split('\n').length]).toEqual([true, 3]);

  const { rows, next, pairs } = readDataset([name]);
  expect(new Set(pairs.map(({ game }) => game))).toEqual(new Set([0, 1]));
  expect(next.filter((following, position) => following >= position)).toEqual([]);
  expect(rows.filter((row) => !row.every(Number.isFinite))).toEqual([]);
});

test('the training games carry a campaign past its decisions, to its last month', () => {
  const dealer = new Dealer();
  const editions = [];
  for (let number = 0; number < 400; number += 1)
    dealer.next(`dealer-${number}`, (terms) => {
      editions.push(terms.edition);
      // Nobody acts, so each game is soon lost.
      return playOn(deal(terms).game, (game, seat) =>
        waitingFor(game).for === 'action'
          ? [{ verb: 'end' }]
          : movesFor({ view: publicView(game), seat, willing: [], budget: 1 }),
      ).game;
    });
  expect(editions.filter((edition) => edition === 'legacy').length).toBeGreaterThan(24);
});

test('calibration finds the line that turns stated odds into real ones', () => {
  // Even odds come true three times in four with two turns left, or else every other time. Log odds of -1 do once in four.
  const forecasts = [0, 1, 2, 3].flatMap((game) => [
    { logOdds: 0, turns: 2, isWon: game > 0 },
    { logOdds: 0, turns: 0, isWon: game > 1 },
    { logOdds: -1, turns: 0, isWon: game === 0 },
  ]);
  const factors = calibrate(forecasts.map((forecast) => ({ ...forecast, constant: 1, difficulty: 0 })));
  expect(factors).toEqual({ logOdds: 1.099, constant: expect.closeTo(0), turns: 0.549, difficulty: 0 });
});
