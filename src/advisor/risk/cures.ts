import {
  CARDS_SAVED_BY_SAMPLES,
  type Colour,
  cardsToCure,
  cureCards,
  holderOf,
  isCity,
  isCured,
  isGranted,
  type Player,
  type PublicView,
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
  const byEvent = holderOf(view, 're-examined-research') === null ? 0 : Math.min(1, discarded);
  const retrievable = players.some((player) => isGranted(player, 'retrieve')) ? discarded : byEvent;
  return {
    colour,
    needed: fewest((player) => samplesOf(player, colour) >= SAMPLES_IN_CURE),
    left,
    isPossible: left + retrievable >= fewest((player) => isGranted(player, 'sample')),
  };
}

export const curesOf = (view: PublicView): CureOutlook[] =>
  view.colours.filter((colour) => !isCured(view, colour)).map((colour) => outlookOf(view, colour));
