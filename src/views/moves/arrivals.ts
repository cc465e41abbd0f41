import { type Route, rehearse } from '../../advisor/index.js';
import {
  activePlayer,
  type Colour,
  choices,
  coloursIn,
  cubesIn,
  hasStation,
  type Move,
  neighbours,
  type PublicView,
  RULES,
  VERBS,
  type Verb,
} from '../../engine/index.js';
import { placeOfPath } from './paths.js';

/** Something to do at the end of a trip, which is played and undone together with it. */
export interface Arrival {
  /** Tells it from the others in that city, as words for a control. */
  readonly key: readonly string[];
  readonly moves: readonly [Move, ...Move[]];
  /** The board on arrival, before its moves. */
  readonly view: PublicView;
}

/** Separates a route's own words from those of its arrival. */
export const THEN = 'then';

/** These are offered only where they leave nothing to ask. */
const SETTLED: readonly Verb[] = ['cure', 'give', 'take'];

/** Treating once, and as often as the cubes and the actions allow. */
function treats(view: PublicView, colour: Colour): Arrival[] {
  const treat: Move = { verb: 'treat', colour };
  const times = (count: number): Arrival['moves'] => [treat, ...Array.from({ length: count - 1 }, () => treat)];
  const works = (count: number): boolean => {
    const { failure, runsPastUnseen } = rehearse(view, times(count));
    return !failure && !runsPastUnseen;
  };
  let most = 0;
  while (works(most + 1)) most += 1;
  return [...new Set([1, most])]
    .filter(() => most > 0)
    .map((count) => ({ key: ['treat', colour, String(count)], moves: times(count), view }));
}

const neighbourVerb = (view: PublicView): Verb | undefined =>
  choices(view, view.active).options.find((verb) => RULES[verb].treatsNeighbour);

/** For a character who can treat the cities next to their own. */
function neighbourTreats(view: PublicView): Arrival[] {
  const verb = neighbourVerb(view);
  if (!verb) return [];
  return neighbours(view, activePlayer(view).city).flatMap((city) =>
    coloursIn(view, city).map(
      (colour): Arrival => ({ key: [verb, city, colour], moves: [{ verb, city, colour }], view }),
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

/** What the active player can do at once, after taking their own pawn along a route. */
export function arrivalsOf(before: PublicView, { city, moves }: Route): Arrival[] {
  const reachesNeighbours = VERBS.some((verb) => RULES[verb].treatsNeighbour && RULES[verb].isInGame?.(before));
  const hasPurpose =
    reachesNeighbours ||
    before.cubes[city] ||
    hasStation(before, city) ||
    before.players.some((each) => each.city === city);
  // Which cubes leave on the way is still to be asked, and may change what there is to treat.
  if (!hasPurpose || moves.length >= before.actionsLeft || moves.some(({ remove }) => remove)) return [];
  const { view, reachesUnseen } = rehearse(before, moves);
  if (reachesUnseen) return [];
  const offered = choices(view, view.active).options;
  const settled = SETTLED.flatMap((verb): Arrival[] => {
    const place = placeOfPath(view, [verb]);
    return place && !place.question ? [{ key: [verb], moves: [place.move], view }] : [];
  });
  return [
    ...settled,
    ...(offered.includes('treat') ? coloursIn(view, city).flatMap((colour) => treats(view, colour)) : []),
    ...neighbourTreats(view),
  ];
}
