import { type Game, infectionRate } from '../engine/index.js';

/** A game's position with every key spelled out. It shows both decks, so it is for finished games and files only. */
export function writePosition(game: Game): Record<string, unknown> {
  return {
    players: game.players.map((player) => ({ ...player, scars: [] })),
    active: game.active + 1,
    actionsLeft: game.actionsLeft,
    cubes: game.cubes,
    cubesRemoved: game.cubesRemoved,
    stations: game.stations,
    cured: game.cured,
    eradicated: game.eradicated,
    outbreaks: game.outbreaks,
    epidemicsDrawn: game.epidemicsDrawn,
    playerDeck: game.hidden.playerDeck,
    playerDiscard: game.playerDiscard,
    infectionDeck: game.hidden.infectionDeck,
    infectionDiscard: game.infectionDiscard,
    infectionRemoved: game.infectionRemoved,
    strain: game.strain,
    strainEffects: game.strainEffects,
    panic: {},
    supply: game.supply,
    infectionRate: infectionRate(game),
  };
}
