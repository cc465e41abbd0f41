import { type Game, infectionRate, manifestOf, scarsOf } from '../engine/index.js';

const legacyKeys = (game: Game): Record<string, unknown> => ({
  structures: game.structures,
  positiveMutations: game.positiveMutations,
  unfundedEvents: game.unfundedEvents,
  objectives: game.objectives,
  objectivesNeeded: game.objectivesNeeded,
  objectivesMet: game.objectivesMet.map((index) => index + 1),
  visited: game.visited,
  leaks: game.leaks,
  sealed: game.sealed,
  convoyLegs: game.convoy.legs,
  adaptations: game.adaptations,
  linkChanges: game.linkChanges,
  twists: game.hidden.twists?.filter(({ id }) => !game.twistsSeen.includes(id)) ?? [],
});

/** A game's position with every key spelled out. It shows both decks, so it is for finished games and files only. */
export function writePosition(game: Game): Record<string, unknown> {
  return {
    players: game.players.map((player) => ({ ...player, scars: scarsOf(player) })),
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
    panic: game.panic,
    ...(manifestOf(game.edition).hasCampaign && legacyKeys(game)),
    supply: game.supply,
    infectionRate: infectionRate(game),
  };
}
