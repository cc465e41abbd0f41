import type { Board, Fact, Role, Seat } from '../../engine/index.js';

function formerRole(facts: readonly Fact[], seat: Seat): Role | undefined {
  for (const fact of facts) {
    if (fact.kind === 'character-lost' && fact.seat === seat) return fact.role;
    if (fact.kind === 'reassigned' && fact.seat === seat) return fact.was;
  }
  return undefined;
}

/** The board that these facts led to, with each seat in the role that it had before them. */
export const withRolesBefore = <B extends Board>(board: B, facts: readonly Fact[]): B => ({
  ...board,
  players: board.players.map((player, seat) => ({ ...player, role: formerRole(facts, seat) ?? player.role })),
});
