import type { Concern } from '../../advisor/index.js';
import { outbreakChance, placeOf, rehearse } from '../../advisor/index.js';
import type { Move, PublicView } from '../../engine/index.js';
import {
  BOT,
  boardFor,
  type Closing,
  hasVotes,
  holderAt,
  isAtFirstAction,
  isOpenToVotes,
  isSolo,
  lapseOf,
  offersEnd,
  openProposals,
  type PersonKey,
  type Proposal,
  peopleAt,
  playerOf,
  pollClosesAt,
  proposersOf,
  votersOf,
  waitingPlan,
} from '../../table/index.js';
import { say, tellRefusal } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { asText, nameOf, plainWho, when, whoIn } from '../components/names.js';
import { clip, lines } from '../components/reply.js';
import type { MatchViewContext, ViewContext } from '../context.js';
import { endTurnButton } from '../moves/actions.js';
import { cautionOf } from '../moves/cautions.js';
import { aimText, planText } from '../moves/labels.js';
import { moverOf } from '../moves/mover.js';
import type { PostContent } from '../posts/content.js';

export const VOTE_FOR = '👍';
export const VOTE_AGAINST = '👎';

/** "2 actions left; outbreak risk 31% → 12%". A risk that stays is left out. Nothing while the moves have to wait, as for a discard. */
export function resultText({ words }: ViewContext, view: PublicView, moves: readonly Move[]): string {
  const { view: after, failure } = rehearse(view, moves);
  if (failure) return '';
  if (after.status === 'won') return words.proposal.wins;
  const [from, to] = [words.percent(outbreakChance(view)), words.percent(outbreakChance(after))];
  return [after.actionsLeft > 0 && words.proposal.left(after.actionsLeft), from !== to && words.proposal.risk(from, to)]
    .filter(Boolean)
    .join('; ');
}

/** Playing a plan asks no question, so its message carries the warning. */
export const planWarning = (context: MatchViewContext, view: PublicView, moves: readonly Move[]): string | undefined =>
  cautionOf({ ...moverOf(context, null), view }, moves)?.warning;

/** A plan that plays itself ends the turn only if it says so, or leaves no action. */
export function leavesTurnOpen(view: PublicView, moves: readonly Move[]): boolean {
  const { view: after, failure, reachesUnseen } = rehearse(view, moves);
  return !failure && !reachesUnseen && after.status === 'playing' && after.actionsLeft > 0;
}

/** Whose votes count, by name. A number would differ from the reactions', which count the bot and onlookers too. */
function votersText(context: MatchViewContext, proposal: Proposal): string | false {
  const { match, words, settings } = context;
  const names = (voters: readonly PersonKey[]): string[] =>
    peopleAt(match)
      .filter((person) => voters.includes(person))
      .map((person) => nameOf(context, person));
  const { up, down } = votersOf(match, proposal);
  return hasVotes(context) && settings.votes !== 'crowd' && words.proposal.voters(names(up), names(down));
}

/** A plan that was left for a later turn asks nothing of anyone yet. */
const isLeftForLater = ({ match }: MatchViewContext, { playsItself, turn }: Proposal): boolean =>
  playsItself && turn > match.view.turn;

/** The board's one line about what the team has in mind. Each proposal has its own message. */
export function proposalsLine(context: MatchViewContext): string | false {
  const { match, words } = context;
  const [only, ...others] = openProposals(match).filter((proposal) => !isLeftForLater(context, proposal));
  if (!only) return false;
  if (others.length > 0) return `-# 💡 ${words.proposal.several(others.length + 1)}`;
  const who = plainWho(context);
  const what = asText(
    clip(only.aim ? aimText(context, who, only.aim) : planText(context, who, only.moves, only.seat), 70),
  );
  const later = only.turn > match.view.turn ? ` · ${words.turn.title(only.turn)}` : '';
  return `-# 💡 ${nameOf(context, only.by)}: ${what}${later}`;
}

const concernText = (context: MatchViewContext, concern: Concern): string =>
  say(context.words.concerns, concern.kind, concern, whoIn(context));

const heldBackText = (context: MatchViewContext, concern: Concern): string =>
  context.words.proposal.heldBack(concernText(context, concern));

function lapseText(context: MatchViewContext, lapse: Closing): string {
  const { words } = context;
  if (lapse.why !== 'illegal')
    return words.proposal.lapsed(words.proposal.lapses[lapse.why === 'changed' ? 'changed' : 'disturbed']);
  const reason = tellRefusal(words, lapse.refusal, whoIn(context));
  return lapse.index > 0 ? words.proposal.lapsedAt(lapse.index + 1, reason) : words.proposal.lapsed(reason);
}

/** Why the plan that the active player left has not played, since its own message is far up by now. */
export function leftPlanLine(context: MatchViewContext): string | false {
  const { match } = context;
  const lapse = isAtFirstAction(match) && lapseOf(match, match.view.turn);
  if (lapse) return `-# 💡 ${lapseText(context, lapse)}`;
  const plan = waitingPlan(match);
  if (!plan?.heldBack) return false;
  const moves = plan.moves.filter(({ verb }) => verb !== 'end' || plan.moves.length === 1);
  return `-# 💡 ${heldBackText(context, plan.heldBack)} (${planText(context, whoIn(context), moves, plan.seat)})`;
}

function closingText(context: MatchViewContext, { aim, heldBack }: Proposal, closing: Closing): string {
  const { words } = context;
  // Its player may have slept through the turn, and never seen the reason on the board.
  if (heldBack && ['expired', 'outvoted', 'changed', 'illegal'].includes(closing.why))
    return words.proposal.wasHeldBack(concernText(context, heldBack));
  if (closing.why !== 'illegal') return words.proposal.closed[closing.why];
  const reason = tellRefusal(words, closing.refusal, whoIn(context));
  return aim ? words.proposal.impossible(reason) : words.proposal.illegal(closing.index + 1, reason);
}

/** How the plan may come to be played without anyone's tap. */
function ruleText(context: MatchViewContext, proposal: Proposal): string | false {
  const { turn, moves, playsItself, known } = proposal;
  const { match, words, room, settings } = context;
  if (playsItself && known?.forgone) return words.proposal.wouldWait(concernText(context, known.forgone));
  if (playsItself) {
    const rule = words.proposal[known ? 'playsItself' : 'playsItselfStrictly'];
    return leavesTurnOpen(boardFor(match, proposal), moves) ? `${rule} ${words.proposal.staysOpen}` : rule;
  }
  if (moves.length === 0) return false;
  const votesPlay = settings.votes !== 'advise' || settings.overdue === 'top-plan';
  if (!isOpenToVotes(proposal)) return votesPlay && hasVotes(context) && words.proposal.needsNewVote;
  const closes = turn === match.view.turn ? pollClosesAt(context, room.world) : null;
  if (match.planning.isPollOver && closes !== null) return words.proposal.pollOver;
  if (closes !== null) return words.proposal.pollCloses(when(closes));
  return settings.votes === 'majority' && !isSolo(match) && words.proposal.majority;
}

export function proposalPost(context: MatchViewContext, proposal: Proposal): PostContent {
  const { match, words, language } = context;
  const { id, by, seat, turn, moves, aim, note, closed } = proposal;
  const who = whoIn(context);
  const title = aim
    ? words.proposal.aim(nameOf(context, by), aimText(context, who, aim))
    : holderAt(match, seat) === by
      ? words.proposal.ownTitle(who(seat), turn)
      : words.proposal.title(nameOf(context, by), who(seat), turn);
  const body = [
    `💡 **${title}**`,
    moves.length > 0 && planText(context, who, moves, seat),
    note !== '' && `> ${asText(note)}`,
  ];
  if (closed) {
    const content = lines(`-# ${closingText(context, proposal, closed)}`, ...body);
    if (!offersEnd(match, proposal)) return { content, isSilent: true, isFinal: true };
    const isActing = match.pending.wait.kind === 'turn' && !match.clock.pause && playerOf(match, seat) !== BOT;
    return { content, isSilent: true, rows: buttonRows(isActing && endTurnButton(moverOf(context, null))) };
  }

  const view = moves.length > 0 ? boardFor(match, proposal) : match.view;
  const place = aim && placeOf(view, aim);
  const isPlayable = turn === match.view.turn && moves.length > 0 && playerOf(match, seat) !== BOT;
  const proposers = proposersOf(proposal).length;
  const stamp = { gameId: match.id };
  return {
    content: lines(
      ...body,
      moves.length > 0
        ? resultText(context, view, moves)
        : aim?.kind === 'event'
          ? words.proposal.holdersChoice
          : words.proposal.notThisTurn,
      planWarning(context, view, moves),
      [
        votersText(context, proposal),
        proposers > 1 && words.proposal.proposedBy(proposers),
        proposal.heldBack && heldBackText(context, proposal.heldBack),
        ruleText(context, proposal),
      ]
        .filter(Boolean)
        .join(' · '),
    ),
    rows: buttonRows(
      isPlayable && button(controlId(stamp, ['plan', id]), words.buttons.playPlan, 'primary'),
      button(controlId(stamp, ['withdraw', id]), words.buttons.withdraw),
    ),
    // It comes just after the next player's board, which a second picture would push off the screen.
    ...(!isLeftForLater(context, proposal) && {
      scene: {
        view,
        language,
        theme: context.settings.theme,
        changes: [],
        plan: rehearse(view, moves).facts,
        aims: place ? [place] : [],
      },
    }),
    reactions: hasVotes(context) ? [VOTE_FOR, VOTE_AGAINST] : [],
  };
}
