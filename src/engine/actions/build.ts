import type { Rule } from '../moves/rule.js';
import type { Player } from '../state/game.js';
import { playerAt, spend } from '../state/players.js';
import { askStationToMove, canTakeStation, checkStation, placeStation } from '../state/stations.js';
import { can, checkScars } from '../traits/combined.js';

const canPay = (player: Player): boolean => can(player, 'buildsFree') || player.hand.includes(player.city);

export const build: Rule = {
  takes: [],
  mayTake: ['from'],
  isOpen: (board, seat) =>
    canPay(playerAt(board, seat)) &&
    canTakeStation(board, playerAt(board, seat).city) &&
    !checkScars(board, seat, 'build'),
  ask: (board, _seat, move) => askStationToMove(board, move),
  check(board, seat, { from }) {
    const player = playerAt(board, seat);
    const { city } = player;
    if (canTakeStation(board, city) && !canPay(player)) return { rule: 'needs-card', verb: 'build', card: city, city };
    return checkStation(board, 'build', city, from) ?? checkScars(board, seat, 'build');
  },
  play(draft, seat, { from }) {
    const player = playerAt(draft, seat);
    if (!can(player, 'buildsFree') && !can(player, 'keepsBuildCard')) spend(draft, seat, [player.city]);
    placeStation(draft, seat, player.city, from);
  },
};
