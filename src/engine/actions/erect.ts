import { MAX_STRUCTURES, placeStructure, sitesOf, structuresInGame } from '../legacy/structures.js';
import { oneOf } from '../moves/question.js';
import type { Refusal } from '../moves/refusal.js';
import type { Rule } from '../moves/rule.js';
import type { Player } from '../state/game.js';
import { playerAt, spend } from '../state/players.js';
import { can, checkScars } from '../traits/combined.js';

const canPay = (player: Player): boolean => can(player, 'erectsFree') || player.hand.includes(player.city);

/** Build a Structure, for every kind but the research station. */
export const erect: Rule<'structure'> = {
  takes: ['structure'],
  mayTake: ['from'],
  isInGame: (board) => structuresInGame(board).length > 0,
  isOpen: (board, seat) => canPay(playerAt(board, seat)) && !checkScars(board, seat, 'erect'),
  ask(board, seat, { structure, from }) {
    const { city } = playerAt(board, seat);
    if (!structure) {
      const lacking = structuresInGame(board).filter((kind) => !sitesOf(board, kind).includes(city));
      return oneOf('structure', lacking);
    }
    const sites = sitesOf(board, structure);
    return sites.length >= MAX_STRUCTURES && !from ? oneOf('from', sites) : null;
  },
  check(board, seat, { structure, from }) {
    const player = playerAt(board, seat);
    const { city } = player;
    const sites = sitesOf(board, structure);
    const refuse = (problem: (Refusal & { rule: 'structure' })['problem'], where = city): Refusal => ({
      rule: 'structure',
      problem,
      structure,
      city: where,
    });
    if (!board.structures[structure]) return refuse('not-in-game');
    if (sites.includes(city)) return refuse('stands');
    if (!canPay(player)) return { rule: 'needs-card', verb: 'erect', card: city, city };
    if (sites.length >= MAX_STRUCTURES && !from) return refuse('must-move');
    if (from && sites.length < MAX_STRUCTURES) return refuse('some-left');
    return from && !sites.includes(from) ? refuse('none-there', from) : checkScars(board, seat, 'erect');
  },
  play(draft, seat, { structure, from }) {
    const player = playerAt(draft, seat);
    if (!can(player, 'erectsFree') && !can(player, 'keepsBuildCard')) spend(draft, seat, [player.city]);
    placeStructure(draft, seat, structure, player.city, from);
  },
};
