import type { Advice, Situation } from '../../advisor/index.js';
import type { Seat } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { BOT, type PersonKey, type World } from '../person.js';
import { planToKeep } from '../planning/team-plan.js';
import { openProposals } from '../proposals/proposal.js';
import { awaitedSeats, deciderOf, openAsks, playerOf } from '../seats/holders.js';
import type { OpenTable } from '../table.js';
import { playWithConsent, willingSeats } from './consent.js';
import type { MatchInPlay, MatchState } from './match.js';

/** Slow work that a table is waiting on. It follows from the table, so it is saved with it and outlasts a restart. */
export type Job = Readonly<
  | { kind: 'think'; id: string; situation: Situation }
  | { kind: 'recount'; id: number; gameId: string; proposals: readonly number[] }
  | { kind: 'roll-call'; id: number; people: readonly PersonKey[] }
>;

/** The seat that the bot has to decide for. In a window that may be a person's, who has handed over to it. */
function botSeat(match: MatchState): Seat | null {
  if (match.pending.consent || match.planning.recount !== null) return null;
  const isBot = (seat: Seat): boolean => playerOf(match, seat) === BOT;
  if (match.pending.wait.kind !== 'window') return awaitedSeats(match).find(isBot) ?? null;
  return openAsks(match).find((ask) => isBot(deciderOf(match, ask)))?.seat ?? null;
}

/** What the bot is to think about. The id covers all that an answer rests on, people's consent included. */
function thinkJob(playing: MatchInPlay, world: World): Extract<Job, { kind: 'think' }> | null {
  const { match } = playing;
  const seat = botSeat(match);
  if (seat === null) return null;
  const willing = willingSeats(playing, world).filter((other) => other !== seat);
  const teamPlan = planToKeep(playing);
  const id = `${match.id} ${match.counter} ${seat} ${willing} ${JSON.stringify(teamPlan)}`;
  // In a window each holder is asked for themselves, and a discard may come in anyone's turn.
  const ownEventsOnly = match.pending.wait.kind !== 'turn';
  return { kind: 'think', id, situation: { view: match.view, seat, willing, ownEventsOnly, teamPlan } };
}

export function jobsOf({ current: match, settings }: OpenTable, world: World): Job[] {
  if (match?.phase !== 'play' || match.ending || match.clock.pause) return [];
  const thinking = thinkJob({ match, settings }, world);
  const jobs: Job[] = thinking ? [thinking] : [];
  if (match.planning.recount !== null) {
    jobs.push({
      kind: 'recount',
      id: match.planning.recount,
      gameId: match.id,
      proposals: openProposals(match).map(({ id }) => id),
    });
  }
  if (match.pending.rollCall) jobs.push({ kind: 'roll-call', ...match.pending.rollCall });
  return jobs;
}

/** Plays what the bot has thought of, unless the game has moved on meanwhile. */
export function takeAdvice(change: MatchChange, job: string, { moves, reasons }: Advice): void {
  const { match } = change;
  const thinking = thinkJob(change, change.world);
  if (match.clock.pause || job !== thinking?.id) return;
  if (moves.length > 0) {
    playWithConsent(change, { moves, by: BOT, reasons }, [BOT]);
    return;
  }
  // Ignoring this would ask the same question again at once, without end.
  if (match.pending.wait.kind !== 'window') throw new Error('The bot passed where it owes a move.');
  for (const ask of openAsks(match)) if (ask.seat === thinking.situation.seat) ask.state = 'passed';
}
