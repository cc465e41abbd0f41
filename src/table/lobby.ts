import { deal, MIN_PLAYERS, maxPlayers, publicView, type Role, rolesOf, seedHash } from '../engine/index.js';
import { type Change, inLobby, needSay, needSeat } from './change.js';
import { deny } from './denial.js';
import { BOT, type PersonKey } from './person.js';
import { postKey } from './posts.js';
import type { Actor } from './request.js';
import { isSeated, peopleAt, seatsHeld } from './seats.js';
import { LEVELS, RULE_SETTINGS, type Settings } from './settings.js';
import type { Lobby, Match } from './table.js';
import { newWait } from './waits.js';

function openLobby({ table, fresh, world }: Change, seats: Lobby['seats']): Lobby {
  table.round = { phase: 'lobby', id: fresh.id, openedAt: world.now, seats, copy: 0 };
  return table.round;
}

function addSeat({ table }: Change, lobby: Lobby, person: PersonKey): void {
  const seats = maxPlayers(table.settings.edition);
  if (lobby.seats.length >= seats) deny({ why: 'table-full', seats });
  lobby.seats.push({ person, role: null });
}

/** `seats` is how many the person holds afterwards. */
export function joinLobby(change: Change, actor: Actor, seats: number | null): void {
  const { round } = change.table;
  const lobby = round?.phase === 'lobby' ? round : openLobby(change, []);
  const held = seatsHeld(lobby, actor.key);
  const wanted = seats ?? Math.max(1, held.length);
  if (wanted === held.length) deny('already-seated');
  lobby.seats = lobby.seats.filter((_, seat) => !held.slice(wanted).includes(seat));
  for (let count = held.length; count < wanted; count += 1) addSeat(change, lobby, actor.key);
}

export function leaveLobby({ table }: Change, lobby: Lobby, person: PersonKey): void {
  lobby.seats = lobby.seats.filter((seat) => seat.person !== person);
  if (peopleAt(lobby).length === 0) table.round = null;
}

export function addBot(change: Change, actor: Actor): void {
  const lobby = inLobby(change);
  needSay(change, actor);
  addSeat(change, lobby, BOT);
}

export function removeBot(change: Change, actor: Actor): void {
  const lobby = inLobby(change);
  needSay(change, actor);
  lobby.seats.splice(seatsHeld(lobby, BOT).at(-1) ?? deny('no-bot'), 1);
}

/** Gives the person's seats these roles, in order. A seat that is left over gets a random one. */
export function pickRoles(change: Change, actor: Actor, roles: readonly Role[]): void {
  const lobby = inLobby(change);
  const { settings } = change.table;
  needSeat(change, actor);
  if (settings.roles !== 'pick') deny('roles-are-random');
  const mine = lobby.seats.filter(({ person }) => person === actor.key);
  if (roles.length > mine.length) deny({ why: 'too-many-roles', seats: mine.length });
  for (const [index, role] of roles.entries()) {
    if (!rolesOf(settings.edition).includes(role)) deny('stale');
    const isTaken = lobby.seats.some((seat) => seat.role === role && !mine.includes(seat));
    if (isTaken || roles.indexOf(role) < index) deny({ why: 'role-taken', role });
  }
  for (const [index, seat] of mine.entries()) seat.role = roles[index] ?? null;
}

export function changeSettings(change: Change, actor: Actor, wanted: Partial<Settings>): void {
  const { table } = change;
  const { round } = table;
  needSay(change, actor);
  const settings = { ...table.settings, ...wanted };
  if (round?.phase === 'play' && !round.ending) {
    const setting = RULE_SETTINGS.find((name) => settings[name] !== table.settings[name]);
    if (setting) deny({ why: 'locked', setting });
  }
  if (round?.phase === 'lobby') {
    const seats = maxPlayers(settings.edition);
    if (round.seats.length > seats) deny({ why: 'too-many-seats', seats });
    const pickable = settings.roles === 'pick' ? rolesOf(settings.edition) : [];
    for (const seat of round.seats) if (seat.role && !pickable.includes(seat.role)) seat.role = null;
  }
  table.settings = settings;
}

type Terms = Pick<Match, 'id' | 'rules' | 'level' | 'standing'> & { seed: string; people: (PersonKey | null)[] };

function dealMatch(change: Change, { seed, people, rules, ...terms }: Terms): void {
  const { game, facts } = deal({ ...rules, seed });
  const view = publicView(game);
  const entries = [{ by: null, moves: [], facts }];
  change.turns.push({ number: 0, seat: view.active, person: null, entries, copy: 0, view });
  change.table.round = {
    phase: 'play',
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
  dealMatch(change, {
    id: lobby.id,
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
  if (round?.phase !== 'play' || !round.ending) deny('stale');
  needSay(change, actor);
  const people = round.chairs.map(({ person }) => person);
  if (peopleAt(round).length === 0) deny('needs-person');
  if (sameDeal) {
    if (round.ending.result !== 'lost') deny('stale');
    const { rules, level } = round;
    dealMatch(change, { id: change.fresh.id, seed: round.ending.seed, people, rules, level, standing: 'unscored' });
    return;
  }
  const seats = people.flatMap((person) => (person ? [{ person, role: null }] : []));
  openLobby(change, seats.slice(0, maxPlayers(change.table.settings.edition)));
}
