import { epidemicChance } from '../../advisor/index.js';
import { COLOURS, type Colour, colourOf, type InfectionCard, isCity } from '../../engine/index.js';
import { cardName, LANGUAGES, percentOf } from '../../text/index.js';
import type { Point } from '../geometry.js';
import { epidemicsOf, layersOnTop, nextUp } from '../infections.js';
import { bold, type Font, fitting, medium, widthOf } from '../pen.js';
import { WORLD } from '../places.js';
import type { Scene } from '../scene.js';
import { COMMON, THEMES } from '../theme.js';
import { boxFrom, HEADINGS_WIDTH, type Item, MARGIN, textFrom } from './items.js';

export const DECK_HEIGHT = 115;

const LIKELY = 0.5;
const CAPTIONS_WIDTH = 122;
const LEFT = HEADINGS_WIDTH + MARGIN;
/** Largest first. The last holds the whole deck. */
const SIZES = [26, 24, 22, 20, 18, 16, 14];

/** The smallest part of a list, which is never split between lines. */
interface Word {
  readonly text: string;
  readonly shape?: Colour;
  readonly isCaption?: boolean;
  readonly isNextUp?: boolean;
  readonly isRemoved?: boolean;
}

/** A Mutation card is the only one that names no city. */
const colourOfCard = (card: InfectionCard): Colour => (isCity(card) ? colourOf(card) : 'purple');

/** Each list starts a line. */
function listsOf({ view, language }: Scene): Word[][] {
  const words = LANGUAGES[language];
  const { deck } = words.picture;
  const likely = nextUp(view);
  const named = (cards: readonly InfectionCard[], isNextUp: (card: InfectionCard) => boolean = () => false): Word[] =>
    COLOURS.flatMap((shape) =>
      cards
        .filter((card) => colourOfCard(card) === shape)
        .map((card) => ({ text: cardName(words, card), shape, isNextUp: isNextUp(card) }))
        .sort((a, b) => a.text.localeCompare(b.text, language)),
    );
  const caption = (text: string): Word => ({ text, isCaption: true });
  const onTop = layersOnTop(view).flatMap((layer, index) => [
    ...(index > 0 ? [caption(deck.below)] : []),
    ...named(layer, (card) => likely.includes(card)),
  ]);
  const discarded = named(view.infectionDiscard);
  const removed = named(view.infectionRemoved).map((word) => ({ ...word, isRemoved: true }));
  return [
    [caption(deck.onTop), ...(onTop.length > 0 ? onTop : [{ text: deck.unknown }])],
    [
      caption(deck.discarded),
      ...(discarded.length > 0 ? discarded : [{ text: deck.none }]),
      ...(removed.length > 0 ? [caption(deck.removed), ...removed] : []),
    ],
  ];
}

const fontOf = ({ isCaption }: Word, size: number): Font => (isCaption ? bold(size) : medium(size));
const indentOf = ({ shape }: Word, size: number): number => (shape ? size : 0);
const widthOfWord = (word: Word, size: number): number => indentOf(word, size) + widthOf(word.text, fontOf(word, size));

interface Placed {
  readonly word: Word;
  readonly x: number;
  readonly line: number;
}

function flow(lists: readonly (readonly Word[])[], size: number): Placed[] {
  const placed: Placed[] = [];
  let line = -1;
  for (const list of lists) {
    let x = LEFT;
    line += 1;
    for (const [index, word] of list.entries()) {
      const width = widthOfWord(word, size);
      if (word.isCaption && x > LEFT) x += size / 2;
      // A caption stays with its first card.
      const next = word.isCaption && list[index + 1];
      if (x + width + (next ? size / 2 + widthOfWord(next, size) : 0) > WORLD.width - MARGIN)
        [x, line] = [LEFT + CAPTIONS_WIDTH, line + 1];
      placed.push({ word, x, line });
      x = Math.max(x + width + size / 2, LEFT + CAPTIONS_WIDTH);
    }
  }
  return placed;
}

function listItems(scene: Scene, top: number): Item[] {
  const theme = THEMES[scene.theme];
  const lists = listsOf(scene);
  const pitchOf = (placed: readonly Placed[]): number => (DECK_HEIGHT - 8) / ((placed.at(-1)?.line ?? 0) + 1);
  const size = SIZES.find((each) => pitchOf(flow(lists, each)) >= each + 4) ?? Math.min(...SIZES);
  const placed = flow(lists, size);
  const pitch = pitchOf(placed);
  return placed.flatMap(({ word, x, line }): Item[] => {
    const { text, shape, isCaption, isNextUp, isRemoved = false } = word;
    const y = top + 4 + (line + 0.5) * pitch;
    const start = { x: x + indentOf(word, size), y };
    const underline = boxFrom({ ...start, y: Math.round(y + size / 2) }, widthOf(text, fontOf(word, size)), 4);
    const icon = boxFrom({ x, y }, size * 0.8, size * 0.8);
    const colour = isCaption || isNextUp ? theme.ink : theme.quiet;
    return [
      ...(isNextUp ? [{ kind: 'band', colour: COMMON.alarm, box: underline } as const] : []),
      ...(shape ? [{ kind: 'shape', colour: shape, isHollow: isRemoved, box: icon } as const] : []),
      textFrom(start, text, fontOf(word, size), colour),
    ];
  });
}

function epidemicItems({ view, language, theme }: Scene, top: number): Item[] {
  const { picture } = LANGUAGES[language];
  const { drawn, total } = epidemicsOf(view);
  const chance = epidemicChance(view);
  const cell = (start: Point, width: number, caption: string, figure: string, colour: string): Item[] => [
    textFrom({ ...start, y: start.y - 27 }, caption, fitting(caption, medium(24), width), COMMON.stripText),
    textFrom({ ...start, y: start.y + 18 }, figure, fitting(figure, bold(54), width), colour),
  ];
  const y = top + DECK_HEIGHT / 2;
  const percent = picture.percent(percentOf(chance));
  return [
    { kind: 'band', colour: THEMES[theme].strip, box: boxFrom({ x: 0, y }, HEADINGS_WIDTH, DECK_HEIGHT) },
    ...cell({ x: 16, y }, 116, picture.epidemics, `${drawn}/${total}`, COMMON.paper),
    ...(view.status === 'playing'
      ? cell({ x: 150, y }, 146, picture.nextDraw, percent, chance >= LIKELY ? COMMON.alarmLight : COMMON.paper)
      : []),
  ];
}

/** The epidemics, and what the team knows of the infection deck. */
export const deckItems = (scene: Scene, top: number): Item[] => [
  ...epidemicItems(scene, top),
  ...listItems(scene, top),
];
