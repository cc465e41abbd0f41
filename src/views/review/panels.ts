import type { Review, Reviewed, TurningPoint } from '../../advisor/index.js';
import type { Move } from '../../engine/index.js';
import { canPlayOn } from '../../table/index.js';
import { tellReason } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, type Row } from '../components/controls.js';
import { whoIn } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { planText } from '../moves/labels.js';
import { graphOf, summaryOf } from './summary.js';

/** Which of a turning point's two lines its map shows. */
export const REVIEW_LINES = ['better', 'played'] as const;

type Line = (typeof REVIEW_LINES)[number];

/** Handing the game on to the decks goes without saying, unless it is all that was done. */
function lineText(context: MatchViewContext, turn: number, moves: readonly Move[]): string {
  const { view } = context.match;
  // Turns go round the seats, so counting back from the last gives whose this one was.
  const active = (view.active + (view.players.length - 1) * (view.turn - turn)) % view.players.length;
  const deeds = moves.filter(({ verb }) => verb !== 'end' && verb !== 'continue');
  if (deeds.length === 0 && moves[0]?.verb === 'continue') return context.words.review.passed;
  return planText(context, whoIn(context), deeds.length > 0 ? deeds : moves, active);
}

// The game is named among the words and not in the stamp, since it may be over and another in its place.
function pageRows({ match, words }: MatchViewContext, { turningPoints }: Review, open: number | null): Row[] {
  const { buttons } = words.review;
  return buttonRows(
    open !== null && button(controlId(null, ['review', match.id, 'graph']), buttons.graph),
    ...turningPoints.map(
      ({ turn }) => turn !== open && button(controlId(null, ['review', match.id, turn]), buttons.turn(turn)),
    ),
  );
}

export function reviewPanel(context: MatchViewContext, { review, wasHurried }: Reviewed): Reply {
  const { words, language, settings } = context;
  const { turningPoints, bestTurn } = review;
  return {
    content: lines(
      `## ${words.review.title}`,
      wasHurried && `⚠️ ${words.review.hurried}`,
      ...summaryOf(words, review),
      ...turningPoints.map(({ turn, gain }) => `- ${words.review.turningPoint(turn, gain)}`),
      bestTurn && `⭐ ${words.review.bestTurn(bestTurn.turn, lineText(context, bestTurn.turn, bestTurn.moves))}`,
      bestTurn && `-# ${words.story.why([tellReason(words, bestTurn.reason, whoIn(context))])}`,
      `-# ${words.review.method}`,
    ),
    rows: pageRows(context, review, null),
    graph: graphOf(review, language, settings.theme),
  };
}

export function turningPointPanel(context: MatchViewContext, review: Review, point: TurningPoint, line: Line): Reply {
  const { match, words, language, settings } = context;
  const { turn, earlier, played, better, chance, gain, reason, view } = point;
  const other = line === 'better' ? 'played' : 'better';
  const hasEarlier = earlier.some(({ verb }) => verb !== 'continue');
  return {
    content: lines(
      `### ${words.review.turningPoint(turn, gain)}`,
      hasEarlier && `-# ${words.review.earlier(lineText(context, turn, earlier))}`,
      words.review.played(lineText(context, turn, played)),
      `**${words.review.better(lineText(context, turn, better))}**`,
      `-# ${words.story.why([tellReason(words, reason, whoIn(context))])}`,
      `-# ${words.review.difference(chance - gain, chance)}`,
      `-# ${words.review.shown[line]}`,
    ),
    rows: [
      ...buttonRows(
        button(controlId(null, ['review', match.id, turn, other]), words.review.buttons[other]),
        canPlayOn(match) &&
          button(controlId(null, ['play-on', match.id, turn]), words.review.buttons.playOn, 'primary'),
      ),
      ...pageRows(context, review, turn),
    ],
    scene: {
      view,
      language,
      theme: settings.theme,
      changes: [],
      plan: line === 'better' ? point.betterFacts : point.playedFacts,
    },
  };
}
