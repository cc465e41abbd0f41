import { cardsSpent, FREE_TRAVEL, type Route, routesTo, wayOf } from '../src/advisor/index.js';
import {
  activePlayer,
  CITY_IDS,
  type City,
  check,
  type HandCard,
  isGranted,
  type Move,
  PAID_WITH_ANY_CARD,
  pawnsCommanded,
  playerAt,
  type Seat,
  TRAVEL,
  type Travel,
} from '../src/engine/index.js';
import {
  command,
  detailOption,
  driveTo,
  explainingCards,
  type GameContext,
  type Input,
  type Intent,
  NOTE_MARK,
  needRight,
  playTyped,
  readSlot,
  runningGame,
  type Suggestion,
  suggestionsOf,
  takeRoute,
  unclear,
} from '../src/interactions/index.js';
import { deny } from '../src/table/index.js';
import { CITY_NAMES, fold, suggestNames } from '../src/text/index.js';
import { byUse, MAX_OPTIONS, routeLabel } from '../src/views/index.js';

/** A suggestion that spends a card carries its flight after the city, as in `lima~direct lima`. */
const WAY = '~';

/** What was typed beside the city. */
interface Wishes {
  readonly pawn: Seat;
  readonly by: Travel | undefined;
  readonly card: HandCard | undefined;
}

function wishesIn(game: GameContext, input: Input<'pawn' | 'by' | 'card'>): Wishes {
  const [pawn, card] = [input.text('pawn'), input.text('card')];
  return {
    pawn: pawn ? readSlot(game, 'pawn', pawn) : game.view.active,
    by: TRAVEL.find((verb) => verb === input.text('by')),
    card: card ? readSlot(game, 'pay', card) : undefined,
  };
}

const FLIGHTS = TRAVEL.filter((verb) => !FREE_TRAVEL.includes(verb));

/** With a way to travel named, a drive may take several actions, and any other takes one. */
function routesFor({ view }: GameContext, cities: readonly City[], { pawn, by, card }: Wishes): Route[] {
  const fits = ({ moves, flight }: Route): boolean =>
    (!by || by === 'drive' || moves.length === 1) && (!card || flight?.card === card || flight?.second === card);
  const useful = routesTo(view, pawn, cities, by && [by]).filter(fits);
  if (by || !card) return useful;
  // A card that is named may also pay for a flight that saves no action.
  const others = cities.filter((city) => !useful.some((route) => route.city === city));
  return [
    ...useful,
    ...routesTo({ ...view, actionsLeft: Math.min(view.actionsLeft, 1) }, pawn, others, FLIGHTS).filter(fits),
  ];
}

const FIRST_CITIES = 10;

/** Enough routes to fill a list, city by city. One letter fits most cities, and a full hand flies to each in six ways. */
function firstRoutes(game: GameContext, cities: readonly City[], wishes: Wishes): Route[] {
  const batch = cities.slice(0, FIRST_CITIES);
  const found = batch.length > 0 ? byUse(game, routesFor(game, batch, wishes)) : [];
  const rest = found.length < MAX_OPTIONS ? cities.slice(FIRST_CITIES) : [];
  const others = rest.length > 0 ? byUse(game, routesFor(game, rest, wishes)) : [];
  return cities.flatMap((city) => [...found, ...others].filter((route) => route.city === city));
}

/** A label has to tell its route from every other to that city, so where the card does not, it names the flight. */
function suggestionOf(game: GameContext, route: Route, all: readonly Route[]): Suggestion {
  const { city, flight } = route;
  const label = routeLabel(game, route);
  if (!flight) return { name: label, value: city };
  const fare = cardsSpent(route).join();
  const isAlike = (other: Route): boolean =>
    other !== route && other.city === city && cardsSpent(other).join() === fare;
  const way =
    fare === ''
      ? `${game.words.verbs[flight.by]} (${game.words.cities[flight.card as City]})`
      : game.words.verbs[flight.by];
  return { name: fare === '' || all.some(isAlike) ? label + NOTE_MARK + way : label, value: city + WAY + wayOf(route) };
}

/** The single moves to a city that a card could pay for. */
function paidWith({ view }: GameContext, city: City, { pawn, by }: Wishes, card: HandCard): Move[] {
  const anyCard = PAID_WITH_ANY_CARD.filter((verb) => verb === by || isGranted(activePlayer(view), verb));
  const moves: Move[] = [
    ...(card === city ? [{ verb: 'direct', city, pawn } as const] : []),
    ...(card === playerAt(view, pawn).city ? [{ verb: 'charter', city, pawn } as const] : []),
    ...anyCard.map((verb) => ({ verb, city, pay: card, ...(pawn !== view.active && { pawn }) })),
    ...(by === 'drive' ? [{ verb: by, city, pawn, cards: [card] }] : []),
  ];
  return moves.filter(({ verb }) => verb === (by ?? verb));
}

/** The one flight that a card pays for, or else the shortest route on which it pays. */
function travelWith(game: GameContext, city: City, wishes: Wishes, card: HandCard): Intent {
  const { view, words } = game;
  const moves = paidWith(game, city, wishes, card);
  const legal = moves.find((move) => !check(view, move));
  const route = legal ? undefined : routesFor(game, [city], wishes)[0];
  if (route) return takeRoute(game, wishes.pawn, city, wayOf(route), false);
  const move = legal ?? moves[0];
  if (move) return explainingCards(game, view, move, () => playTyped(game, move));
  if (activePlayer(view).hand.includes(card)) return unclear(words.typing.wrongFare(card, city));
  return deny({
    why: 'illegal',
    move: { verb: 'direct', city },
    refusal: { rule: 'not-held', card, seat: view.active },
  });
}

export const move = command({
  name: 'move',
  options: {
    city: {
      type: 'text',
      isRequired: true,
      suggest(context, typed, input) {
        const game = runningGame(context);
        needRight(game, game.view.active);
        const wishes = wishesIn(game, input);
        const all = fold(typed)
          ? firstRoutes(game, suggestNames(typed, CITY_NAMES), wishes)
          : byUse(game, routesFor(game, CITY_IDS, wishes));
        return all.slice(0, MAX_OPTIONS).map((route) => suggestionOf(game, route, all));
      },
    },
    pawn: {
      type: 'text',
      suggest(context, typed) {
        const game = runningGame(context);
        needRight(game, game.view.active);
        return suggestionsOf(game, 'pawn', pawnsCommanded(game.view), typed);
      },
    },
    by: { type: 'text', choices: (words) => TRAVEL.map((value) => ({ value, name: words.verbs[value] })) },
    card: detailOption('pay', ...PAID_WITH_ANY_CARD),
  },
  run(context, input) {
    const game = runningGame(context);
    const [typed = '', way = ''] = (input.text('city') ?? '').split(WAY);
    const city = readSlot(game, 'city', typed);
    const wishes = wishesIn(game, input);
    const { pawn, by, card } = wishes;
    needRight(game, game.view.active);
    // A label that is still a label names a route that is gone, and another must not be taken for it.
    if (typed.includes(NOTE_MARK)) deny('stale');
    const [wayBy, ...fare] = way.split(' ');
    const isAgreed = way !== '' && wayBy === (by ?? wayBy) && (!card || fare.includes(card));
    if (isAgreed || (!by && !card)) return takeRoute(game, pawn, city, way, false);
    if (card) return travelWith(game, city, wishes, card);
    if (!by || by === 'drive') return driveTo(game, pawn, city);
    return playTyped(game, {
      verb: by,
      city,
      ...((pawn !== game.view.active || !PAID_WITH_ANY_CARD.includes(by)) && { pawn }),
    });
  },
});
