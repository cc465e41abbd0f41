import { completionsOf, FREE_TRAVEL, routes } from '../../advisor/index.js';
import {
  actorOf,
  choices,
  isEvent,
  isListSlot,
  type Move,
  type Option,
  type PublicView,
  RULES,
  type Slot,
  seatsOf,
} from '../../engine/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  EVENT_NAMES,
  fold,
  OPENER_NAMES,
  type Opener,
  STRUCTURE_NAMES,
  suggestNames,
} from '../../text/index.js';
import { MAX_OPTIONS, optionName, roleAt } from '../../views/index.js';
import { Course } from './course.js';
import { slotsOf } from './details.js';
import { GRAMMARS } from './lexicon.js';
import type { Typist } from './names.js';
import { followPlan } from './plan.js';
import { LONGEST_SUGGESTION } from './suggestions.js';
import { type Token, tidy, tokensOf } from './tokens.js';

/** A move as its reader would type it. English has the notation's words, and a seat goes by its role. */
export function spelt(context: Typist, view: PublicView, move: Move): string {
  const { words, language } = context;
  const { verb } = move;
  const who = (seat: number): string => {
    const twins = seatsOf(view).filter((other) => roleAt(context, other) === roleAt(context, seat));
    return twins.length > 1 ? String(seat + 1) : roleAt(context, seat);
  };
  const nameOf = (slot: Slot, option: Option): string =>
    language === 'en' && typeof option === 'string' ? option : optionName(context, who, slot, option);
  const details = slotsOf(verb).flatMap((slot) => {
    const isOwn =
      (slot === 'pawn' || slot === 'to') && !RULES[verb].takes.includes(slot) && move[slot] === actorOf(view, verb);
    const names = [move[slot] ?? []].flat().map((option) => nameOf(slot, option));
    const phrase = words.details[verb === 'drive' && isListSlot(slot) ? 'pay' : slot];
    return names.length === 0 || isOwn ? [] : [phrase?.(names.join(' ')) ?? names.join(' ')];
  });
  const notation = isEvent(verb) ? `play ${verb}` : verb === 'erect' ? 'build' : verb;
  return [language === 'en' ? notation : (words.typing.openers[verb] ?? words.verbs[verb]), ...details].join(' ');
}

/** A move or a trip that could come next. */
interface Step {
  readonly openers: readonly Opener[];
  readonly object: string | undefined;
  readonly text: () => string;
}

const OBJECTS = [...CITY_NAMES, ...COLOUR_NAMES, ...EVENT_NAMES, ...STRUCTURE_NAMES];
/** Enough for a flight of any pawn to any city. */
const MAX_COMPLETIONS = 240;

function openersOf({ verb }: Move): Opener[] {
  if (verb === 'erect') return [verb, 'build'];
  if (verb === 'give' || verb === 'take') return [verb, 'share'];
  const isFree = FREE_TRAVEL.some((free) => free === verb);
  return [verb, ...(isFree ? ['go' as const] : []), ...(verb === 'direct' ? ['fly' as const] : [])];
}

/** The actions here, then where to go. Short lists come first, so that forty-seven flights do not hide the one cure. */
function nextSteps(context: Typist, view: PublicView): Step[] {
  const verbs = [...new Set(seatsOf(view).flatMap((seat) => choices(view, seat).options))];
  const moves = verbs
    .filter((verb) => verb !== 'continue')
    .map((verb) =>
      completionsOf(view, verb, MAX_COMPLETIONS).map((move) => ({
        openers: openersOf(move),
        object: move.city ?? move.colour ?? move.card ?? move.structure,
        text: () => spelt(context, view, move),
      })),
    );
  const trips = routes(view, view.active, FREE_TRAVEL)
    .filter((route) => route.moves.length > 1)
    .map(({ city }): Step => ({ openers: ['go'], object: city, text: () => context.words.typing.trip(city) }));
  return [...moves, trips].sort((a, b) => a.length - b.length).flat();
}

/** As in "Rapid Vaccine Deployment". */
const LONGEST_OPENER = 3;

/** The steps that the words of a half-typed move could become. The first few words may be its verb. */
function fitting(steps: readonly Step[], keys: readonly string[]): Step[] {
  if (keys.length === 0) return [...steps];
  const found = Array.from({ length: Math.min(keys.length, LONGEST_OPENER) + 1 }, (_, count) => {
    const [verb, rest] = [keys.slice(0, count).join(''), keys.slice(count).join('')];
    const openers = count > 0 ? suggestNames(verb, OPENER_NAMES) : null;
    const own = openers?.flatMap((opener) => steps.filter((step) => step.openers.includes(opener))) ?? steps;
    if (rest === '' || own.length === 0) return own;
    const named = suggestNames<string>(rest, OBJECTS).flatMap((object) => own.filter((step) => step.object === object));
    return named.length > 0 || count === 0
      ? named
      : own.filter((step) => keysIn(tokensOf(step.text())).join('').includes(rest));
  });
  return [...new Set(found.reverse().flat())];
}

const keywordOf = ({ key }: Token): string | undefined =>
  Object.values(GRAMMARS)
    .map((grammar) => grammar.get(key)?.keyword)
    .find(Boolean);

const SMALL_WORDS = ['filler', 'to', 'in', 'with', 'on', 'from'];

/** The words that tell moves apart. The last may be a name that is only begun. */
const keysIn = (tokens: readonly Token[], isOpen = false): string[] =>
  tokens
    .filter(
      (token, at) =>
        token.key && ((isOpen && at === tokens.length - 1) || !SMALL_WORDS.includes(keywordOf(token) ?? '')),
    )
    .map(({ key }) => key);

const isJoint = (token: Token): boolean =>
  (token.joint !== undefined && token.text !== '.') || ['and', 'then'].includes(keywordOf(token) ?? '');

/** Completes a typed plan move by move. Each suggestion is the whole plan so far. */
export function suggestPlan(context: Typist, start: PublicView, typed: string): string[] {
  const text = tidy(typed);
  if (text.length > LONGEST_SUGGESTION) return [];
  const tokens = tokensOf(text);
  const cut = tokens.findLastIndex(isJoint) + 1;
  const done = text
    .slice(0, tokens.slice(0, cut).find((_, at) => tokens.slice(at, cut).every(isJoint))?.start ?? 0)
    .trim();
  const course = new Course(context, start);
  followPlan(course, done, false);
  const after = (plan: string, steps: readonly Step[]): string[] =>
    steps.slice(0, MAX_OPTIONS).map((step) => [plan, step.text()].filter(Boolean).join('; '));

  const steps = course.isClosed ? [] : nextSteps(context, course.view);
  const typing = tokens.slice(cut);
  const begun = /\s$/.test(text) ? [] : fitting(steps, keysIn(typing, true));
  const next = begun.length > 0 ? begun : fitting(steps, keysIn(typing));
  // Once a move is whole, the next one is offered with no need to type a separator.
  const said = typing.map(({ key }) => key).join('');
  const whole = next.length === 1 ? next[0] : next.slice(0, MAX_OPTIONS).find((step) => fold(step.text()) === said);
  const plans = after(done, next);
  if (whole) {
    followPlan(course, whole.text(), false);
    plans.push(...after(after(done, [whole]).join(), course.isClosed ? [] : nextSteps(context, course.view)));
  }
  return plans.filter((plan) => plan.length <= LONGEST_SUGGESTION).slice(0, MAX_OPTIONS);
}
