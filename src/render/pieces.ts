import {
  type City,
  type Colour,
  colourOf,
  coloursIn,
  cubesIn,
  hasStation,
  holderOf,
  type PublicView,
  type Seat,
} from '../engine/index.js';
import { LANGUAGES, percentOf } from '../text/index.js';
import type { Form } from './arrange.js';
import { CITY_ROOM } from './camera.js';
import { nextUp } from './infections.js';
import { legacyRequests } from './legacy.js';
import type { Look, PieceRequest, Tone } from './look.js';
import { CARD_ASPECT, isToPlay } from './pawns.js';
import { bold, medium, widthOf } from './pen.js';
import { planSteps } from './plan.js';
import type { Scene } from './scene.js';
import { UNDERLINE } from './shapes.js';

/** By the number of cubes. The first is a healthy city's dot. */
const BADGE_SIZES = [20, 48, 66, CITY_ROOM] as const;
/** A city that can no longer be drawn does not grow with its cubes. */
export const badgeSize = (count: number, isRemoved: boolean): number =>
  BADGE_SIZES[isRemoved ? Math.min(count, 1) : count] ?? CITY_ROOM;
export const HELD_CARD = 30;
/** What the mark of a held card takes up before a name. */
export const HELD_INDENT = HELD_CARD * CARD_ASPECT + 1;
const AIM_MARGIN = 10;
export const TAG_ICON = 22;

const SIDE = { east: 0, south: Math.PI / 2, west: Math.PI, north: -Math.PI / 2 };

const square = (look: Look, size: number, cost = 0): Form<Look> => ({ look, width: size, height: size, cost });

/** On a tie, the city's own colour leads. */
function worstFirst(view: PublicView, city: City): Colour[] {
  const rank = (colour: Colour): number => 2 * cubesIn(view, city, colour) + Number(colour === colourOf(city));
  return coloursIn(view, city).sort((a, b) => rank(b) - rank(a));
}

/** What marks the city's own place: its worst disease, or a dot. */
export function cityForm({ view, changes, aims = [] }: Scene, city: City): Form<Look> {
  const [colour = colourOf(city)] = worstFirst(view, city);
  const count = cubesIn(view, city, colour);
  const hasOutbreak = changes.some((fact) => fact.kind === 'outbreak' && fact.city === city);
  const isAim = aims.includes(city);
  const isRemoved = view.infectionRemoved.includes(city);
  const badge = badgeSize(count, isRemoved);
  const plain = isAim ? Math.max(badge, BADGE_SIZES[1]) + 2 * AIM_MARGIN : badge;
  return square(
    { kind: 'city', colour, count, hasOutbreak, isAim, isRemoved },
    hasOutbreak ? CITY_ROOM : Math.min(plain, CITY_ROOM),
  );
}

function tagForm(text: string, tone: Tone, colour?: Colour): Form<Look> {
  const font = bold(tone === 'new' ? 26 : 29);
  const width = Math.max(widthOf(text, font) + 14, font.size + 6) + (colour ? TAG_ICON : 0);
  return { look: { kind: 'tag', text, tone, font, ...(colour && { colour }) }, width, height: font.size + 6, cost: 0 };
}

/** The break at a space or hyphen that gives the narrowest two lines. */
function inTwoLines(name: string): string[] | undefined {
  const longest = (lines: string[]): number => Math.max(...lines.map((line) => line.length));
  return [...name.matchAll(/[ -]/g)]
    .map(({ index }) => [name.slice(0, index + 1).trim(), name.slice(index + 1)])
    .sort((a, b) => longest(a) - longest(b))[0];
}

const NAME_FONTS = { loud: [bold(30), bold(26)], quiet: [medium(25), medium(21)] };

function measureName(name: string, isLoud: boolean, holder: Seat | null, isNextUp: boolean): Form<Look>[] {
  const broken = inTwoLines(name);
  return NAME_FONTS[isLoud ? 'loud' : 'quiet'].flatMap((font, smaller) =>
    (broken ? [[name], broken] : [[name]]).map((lines) => {
      const width = Math.max(...lines.map((line) => widthOf(line, font))) + 10;
      return {
        look: { kind: 'name', lines, font, holder, isNextUp },
        width: width + (holder === null ? 0 : HELD_INDENT),
        height: Math.max(lines.length * font.size + (isNextUp ? UNDERLINE : 0), holder === null ? 0 : HELD_CARD),
        cost: smaller * 14 + (lines.length - 1) * 8 + Math.max(0, width - 160) / 4,
      };
    }),
  );
}

/** Every board has the same few names, each in a few ways. */
const NAMES = new Map<string, readonly Form<Look>[]>();

function nameForms({ view, language }: Scene, city: City, isLoud: boolean): readonly Form<Look>[] {
  const how = [LANGUAGES[language].cities[city], isLoud, holderOf(view, city), nextUp(view).includes(city)] as const;
  const key = how.join();
  const forms = NAMES.get(key) ?? measureName(...how);
  NAMES.set(key, forms);
  return forms;
}

/** Names the far end of a link that leaves the picture. */
export function exitRequest(name: string): PieceRequest {
  const [lines, font] = [inTwoLines(name) ?? [name], medium(22)];
  const width = Math.max(...lines.map((line) => widthOf(line, font))) + 14;
  const form = { look: { kind: 'exit', lines, font }, width, height: lines.length * font.size + 10, cost: 0 } as const;
  return { forms: [form], side: SIDE.east, weight: 6, sitsOnLine: true };
}

/** Pawns that share one pin: in a row, or in two. */
function pawnForms(seats: readonly Seat[], fullSize: number): Form<Look>[] {
  const half = Math.ceil(seats.length / 2);
  const shapes = seats.length > 1 ? [[seats], [seats.slice(0, half), seats.slice(half)]] : [[seats]];
  return [fullSize, 58, 46].flatMap((size, smaller) =>
    shapes.map((rows) => ({
      look: { kind: 'pawns', rows, size },
      width: (rows[0]?.length ?? 1) * size,
      height: rows.length * size,
      cost: smaller * 22 + (rows.length - 1) * 6,
    })),
  );
}

function newCubes({ changes }: Scene, city: City, colour: Colour): number {
  return changes.reduce((sum, fact) => {
    if (fact.kind === 'outbreak' && fact.colour === colour && fact.spread.includes(city)) return sum + 1;
    const isHere = fact.kind === 'infected' && fact.cause !== 'set-up' && fact.city === city && fact.colour === colour;
    return isHere ? sum + fact.added : sum;
  }, 0);
}

function tagsAt(scene: Scene, city: City): PieceRequest[] {
  const { picture } = LANGUAGES[scene.language];
  const colours = worstFirst(scene.view, city);
  const tags: PieceRequest[] = [];
  const add = (form: Form<Look>, weight: number): number => tags.push({ forms: [form], side: SIDE.east, weight });
  const steps = planSteps(scene).filter((step) => step.city === city);
  for (const kind of new Set(steps.map((step) => step.kind))) {
    const numbers = steps.flatMap((step) => (step.kind === kind ? [step.number] : [])).join(', ');
    add(tagForm(kind === 'move' ? numbers : `${numbers} ${picture.step[kind]}`, 'plan'), 2);
  }
  const chance = scene.risks?.[city] ?? 0;
  const isAtThree = colours.some((colour) => cubesIn(scene.view, city, colour) === 3);
  if (chance > 0) add(tagForm(picture.percent(percentOf(chance)), isAtThree ? 'high-risk' : 'risk'), 2);
  for (const colour of colours) {
    const added = newCubes(scene, city, colour);
    if (added > 0) add(tagForm(`+${added}`, 'new', colours.length > 1 ? colour : undefined), 1.5);
  }
  return tags;
}

/** All that stands beside a city. */
export function requestsAt(scene: Scene, city: City): PieceRequest[] {
  const { view } = scene;
  const colours = worstFirst(view, city);
  const seats = view.players.flatMap((player, seat) => (player.city === city ? [seat] : []));
  // Around a large mark, pawns fit better one by one.
  const isLarge = colours.length > 1 || cityForm(scene, city).width > BADGE_SIZES[2];
  const sizeOf = (party: readonly Seat[]): number =>
    seats.length > 2 ? 64 : party.some((seat) => isToPlay(view, seat)) && party.length === 1 ? 88 : 74;
  const pawns = (isLarge || seats.length === 0 ? seats.map((seat) => [seat]) : [seats]).map(
    (party): PieceRequest => ({ forms: pawnForms(party, sizeOf(party)), side: SIDE.north, weight: 3.6 }),
  );
  const cubes = colours.slice(1).map((colour): PieceRequest => {
    const count = cubesIn(view, city, colour);
    return { forms: [square({ kind: 'cubes', colour, count }, 32 + 7 * count)], side: SIDE.east, weight: 5 };
  });
  const station: PieceRequest = {
    forms: [square({ kind: 'station' }, 54), square({ kind: 'station' }, 44, 16)],
    side: SIDE.west,
    weight: 4,
  };
  const isLoud =
    (colours.length > 0 && !view.infectionRemoved.includes(city)) || seats.length > 0 || hasStation(view, city);
  const name: PieceRequest = {
    forms: nameForms(scene, city, isLoud),
    side: SIDE.south,
    weight: isLoud ? (seats.length > 0 ? 3.7 : 3) : holderOf(view, city) === null ? 1 : 2,
  };
  return [
    ...cubes,
    ...(hasStation(view, city) ? [station] : []),
    ...pawns,
    name,
    ...legacyRequests(view, city),
    ...tagsAt(scene, city),
  ];
}
