import {
  abilityThat,
  CARDS_SAVED_BY_SAMPLES,
  type Colour,
  cardsToCure,
  cureCards,
  isCity,
  isCured,
  type Player,
  type PublicView,
  playableEvents,
  RULES,
  SAMPLES_IN_CURE,
  samplesOf,
} from '../../engine/index.js';

export interface CureOutlook {
  readonly colour: Colour;
  /** The fewest cards that anyone needs, with the samples that they hold now. */
  readonly needed: number;
  /** The cards that count toward it, in hands and in the deck. */
  readonly left: number;
  /** Also counts samples still to be taken, and discards that a role or a held event can bring back. */
  readonly isPossible: boolean;
}

function outlookOf(view: PublicView, colour: Colour): CureOutlook {
  const { players } = view;
  const countIn = (cards: readonly string[]): number =>
    cureCards(view, { ...(players[0] as Player), hand: cards.filter(isCity) }, colour).length;
  const fewest = (hasSamples: (player: Player) => boolean): number =>
    Math.min(
      ...players.map((player) => cardsToCure(view, player, colour) - (hasSamples(player) ? CARDS_SAVED_BY_SAMPLES : 0)),
    );

  const left = countIn([...players.flatMap(({ hand }) => hand), ...view.known.unseen]);
  const discarded = countIn(view.playerDiscard);
  const held = players.flatMap((player) => playableEvents(view, player));
  const byEvent = Math.min(held.filter((event) => RULES[event].returnsDiscard).length, discarded);
  const retrievable = players.some((player) => abilityThat(player, 'returnsDiscard')) ? discarded : byEvent;
  return {
    colour,
    needed: fewest((player) => samplesOf(player, colour) >= SAMPLES_IN_CURE),
    left,
    isPossible: left + retrievable >= fewest((player) => abilityThat(player, 'takesSample') !== undefined),
  };
}

export const curesOf = (view: PublicView): CureOutlook[] =>
  view.colours.filter((colour) => !isCured(view, colour)).map((colour) => outlookOf(view, colour));
