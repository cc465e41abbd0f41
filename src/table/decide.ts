import type { Fact } from '../engine/index.js';
import { countCampaignVote, restoreCampaign, voteToAbandonCampaign } from './campaign/abandon.js';
import { campaignLobby, campaignPosts } from './campaign/campaign.js';
import { accept, answerQuestion, closeYear, giveNames, reviewChoices } from './campaign/choices.js';
import { voteForSide } from './campaign/decisions.js';
import { admit } from './campaign/joining.js';
import { repostSheet, reviewChoicesWait } from './campaign/reminders.js';
import { startCampaign } from './campaign/start.js';
import { reviewTeam } from './campaign/team.js';
import { type Change, type Fresh, inMatch, inPlay, type Result, runningMatch } from './change.js';
import { type Denial, Denied, deny } from './denial.js';
import type { PersonKey, World } from './person.js';
import { prepare } from './planning/preparation.js';
import { agreeMeeting, callOffMeeting, claim, writeTeamNote } from './planning/team-plan.js';
import { answerWish } from './planning/wishes.js';
import { abandon } from './play/abandon.js';
import { keepBoardInReach } from './play/buried.js';
import { answerConsent, playOwn } from './play/consent.js';
import { endAhead } from './play/end-ahead.js';
import { takeAdvice } from './play/jobs.js';
import type { MatchState } from './play/match.js';
import { undo } from './play/moves.js';
import { settle } from './play/settle.js';
import { rematch, start } from './play/start.js';
import type { FinishedTurn } from './play/turn.js';
import { startTutorial } from './play/tutorial.js';
import { handOver, moreTime, pass, watch } from './play/windows.js';
import { openPosts, postKey } from './posts.js';
import { propose, saveDraft, withdraw } from './proposals/submit.js';
import { playPlan, tally } from './proposals/votes.js';
import type { Actor, PersonRequest, Request, Stamp, SystemRequest } from './request.js';
import { playOn } from './review/play-on.js';
import { lackOfRight } from './rights.js';
import { join, leave, takeSeat } from './seats/attendance.js';
import { askToClose } from './seats/closing.js';
import { cover } from './seats/covers.js';
import { forget } from './seats/forget.js';
import { isSeated, momentOf } from './seats/holders.js';
import { addBot, changeSettings, pickRoles, removeBot } from './seats/lobby.js';
import { keepSeat, offerSeat, vacate } from './seats/offers.js';
import type { Lobby } from './seats/seat.js';
import type { Table } from './table.js';
import { openTable } from './table.js';
import { invite, openGame, pingRole } from './threads/open.js';
import { cardPosts, memberPosts } from './threads/posts.js';
import { pause, pauseFor, resume } from './time/pauses.js';
import { rewind } from './time/rewind.js';
import { announceDeadlines, nextAlarm } from './time/schedule.js';
import { noteDelivery, noteProgress, repostBoard } from './time/waits.js';
import { dealWeekly, shareResult, unrankIfLate } from './weekly/attempt.js';

/** Everything that one request changes, to be stored together or not at all. */
export interface Outcome {
  readonly table: Table;
  readonly facts: readonly Fact[];
  readonly turns: readonly FinishedTurn[];
  readonly results: readonly Result[];
  /** The messages to bring up to date. */
  readonly posts: readonly string[];
  /** Games that have gone without an ending, and whose logs go with them. */
  readonly dropped: readonly string[];
  /** When to send a `tick`. */
  readonly dueAt: number | null;
}

export type Decision = ({ readonly ok: true } & Outcome) | { readonly ok: false; readonly denial: Denial };

export function isCurrent(current: Lobby | MatchState | null, stamp: Stamp): boolean {
  if (current?.id !== stamp.gameId) return false;
  if (current.phase === 'lobby') return stamp.counter === undefined && stamp.moment === undefined;
  return (
    (stamp.counter ?? current.counter) === current.counter && (stamp.moment ?? momentOf(current)) === momentOf(current)
  );
}

function repost(change: Change): void {
  const { current, campaign } = change.table;
  if (current?.phase === 'lobby' && !current.isCampaign) current.copy += 1;
  else if (!runningMatch(change) && (current?.phase === 'lobby' || campaign?.progress.stage === 'after'))
    repostSheet(change);
  else repostBoard(inMatch(change).match);
}

function noteHint(change: Change): void {
  const { match } = inPlay(change);
  if (match.standing === 'ranked') match.standing = 'assisted';
}

type Handlers<R extends { kind: string }, Rest extends unknown[]> = {
  [K in R['kind']]: (change: Change, request: Extract<R, { kind: K }>, ...rest: Rest) => void;
};

const FROM_PEOPLE: Handlers<PersonRequest, [Actor]> = {
  join: (change, { seats, isCasual }, actor) => join(change, actor, seats, isCasual),
  'new-campaign': (change, _, actor) => startCampaign(change, actor),
  choose: (change, { question, values }, actor) => answerQuestion(change, actor, question, values),
  accept: (change, { version }, actor) => accept(change, actor, version),
  name: (change, { names }, actor) => giveNames(change, actor, names),
  'take-side': (change, { side }, actor) => voteForSide(change, actor, side),
  'abandon-campaign': (change, { agrees, vote }, actor) => voteToAbandonCampaign(change, actor, agrees, vote),
  restore: (change, { campaignId }) => restoreCampaign(change, campaignId),
  admit: (change, { request, agrees }, actor) => admit(change, actor, request, agrees),
  tutorial: (change, _, actor) => startTutorial(change, actor),
  open: (change, request, actor) => openGame(change, actor, request),
  invite: (change, { invited }) => invite(change, invited),
  'ping-role': (change, { role }) => pingRole(change, role),
  share: shareResult,
  leave: (change, _, { key }) => leave(change, key),
  settings: (change, request) => changeSettings(change, request.change),
  'pick-roles': (change, { roles }, actor) => pickRoles(change, actor, roles),
  'add-bot': (change, { seatsSeen }) => addBot(change, seatsSeen),
  'remove-bot': (change, { seatsSeen }) => removeBot(change, seatsSeen),
  start: (change, { fill }, actor) =>
    campaignLobby(change.table) ? accept(change, actor, null) : start(change, actor, fill),
  rematch: (change, { sameDeal }) => rematch(change, sameDeal),
  'play-on': (change, request, actor) => playOn(change, actor, request),
  repost,
  play: (change, { moves }, { key }) => playOwn(inPlay(change), key, moves),
  undo(change, _, { key }) {
    undo(inPlay(change), key);
    noteProgress(inPlay(change), key);
  },
  'end-ahead': (change, _, { key }) => endAhead(inPlay(change), key),
  pass: (change, _, { key }) => pass(inPlay(change), key),
  'hand-over': (change, _, { key }) => handOver(inPlay(change), key),
  'more-time': (change, _, { key }) => moreTime(inPlay(change), key),
  watch: (change, { isOn }, { key }) => watch(inPlay(change), key, isOn),
  consent: (change, request, { key }) => answerConsent(inPlay(change), key, request),
  pause: (change) => pause(change, 'asked'),
  resume: (change, _, actor) => resume(change, actor),
  cover: (change, { handsOn = false }, actor) => cover(inPlay(change), actor, handsOn),
  'offer-seat': (change, { seat, to }, actor) => offerSeat(inMatch(change), actor, seat, to),
  'keep-seat': (change, { seat }, actor) => keepSeat(inMatch(change), actor, seat),
  'take-seat': (change, { seat }, actor) => takeSeat(inMatch(change), actor, seat),
  abandon: (change, { agrees, vote }, actor) =>
    change.table.current?.phase === 'lobby' ? askToClose(change, actor) : abandon(inMatch(change), actor, agrees, vote),
  draft: (change, request, actor) => saveDraft(inPlay(change), actor, request),
  propose: (change, request, actor) => propose(inPlay(change), actor, request),
  withdraw: (change, { proposal }, actor) => withdraw(inMatch(change), actor, proposal),
  'play-plan': (change, { proposal }, { key }) => playPlan(inPlay(change), key, proposal),
  claim: (change, { colour, seat }) => claim(inMatch(change), colour, seat),
  meeting: (change, { meeting, isOn }) => (isOn ? agreeMeeting : callOffMeeting)(inMatch(change), meeting),
  'team-note': (change, { text }, { key }) => writeTeamNote(inMatch(change), key, text),
  wish: (change, { wish, agrees }) => answerWish(inMatch(change), wish, agrees),
  prepare: (change, request, { key }) => prepare(inMatch(change), key, request.change),
  hint: noteHint,
};

function settleAll(change: Change): void {
  dealWeekly(change);
  reviewTeam(change);
  countCampaignVote(change, false);
  reviewChoices(change);
  settle(change);
  closeYear(change);
  reviewChoicesWait(change);
  announceDeadlines(change);
}

function ringAlarms(change: Change): void {
  for (let alarm = nextAlarm(change); alarm && alarm.at <= change.world.now; alarm = nextAlarm(change)) {
    alarm.ring();
    settleAll(change);
  }
}

const FROM_SYSTEM: Handlers<SystemRequest, []> = {
  tick: ringAlarms,
  delivered: (change, { post, pinged }) => noteDelivery(inMatch(change), post, pinged),
  unreachable: (change) => pause(change, 'unreachable'),
  'bot-failed': (change) => pauseFor(inPlay(change), 'bot-failed'),
  'roll-call'(change, { job, gone }) {
    const running = inMatch(change);
    if (running.match.pending.rollCall?.id !== job) deny('stale');
    running.match.pending.rollCall = null;
    for (const person of gone) vacate(running, person);
  },
  tally: (change, { gameId: current, job, votes }) =>
    change.table.current?.id === current ? tally(inMatch(change), job, votes) : deny('stale'),
  advice: (change, { job, advice }) => takeAdvice(inPlay(change), job, advice),
  forget: (change, { person }) => forget(change, person),
};

function carryOut(change: Change, request: Request): void {
  // The compiler cannot see that a kind picks the handler that fits it.
  if (!request.by) {
    FROM_SYSTEM[request.asks.kind](change, request.asks as never);
    return;
  }
  const lack = lackOfRight(openTable(change.table), request.by, request.asks, change.world);
  if (lack) deny(lack);
  FROM_PEOPLE[request.asks.kind](change, request.asks as never, request.by);
  const match = runningMatch(change)?.match;
  if (match && (isSeated(match, request.by.key) || request.asks.kind !== 'repost')) {
    match.clock.touchedAt = change.world.now;
    match.clock.touchedInTurn = Math.max(match.clock.touchedInTurn, match.view.turn);
  }
}

function postsToUpdate(before: Table, { table: { current, campaign }, turns, posts, announcements }: Change): string[] {
  // A turn that a plan played from start to finish was never open, and still needs its account.
  const accounts = turns.flatMap(({ number, copy }) =>
    current && number > 0 ? [postKey('turn', current.id, number, copy)] : [],
  );
  // The last message is posted once, by the change that closes the last turn.
  const isEnding = current?.phase === 'play' && current.ending && turns.length > 0;
  const end = isEnding ? [postKey('replay', current.id), postKey('end', current.id)] : [];
  return [
    ...new Set([
      ...openPosts(before.current),
      ...campaignPosts(before.campaign),
      ...announcements,
      ...accounts,
      ...end,
      ...openPosts(current),
      ...campaignPosts(campaign),
      ...posts,
    ]),
  ];
}

/** A delivery starts a clock whose time its message already shows, and a roll call mostly finds everyone there. */
const showsNothing = ({ asks }: Request): boolean =>
  asks.kind === 'delivered' || (asks.kind === 'roll-call' && asks.gone.length === 0);

const unfinishedGames = ({ current, shelvedGames }: Table): string[] =>
  [current, ...Object.values(shelvedGames)].flatMap((game) => (game?.phase === 'play' && !game.ending ? game.id : []));

/**
 * The one way in which a table changes. The table that is passed in stays as it was.
 * `forgotten` are people whom it still names, though they have been deleted.
 */
export function decide(
  table: Table,
  request: Request,
  world: World,
  fresh: Fresh,
  forgotten: readonly PersonKey[] = [],
): Decision {
  const change: Change = {
    table: structuredClone(table),
    world,
    fresh,
    by: request.by?.key ?? null,
    facts: [],
    turns: [],
    results: [],
    posts: [],
    announcements: [],
  };
  // No post is drawn again, so the game must not run on.
  const isUnseen = showsNothing(request) && forgotten.length === 0;
  try {
    if (request.by && request.stamp && !isCurrent(table.current, request.stamp)) deny('stale');
    rewind(change);
    unrankIfLate(change);
    for (const person of forgotten) forget(change, person);
    announceDeadlines(change);
    carryOut(change, request);
    if (isUnseen) announceDeadlines(change);
    else {
      settleAll(change);
      keepBoardInReach(table, change);
    }
    if (runningMatch(change))
      change.table.campaign?.losses.push(...change.facts.filter(({ kind }) => kind === 'character-lost'));
  } catch (error) {
    if (error instanceof Denied) return { ok: false, denial: error.denial };
    throw error;
  }
  const { facts, turns, results } = change;
  const own = isUnseen ? [] : postsToUpdate(table, change);
  const posts = [...new Set([...memberPosts(table, change.table), ...own, ...cardPosts(table, change.table)])];
  const kept = [change.table.current?.id, ...unfinishedGames(change.table)];
  const dropped = unfinishedGames(table).filter((id) => !kept.includes(id));
  return { ok: true, table: change.table, facts, turns, results, posts, dropped, dueAt: nextAlarm(change)?.at ?? null };
}
