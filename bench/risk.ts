import { canOutbreak, outbreakChance, risksOf } from '../src/advisor/risk/index.js';
import type { PublicView, Variant } from '../src/engine/index.js';
import { type Comparison, compare, errorOf } from '../test/advisor/risk/frequencies.js';
import { awkwardView, midGameViews, nameOf } from '../test/advisor/risk/positions.js';
import { VARIANTS } from '../test/support/games.js';
import { diceFor } from '../test/support/random-player.js';

const GAMES = 12;
const AWKWARD = 40;
const COMPARED = { midGame: 6, awkward: 3 };
const DEALS = 20_000;
const TIMINGS = 3;

/** CPU time, and the least of a few runs, so that a busy machine or a garbage collection hardly changes the figure. */
function cpuMilliseconds(work: () => unknown): number {
  const runs = Array.from({ length: TIMINGS }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...runs);
}

function printTimes(name: string, views: readonly PublicView[]): void {
  console.log(`CPU time over ${views.length} ${name} positions`);
  for (const figure of [risksOf, outbreakChance, canOutbreak]) {
    const times = views.map((view) => cpuMilliseconds(() => figure(view))).sort((a, b) => a - b);
    const [median, high, worst] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]?.toFixed(2));
    console.log(`  ${figure.name}: median ${median} ms, 99th percentile ${high} ms, worst ${worst} ms`);
  }
}

/** Every wait after the actions, and the last one among them: the earlier ones hardly differ from it. */
const midGame = (variant: Variant): PublicView[] =>
  Array.from({ length: GAMES }, (_, game) => midGameViews(variant, `bench-${nameOf(variant)}-${game}`))
    .flat()
    .filter(
      (view, index, views) => view.agenda[0]?.kind !== 'actions' || views[index + 1]?.agenda[0]?.kind !== 'actions',
    );

const awkward = (variant: Variant): PublicView[] =>
  Array.from({ length: AWKWARD }, (_, index) => awkwardView(variant, `bench-${nameOf(variant)}-${index}`));

const atRisk = (views: readonly PublicView[], count: number): PublicView[] =>
  diceFor('bench').shuffle(views.filter(canOutbreak)).slice(0, count);

const largestError = (comparisons: readonly Comparison[]): string =>
  `${comparisons.length} chances, largest error ${(100 * Math.max(...comparisons.map(errorOf))).toFixed(2)} points`;

/** How fast the risk figures are, and how near they come to what the engine does with imagined deals. */
const positionSets = () =>
  VARIANTS.map((variant) => ({ variant, midGame: midGame(variant), awkward: awkward(variant) }));

export function benchRiskTime(sets = positionSets()): void {
  printTimes(
    'mid-game',
    sets.flatMap((set) => set.midGame),
  );
  printTimes(
    'awkward',
    sets.flatMap((set) => set.awkward),
  );
}

export async function benchRisk(): Promise<void> {
  const sets = positionSets();
  benchRiskTime(sets);
  console.log(`Against ${DEALS} deals each of ${COMPARED.midGame} mid-game and ${COMPARED.awkward} awkward positions`);
  const all = sets.flatMap((set) => {
    const views = [...atRisk(set.midGame, COMPARED.midGame), ...atRisk(set.awkward, COMPARED.awkward)];
    const comparisons = views.flatMap((view) => compare(view, DEALS));
    console.log(`  ${nameOf(set.variant)}: ${largestError(comparisons)}`);
    return comparisons;
  });
  console.log(`  In all: ${largestError(all)}`);
}
