import { type Route, rehearse } from '../../advisor/index.js';
import {
  activePlayer,
  type Colour,
  can,
  choices,
  coloursIn,
  cubesIn,
  type HandCard,
  hasStation,
  holderOf,
  isHandCard,
  type Move,
  neighbours,
  type PublicView,
  RULES,
  VERBS,
  type Verb,
} from '../../engine/index.js';
import { placeOfPath } from './paths.js';

type Moves = readonly [Move, ...Move[]];

/** Something to do at the end of a trip, which is played and undone together with it. */
export interface Arrival {
  /** Tells it from the others in that city, as words for a control. */
  readonly key: readonly string[];
  readonly moves: Moves;
  /** The board on arrival, before its moves. */
  readonly view: PublicView;
  /** The cards that a cure or a station uses up. */
  readonly spent: readonly HandCard[];
  /** It treats as often as it can. */
  readonly isThorough?: boolean;
}

/** Separates a route's own words from those of its arrival. */
export const THEN = 'then';

/** These are offered only where they leave nothing to ask. */
const SETTLED: readonly Verb[] = ['cure', 'give', 'take', 'build'];

/** Treating once, twice, and so on, as far as the cubes and the actions allow. */
function treats(view: PublicView, colour: Colour): Arrival[] {
  const treat: Move = { verb: 'treat', colour };
  const most = Math.min(view.actionsLeft, cubesIn(view, activePlayer(view).city, colour));
  const all: Moves = [treat, ...Array.from({ length: most - 1 }, () => treat)];
  const { failure, facts, reachesUnseen } = rehearse(view, all);
  const done = facts.filter(({ kind }) => kind === 'treated').length;
  // A treatment may end the game, and is then the last.
  const count = failure?.index ?? done + Number(reachesUnseen);
  return Array.from({ length: count }, (_, more): Arrival => {
    const moves: Moves = [treat, ...all.slice(1, more + 1)];
    return { key: ['treat', colour, String(moves.length)], moves, view, spent: [], isThorough: moves.length === count };
  });
}

const neighbourVerb = (view: PublicView): Verb | undefined =>
  choices(view, view.active).options.find((verb) => RULES[verb].treatsNeighbour);

/** For a character who can treat the cities next to their own. */
export function neighbourTreats(view: PublicView): Arrival[] {
  const verb = neighbourVerb(view);
  if (!verb) return [];
  return neighbours(view, activePlayer(view).city).flatMap((city) =>
    coloursIn(view, city).map(
      (colour): Arrival => ({ key: [verb, city, colour], moves: [{ verb, city, colour }], view, spent: [] }),
    ),
  );
}

/** Treating several times without moving. */
export const repeatedTreats = (view: PublicView): Arrival[] =>
  coloursIn(view, activePlayer(view).city)
    .flatMap((colour) => treats(view, colour))
    .filter(({ moves }) => moves.length > 1);

/** The cubes of the colour that it treats, where it treats them. */
export const cubesMet = ({ view, moves: [{ city, colour }] }: Arrival): number =>
  colour ? cubesIn(view, city ?? activePlayer(view).city, colour) : 0;

/** The cards that leave the active player's hand for the discard pile. */
function cardsUsed(view: PublicView, move: Move): readonly HandCard[] {
  if (move.verb !== 'build') return move.cards?.filter(isHandCard) ?? [];
  const { hand } = activePlayer(rehearse(view, [move]).view);
  return activePlayer(view).hand.filter((card) => !hand.includes(card));
}

/** What the active player can do at once, after taking their own pawn along a route. */
export function arrivalsOf(before: PublicView, { city, moves }: Route): Arrival[] {
  const reachesNeighbours = VERBS.some((verb) => RULES[verb].treatsNeighbour && RULES[verb].isInGame?.(before));
  const hasPurpose =
    reachesNeighbours ||
    before.cubes[city] ||
    hasStation(before, city) ||
    holderOf(before, city) === before.active ||
    can(activePlayer(before), 'buildsFree') ||
    before.players.some((each) => each.city === city);
  // Which cubes leave on the way is still to be asked, and may change what there is to treat.
  if (!hasPurpose || moves.length >= before.actionsLeft || moves.some(({ remove }) => remove)) return [];
  const { view, reachesUnseen } = rehearse(before, moves);
  if (reachesUnseen) return [];
  const offered = choices(view, view.active).options;
  const settled = SETTLED.filter((verb) => offered.includes(verb)).flatMap((verb): Arrival[] => {
    const place = placeOfPath(view, [verb]);
    return place && !place.question
      ? [{ key: [verb], moves: [place.move], view, spent: cardsUsed(view, place.move) }]
      : [];
  });
  return [
    ...settled,
    ...(offered.includes('treat') ? coloursIn(view, city).flatMap((colour) => treats(view, colour)) : []),
    ...neighbourTreats(view),
  ];
}
