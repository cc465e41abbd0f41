import { type Aim, isMet, movesToward, obstacleTo, rehearse } from '../advisor/index.js';
import type { Move, PublicView } from '../engine/index.js';
import { Denied, type Idea } from '../table/index.js';
import { keywords, tellRefusal } from '../text/index.js';
import { aimText } from './labels.js';
import { quote, tokensOf, Unclear } from './typed.js';
import { readStep } from './typed-step.js';
import { type MatchVoice, whoIn } from './voice.js';

const separator = (): RegExp => new RegExp(String.raw`[;,\n→]|\b(?:${keywords('separators').join('|')})\b`, 'i');

export const piecesOf = (text: string): string[] => text.split(separator()).map((piece) => piece.trim());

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

export function readSteps(voice: MatchVoice, start: PublicView, pieces: readonly string[], keepsAim: boolean): Idea {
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
