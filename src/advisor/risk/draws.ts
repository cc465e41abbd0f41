import {
  CARDS_DRAWN,
  type EpidemicCard,
  isMutationEvent,
  type Knowledge,
  type MutationEvent,
  type Pile,
  type PublicView,
  playerCardsLeft,
  withoutOne,
} from '../../engine/index.js';

/** One way for the next player draw to go, as far as it touches the board. */
export interface Draw {
  readonly chance: number;
  readonly mutations: readonly MutationEvent[];
  readonly epidemics: readonly EpidemicCard[];
}

/** Rounds off what floating point adds, so that a certainty is exactly 1 and equal chances are equal. */
export const tidy = (chance: number): number => Number(chance.toPrecision(12));

function lessTopCard([top, ...below]: readonly Pile[], epidemics: number): readonly Pile[] {
  return top && top.cards > 1 ? [{ cards: top.cards - 1, epidemics: top.epidemics - epidemics }, ...below] : below;
}

function drawsFrom(known: Knowledge, cards: number, sofar: Draw): Draw[] {
  const top = known.piles[0];
  if (sofar.chance === 0) return [];
  if (cards === 0 || !top) return [sofar];

  const eachEpidemic = (sofar.chance * top.epidemics) / top.cards / known.epidemics.length;
  const epidemics = known.epidemics.flatMap((card) =>
    drawsFrom(
      { ...known, piles: lessTopCard(known.piles, 1), epidemics: withoutOne(known.epidemics, card) },
      cards - 1,
      {
        ...sofar,
        chance: eachEpidemic,
        epidemics: [...sofar.epidemics, card],
      },
    ),
  );
  if (top.epidemics === top.cards) return epidemics;

  // The other cards were shuffled together before the piles were made, so any of them is as likely as the next.
  const others = known.piles.reduce((sum, pile) => sum + pile.cards - pile.epidemics, 0);
  const eachOther = (sofar.chance * (1 - top.epidemics / top.cards)) / others;
  const rest = { ...known, piles: lessTopCard(known.piles, 0) };
  const mutations = known.unseen.filter(isMutationEvent).filter((card) => !sofar.mutations.includes(card));
  return [
    ...epidemics,
    ...mutations.flatMap((card) =>
      drawsFrom(rest, cards - 1, { ...sofar, chance: eachOther, mutations: [...sofar.mutations, card] }),
    ),
    ...drawsFrom(rest, cards - 1, { ...sofar, chance: eachOther * (others - mutations.length) }),
  ];
}

/** Every way that the next player draw can go. There is none if the game ends first. */
export function nextDraws(view: PublicView): Draw[] {
  if (view.status !== 'playing' || playerCardsLeft(view) < CARDS_DRAWN) return [];
  return drawsFrom(view.known, CARDS_DRAWN, { chance: 1, mutations: [], epidemics: [] });
}

/** The chance of at least one epidemic in the next player draw. */
export function epidemicChance(view: PublicView): number {
  if (view.status !== 'playing' || playerCardsLeft(view) < CARDS_DRAWN) return 0;
  let none = 1;
  let piles = view.known.piles;
  for (let drawn = 0; drawn < CARDS_DRAWN; drawn += 1) {
    const top = piles[0] as Pile;
    none *= 1 - top.epidemics / top.cards;
    piles = lessTopCard(piles, 0);
  }
  return tidy(1 - none);
}
