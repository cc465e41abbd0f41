import type { Review } from '../../advisor/index.js';
import type { Graph } from '../../render/index.js';
import type { Words } from '../../text/index.js';

export const graphOf = (
  { status, chances, turningPoints }: Review,
  language: Graph['language'],
  theme: Graph['theme'],
): Graph => ({
  language,
  theme,
  status,
  chances,
  turningPoints: turningPoints.map(({ turn }) => turn),
});

/** Less than this, in chance, is not worth a word. */
const NOTABLE = 0.05;

/** In words, since the sums over a game can pass 100 points, which tells a reader nothing. */
function decidedBy(cost: number, luck: number): keyof Words['review']['decidedBy'] {
  if (cost >= NOTABLE && cost > Math.abs(luck)) return 'choices';
  if (Math.abs(luck) < NOTABLE) return 'neither';
  return luck > 0 ? 'good-cards' : 'bad-cards';
}

/** The graph in words: where the chance went, and how much of that was luck. */
export function summaryOf({ review }: Words, { status, chances, turningPoints }: Review): string[] {
  const [first] = chances;
  const last = chances.at(-1);
  if (!first || !last) return [];
  const best = chances.reduce((a, b) => (b.chance > a.chance ? b : a));
  // That a won game stood best at its end tells nobody anything.
  const hasRisen = status !== 'won' && best.chance - first.chance >= 0.01;
  const cost = chances.reduce((sum, turn) => sum + turn.cost, 0);
  const end = status === 'playing' ? last.chance - last.cost : Number(status === 'won');
  return [
    `${review.range(first.chance, best.chance, hasRisen ? best.turn : 0)} ${review.decidedBy[decidedBy(cost, end - first.chance + cost)]}`,
    ...(turningPoints.length === 0 ? [review.noTurningPoint] : []),
  ];
}
