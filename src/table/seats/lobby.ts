import { CAMPAIGN_EDITION, maxPlayers, type Role, rolesOf } from '../../engine/index.js';
import { amend, campaignLobby, playsCampaign } from '../campaign/campaign.js';
import { reviewTeam } from '../campaign/team.js';
import { type Change, inLobby } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import type { Actor } from '../request.js';
import { RULE_SETTINGS, type Settings, slowerOf } from '../settings.js';
import { peopleAt, seatsHeld } from './holders.js';
import type { Lobby } from './seat.js';

export function openLobby({ table, fresh, world }: Change, seats: Lobby['seats'], isCampaign = false): Lobby {
  table.current = { phase: 'lobby', isCampaign, id: fresh.id, openedAt: world.now, seats, closers: [], copy: 0 };
  return table.current;
}

export const seatsIn = (settings: Settings, lobby: Lobby): number =>
  maxPlayers(lobby.isCampaign ? CAMPAIGN_EDITION : settings.edition);

export const isInvited = ({ invited = [] }: Lobby, key: PersonKey): boolean =>
  invited.some(({ person }) => person === key);

export function addSeat({ table }: Change, lobby: Lobby, person: PersonKey): void {
  const seats = seatsIn(table.settings, lobby);
  if (lobby.seats.length >= seats) deny({ why: 'table-full', seats });
  lobby.seats.push({ person, role: null });
}

/** `seats` is how many the person holds afterwards. */
export function setSeatCount(change: Change, lobby: Lobby, person: PersonKey, seats: number | null): void {
  const held = seatsHeld(lobby, person);
  const wanted = seats ?? Math.max(1, held.length);
  if (wanted === held.length) deny('already-seated');
  lobby.seats = lobby.seats.filter((_, seat) => !held.slice(wanted).includes(seat));
  for (let count = held.length; count < wanted; count += 1) addSeat(change, lobby, person);
}

/** A campaign keeps its lobby's seats and choices, to be accepted anew. */
export function closeLobby(change: Change): void {
  const { campaign } = change.table;
  reviewTeam(change);
  if (campaign && campaignLobby(change.table)) amend(campaign.choices);
  change.table.current = null;
}

export function leaveLobby(change: Change, lobby: Lobby, person: PersonKey): void {
  lobby.seats = lobby.seats.filter((seat) => seat.person !== person);
  lobby.closers = lobby.closers.filter((closer) => closer.person !== person);
  if (peopleAt(lobby).length === 0) closeLobby(change);
}

export function addBot(change: Change, seatsSeen?: number): void {
  const lobby = inLobby(change);
  if ((seatsSeen ?? lobby.seats.length) !== lobby.seats.length) deny('stale');
  addSeat(change, lobby, BOT);
}

export function removeBot(change: Change, seatsSeen?: number): void {
  const lobby = inLobby(change);
  if ((seatsSeen ?? lobby.seats.length) !== lobby.seats.length) deny('stale');
  lobby.seats.splice(seatsHeld(lobby, BOT).at(-1) ?? deny('no-bot'), 1);
}

/** Gives the person's seats these roles, in order. A seat that is left over gets a random one. */
export function pickRoles(change: Change, actor: Actor, roles: readonly Role[]): void {
  const lobby = inLobby(change);
  const { settings } = change.table;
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

export function changeSettings(change: Change, wanted: Partial<Settings>): void {
  const { table } = change;
  const { current } = table;
  const settings = { ...table.settings, ...wanted };
  if (playsCampaign(table) && RULE_SETTINGS.some((name) => name in wanted)) deny('campaigns-rules');
  if (current?.phase === 'play' && !current.ending) {
    const setting = RULE_SETTINGS.find((name) => settings[name] !== table.settings[name]);
    if (setting) deny({ why: 'locked', setting });
    current.thisTurn.pace = slowerOf(current.thisTurn.pace, settings.pace);
  }
  if (current?.phase === 'lobby') {
    const seats = maxPlayers(settings.edition);
    if (current.seats.length > seats) deny({ why: 'too-many-seats', seats });
    const pickable = settings.roles === 'pick' ? rolesOf(settings.edition) : [];
    for (const seat of current.seats) if (seat.role && !pickable.includes(seat.role)) seat.role = null;
  }
  table.settings = settings;
}
