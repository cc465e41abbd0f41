import { type Route, routes, wayOf } from '../src/advisor/index.js';
import { PAID_WITH_ANY_CARD, pawnsCommanded, type Seat, TRAVEL, type Travel } from '../src/engine/index.js';
import {
  command,
  detailOption,
  driveTo,
  type GameContext,
  type Input,
  needRight,
  playTyped,
  readSlot,
  runningGame,
  suggestionsOf,
  takeRoute,
} from '../src/interactions/index.js';
import { CITY_NAMES, suggestNames } from '../src/text/index.js';
import { byUse, routeLabel } from '../src/views/index.js';

/** A suggestion that spends a card carries its flight after the city, as in `lima~direct lima`. */
const WAY = '~';

function pawnIn(game: GameContext, input: Input<'pawn'>): Seat {
  const typed = input.text('pawn');
  return typed ? readSlot(game, 'pawn', typed) : game.view.active;
}

/** Only an Operations flight lets one choose the card that pays. */
const travelIn = (input: Input<'by' | 'card'>): Travel | undefined =>
  TRAVEL.find((verb) => verb === input.text('by')) ?? (input.text('card') ? PAID_WITH_ANY_CARD[0] : undefined);

/** With a way to travel named, a drive may take several actions, and any other takes one. */
function routesFor(game: GameContext, input: Input<'pawn' | 'by' | 'card'>): Route[] {
  const by = travelIn(input);
  const card = input.text('card');
  const pay = card && readSlot(game, 'pay', card);
  return routes(game.view, pawnIn(game, input), by && [by]).filter(
    ({ moves, spent }) => (!by || by === 'drive' || moves.length === 1) && (!pay || spent === pay),
  );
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
        const all = byUse(game, routesFor(game, input));
        const routesTo = (city: string): Route[] => all.filter((route) => route.city === city);
        return (typed ? suggestNames(typed, CITY_NAMES).flatMap(routesTo) : all).map((route) => ({
          name: routeLabel(game, route),
          value: route.flight ? `${route.city}${WAY}${wayOf(route)}` : route.city,
        }));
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
    const pawn = pawnIn(game, input);
    const by = travelIn(input);
    if (!by) return takeRoute(game, pawn, city, way, false);
    if (by === 'drive') return way ? takeRoute(game, pawn, city, way, false) : driveTo(game, pawn, city);
    if (!PAID_WITH_ANY_CARD.includes(by) && !input.text('card')) return playTyped(game, { verb: by, city, pawn });
    const card = input.text('card') ?? (way.startsWith(by) ? way.split(' ')[1] : undefined);
    const pay = card && readSlot(game, 'pay', card);
    return playTyped(game, { verb: by, city, ...(pawn !== game.view.active && { pawn }), ...(pay && { pay }) });
  },
});
