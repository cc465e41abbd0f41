import {
  answer,
  apply,
  CITY_IDS,
  type City,
  type Colour,
  checkLeaving,
  choices,
  cubesIn,
  type Game,
  type HandCard,
  imagine,
  isCity,
  type Move,
  type PublicView,
  pawnsCommanded,
  playerAt,
  RULES,
  type Seat,
  TRAVEL,
  type Travel,
} from '../engine/index.js';

export const FREE_TRAVEL: readonly Travel[] = TRAVEL.filter((verb) => RULES[verb].hasNoFare);

/** The one leg of a route that takes a card, and that card: a flight, or a drive with a toll. */
export interface Flight {
  readonly by: Travel;
  readonly card: HandCard;
  /** The other card of a toll of two. */
  readonly second?: HandCard;
}

export interface Route {
  readonly city: City;
  /** One action each. */
  readonly moves: readonly Move[];
  readonly flight: Flight | null;
  /** The card that it uses up: the flight's, unless the role keeps it. */
  readonly spent: HandCard | null;
}

interface Stop extends Route {
  readonly game: Game;
  /** Cubes that left on the way, which breaks ties. */
  readonly cleared: number;
}

const setsOf = <T>(items: readonly T[], size: number): T[][] =>
  size === 0 ? [[]] : items.flatMap((item, at) => setsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

/** Mobile Hospital takes a colour that lets the pawn go on, and of those the worst, until the player picks. */
function likeliestRemoval(game: Game, pawn: Seat, move: Move, colours: readonly Colour[]): Move[] {
  const worth = (remove: Colour): number => {
    const result = apply(game, { ...move, remove });
    return result.ok && move.city && !checkLeaving(result.game, pawn) ? cubesIn(game, move.city, remove) : 0;
  };
  return colours
    .toSorted((a, b) => worth(b) - worth(a))
    .slice(0, 1)
    .map((remove) => ({ ...move, remove }));
}

/** The ways in which one action of a kind can move the pawn. */
function legs(game: Game, pawn: Seat, move: Move): Move[] {
  const question = choices(game, game.active, move);
  if (!question) return (move.pawn ?? game.active) === pawn ? [move] : [];
  if (question.slot === 'pawn') return question.options.includes(pawn) ? legs(game, pawn, { ...move, pawn }) : [];
  if (question.slot === 'remove') return likeliestRemoval(game, pawn, move, question.options);
  const answers = question.pick === 'some' ? setsOf(question.options, question.count) : question.options;
  return answers.flatMap((choice) => legs(game, pawn, answer(move, question, choice)));
}

function flightOf(from: City, { verb, city, pay, cards = [] }: Move): Flight | null {
  const by = verb as Travel;
  const [card, second] = cards.filter(isCity);
  if (card) return { by, card, ...(second && { second }) };
  return FREE_TRAVEL.includes(by) ? null : { by, card: pay ?? (by === 'charter' ? from : (city as City)) };
}

function travelOn(stop: Stop, move: Move, flight: Flight | null): Stop | null {
  const result = apply(stop.game, move);
  if (!result.ok || !move.city) return null;
  let { spent, cleared } = stop;
  for (const fact of result.facts) {
    if (fact.kind === 'moved') spent ??= fact.spent ?? fact.toll?.[0] ?? null;
    if (fact.kind === 'cleared') cleared += fact.count;
  }
  return { city: move.city, moves: [...stop.moves, move], flight, spent, cleared, game: result.game };
}

export const wayOf = ({ flight }: Pick<Route, 'flight'>): string =>
  flight ? [flight.by, flight.card, flight.second].filter(Boolean).join(' ') : '';

export const cardsSpent = ({ flight, spent }: Route): HandCard[] => [spent, flight?.second].filter((card) => !!card);

/**
 * Where the active player can take a pawn with the actions left, shortest first. For each city there is at most one
 * free route, and one for each card that gets there sooner. No route pays twice.
 */
export function routes(
  view: PublicView,
  pawn: Seat,
  verbs: readonly Travel[] = TRAVEL,
  paysTolls = verbs !== FREE_TRAVEL,
): Route[] {
  if (!pawnsCommanded(view).includes(pawn)) return [];
  const home = playerAt(view, pawn).city;
  const start: Stop = { city: home, moves: [], flight: null, spent: null, cleared: 0, game: imagine(view, 'route') };
  const found = new Map<string, Stop>([[`${home} `, start]]);
  for (let edge = [start]; edge.length > 0; ) {
    const reached = new Map<string, Stop>();
    for (const stop of edge) {
      const offered = choices(stop.game, view.active).options;
      for (const verb of verbs) {
        if (!offered.includes(verb) || (stop.flight && !FREE_TRAVEL.includes(verb))) continue;
        for (const move of legs(stop.game, pawn, { verb })) {
          if (move.cards && (stop.flight || !paysTolls)) continue;
          const flight = stop.flight ?? flightOf(stop.city, move);
          const key = `${move.city} ${wayOf({ flight })}`;
          if (found.has(key) || found.has(`${move.city} `) || (flight && reached.has(key))) continue;
          const next = travelOn(stop, move, flight);
          if (next && next.cleared > (reached.get(key)?.cleared ?? -1)) reached.set(key, next);
        }
      }
    }
    const worthwhile = [...reached].filter(([, { city, flight }]) => !flight || !reached.has(`${city} `));
    for (const [key, stop] of worthwhile) found.set(key, stop);
    edge = worthwhile.map(([, stop]) => stop);
  }
  return [...found.values()].slice(1).map(({ city, moves, flight, spent }) => ({ city, moves, flight, spent }));
}

/** The shortest way to each city with no card, however many turns it would take. */
export const freeRoutes = (view: PublicView, pawn: Seat, verbs: readonly Travel[] = FREE_TRAVEL): Route[] =>
  routes({ ...view, actionsLeft: CITY_IDS.length }, pawn, verbs, false);

export const freeRoute = (view: PublicView, pawn: Seat, city: City, verbs?: readonly Travel[]): Route | undefined =>
  freeRoutes(view, pawn, verbs).find((route) => route.city === city);
