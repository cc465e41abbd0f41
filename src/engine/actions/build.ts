import type { Player } from '../game.js';
import { playerAt, spend } from '../players.js';
import type { Rule } from '../rule.js';
import { askStationToMove, checkStation, hasStation, placeStation } from '../stations.js';
import { can } from '../traits.js';

const canPay = (player: Player): boolean => can(player, 'buildsFree') || player.hand.includes(player.city);

export const build: Rule = {
  takes: [],
  mayTake: ['from'],
  isOpen: (board, seat) => !hasStation(board, playerAt(board, seat).city) && canPay(playerAt(board, seat)),
  ask: (board, _seat, move) => askStationToMove(board, move),
  check(board, seat, { from }) {
    const player = playerAt(board, seat);
    const { city } = player;
    if (!hasStation(board, city) && !canPay(player)) return { rule: 'needs-card', verb: 'build', card: city, city };
    return checkStation(board, city, from);
  },
  play(draft, seat, { from }) {
    const player = playerAt(draft, seat);
    if (!can(player, 'buildsFree')) spend(draft, seat, [player.city]);
    placeStation(draft, seat, player.city, from);
  },
};
