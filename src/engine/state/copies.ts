import type { Board, Draft, Game, Hidden, PublicView } from './game.js';

// Field by field: it is several times faster than a spread, and nothing that is not named here can reach a view.
const copyBoard = (board: Board): Board => ({
  edition: board.edition,
  mutation: board.mutation,
  virulentStrain: board.virulentStrain,
  map: board.map,
  linkChanges: board.linkChanges,
  colours: board.colours,
  objectives: board.objectives,
  objectivesNeeded: board.objectivesNeeded,
  objectivesMet: board.objectivesMet,
  visited: board.visited,
  leaks: board.leaks,
  sealed: board.sealed,
  convoy: board.convoy,
  twistsSeen: board.twistsSeen,
  panic: board.panic,
  structures: board.structures,
  positiveMutations: board.positiveMutations,
  adaptations: board.adaptations,
  unfundedEvents: board.unfundedEvents,
  status: board.status,
  loss: board.loss,
  turn: board.turn,
  players: board.players,
  active: board.active,
  actionsLeft: board.actionsLeft,
  allowance: board.allowance,
  used: board.used,
  treated: board.treated,
  justCured: board.justCured,
  effects: board.effects,
  terms: board.terms,
  strain: board.strain,
  strainEffects: board.strainEffects,
  cubes: board.cubes,
  supply: board.supply,
  cubesRemoved: board.cubesRemoved,
  stations: board.stations,
  cured: board.cured,
  eradicated: board.eradicated,
  outbreaks: board.outbreaks,
  epidemicsDrawn: board.epidemicsDrawn,
  playerDiscard: board.playerDiscard,
  infectionDiscard: board.infectionDiscard,
  infectionRemoved: board.infectionRemoved,
  known: board.known,
  agenda: board.agenda,
});

export const publicView = (game: Game): PublicView => copyBoard(game);

export function gameOf(board: Board, hidden: Hidden): Game {
  const game = copyBoard(board) as Draft;
  game.hidden = hidden;
  return game;
}

export function toDraft(game: Game): Draft {
  const draft = gameOf(game, game.hidden) as Draft;
  draft.facts = [];
  return draft;
}

export const fromDraft = (draft: Draft): Game => gameOf(draft, draft.hidden);
