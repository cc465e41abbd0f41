import type { City } from '../state/cities.js';
import type { Board, Draft } from '../state/game.js';

/** The convoy's city, and then those that lie ahead of it. Empty in a game without one. */
export const convoyRoute = ({ objectives, convoy }: Board): readonly City[] =>
  objectives.find((goal) => goal.kind === 'escort')?.route.slice(convoy.legs) ?? [];

export const hasConvoyMoved = ({ convoy, turn }: Board): boolean => convoy.movedIn === turn;

/** A pawn that drives the convoy's next link takes it along, once a turn. */
export function escortConvoy(draft: Draft, from: City, to: City): void {
  const [here, next, after = null] = convoyRoute(draft);
  if (from !== here || to !== next || hasConvoyMoved(draft)) return;
  draft.convoy = { legs: draft.convoy.legs + 1, movedIn: draft.turn };
  draft.facts.push({ kind: 'convoy-moved', city: to, next: after });
}
