import { isEndAhead } from '../../advisor/index.js';
import {
  actorOf,
  apply,
  type Game,
  isActionPhase,
  type Move,
  publicView,
  reveals,
  waitingFor,
} from '../../engine/index.js';
import { formatMove } from '../../notation/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import { noteUndone } from '../proposals/proposal.js';
import { holderAt, isPerson } from '../seats/holders.js';
import type { Match } from './match.js';
import { freshTurn, gameOf } from './match.js';
import type { Entry, Play } from './turn.js';

function setGame(match: Match, game: Game): void {
  match.view = publicView(game);
  match.secret.hidden = game.hidden;
  match.counter += 1;
}

/** What has been played so far stays played. */
export function sealUndo(match: Match): void {
  match.secret.undo = [];
  match.undoer = null;
}

/** Another player's decision may rest on the moves so far. */
export function noteDecision(match: Match, person: PersonKey | null): void {
  if (match.undoer !== person) sealUndo(match);
}

export function closeTurn({ match, turns }: MatchChange): void {
  turns.push({ ...match.turn, person: holderAt(match, match.turn.seat), view: match.view });
}

function openTurn({ match, settings }: MatchChange): void {
  match.turn = { number: match.view.turn, seat: match.view.active, entries: [], copy: 0 };
  match.thisTurn = freshTurn(settings);
  match.planning.pollSince = null;
  match.planning.recount = null;
}

function step({ match, facts }: MatchChange, entry: Entry, move: Move): void {
  const result = apply(gameOf(match), move);
  if (!result.ok) deny({ why: 'illegal', move, refusal: result.refusal });
  setGame(match, result.game);
  entry.moves.push(formatMove(move));
  entry.facts.push(...result.facts);
  facts.push(...result.facts);
}

function onBehalf(match: Match, moves: readonly Move[], by: PersonKey | null): Pick<Entry, 'standIn' | 'decidedFor'> {
  const actors = new Set(moves.map((move) => actorOf(match.view, move.verb, move)));
  const seats = [...actors].filter((seat) => by !== null && holderAt(match, seat) !== by);
  const decidedFor = seats.filter((seat) => seat !== match.view.active);
  return { ...(seats.includes(match.view.active) && { standIn: true }), ...(decidedFor.length > 0 && { decidedFor }) };
}

/** Plays moves that everyone concerned has agreed to, and writes them in the turn's log. */
export function playMoves(change: MatchChange, { moves, by, proposal, endsTurn, reasons }: Play): void {
  const { match } = change;
  const before = {
    game: gameOf(match),
    entries: match.turn.entries.length,
    ...(proposal !== undefined && { proposal }),
  };
  const entry: Entry = {
    by,
    moves: [],
    facts: [],
    ...(proposal === undefined ? onBehalf(match, moves, by) : { viaPlan: true }),
    ...(reasons?.length && { reasons }),
  };
  for (const move of moves)
    if (proposal !== undefined && isEndAhead(match.view, move)) match.thisTurn.endsAtActions = match.view.actionsLeft;
    else step(change, entry, move);
  const hasEnded = moves.some(({ verb }) => verb === 'end');
  const isSpent = !hasEnded && (endsTurn === 'always' || (endsTurn === 'when-spent' && match.view.actionsLeft === 0));
  if (isSpent && waitingFor(match.view)?.for === 'action') step(change, entry, { verb: 'end' });
  else if (isSpent && isActionPhase(match.view)) match.thisTurn.endsAtActions = match.view.actionsLeft;
  match.turn.entries.push(entry);

  const isReversible = !entry.facts.some(reveals);
  // A discard that was named ahead rests on nobody's new decision, so it is undone with the move that caused it.
  const isNamedDiscard = by === null && proposal === undefined && moves.every(({ verb }) => verb === 'discard');
  if (isReversible && isPerson(by)) {
    noteDecision(match, by);
    match.secret.undo.push(before);
    match.undoer = by;
  } else if (!isReversible || !isNamedDiscard) sealUndo(match);
  if (match.view.turn !== match.turn.number) {
    closeTurn(change);
    openTurn(change);
  }
}

export function undo({ match }: MatchChange, person: PersonKey): void {
  const point = match.secret.undo.pop() ?? deny('nothing-to-undo');
  if (match.undoer !== person) deny('not-your-undo');
  setGame(match, point.game);
  match.turn.entries.length = point.entries;
  if (point.proposal !== undefined) noteUndone(match, point.proposal);
  match.pending.consent = null;
  match.thisTurn.endsAtActions = null;
  // Whom the window asks depends on the cards that are kept.
  if (waitingFor(match.view)?.for === 'discard') match.pending.window = null;
  if (match.secret.undo.length === 0) sealUndo(match);
}
