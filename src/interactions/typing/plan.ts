import { type Aim, isMet, movesToward, obstacleTo, rehearse } from '../../advisor/index.js';
import type { Move, PublicView } from '../../engine/index.js';
import { Denied, type Idea } from '../../table/index.js';
import { keywords, tellRefusal } from '../../text/index.js';
import type { MatchViewContext } from '../../views/context.js';
import { quote, whoIn } from '../../views/index.js';
import { aimText } from '../../views/moves/labels.js';
import { tokensOf, Unclear } from './names.js';
import { readStep } from './plan-step.js';

const separator = (): RegExp => new RegExp(String.raw`[;,\n→]|\b(?:${keywords('separators').join('|')})\b`, 'i');

export const piecesOf = (text: string): string[] => text.split(separator()).map((piece) => piece.trim());

function causeOf(context: MatchViewContext, error: unknown): string {
  if (error instanceof Unclear) return error.message;
  if (error instanceof Denied && error.denial.why === 'illegal')
    return tellRefusal(context.words, error.denial.refusal, whoIn(context));
  if (error instanceof Denied && error.denial.why === 'no-use')
    return context.words.denials['no-use'](error.denial, whoIn(context));
  throw error;
}

function movesFor(context: MatchViewContext, view: PublicView, step: Move | Aim): Move[] {
  const { words } = context;
  if (!('kind' in step)) {
    const { failure } = rehearse(view, [step]);
    if (failure) throw new Unclear(tellRefusal(words, failure.refusal, whoIn(context)));
    return [step];
  }
  if (isMet(view, step)) {
    if (step.kind === 'go') return [];
    throw new Unclear(words.denials['aim-met']);
  }
  const refusal = obstacleTo(view, step)?.refusal;
  if (refusal) throw new Unclear(tellRefusal(words, refusal, whoIn(context)));
  const moves = movesToward(view, step);
  if (!moves) throw new Unclear(words.typing.outOfReach(aimText(context, whoIn(context), step)));
  return moves;
}

export function readSteps(
  context: MatchViewContext,
  start: PublicView,
  pieces: readonly string[],
  keepsAim: boolean,
): Idea {
  const moves: Move[] = [];
  for (const [index, piece] of pieces.entries()) {
    try {
      const { view, reachesUnseen } = rehearse(start, moves);
      if (reachesUnseen) throw new Unclear(context.words.denials['past-unseen-card']);
      const steps = readStep(context, view, piece);
      const [only, other] = steps;
      if (keepsAim && only && !other && 'kind' in only) return { aim: only };
      for (const step of steps) moves.push(...movesFor(context, rehearse(start, moves).view, step));
    } catch (error) {
      throw new Unclear(context.words.typing.planFails(index + 1, quote(piece), causeOf(context, error)));
    }
  }
  return { moves };
}

/** Reads a typed plan. A wrong one says which move fails, and why. */
export function readPlan(context: MatchViewContext, view: PublicView, text: string): Idea {
  const pieces = piecesOf(text).filter((piece) => tokensOf(piece).length > 0);
  return readSteps(context, view, pieces, pieces.length === 1);
}
