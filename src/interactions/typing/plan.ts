import type { PublicView } from '../../engine/index.js';
import { Denied, type Idea } from '../../table/index.js';
import { tellRefusal } from '../../text/index.js';
import { quote, whoIn } from '../../views/index.js';
import { type Clause, clausesOf } from './clauses.js';
import { Course } from './course.js';
import { type Typist, Unclear, unclear } from './names.js';
import { sentenceOf } from './sentence.js';
import { addMoves, aimOf, withFare } from './steps.js';
import { termsOf } from './terms.js';
import { tidy } from './tokens.js';

// A plan is read in stages: text → tokens → terms → clauses → sentences → aims and moves.

function causeOf(context: Typist, error: unknown): string {
  const { words } = context;
  if (error instanceof Unclear) return error.message;
  if (!(error instanceof Denied)) throw error;
  const { denial } = error;
  if (denial.why === 'illegal') {
    const { refusal } = denial;
    const isOverLimit = refusal.rule === 'not-now' && refusal.waiting.for === 'discard';
    const advice = isOverLimit && words.typing.addDiscard;
    return [tellRefusal(words, refusal, whoIn(context)), advice].filter(Boolean).join(' ');
  }
  if (denial.why === 'illegal-plan' || denial.why === 'not-overdue') throw error;
  const said: string | ((it: never, who: (seat: number) => string) => string) = words.denials[denial.why];
  return typeof said === 'string' ? said : said(denial as never, whoIn(context));
}

/** Follows a typed plan on a course. With `keepsAim`, a plan that is one aim is given back as that. */
export function followPlan(course: Course, typed: string, keepsAim: boolean): Idea {
  const { context } = course;
  const text = tidy(typed);
  const clauses = clausesOf(termsOf(context, course.view.active, text));
  const inStep = <T>(at: number, { start, end }: Clause, read: (words: string) => T): T => {
    const words = text.slice(start, end);
    try {
      return read(words);
    } catch (error) {
      return unclear(context.words.typing.planFails(at + 1, quote(words), causeOf(context, error)));
    }
  };
  // A word that is not understood comes first, since it may be why an earlier move looks wrong.
  const sentences = clauses.map((clause, at) => ({
    clause,
    sentence: inStep(at, clause, (words) => sentenceOf(context, words, clause)),
  }));
  const isAlone = keepsAim && sentences.length === 1;
  for (const [at, { clause, sentence }] of sentences.entries()) {
    const next = sentences[at + 1];
    const paid = next && withFare(course, sentence, next.sentence, sentences[at + 2]?.sentence);
    if (paid) {
      next.sentence = paid;
      continue;
    }
    const aim = inStep(at, clause, () => {
      course.needOpen();
      const found = aimOf(course, sentence, isAlone);
      if (!found) addMoves(course, sentence);
      else if (!isAlone) course.reach(found);
      return found;
    });
    if (aim && isAlone) return { aim };
  }
  return { moves: course.moves };
}

/** Reads a typed plan. Every word has its part in it, or the refusal says which move fails, and why. */
export const readPlan = (context: Typist, view: PublicView, text: string): Idea =>
  followPlan(new Course(context, view), text, true);

/** Whether the whole text says "pass". */
export function isPass(context: Typist, typed: string): boolean {
  const [clause, other] = clausesOf(termsOf(context, context.match.view.active, tidy(typed)));
  const isPlain = clause?.terms.every((term) => term.verbs.length > 0 || /^(i|ich)$/i.test(term.text));
  return clause?.verb === 'pass' && !other && isPlain === true;
}
