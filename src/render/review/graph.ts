import type { Review } from '../../advisor/index.js';
import { LANGUAGES } from '../../text/index.js';
import type { Scene } from '../scene.js';

/** All that the graph of a review shows. */
export interface Graph extends Pick<Scene, 'language' | 'theme'>, Pick<Review, 'status' | 'chances'> {
  /** Their turns. */
  readonly turningPoints: readonly number[];
}

export function describeGraph({ language, chances, turningPoints }: Graph): string {
  const { review, percent } = LANGUAGES[language];
  const named = (say: (turns: string) => string, turns: readonly number[]): string[] =>
    turns.length > 0 ? [say(turns.join(', '))] : [];
  return [
    review.graph.alt(chances.map(({ chance }) => percent(chance))),
    ...named(
      review.graph.epidemics,
      chances.flatMap(({ turn, epidemics }) => (epidemics > 0 ? turn : [])),
    ),
    ...named(
      review.graph.cures,
      chances.flatMap(({ turn, cures }) => (cures.length > 0 ? turn : [])),
    ),
    ...named(review.graph.turningPoints, turningPoints),
  ].join(' ');
}
