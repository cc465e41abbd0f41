import { describe, expect, test } from 'vitest';
import { apply, CITY_IDS, publicView } from '../../src/engine/index.js';
import { readGame } from '../../src/notation/index.js';
import type { Box } from '../../src/render/geometry.js';
import type { Scene } from '../../src/render/index.js';
import { epidemicsOf } from '../../src/render/infections.js';
import { layOut } from '../../src/render/layout.js';
import { DECK_HEIGHT, deckItems } from '../../src/render/panels/deck.js';
import { HAND_ROW, handItems } from '../../src/render/panels/hands.js';
import type { Item } from '../../src/render/panels/items.js';
import { DISEASES } from '../../src/render/theme.js';
import { cardName, LANGUAGES, type Language } from '../../src/text/index.js';
import { crowded, crowdedLegacy, laden, opening, playedGame } from './scenes.js';

const gameAt = (position: object, rules = {}) => readGame({ rules, position }).start;
const sceneAt = (position: object, rules = {}): Scene => ({
  ...opening(),
  changes: [],
  view: publicView(gameAt(position, rules)),
});

const textsOf = (items: Item[]) => items.flatMap((item) => (item.kind === 'text' ? [item.text] : []));
const rowOf = (scene: Scene, seat: number) =>
  handItems(scene, 0).filter(({ box }) => Math.floor(box.y / HAND_ROW) === seat);
const piecesOf = (scene: Scene, kind: string) => layOut(scene).pieces.filter(({ look }) => look.kind === kind);

const players = [
  { role: 'medic', city: 'cairo', hand: ['paris', 'cairo', 'delhi', 'airlift'] },
  { role: 'scientist', hand: ['essen', 'milan', 'london', 'lima'] },
];

describe('the hands', () => {
  test('a row has its cards by colour, with what a cure needs of this very role', () => {
    const scene = sceneAt({ players });
    expect(textsOf(rowOf(scene, 0))).toEqual(['1 Medic', 'Cairo', 'Paris', '2/5', 'Cairo', 'Delhi', 'Airlift']);
    expect(textsOf(rowOf(scene, 1))).toEqual(['2 Scientist', 'Atlanta', '3/4', 'Essen', 'London', 'Milan', 'Lima']);
  });

  test('only a hand that lacks one card at most is in full colour, and its figure can be read on a phone', () => {
    const items = handItems(sceneAt({ players }), 0);
    const fills: string[] = Object.values(DISEASES).map(({ fill }) => fill);
    expect(items.filter((item) => item.kind === 'plate' && fills.includes(item.colour))).toMatchObject([
      { colour: DISEASES.blue.fill },
    ]);
    expect((items.find((item) => item.text === '3/4').font.size * 340) / 1650).toBeGreaterThan(9);
  });

  test('a cured colour keeps its cards and loses its figure', () => {
    const scene = sceneAt({ players, cubes: { paris: { blue: 1 } }, cured: ['blue'] });
    expect(textsOf(rowOf(scene, 1))).toEqual(['2 Scientist', 'Atlanta', 'Essen', 'London', 'Milan', 'Lima']);
  });

  test('a cure from any cards shows only for a hand with a card that it can start from', () => {
    const scene = sceneAt({ players, cubes: { lima: { purple: 1 } } }, { edition: 'brink', mutation: true });
    expect(textsOf(rowOf(scene, 1)).slice(-2)).toEqual(['4/4', 'any']);
    expect(textsOf(rowOf(scene, 0))).not.toContain('any');
  });

  test('a city bears the mark of the seat that holds its card', () => {
    const held = piecesOf(sceneAt({ players }), 'name').filter(({ look }) => look.holder !== null);
    expect(Object.fromEntries(held.map(({ city, look }) => [city, look.holder]))).toEqual({
      ...{ paris: 0, cairo: 0, delhi: 0 },
      ...{ essen: 1, milan: 1, london: 1, lima: 1 },
    });
  });
});

describe('the infection deck', () => {
  const known = (layers: string[][], changes = {}): Scene => {
    const scene = sceneAt({ players, cubes: { lima: { yellow: 3 }, lagos: { yellow: 3 } } });
    return { ...scene, view: { ...scene.view, known: { ...scene.view.known, layers }, ...changes } };
  };
  const underlined = (scene: Scene) =>
    piecesOf(scene, 'name').flatMap(({ city, look }) => (look.isNextUp ? [city] : []));

  test('lists the known groups in order, and never the rest of the deck', () => {
    const scene = known([['tokyo'], ['cairo', 'paris'], ['miami', 'osaka']], {
      infectionDiscard: ['lagos'],
      infectionRemoved: ['lima'],
    });
    expect(textsOf(deckItems(scene, 0)).slice(4).join(' ')).toBe(
      'On top Tokyo then Paris Cairo Discarded Lagos Removed Lima',
    );
  });

  test('keeps a caption on the line of its first card', () => {
    for (let count = 1; count < 30; count += 1) {
      const scene = known([[]], { infectionDiscard: CITY_IDS.slice(0, count), infectionRemoved: ['tokyo'] });
      const lineOf = (text) => deckItems(scene, 0).find((item) => item.text === text).box.y;
      expect(lineOf('Removed')).toBe(lineOf('Tokyo'));
    }
  });

  test('underlines the groups that the infection rate reaches, but for an eradicated colour', () => {
    const layers = [['tokyo'], ['cairo', 'paris'], ['essen'], ['miami', 'osaka']];
    expect(underlined(known(layers)).sort()).toEqual(['cairo', 'paris', 'tokyo']);
    expect(underlined(known(layers, { cured: ['red'], eradicated: ['red'] })).sort()).toEqual(['cairo', 'paris']);
    expect(underlined(opening())).toEqual([]);
  });

  test('a city whose card is gone keeps its count, at half the size', () => {
    const marks = piecesOf(known([[]], { infectionRemoved: ['lima'] }), 'city').filter(({ look }) => look.count === 3);
    expect(Object.fromEntries(marks.map(({ city, box }) => [city, box.width]))).toEqual({ lima: 48, lagos: 96 });
  });

  test('gives the chance of an epidemic from the piles', () => {
    const scene = opening();
    const piles = [
      { cards: 1, epidemics: 0 },
      { cards: 4, epidemics: 1 },
    ];
    const view = { ...scene.view, epidemicsDrawn: 3, known: { ...scene.view.known, piles } };
    expect(textsOf(deckItems({ ...scene, view }, 0)).slice(0, 4)).toEqual(['Epidemics', '3/4', 'In next draw', '25%']);
  });

  test('counts both of two epidemics while the game waits in the first', () => {
    const game = gameAt({
      players: [{ role: 'medic', hand: ['resilient-population'] }, { role: 'scientist' }],
      playerDeck: ['epidemic', 'epidemic', 'paris', 'osaka'],
    });
    let next = apply(game, { verb: 'end' }).game;
    while (next.epidemicsDrawn === 0) next = apply(next, { verb: 'continue' }).game;
    expect(next.epidemicsDrawn).toBe(1);
    expect(epidemicsOf(publicView(next))).toEqual({ drawn: 2, total: 2 });
  });
});

const meet = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.01 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.01;

function faults(items: Item[], height: number): string[] {
  const things = items.filter(({ kind }) => kind !== 'band' && kind !== 'plate');
  const name = (item: Item) => item.text ?? item.kind;
  return things.flatMap((a, index) => {
    const { x, y, width, height: tall } = a.box;
    const isInside = x >= width / 2 && x + width / 2 <= 1650 && y >= tall / 2 && y + tall / 2 <= height;
    const covered = things.slice(index + 1).filter((b) => meet(a.box, b.box));
    return [...(isInside ? [] : [`${name(a)} is outside`]), ...covered.map((b) => `${name(a)} / ${name(b)}`)];
  });
}

test.each(Object.keys(LANGUAGES) as Language[])('every card is named and nothing overlaps, in %s', (language) => {
  const fullest = [crowded('lima'), crowdedLegacy('lima')].flatMap((scene) => [
    laden(scene, 'heaped'),
    laden(scene, 'mixed'),
  ]);
  for (const each of [...fullest, ...playedGame('b')]) {
    const scene = { ...each, language };
    const { view } = scene;
    const named = (cards) => expect.arrayContaining(cards.map((card) => cardName(LANGUAGES[language], card)));
    expect(faults(handItems(scene, 0), view.players.length * HAND_ROW)).toEqual([]);
    expect(faults(deckItems(scene, 0), DECK_HEIGHT)).toEqual([]);
    for (const [seat, { hand }] of view.players.entries()) expect(textsOf(rowOf(scene, seat))).toEqual(named(hand));
    expect(textsOf(deckItems(scene, 0))).toEqual(
      named([...view.known.layers.slice(0, -1).flat(), ...view.infectionDiscard, ...view.infectionRemoved]),
    );
  }
});

test('with five seats, the picture is at most 320 pixels high where it is 340 wide', () => {
  const { size } = layOut(crowded('lima'));
  expect((size.height * 340) / size.width).toBeLessThanOrEqual(320);
});

test('a close-up and a board between games have no panels', () => {
  expect(layOut({ ...opening(), closeUp: 0 }).panels).toEqual([]);
  expect(layOut({ ...opening(), title: 'A year' }).panels).toEqual([]);
});
