import { isOffered, progressOf } from '../../advisor/index.js';
import { activePlayer, type Board, cubesIn, hasStation, holderOf, isWindow, waitingFor } from '../../engine/index.js';
import { readGame } from '../../notation/index.js';
import { type Change, type MatchChange, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import type { Actor } from '../request.js';
import { isSeated } from '../seats/holders.js';
import { HOUR } from '../settings.js';
import { beginMatch } from './start.js';

/** One cure is missing. Four turns meet treating, sharing, an epidemic, an event, a flight and the cure. */
export const TUTORIAL = {
  seed: 'tutorial',
  position: {
    players: [
      { role: 'medic', hand: ['washington'] },
      { role: 'scientist', hand: ['essen', 'madrid'] },
    ],
    cured: ['yellow', 'black', 'red'],
    cubes: { chicago: { blue: 3 }, paris: { blue: 1 }, lagos: { yellow: 1 }, cairo: { black: 1 }, tokyo: { red: 1 } },
    playerDeck: [
      ...['lima', 'one-quiet-night', 'epidemic', 'milan', 'delhi', 'seoul', 'london', 'osaka'],
      ...['paris', 'cairo', 'montreal', 'tokyo', 'new-york', 'sydney', 'chicago', 'lagos'],
    ],
    infectionDeck: ['paris', 'cairo', '...', 'lima'],
  },
};

/** A tutorial never keeps a channel from a real game: it ends for its own player, or once it has been left lying. */
export const givesWay = ({ match, world }: MatchChange, actor: Actor): boolean =>
  match.setup.occasion === 'tutorial' && (isSeated(match, actor.key) || world.now - match.clock.touchedAt >= HOUR);

export function startTutorial(change: Change, actor: Actor): void {
  const running = runningMatch(change);
  if (change.table.current?.phase === 'lobby' || (running && !givesWay(running, actor))) deny('channel-in-use');
  const terms = {
    id: change.fresh.id,
    seed: TUTORIAL.seed,
    people: [actor.key, actor.key],
    rules: { epidemics: 1, roles: [] },
  };
  beginMatch(
    change,
    { ...terms, occasion: 'tutorial', level: 'beginner', standing: 'unscored' },
    { game: readGame(TUTORIAL).start, facts: [] },
  );
}

const cityOf = (board: Board): string => activePlayer(board).city;

/** The first that fits is shown, so that the lessons follow a player who goes their own way. */
const LESSONS = {
  window: (board) => isWindow(waitingFor(board)?.for ?? 'action') && isOffered(board, 'one-quiet-night'),
  discard: (board) => waitingFor(board)?.for === 'discard',
  cure: (board) => isOffered(board, 'cure'),
  end: (board) => board.actionsLeft === 0,
  treat: (board) => board.turn === 1 && cubesIn(board, activePlayer(board).city, 'blue') > 0,
  move: (board) => board.turn === 1 && cubesIn(board, 'chicago', 'blue') > 0,
  meet: (board) => board.active === 0 && holderOf(board, 'washington') === 0 && cityOf(board) !== 'washington',
  take: (board) => board.active === 1 && isOffered(board, 'take'),
  follow: (board) =>
    board.active === 1 && holderOf(board, 'washington') === 0 && board.players[0]?.city === 'washington',
  station: (board) =>
    board.active === 1 && holderOf(board, 'washington') === 1 && !hasStation(board, activePlayer(board).city),
  fly: (board) => board.active === 0 && holderOf(board, 'lima') === 0 && cubesIn(board, 'lima', 'yellow') > 0,
} as const satisfies Record<string, (board: Board) => boolean>;

export type Lesson = keyof typeof LESSONS | 'short' | 'ready' | 'free';

export function lessonFor(board: Board): Lesson {
  const lesson = (Object.keys(LESSONS) as (keyof typeof LESSONS)[]).find((name) => LESSONS[name](board));
  if (lesson) return lesson;
  const isOnCourse = board.turn <= 3 && (holderOf(board, 'washington') === 1 || cityOf(board) === 'washington');
  if (!isOnCourse) return 'free';
  const { held, needed } = progressOf(board, 1, 'blue');
  if (board.active === 1) return held < needed ? 'short' : 'free';
  return held < needed ? 'end' : 'ready';
}
