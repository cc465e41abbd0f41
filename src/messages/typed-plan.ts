import { type Aim, completionsOf, FREE_TRAVEL, movesToward, rehearse, routes } from '../advisor/index.js';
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
import { Denied, deny, type Idea } from '../table/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  fold,
  keywords,
  type Named,
  suggestNames,
  tellRefusal,
  VERB_NAMES,
} from '../text/index.js';
import { aimText, optionName } from './labels.js';
import { follow, pathTo } from './paths.js';
import { MAX_OPTIONS } from './reply.js';
import { namesFor, quote, readDetails, readFirst, seatNames, tokensOf, Unclear } from './typed.js';
import { type MatchVoice, whoIn } from './voice.js';

const separator = (): RegExp => new RegExp(String.raw`[;,\n→]|\b(?:${keywords('separators').join('|')})\b`, 'i');

const piecesOf = (text: string): string[] => text.split(separator()).map((piece) => piece.trim());

const OPENERS: readonly Named<Verb | 'go'>[] = [
  ...VERB_NAMES.filter(({ value }) => value !== 'continue'),
  { value: 'go', names: keywords('go') },
];

/** Reads the cities, colours and seats that an aim names, in any order. */
function readAim(voice: MatchVoice, view: PublicView, verb: Verb | 'go', typed: readonly string[]): Aim | null {
  const all = [...CITY_NAMES, ...COLOUR_NAMES, ...seatNames(voice)] as Named<string | number>[];
  const named: (string | number)[] = [];
  for (let tokens = typed.filter((token) => !token.endsWith('=')); tokens.length > 0; ) {
    const [value, rest] = readFirst(voice, tokens, all, (each) =>
      optionName(voice, whoIn(voice), 'pawn', each as never),
    );
    named.push(value);
    tokens = rest;
  }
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
  if (verb === 'give' && what && seats.length > 0) {
    return {
      kind: 'pass',
      from: second === undefined ? ((city && holderOf(view, city)) ?? view.active) : first,
      to: second ?? first,
      what,
    };
  }
  return verb !== 'go' && isEvent(verb) ? { kind: 'event', card: verb } : null;
}

/** One step of a typed plan: a move, or an aim such as "go Lima" and "treat Cairo" that leaves the way to the bot. */
function readStep(voice: MatchVoice, view: PublicView, piece: string): Move | Aim {
  const { words } = voice;
  const tokens = tokensOf(piece);
  const isAim = keywords('aim').includes(fold(tokens[0] ?? ''));
  const [verb, rest] = readFirst(voice, tokens.slice(Number(isAim)), OPENERS, (each) =>
    each === 'go' ? (words.typing.go[0] ?? each) : words.verbs[each],
  );
  const namesPlace = (verb === 'treat' || verb === 'build') && rest.length > 0 && !rest[0]?.endsWith('=');
  const aim = isAim || verb === 'go' || namesPlace ? readAim(voice, view, verb, rest) : null;
  if (aim) return aim;
  if (isAim || verb === 'go') throw new Unclear(words.typing.notAnAim);

  const wanted = readDetails(voice, view, { verb }, rest);
  // As in the notation, the pawn and the receiver of an event are the actor's own unless named.
  const own = RULES[verb].mayTake?.find((slot) => slot === 'pawn' || slot === 'to');
  const { move, question } = follow(view, pathTo(view, own ? { [own]: actorOf(view, verb), ...wanted } : wanted));
  if (question) throw new Unclear(tellRefusal(words, { rule: 'missing', verb, slot: question.slot }, whoIn(voice)));
  return move;
}

function causeOf(voice: MatchVoice, error: unknown): string {
  if (error instanceof Unclear) return error.message;
  if (error instanceof Denied && error.denial.why === 'illegal')
    return tellRefusal(voice.words, error.denial.refusal, whoIn(voice));
  if (error instanceof Denied && error.denial.why === 'no-use')
    return voice.words.denials['no-use'](error.denial, whoIn(voice));
  throw error;
}

function readSteps(voice: MatchVoice, start: PublicView, pieces: readonly string[], keepsAim: boolean): Idea {
  const moves: Move[] = [];
  for (const [index, piece] of pieces.entries()) {
    const { view, reachesUnseen } = rehearse(start, moves);
    if (reachesUnseen) deny('past-unseen-card');
    try {
      const step = readStep(voice, view, piece);
      if ('kind' in step && keepsAim) return { aim: step };
      const next = 'kind' in step ? movesToward(view, step) : [step];
      if (!next) throw new Unclear(voice.words.typing.outOfReach(aimText(voice, whoIn(voice), step as Aim)));
      moves.push(...next);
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
      value: formatMove(move),
      names: [formatMove(move), ...namesOf(verb, move)],
    })),
  );
  const far = routes(view, view.active, FREE_TRAVEL).filter(({ moves }) => moves.length > 1);
  const trips = far.map(({ city }) => ({ value: `go ${city}`, names: namesOf('go', { city }) }));
  // Short lists first, so that forty-seven flights do not hide the one cure.
  return [...steps, trips].sort((a, b) => a.length - b.length).flat();
}

/** Completes a typed plan move by move. Each suggestion is the whole plan so far. */
export function suggestPlan(voice: MatchVoice, start: PublicView, text: string): string[] {
  const pieces = piecesOf(text);
  const typing = pieces.pop() ?? '';
  const done = pieces.filter((piece) => tokensOf(piece).length > 0);
  const idea = readSteps(voice, start, done, false);
  const { view, reachesUnseen } = rehearse(start, 'moves' in idea ? idea.moves : []);
  const next = reachesUnseen ? [] : suggestNames(tokensOf(typing).join(' '), nextSteps(voice, view));
  // Discord takes no suggestion longer than this.
  return next
    .map((step) => [...done, step].join('; '))
    .filter((plan) => plan.length <= 100)
    .slice(0, MAX_OPTIONS);
}
