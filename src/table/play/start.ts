import { deal, MIN_PLAYERS, maxPlayers, publicView, seedHash } from '../../engine/index.js';
import { type Change, inLobby } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import { postKey } from '../posts.js';
import type { Actor } from '../request.js';
import { isSeated, peopleAt } from '../seats/holders.js';
import { addSeat, openLobby } from '../seats/lobby.js';
import { vacancy } from '../seats/seat.js';
import { LEVELS } from '../settings.js';
import { newWait } from '../time/waits.js';
import { needUnsealed } from '../weekly/seal.js';
import type { CampaignMonth, Match, Setup } from './match.js';
import { freshPlanning, freshTurn } from './match.js';

type Terms = Pick<Match, 'id' | 'standing'> &
  Pick<Setup, 'occasion' | 'rules' | 'level' | 'week'> & {
    campaign?: CampaignMonth;
    seed: string;
    people: (PersonKey | null)[];
  };

/** Puts a game on the table: the one that its terms deal, unless another is given, with the moves that led to it. */
export function beginMatch(
  change: Change,
  { id, standing, seed, people, rules, ...setup }: Terms,
  { game, facts } = deal({ ...rules, seed }),
  moves: string[] = [],
): void {
  const view = publicView(game);
  const entries = [{ by: null, moves, facts }];
  change.turns.push({ number: 0, seat: view.active, person: null, entries, copy: 0, view });
  change.table.current = {
    phase: 'play',
    id,
    standing,
    setup: {
      campaign: null,
      ...setup,
      rules: { ...rules, roles: view.players.map(({ role }) => role) },
      seedHash: seedHash(seed),
    },
    seats: people.map((person, seat) => ({ person, lastHolder: null, offer: person ? null : vacancy(seat + 1) })),
    view,
    turn: { number: view.turn, seat: view.active, entries: [], copy: 0 },
    counter: 0,
    serial: people.length,
    undoer: null,
    pending: {
      wait: newWait(0, { kind: 'turn', turn: 0, subject: '' }, postKey('lobby', id)),
      call: null,
      window: null,
      consent: null,
      rollCall: null,
    },
    thisTurn: freshTurn(change.table.settings),
    planning: freshPlanning(),
    clock: { pause: null, breaks: [], touchedAt: change.world.now, touchedInTurn: 0 },
    abandon: null,
    ending: null,
    secret: { seed, hidden: game.hidden, undo: [] },
  };
}

/** `fill` says who takes the second seat, if only one is taken. */
export function start(change: Change, actor: Actor, fill: 'self' | 'bot' | null): void {
  const lobby = inLobby(change);
  const { level, edition, mutation, virulent } = change.table.settings;
  if (lobby.seats.length < MIN_PLAYERS) {
    if (!fill) deny('needs-players');
    addSeat(change, lobby, fill === 'bot' ? BOT : actor.key);
  }
  beginMatch(change, {
    id: lobby.id,
    occasion: 'casual',
    seed: lobby.seed ?? change.fresh.seed,
    people: lobby.seats.map(({ person }) => person),
    level,
    standing: lobby.seed !== undefined ? 'unscored' : isSeated(lobby, BOT) ? 'assisted' : 'ranked',
    rules: {
      edition,
      mutation: mutation === 'on',
      virulentStrain: virulent === 'on',
      epidemics: LEVELS[level].epidemics,
      roles: lobby.seats.map(({ role }) => role),
    },
  });
}

/** A rematch opens a lobby with the same people. The same deal starts at once, since nothing is left to set. */
export function rematch(change: Change, sameDeal: boolean): void {
  const { current } = change.table;
  if (current?.phase !== 'play' || !current.ending || current.setup.occasion !== 'casual') deny('stale');
  const people = current.seats.map(({ person }) => person);
  if (peopleAt(current).length === 0) deny('needs-person');
  if (sameDeal) {
    if (current.ending.result !== 'lost') deny('stale');
    needUnsealed(current, change.world.now);
    const { rules, level } = current.setup;
    beginMatch(change, {
      id: change.fresh.id,
      occasion: 'casual',
      seed: current.ending.seed,
      people,
      rules,
      level,
      standing: 'unscored',
    });
    return;
  }
  const seats = people.flatMap((person) => (person ? [{ person, role: null }] : []));
  openLobby(change, seats.slice(0, maxPlayers(change.table.settings.edition)));
}
