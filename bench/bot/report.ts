import { winInterval } from '../../src/cli/simulate.js';
import type { Loss } from '../../src/engine/index.js';
import type { Planting } from './planted.js';

/** One game of the benchmark. */
export interface Outcome {
  readonly table: string;
  readonly number: number;
  readonly loss: Loss | null;
  readonly chances: readonly number[];
  readonly thinkingMs: number;
  readonly slowestMs: number;
  readonly planting: Planting | null;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const table = (head: readonly string[], rows: readonly (readonly (string | number)[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

function rates(outcomes: readonly Outcome[]): string {
  const rows = [...new Set(outcomes.map((outcome) => outcome.table))].map((name) => {
    const games = outcomes.filter((outcome) => outcome.table === name);
    const count = (loss: Loss | null): number => games.filter((game) => game.loss === loss).length;
    const turns = sum(games.map(({ chances }) => chances.length));
    return [
      name,
      `${count(null)} of ${games.length}, ${percent(count(null) / games.length)}`,
      winInterval(count(null), games.length).map(percent).join(' to '),
      [count('outbreaks'), count('cubes'), count('cards')].join(', '),
      `${(sum(games.map(({ thinkingMs }) => thinkingMs)) / turns).toFixed(0)} ms`,
      `${Math.max(...games.map(({ slowestMs }) => slowestMs)).toFixed(0)} ms`,
    ];
  });
  return table(
    ['Table', 'Won', '95% interval', 'Lost to outbreaks, cubes, cards', 'CPU a turn', 'Slowest answer'],
    rows,
  );
}

function calibration(outcomes: readonly Outcome[]): string {
  const rows = [0, 1, 2, 3, 4].map((fifth) => {
    const games = outcomes
      .map(({ loss, chances }) => ({
        loss,
        chances: chances.filter((chance) => Math.min(4, Math.floor(5 * chance)) === fifth),
      }))
      .filter(({ chances }) => chances.length > 0);
    const stated = games.flatMap(({ chances }) => chances);
    const won = sum(games.map(({ loss, chances }) => (loss ? 0 : chances.length)));
    const shares = [sum(stated), won].map((count) => percent(count / stated.length));
    return [`${20 * fifth}% to ${20 * fifth + 20}%`, stated.length, games.length, ...shares];
  });
  return table(['Stated chance', 'Turns', 'In games', 'Mean stated', 'Went on to win'], rows);
}

function plantings(outcomes: readonly Outcome[]): string {
  const all = outcomes.flatMap(({ planting }) => planting ?? []);
  const count = (isSo: (planting: Planting) => boolean): number => all.filter(isSo).length;
  if (all.length === 0) return 'No turn was planted.';
  return [
    `Of ${all.length} planted turns, ${count(({ rank }) => rank > 0)} were named, ${count(({ rank }) => rank === 1)} of them first.`,
    `Those games showed ${sum(all.map(({ others }) => others))} other turning points.`,
    `Unplanted, they showed ${sum(all.map(({ unplanted }) => unplanted))}.`,
    `The slowest review took ${(Math.max(...all.map(({ slowestMs }) => slowestMs)) / 1000).toFixed(1)} s of CPU.`,
  ].join('\n');
}

export const report = (outcomes: readonly Outcome[]): string =>
  [rates(outcomes), calibration(outcomes), plantings(outcomes)].join('\n\n');
