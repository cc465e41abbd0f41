import { completionsOf, freeRoute } from '../../advisor/index.js';
import { isTravel, type Move, type Refusal, type Verb } from '../../engine/index.js';
import { awaitedPeople, type Denial, holderAt, isSeated, type PersonKey, playerOf } from '../../table/index.js';
import { tellRefusal, type Who } from '../../text/index.js';
import { coverRow, ownRows } from '../board/controls.js';
import { nearestStation } from '../board/guidance.js';
import { waitingLine } from '../board/waiting.js';
import { wayOn } from '../campaign/way-on.js';
import { nameOf, when, whoIn } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import { type MatchViewContext, type ViewContext, withMatch } from '../context.js';
import { moveText } from '../moves/labels.js';
import { moverOf } from '../moves/mover.js';
import { lobbyPost, secondSeatOffer } from '../posts/lobby.js';

/** The denials after which it helps to know what the game is waiting for. */
const ABOUT_TIMING: readonly string[] = [
  'not-yours',
  'not-your-plan',
  'not-now',
  'paused',
  'no-window',
  'not-asked',
  'not-your-consent',
  'nothing-to-cover',
  'covered',
];

const FARE_RULES: readonly Refusal['rule'][] = [
  'needs-card',
  'needs-station',
  'not-linked',
  'no-pawn-there',
  'rioting',
  'grounded',
  'scarred',
];
const MAX_ALTERNATIVES = 4;

function byRoad({ match: { view }, words }: MatchViewContext, { city, pawn }: Move, { rule }: Refusal): string | null {
  const route = FARE_RULES.includes(rule) && city && freeRoute(view, pawn ?? view.active, city, ['drive']);
  return route ? words.travel.byRoad(route.moves.length, view.actionsLeft) : null;
}

/** What would work in place of a move that was refused. */
function adviceOn(game: MatchViewContext, move: Move, refusal: Refusal): string | null {
  const { match, words } = game;
  if (isTravel(move.verb)) return byRoad(game, move, refusal);
  if (refusal.rule === 'needs-station') return nearestStation(game);
  const isSharing = move.verb === 'give' || move.verb === 'take';
  const verbs: readonly Verb[] = isSharing ? ['give', 'take'] : [move.verb];
  const others = verbs.flatMap((verb) => completionsOf(match.view, verb, MAX_ALTERNATIVES + 1));
  if (others.length > MAX_ALTERNATIVES) return null;
  if (others.length > 0) return words.steps.wouldWork(others.map((other) => moveText(game, whoIn(game), other)));
  return isSharing && refusal.rule === 'not-held' ? words.steps.shareRule : null;
}

function sentence(context: ViewContext, denial: Denial, who: Who): string {
  const { words } = context;
  if (denial.why === 'illegal') return tellRefusal(words, denial.refusal, who);
  if (denial.why === 'illegal-plan') {
    return words.typing.planFails(
      denial.index + 1,
      moveText(context, who, denial.move),
      tellRefusal(words, denial.refusal, who),
    );
  }
  if (denial.why === 'not-overdue')
    return words.notOverdue(who(denial.seat), denial.at === null ? null : when(denial.at));
  const said: string | ((it: never, who: Who) => string) = words.denials[denial.why];
  return typeof said === 'string' ? said : said(denial as never, who);
}

/** While a seat is covered, the game waits for whoever covers it. */
const whoPlays =
  (game: MatchViewContext): Who =>
  (seat) => {
    const player = playerOf(game.match, seat);
    return player === holderAt(game.match, seat) ? whoIn(game)(seat) : nameOf(game, player);
  };

/** A private refusal: the cause, and what would work. */
export function denialReply(context: ViewContext, me: PersonKey | null, denial: Denial): Reply {
  const { current } = context.room;
  const next = wayOn(context, me, denial);
  if (next) return { ...next, content: lines(sentence(context, denial, String), ...next.content.split('\n')) };
  if (current?.phase === 'lobby' && denial.why === 'needs-players' && me && isSeated(current, me))
    return secondSeatOffer(context, current);
  if (current?.phase === 'lobby' && denial.why === 'stale') {
    const lobby = lobbyPost(context, current);
    return { content: lines(context.words.denials.stale, lobby.content), rows: lobby.rows ?? [] };
  }
  if (current?.phase !== 'play') return { content: sentence(context, denial, (seat) => String(seat + 1)) };

  const game = withMatch(context, current);
  const isTiming = ABOUT_TIMING.includes(denial.why === 'illegal' ? denial.refusal.rule : denial.why);
  const text = sentence(context, denial, isTiming ? whoPlays(game) : whoIn(game));
  if (current.ending) return { content: denial.why === 'stale' ? context.words.denials['game-over'] : text };
  if (denial.why === 'stale') {
    const isAwaited = me !== null && awaitedPeople(current).includes(me);
    return { content: lines(text, waitingLine(game)), rows: ownRows(moverOf(game, null), isAwaited) };
  }
  // A proposal is for a turn, and not for a choice that breaks into one.
  const isProposable = denial.why === 'not-yours' && current.pending.wait.kind === 'turn';
  const advice =
    denial.why === 'illegal'
      ? adviceOn(game, denial.move, denial.refusal)
      : isProposable && context.words.steps.suggestIt;
  const rows = denial.why === 'not-yours' && me && isSeated(current, me) ? coverRow(moverOf(game, null)) : [];
  return {
    content: lines([text, advice].filter(Boolean).join(' '), isTiming && waitingLine(game)),
    ...(rows.length > 0 && { rows }),
  };
}
