import { completionsOf, FREE_TRAVEL, rehearse, routes } from '../../advisor/index.js';
import {
  choices,
  isColour,
  isHandCard,
  isStructure,
  type Move,
  type PublicView,
  type Verb,
} from '../../engine/index.js';
import { formatMove } from '../../notation/index.js';
import { fold, type Named, suggestNames } from '../../text/index.js';
import type { MatchViewContext } from '../../views/context.js';
import { MAX_OPTIONS, plainWho } from '../../views/index.js';
import { optionName } from '../../views/moves/labels.js';
import { namesFor, tokensOf } from './names.js';
import { piecesOf, readSteps } from './plan.js';
import { OPENERS } from './plan-step.js';

/** A move as its reader would type it. English has the notation's words for all but `erect`. */
function spelt(context: MatchViewContext, move: Move): string {
  const { words, language } = context;
  // In a plan, a comma ends the move.
  const notation = formatMove(move).replaceAll(',', ' ');
  if (language === 'en') return notation.replace(/^erect\b/, 'build');
  const details = notation.split(' ');
  const names = details
    .slice(details.indexOf(move.verb) + 1)
    .map((word) =>
      isHandCard(word) || isColour(word) || isStructure(word)
        ? optionName(context, plainWho(context), 'card', word)
        : word,
    );
  return [words.typing.openers[move.verb] ?? words.verbs[move.verb], ...names].join(' ');
}

/** The next moves that could be typed, whole: the actions here, then where to go. */
function nextSteps(context: MatchViewContext, view: PublicView): Named<string>[] {
  const namesOf = (verb: Verb | 'go', move: Partial<Move>): string[] => {
    const slot = (['city', 'colour', 'card', 'structure'] as const).find((each) => move[each]);
    const objects = (slot && namesFor(context, slot).find(({ value }) => value === move[slot])?.names) ?? [''];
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
      value: spelt(context, move),
      names: [
        spelt(context, move),
        formatMove(move),
        ...namesOf(verb, move),
        ...(FREE_TRAVEL.some((free) => free === verb) ? namesOf('go', move) : []),
      ],
    })),
  );
  const far = routes(view, view.active, FREE_TRAVEL).filter(({ moves }) => moves.length > 1);
  const trips = far.map(({ city }) => ({ value: context.words.typing.trip(city), names: namesOf('go', { city }) }));
  // Short lists first, so that forty-seven flights do not hide the one cure.
  return [...steps, trips].sort((a, b) => a.length - b.length).flat();
}

/** Discord takes no suggestion longer than this. */
const LONGEST_SUGGESTION = 100;

function continuations(
  context: MatchViewContext,
  start: PublicView,
  done: readonly string[],
  typing: string,
): string[][] {
  const idea = readSteps(context, start, done, false);
  const { view, reachesUnseen } = rehearse(start, 'moves' in idea ? idea.moves : []);
  const next = reachesUnseen ? [] : suggestNames(tokensOf(typing).join(' '), nextSteps(context, view));
  return next.map((step) => [...done, step]);
}

/** Completes a typed plan move by move. Each suggestion is the whole plan so far. */
export function suggestPlan(context: MatchViewContext, start: PublicView, text: string): string[] {
  const pieces = piecesOf(text);
  const typing = pieces.pop() ?? '';
  const done = pieces.filter((piece) => tokensOf(piece).length > 0);
  const plans = continuations(context, start, done, typing);
  // Once a move is whole, the next one is offered with no need to type a separator.
  const whole = plans.length === 1 ? plans[0] : plans.find((plan) => fold(plan.at(-1) ?? '') === fold(typing));
  return [...plans, ...(whole ? continuations(context, start, whole, '') : [])]
    .map((plan) => plan.join('; '))
    .filter((plan) => plan.length <= LONGEST_SUGGESTION)
    .slice(0, MAX_OPTIONS);
}
