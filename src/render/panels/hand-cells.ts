import {
  type Colour,
  cardsOfColour,
  isCured,
  playableEvents,
  playerAt,
  type Seat,
  samplesOf,
} from '../../engine/index.js';
import { LANGUAGES } from '../../text/index.js';
import { type Collection, collectionsOf } from '../cures.js';
import type { Scene } from '../scene.js';

/** A card, or a colour's samples. */
export interface Entry {
  readonly text: string;
  readonly icon: Colour | 'event' | 'test-tube';
}

/** What one seat holds of one colour, or its events. */
export interface Cell {
  readonly entries: readonly Entry[];
  /** Null where the cards serve no cure. */
  readonly colour: Colour | null;
  readonly collection?: Collection | undefined;
}

/** A column for each colour and one for events, each with a cell a seat. An empty column is left out. */
export function handColumns(scene: Scene): Cell[][] {
  const { view, language } = scene;
  const { cities, verbs, picture } = LANGUAGES[language];
  const collections = collectionsOf(scene);
  const cards = (seat: Seat, colour: Colour): Entry[] => {
    const player = playerAt(view, seat);
    const names = cardsOfColour(player, colour).map((city) => cities[city]);
    const samples = samplesOf(player, colour);
    return [
      ...names.sort((a, b) => a.localeCompare(b, language)).map((text) => ({ text, icon: colour })),
      ...(samples > 0 ? [{ text: picture.samples(samples), icon: 'test-tube' } as const] : []),
    ];
  };
  const cell = (seat: Seat, colour: Colour): Cell => {
    const collection = collections.find((each) => each.seat === seat && each.colour === colour);
    // Its cards stand in the columns of their own colours.
    const isMixed = collection && cardsOfColour(playerAt(view, seat), colour).length === 0;
    return {
      entries: [...(isMixed ? [{ text: picture.anyCard, icon: colour }] : []), ...cards(seat, colour)],
      colour: isCured(view, colour) ? null : colour,
      collection,
    };
  };
  const byColour = view.colours.map((colour) => view.players.map((_, seat) => cell(seat, colour)));
  const events = view.players.map(
    (player): Cell => ({
      entries: playableEvents(view, player).map((event) => ({ text: verbs[event], icon: 'event' })),
      colour: null,
    }),
  );
  return [...byColour, events].filter((column) => column.some(({ entries }) => entries.length > 0));
}
