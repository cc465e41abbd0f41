import type { Rest } from './version-2-campaign.js';

// A game's board from save version 1 to 2, wherever one is stored.

export interface Secret extends Rest {
  readonly undo: readonly { readonly game: Rest }[];
}

export const board = (old: Rest): Rest => ({
  linkChanges: [],
  leaks: [],
  sealed: [],
  convoy: { legs: 0, movedIn: 0 },
  adaptations: {},
  ...old,
});

export const secret = (old: Secret): Rest => ({
  ...old,
  undo: old.undo.map((step) => ({ ...step, game: board(step.game) })),
});
