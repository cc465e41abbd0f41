import type { Aim } from '../../advisor/index.js';
import {
  actorOf,
  holderOf,
  isCity,
  isColour,
  isEvent,
  isInGame,
  isStructure,
  MAX_STRUCTURES,
  type Move,
  PAID_WITH_ANY_CARD,
  type PublicView,
  RULES,
  type Structure,
  sitesOf,
  type Verb,
} from '../../engine/index.js';
import { Denied } from '../../table/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  exactly,
  findName,
  fold,
  keywords,
  LANGUAGES,
  type Named,
  tellRefusal,
  VERB_NAMES,
} from '../../text/index.js';
import type { MatchViewContext } from '../../views/context.js';
import { whoIn } from '../../views/index.js';
import { optionName } from '../../views/moves/labels.js';
import { follow } from '../../views/moves/paths.js';
import { pathTo } from '../moves/paths.js';
import { namesFor, readDetails, readFirst, readSlot, seatNames, tokensOf, Unclear } from './names.js';

export const OPENERS: readonly Named<Verb | 'go'>[] = [
  ...VERB_NAMES.filter(({ value }) => value !== 'continue'),
  { value: 'go', names: keywords('go') },
];

const openersIn = (view: PublicView): Named<Verb | 'go'>[] =>
  OPENERS.filter(({ value }) => value === 'go' || isInGame(view, value));

const openerName = ({ words }: MatchViewContext, verb: Verb | 'go'): string =>
  verb === 'go' ? (words.typing.go[0] ?? verb) : words.verbs[verb];

/** What an aim may name. A player who is called Paris or Red goes by seat or role instead. */
function namesIn(context: MatchViewContext, verb: Verb | 'go'): Named<string | number>[] {
  const places: Named<string | number>[] = [...CITY_NAMES, ...(verb === 'go' ? [] : COLOUR_NAMES)];
  if (['treat', 'build', 'cure'].includes(verb)) return places;
  const seats = seatNames(context).map(({ value, names }) => ({
    value,
    names: names.filter((name) => exactly(name, places).length === 0),
  }));
  return [...places, ...seats];
}

/** Reads the cities, colours and seats that an aim names, in any order. */
function readNames(context: MatchViewContext, verb: Verb | 'go', typed: readonly string[]): (string | number)[] {
  const all = namesIn(context, verb);
  const named: (string | number)[] = [];
  for (let tokens = typed.filter((token) => !token.endsWith('=')); tokens.length > 0; ) {
    const [value, rest] = readFirst(context, tokens, all, (each) =>
      optionName(context, whoIn(context), 'pawn', each as never),
    );
    named.push(value);
    tokens = rest;
  }
  return named;
}

function aimFrom(view: PublicView, verb: Verb | 'go', named: readonly (string | number)[]): Aim | null {
  const city = named.map(String).find(isCity);
  const colour = named.map(String).find(isColour);
  const seats = named.filter((value) => typeof value === 'number');
  const [first = view.active, second] = seats;
  const what = city ?? colour;
  if (verb === 'go' && city) return { kind: 'go', pawn: first, city };
  if ((verb === 'go' || RULES[verb].joinsPawn) && seats.length > 0)
    return { kind: 'meet', pawn: second === undefined ? view.active : first, other: second ?? first };
  if ((verb === 'treat' || verb === 'build') && city) return { kind: verb, city };
  if (verb === 'cure' && colour) return { kind: 'cure', colour };
  if (verb === 'take' && what && seats.length > 0 && first !== view.active)
    return { kind: 'pass', from: first, to: view.active, what };
  if (verb === 'give' && what && seats.length > 0) {
    const from = second === undefined ? ((city && holderOf(view, city)) ?? view.active) : first;
    const to = second ?? first;
    // With a card, the table says that it is there already.
    return from === to && !city ? null : { kind: 'pass', from, to, what };
  }
  return verb !== 'go' && isEvent(verb) ? { kind: 'event', card: verb } : null;
}

const isNamed = (typed: string, all: readonly Named<unknown>[]): boolean => 'value' in findName(typed, all);

/** German puts the verb last, as in "nach Lima fahren". */
function verbFirst(tokens: string[]): string[] {
  const objects = [...CITY_NAMES, ...COLOUR_NAMES];
  const opensWithObject = tokens
    .slice(0, -1)
    .some((_, last) => exactly(tokens.slice(0, last + 1).join(' '), objects).length > 0);
  return opensWithObject && isNamed(tokens.at(-1) ?? '', OPENERS)
    ? [...tokens.slice(-1), ...tokens.slice(0, -1)]
    : tokens;
}

function readMove(context: MatchViewContext, view: PublicView, verb: Verb, details: readonly string[]): Move {
  const wanted = readDetails(context, view, { verb }, details);
  // As in the notation, the pawn and the receiver of an event are the actor's own unless named.
  const own = RULES[verb].mayTake?.find((slot) => slot === 'pawn' || slot === 'to');
  const { move, question } = follow(view, pathTo(view, own ? { [own]: actorOf(view, verb), ...wanted } : wanted));
  if (question)
    throw new Unclear(tellRefusal(context.words, { rule: 'missing', verb, slot: question.slot }, whoIn(context)));
  return move;
}

const FLY = Object.values(LANGUAGES).flatMap(({ typing }) => typing.verbs.direct?.map(fold) ?? []);

/** "fly" is whichever flight fits. If none does, it is refused as a direct one. */
function readFlight(context: MatchViewContext, view: PublicView, details: readonly string[]): Move {
  const refusals: unknown[] = [];
  for (const verb of ['direct', 'shuttle', 'charter', ...PAID_WITH_ANY_CARD] as const) {
    try {
      return readMove(context, view, verb, details);
    } catch (error) {
      if (!(error instanceof Unclear || error instanceof Denied)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}

/** The structure that some words name, and the words that are left. Players say "build" for each, as for a station. */
function structureIn(context: MatchViewContext, tokens: readonly string[]): [Structure, string[]] | null {
  const all = namesFor(context, 'structure').map(({ value, names }) => ({
    value,
    names: [...names, ...names.flatMap((name) => name.split(' '))],
  }));
  for (const length of [2, 1]) {
    for (let at = 0; at + length <= tokens.length; at += 1) {
      const found = findName(tokens.slice(at, at + length).join(' '), [...all, ...CITY_NAMES]);
      const name = 'value' in found ? String(found.value) : '';
      if (isStructure(name)) return [name, tokens.toSpliced(at, length)];
    }
  }
  return null;
}

/** "build clinic", "Klinik bauen" and "build a clinic in Paris". Null for any other piece. */
function readBuilding(context: MatchViewContext, view: PublicView, tokens: readonly string[]): (Move | Aim)[] | null {
  const [structure, others = []] = structureIn(context, tokens) ?? [];
  if (!structure || others.length === 0) return null;
  const [verb, rest] = readFirst(context, others, openersIn(view), (each) => openerName(context, each));
  if (verb !== 'build' && verb !== 'erect') return null;
  const isMoved = rest[0]?.endsWith('=') || (rest.length > 0 && sitesOf(view, structure).length >= MAX_STRUCTURES);
  if (rest.length === 0 || isMoved) return [readDetails(context, view, { verb: 'erect', structure }, rest)];
  return [
    { kind: 'go', pawn: view.active, city: readSlot(context, 'city', rest.join(' ')) },
    { verb: 'erect', structure },
  ];
}

/** One piece of a typed plan: a move, or an aim such as "go Lima" and "treat Cairo" that leaves the way to the bot. */
export function readStep(context: MatchViewContext, view: PublicView, piece: string): (Move | Aim)[] {
  const { words } = context;
  const tokens = verbFirst(tokensOf(piece));
  const isAim = keywords('aim').includes(fold(tokens[0] ?? ''));
  if (isAim && tokens.length === 1) throw new Unclear(words.typing.notAnAim);
  const building = readBuilding(context, view, tokens);
  if (building) return building;
  const [verb, rest] = readFirst(context, tokens.slice(Number(isAim)), openersIn(view), (each) =>
    openerName(context, each),
  );
  const namesPlace = (verb === 'treat' || verb === 'build') && rest.length > 0 && !rest[0]?.endsWith('=');
  const named = isAim || verb === 'go' || namesPlace ? readNames(context, verb, rest) : null;
  const aim = named && aimFrom(view, verb, named);
  const colour = named?.map(String).find(isColour);
  // An aim would treat whichever colour is worst there, not the one that was named.
  if (aim?.kind === 'treat' && colour && !isAim)
    return [
      { kind: 'go', pawn: view.active, city: aim.city },
      { verb: 'treat', colour },
    ];
  if (aim) return [aim];
  if (isAim || verb === 'go') throw new Unclear(words.typing.notAnAim);
  return [FLY.includes(fold(tokens[0] ?? '')) ? readFlight(context, view, rest) : readMove(context, view, verb, rest)];
}
