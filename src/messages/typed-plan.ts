import {
  type Aim,
  completionsOf,
  FREE_TRAVEL,
  isMet,
  movesToward,
  obstacleTo,
  rehearse,
  routes,
} from '../advisor/index.js';
import {
  actorOf,
  choices,
  holderOf,
  isCity,
  isColour,
  isEvent,
  type Move,
  type PublicView,
  RULES,
  type Verb,
} from '../engine/index.js';
import { formatMove } from '../notation/index.js';
import { Denied, type Idea } from '../table/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  exactly,
  findName,
  fold,
  keywords,
  LANGUAGES,
  type Named,
  suggestNames,
  tellRefusal,
  VERB_NAMES,
} from '../text/index.js';
import { isInGame } from './in-game.js';
import { aimText, optionName } from './labels.js';
import { follow, pathTo } from './paths.js';
import { MAX_OPTIONS } from './reply.js';
import { namesFor, quote, readDetails, readFirst, readSlot, seatNames, tokensOf, Unclear } from './typed.js';
import { type MatchVoice, whoIn } from './voice.js';

const separator = (): RegExp => new RegExp(String.raw`[;,\n→]|\b(?:${keywords('separators').join('|')})\b`, 'i');

const piecesOf = (text: string): string[] => text.split(separator()).map((piece) => piece.trim());

const OPENERS: readonly Named<Verb | 'go'>[] = [
  ...VERB_NAMES.filter(({ value }) => value !== 'continue'),
  { value: 'go', names: keywords('go') },
];

/** What an aim may name. A player who is called Paris or Red goes by seat or role instead. */
function namesIn(voice: MatchVoice, verb: Verb | 'go'): Named<string | number>[] {
  const places: Named<string | number>[] = [...CITY_NAMES, ...(verb === 'go' ? [] : COLOUR_NAMES)];
  if (['treat', 'build', 'cure'].includes(verb)) return places;
  const seats = seatNames(voice).map(({ value, names }) => ({
    value,
    names: names.filter((name) => exactly(name, places).length === 0),
  }));
  return [...places, ...seats];
}

/** Reads the cities, colours and seats that an aim names, in any order. */
function readNames(voice: MatchVoice, verb: Verb | 'go', typed: readonly string[]): (string | number)[] {
  const all = namesIn(voice, verb);
  const named: (string | number)[] = [];
  for (let tokens = typed.filter((token) => !token.endsWith('=')); tokens.length > 0; ) {
    const [value, rest] = readFirst(voice, tokens, all, (each) =>
      optionName(voice, whoIn(voice), 'pawn', each as never),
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
  if ((verb === 'go' || verb === 'meet') && seats.length > 0)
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
function verbFirst(voice: MatchVoice, tokens: string[]): string[] {
  const objects = [...CITY_NAMES, ...COLOUR_NAMES, ...namesFor(voice, 'structure')];
  const opensWithObject = tokens
    .slice(0, -1)
    .some((_, last) => exactly(tokens.slice(0, last + 1).join(' '), objects).length > 0);
  return opensWithObject && isNamed(tokens.at(-1) ?? '', OPENERS)
    ? [...tokens.slice(-1), ...tokens.slice(0, -1)]
    : tokens;
}

/** "build clinic", here or in a city. Null if the words name no structure. */
function readStructure(voice: MatchVoice, view: PublicView, tokens: readonly string[]): (Move | Aim)[] | null {
  const structures = namesFor(voice, 'structure').map(({ value, names }) => ({
    value,
    names: [...names, ...names.flatMap((name) => name.split(' '))],
  }));
  if (!isNamed(tokens[0] ?? '', structures) || exactly(tokens[0] ?? '', CITY_NAMES).length > 0) return null;
  const [structure, rest] = readFirst(voice, tokens, structures, String);
  const key = rest.findIndex((token) => token.endsWith('='));
  const place = key < 0 ? rest : rest.slice(0, key);
  const move = readDetails(voice, view, { verb: 'erect', structure } as Move, rest.slice(place.length));
  return place.length > 0
    ? [{ kind: 'go', pawn: view.active, city: readSlot(voice, 'city', place.join(' ')) }, move]
    : [move];
}

function readMove(voice: MatchVoice, view: PublicView, verb: Verb, details: readonly string[]): Move {
  const wanted = readDetails(voice, view, { verb }, details);
  // As in the notation, the pawn and the receiver of an event are the actor's own unless named.
  const own = RULES[verb].mayTake?.find((slot) => slot === 'pawn' || slot === 'to');
  const { move, question } = follow(view, pathTo(view, own ? { [own]: actorOf(view, verb), ...wanted } : wanted));
  if (question)
    throw new Unclear(tellRefusal(voice.words, { rule: 'missing', verb, slot: question.slot }, whoIn(voice)));
  return move;
}

const FLY = Object.values(LANGUAGES).flatMap(({ typing }) => typing.verbs.direct?.map(fold) ?? []);

/** "fly" is whichever flight fits. If none does, it is refused as a direct one. */
function readFlight(voice: MatchVoice, view: PublicView, details: readonly string[]): Move {
  const refusals: unknown[] = [];
  for (const verb of ['direct', 'shuttle', 'charter', 'operations'] as const) {
    try {
      return readMove(voice, view, verb, details);
    } catch (error) {
      if (!(error instanceof Unclear || error instanceof Denied)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}

/** One piece of a typed plan: a move, or an aim such as "go Lima" and "treat Cairo" that leaves the way to the bot. */
function readStep(voice: MatchVoice, view: PublicView, piece: string): (Move | Aim)[] {
  const { words } = voice;
  const tokens = verbFirst(voice, tokensOf(piece));
  const isAim = keywords('aim').includes(fold(tokens[0] ?? ''));
  if (isAim && tokens.length === 1) throw new Unclear(words.typing.notAnAim);
  const openers = OPENERS.filter(({ value }) => value === 'go' || isInGame(view, value));
  const [verb, rest] = readFirst(voice, tokens.slice(Number(isAim)), openers, (each) =>
    each === 'go' ? (words.typing.go[0] ?? each) : words.verbs[each],
  );
  const building = verb === 'build' && readStructure(voice, view, rest);
  if (building) return building;
  const namesPlace = (verb === 'treat' || verb === 'build') && rest.length > 0 && !rest[0]?.endsWith('=');
  const named = isAim || verb === 'go' || namesPlace ? readNames(voice, verb, rest) : null;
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
  return [FLY.includes(fold(tokens[0] ?? '')) ? readFlight(voice, view, rest) : readMove(voice, view, verb, rest)];
}

function causeOf(voice: MatchVoice, error: unknown): string {
  if (error instanceof Unclear) return error.message;
  if (error instanceof Denied && error.denial.why === 'illegal')
    return tellRefusal(voice.words, error.denial.refusal, whoIn(voice));
  if (error instanceof Denied && error.denial.why === 'no-use')
    return voice.words.denials['no-use'](error.denial, whoIn(voice));
  throw error;
}

function movesFor(voice: MatchVoice, view: PublicView, step: Move | Aim): Move[] {
  const { words } = voice;
  if (!('kind' in step)) {
    const { failure } = rehearse(view, [step]);
    if (failure) throw new Unclear(tellRefusal(words, failure.refusal, whoIn(voice)));
    return [step];
  }
  if (isMet(view, step)) {
    if (step.kind === 'go') return [];
    throw new Unclear(words.denials['aim-met']);
  }
  const refusal = obstacleTo(view, step)?.refusal;
  if (refusal) throw new Unclear(tellRefusal(words, refusal, whoIn(voice)));
  const moves = movesToward(view, step);
  if (!moves) throw new Unclear(words.typing.outOfReach(aimText(voice, whoIn(voice), step)));
  return moves;
}

function readSteps(voice: MatchVoice, start: PublicView, pieces: readonly string[], keepsAim: boolean): Idea {
  const moves: Move[] = [];
  for (const [index, piece] of pieces.entries()) {
    try {
      const { view, reachesUnseen } = rehearse(start, moves);
      if (reachesUnseen) throw new Unclear(voice.words.denials['past-unseen-card']);
      const steps = readStep(voice, view, piece);
      const [only, other] = steps;
      if (keepsAim && only && !other && 'kind' in only) return { aim: only };
      for (const step of steps) moves.push(...movesFor(voice, rehearse(start, moves).view, step));
    } catch (error) {
      throw new Unclear(voice.words.typing.planFails(index + 1, quote(piece), causeOf(voice, error)));
    }
  }
  return { moves };
}

/** Reads a typed plan. A wrong one says which move fails, and why. */
export function readPlan(voice: MatchVoice, view: PublicView, text: string): Idea {
  const pieces = piecesOf(text).filter((piece) => tokensOf(piece).length > 0);
  return readSteps(voice, view, pieces, pieces.length === 1);
}

/** The next moves that could be typed, whole: the actions here, then where to go. */
function nextSteps(voice: MatchVoice, view: PublicView): Named<string>[] {
  const namesOf = (verb: Verb | 'go', move: Partial<Move>): string[] => {
    const slot = (['city', 'colour', 'card'] as const).find((each) => move[each]);
    const objects = (slot && namesFor(voice, slot).find(({ value }) => value === move[slot])?.names) ?? [''];
    return [
      ...(OPENERS.find(({ value }) => value === verb)?.names ?? []).flatMap((name) =>
        objects.map((object) => `${name} ${object}`),
      ),
      ...objects,
    ];
  };
  const verbs = [...new Set(view.players.flatMap((_, seat) => choices(view, seat).options))];
  const steps = verbs.map((verb) =>
    completionsOf(view, verb, 50).map((move) => ({
      // In a plan, a comma ends the move.
      value: formatMove(move)
        .replaceAll(',', ' ')
        .replace(/^erect/, 'build'),
      names: [
        formatMove(move),
        ...namesOf(verb, move),
        ...(move.structure ? [`build ${move.structure}`] : []),
        ...(FREE_TRAVEL.some((free) => free === verb) ? namesOf('go', move) : []),
      ],
    })),
  );
  const far = routes(view, view.active, FREE_TRAVEL).filter(({ moves }) => moves.length > 1);
  const trips = far.map(({ city }) => ({ value: `go ${city}`, names: namesOf('go', { city }) }));
  // Short lists first, so that forty-seven flights do not hide the one cure.
  return [...steps, trips].sort((a, b) => a.length - b.length).flat();
}

/** Discord takes no suggestion longer than this. */
const LONGEST_SUGGESTION = 100;

function continuations(voice: MatchVoice, start: PublicView, done: readonly string[], typing: string): string[][] {
  const idea = readSteps(voice, start, done, false);
  const { view, reachesUnseen } = rehearse(start, 'moves' in idea ? idea.moves : []);
  const next = reachesUnseen ? [] : suggestNames(tokensOf(typing).join(' '), nextSteps(voice, view));
  return next.map((step) => [...done, step]);
}

/** Completes a typed plan move by move. Each suggestion is the whole plan so far. */
export function suggestPlan(voice: MatchVoice, start: PublicView, text: string): string[] {
  const pieces = piecesOf(text);
  const typing = pieces.pop() ?? '';
  const done = pieces.filter((piece) => tokensOf(piece).length > 0);
  const plans = continuations(voice, start, done, typing);
  // Once a move is whole, the next one is offered with no need to type a separator.
  const whole = plans.length === 1 ? plans[0] : plans.find((plan) => fold(plan.at(-1) ?? '') === fold(typing));
  return [...plans, ...(whole ? continuations(voice, start, whole, '') : [])]
    .map((plan) => plan.join('; '))
    .filter((plan) => plan.length <= LONGEST_SUGGESTION)
    .slice(0, MAX_OPTIONS);
}
