import type { PlainDenial } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import type { PersonRequest } from '../request.js';
import { isSeated } from '../seats/holders.js';
import { isInvited } from '../seats/lobby.js';
import type { Lobby } from '../seats/seat.js';
import { RULE_SETTINGS } from '../settings.js';
import { isSealed } from './seal.js';
import { weekAt } from './week.js';

function inLobby(lobby: Lobby, person: PersonKey, asks: PersonRequest, now: number): PlainDenial | null {
  if (['leave', 'abandon', 'repost'].includes(asks.kind)) return null;
  if (lobby.week !== weekAt(now)) return 'stale';
  if (asks.kind === 'settings') return RULE_SETTINGS.some((name) => name in asks.change) ? 'weekly-rules' : null;
  if (isSeated(lobby, person) && ['join', 'start'].includes(asks.kind)) return 'weekly-awaits-friend';
  // The friend is in the thread already, and would see a deal that was played without them.
  const isFriend = !isSeated(lobby, person) && isInvited(lobby, person);
  return asks.kind === 'join' && (asks.seats ?? 1) === 1 && !asks.isCasual && isFriend ? null : 'weekly-team';
}

function inMatch(match: MatchState, person: PersonKey, { kind }: PersonRequest): PlainDenial | null {
  if (kind === 'hint') return 'weekly-no-bot';
  const isOnTeam = match.seats.some((seat) => (seat.person ?? seat.lastHolder) === person);
  return kind === 'offer-seat' || (['join', 'take-seat'].includes(kind) && !isOnTeam) ? 'weekly-team' : null;
}

/** Why a request would make an attempt at the week's deal unfair. It holds for managers too. */
export function weeklyLimit(
  current: Lobby | MatchState | null,
  person: PersonKey,
  asks: PersonRequest,
  now: number,
): PlainDenial | null {
  const isWeekly = current?.phase === 'play' ? isSealed(current, now) && !current.ending : current?.week !== undefined;
  if (!current || !isWeekly) return null;
  const wantsBot =
    asks.kind === 'add-bot' ||
    (asks.kind === 'offer-seat' && asks.to === BOT) ||
    (asks.kind === 'prepare' && asks.change.standIn === 'bot') ||
    (asks.kind === 'settings' && asks.change.overdue === 'bot');
  if (wantsBot) return 'weekly-no-bot';
  return current.phase === 'lobby' ? inLobby(current, person, asks, now) : inMatch(current, person, asks);
}
