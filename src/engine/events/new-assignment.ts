import { rolesOf } from '../editions/registry.js';
import { oneOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { type Draft, isActionPhase } from '../state/game.js';
import { activePlayer, changePlayer, gainActions, playerAt, seatsOf } from '../state/players.js';
import { actionsOf, traitsOf } from '../traits/combined.js';

/** A turn has as many actions as the most generous role that its player has held in it. */
function raiseAllowance(draft: Draft): void {
  const gain = actionsOf(activePlayer(draft)) - draft.allowance;
  if (gain <= 0 || !isActionPhase(draft)) return;
  draft.allowance += gain;
  gainActions(draft, gain);
}

export const newAssignment: EventRule<'role'> = {
  takes: ['role'],
  mayTake: ['to'],
  mattersBeforeInfection: true,
  ask(board, _seat, move) {
    if (move.to === undefined) return oneOf('to', seatsOf(board));
    const free = rolesOf(board.edition).filter((role) => board.players.every((player) => player.role !== role));
    return move.role ? null : oneOf('role', free);
  },
  check(board, _seat, { role }) {
    const seat = board.players.findIndex((player) => player.role === role);
    return seat < 0 ? null : { rule: 'role-taken', role, seat };
  },
  touches: (_board, _seat, { to }) => to ?? null,
  play(draft, seat, { role, to = seat }) {
    const before = playerAt(draft, to);
    draft.facts.push({ kind: 'reassigned', seat: to, was: before.role, role });
    for (const trait of traitsOf(before)) trait.onGiveUp?.(draft, to);
    changePlayer(draft, to, { role });
    for (const trait of traitsOf(playerAt(draft, to))) trait.onTakeUp?.(draft, to);
    raiseAllowance(draft);
  },
};
