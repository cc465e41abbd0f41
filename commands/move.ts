import { routes } from '../src/advisor/index.js';
import {
  command,
  detailOption,
  type Game,
  type Input,
  playTyped,
  runningGame,
  suggestionsOf,
} from '../src/discord/index.js';
import { pawnsCommanded, type Seat, TRAVEL, type Travel } from '../src/engine/index.js';
import { byUse, driveTo, needRight, readSlot, routeLabel, takeRoute } from '../src/messages/index.js';
import { CITY_NAMES, suggestNames } from '../src/text/index.js';

/** A suggestion that spends a card carries its flight after the city, as in `lima~direct lima`. */
const WAY = '~';

function pawnIn(game: Game, input: Input<'pawn'>): Seat {
  const typed = input.text('pawn');
  return typed ? readSlot(game, 'pawn', typed) : game.view.active;
}

const wayIn = (input: Input<'by'>): Travel | undefined => TRAVEL.find((verb) => verb === input.text('by'));

export const move = command({
  name: 'move',
  options: {
    city: {
      type: 'text',
      isRequired: true,
      suggest(desk, typed, input) {
        const game = runningGame(desk);
        needRight(game, game.view.active);
        const by = wayIn(input);
        const all = routes(game.view, pawnIn(game, input), by && [by]).filter(
          ({ moves }) => !by || by === 'drive' || moves.length === 1,
        );
        const fitting = suggestNames(typed, CITY_NAMES);
        const ordered = typed
          ? fitting.flatMap((city) =>
              byUse(
                game,
                all.filter((route) => route.city === city),
              ),
            )
          : byUse(game, all);
        return ordered.map((route) => ({
          name: routeLabel(game, route),
          value: route.flight ? `${route.city}${WAY}${route.flight.by} ${route.flight.card}` : route.city,
        }));
      },
    },
    pawn: {
      type: 'text',
      suggest: (desk, typed) => suggestionsOf(runningGame(desk), 'pawn', pawnsCommanded(runningGame(desk).view), typed),
    },
    by: { type: 'text', choices: (words) => TRAVEL.map((value) => ({ value, name: words.verbs[value] })) },
    card: detailOption('pay', 'operations'),
  },
  run(desk, input) {
    const game = runningGame(desk);
    const [typed = '', way = ''] = (input.text('city') ?? '').split(WAY);
    // Discord may send a suggestion's label in place of its value, if the command is edited afterwards.
    const city = readSlot(game, 'city', typed.split('·')[0] ?? '');
    const pawn = pawnIn(game, input);
    const card = input.text('card');
    const by = wayIn(input) ?? (card ? 'operations' : undefined);
    if (way || !by) return takeRoute(game, pawn, city, way, false);
    if (by === 'drive') return driveTo(game, pawn, city);
    const whose = by === 'operations' && pawn === game.view.active ? {} : { pawn };
    return playTyped(game, { verb: by, city, ...whose, ...(card && { pay: readSlot(game, 'pay', card) }) });
  },
});
