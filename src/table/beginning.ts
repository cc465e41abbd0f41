import { deal, MIN_PLAYERS, maxPlayers, publicView, seedHash } from '../engine/index.js';
import { type Change, inLobby, needSay } from './change.js';
import { deny } from './denial.js';
import { addSeat, openLobby } from './lobby.js';
import { BOT, type PersonKey } from './person.js';
import { postKey } from './posts.js';
import type { Actor } from './request.js';
import { isSeated, peopleAt } from './seats.js';
import { LEVELS } from './settings.js';
import type { Match } from './table.js';
import { newWait } from './waits.js';

type Terms = Pick<Match, 'id' | 'occasion' | 'rules' | 'level' | 'standing'> & {
  campaign?: Match['campaign'];
  seed: string;
  people: (PersonKey | null)[];
};

/** Puts a game on the table: the one that its terms deal, unless another is given. */
export function beginMatch(
  change: Change,
  { seed, people, rules, ...terms }: Terms,
  { game, facts } = deal({ ...rules, seed }),
): void {
  const view = publicView(game);
  const entries = [{ by: null, moves: [], facts }];
  change.turns.push({ number: 0, seat: view.active, person: null, entries, copy: 0, view });
  change.table.round = {
    phase: 'play',
    campaign: null,
    ...terms,
    rules: { ...rules, roles: view.players.map(({ role }) => role) },
    seedHash: seedHash(seed),
    chairs: people.map((person) => ({ person, lender: null, offer: null })),
    view,
    turn: { number: view.turn, seat: view.active, entries: [], copy: 0 },
    counter: 0,
    serial: 0,
    undoer: null,
    wait: newWait(0, 'turn', '', postKey('lobby', terms.id)),
    call: null,
    window: null,
    consent: null,
    consenting: [],
    watching: [],
    covers: [],
    abandon: null,
    pause: null,
    breaks: [],
    proposals: [],
    drafts: [],
    pollSince: null,
    recount: null,
    rollCall: null,
    touchedAt: change.world.now,
    touchedInTurn: 0,
    ending: null,
    secret: { seed, hidden: game.hidden, undo: [] },
  };
}

/** `fill` says who takes the second seat, if only one is taken. */
export function start(change: Change, actor: Actor, fill: 'self' | 'bot' | null): void {
  const lobby = inLobby(change);
  const { level, edition, mutation, virulent } = change.table.settings;
  needSay(change, actor);
  if (lobby.seats.length < MIN_PLAYERS) {
    if (!fill) deny('needs-players');
    addSeat(change, lobby, fill === 'bot' ? BOT : actor.key);
  }
  beginMatch(change, {
    id: lobby.id,
    occasion: 'casual',
    seed: change.fresh.seed,
    people: lobby.seats.map(({ person }) => person),
    level,
    standing: isSeated(lobby, BOT) ? 'assisted' : 'ranked',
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
export function rematch(change: Change, actor: Actor, sameDeal: boolean): void {
  const { round } = change.table;
  if (round?.phase !== 'play' || !round.ending || round.occasion !== 'casual') deny('stale');
  needSay(change, actor);
  const people = round.chairs.map(({ person }) => person);
  if (peopleAt(round).length === 0) deny('needs-person');
  if (sameDeal) {
    if (round.ending.result !== 'lost') deny('stale');
    const { rules, level } = round;
    beginMatch(change, {
      id: change.fresh.id,
      occasion: 'casual',
      seed: round.ending.seed,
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
