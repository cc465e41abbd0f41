import type { Colour, InfectionCard, PlayerCard } from '../../engine/index.js';
import { BASE_COLOURS, colourOf, isCity, isEpidemic, isEvent } from '../../engine/index.js';
import { cardName } from '../../text/index.js';
import type { ViewContext } from '../context.js';

export const MARKS: Readonly<Record<Colour, string>> = {
  blue: '🟦',
  yellow: '🟨',
  black: '⬛',
  red: '🟥',
  purple: '🟪',
};

/** Finds the marks that we wrote. One in a player's text has a variation selector after it, and so stays a square. */
export const DISEASE_MARK = new RegExp(`[${Object.values(MARKS).join('')}](?!\ufe0f)`, 'gu');

export const EVENT_MARK = '⭐';

const EPIDEMIC_MARK = '☣️';

function markOf(card: PlayerCard | InfectionCard): string {
  if (isCity(card)) return MARKS[colourOf(card)];
  if (isEvent(card)) return EVENT_MARK;
  return isEpidemic(card) ? EPIDEMIC_MARK : MARKS.purple;
}

export const markedCard = ({ words }: ViewContext, card: PlayerCard | InfectionCard): string =>
  `${markOf(card)} ${cardName(words, card)}`;

/** Cards by colour, then the others. A mark never ends a line alone. */
export function cardList(context: ViewContext, cards: readonly (PlayerCard | InfectionCard)[]): string {
  const groups = new Map<string, string[]>(
    [...Object.values(MARKS), EVENT_MARK, EPIDEMIC_MARK].map((mark) => [mark, []]),
  );
  for (const card of cards) groups.get(markOf(card))?.push(cardName(context.words, card));
  return [...groups]
    .filter(([, names]) => names.length > 0)
    .map(([mark, names]) => `${mark}\u00a0${names.sort((a, b) => a.localeCompare(b, context.language)).join(', ')}`)
    .join('  ');
}

/** The same for a screen reader, which would say "blue square": each colour by its name. */
export function cardsInWords({ words, language }: ViewContext, cards: readonly PlayerCard[]): string {
  const group = (title: string, some: readonly PlayerCard[]): string[] => {
    const names = some.map((card) => cardName(words, card)).sort((a, b) => a.localeCompare(b, language));
    return names.length > 0 ? [`${title}\u00a0${names.join(', ')}`] : [];
  };
  const ofColour = (colour: Colour): PlayerCard[] => cards.filter((card) => isCity(card) && colourOf(card) === colour);
  return [
    ...BASE_COLOURS.flatMap((colour) => group(`**${words.colours[colour]}**`, ofColour(colour))),
    ...group(EVENT_MARK, cards.filter(isEvent)),
  ].join(' · ');
}
