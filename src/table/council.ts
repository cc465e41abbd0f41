import { dealOf, settle, tidyName } from '../campaign/index.js';
import { deal, maxPlayers } from '../engine/index.js';
import { dropVote } from './abandon-vote.js';
import { beginMatch } from './beginning.js';
import { type Change, needVoiceAmong, runningMatch } from './change.js';
import { deny } from './denial.js';
import { openLobby } from './lobby.js';
import { BOT, type PersonKey } from './person.js';
import { postKey } from './posts.js';
import type { Actor } from './request.js';
import { campaignLobby, isLastGame, openSheet, seasonPeople, seasonPosts } from './season.js';
import { isSeated, peopleAt } from './seats.js';
import type { Council, Lobby, Season } from './table.js';

export const newCouncil = (version: number): Council => ({
  version,
  answers: {},
  seats: [],
  accepted: [],
  since: null,
});

export const seasonOf = ({ table }: Change): Season => table.season ?? deny('no-campaign');

/** Any change takes every acceptance back. */
export function amend(council: Council, change: Partial<Council>): void {
  Object.assign(council, change, { version: council.version + 1, accepted: [], since: null });
}

export function answerQuestion(change: Change, actor: Actor, id: string, values: readonly string[]): void {
  const { council } = seasonOf(change);
  needVoiceAmong(seasonPeople(change.table), actor);
  const question =
    openSheet(change.table, change.world)?.questions.find((each) => each.id === id) ?? deny('no-such-choice');
  const { options, least, most } = question;
  if (!options && !tidyName(values[0] ?? '')) deny('bad-name');
  const fitting = options ? options.filter(({ value }) => values.includes(value)).length : 1;
  if (fitting !== values.length || fitting < least || fitting > most) deny('no-such-choice');
  // Giving the answer that stands takes nobody's acceptance away.
  if (values.every((value) => question.answer.includes(value))) council.answers = { ...council.answers, [id]: values };
  else amend(council, { answers: { ...council.answers, [id]: values } });
}

/** `version` is null for a typed `/start`, which accepts the choices as they are. */
export function accept(change: Change, actor: Actor, version: number | null): void {
  const { council } = seasonOf(change);
  needVoiceAmong(seasonPeople(change.table), actor);
  const sheet = openSheet(change.table, change.world) ?? deny('no-such-choice');
  if ((version ?? council.version) !== council.version) deny('choices-changed');
  if (!sheet.isComplete) deny('choices-open');
  if (!council.accepted.includes(actor.key)) council.accepted.push(actor.key);
  council.since ??= change.world.now;
}

function beginMonth(change: Change, season: Season, lobby: Lobby): void {
  const { campaign, deal: terms } = dealOf(
    change.world.content,
    season.campaign,
    lobby.seats.length,
    season.council.answers,
    change.fresh.seed,
  );
  const { seed, legacy, ...rules } = terms;
  const { month, attempt, board } = campaign;
  Object.assign(season, { campaign, beforeGame: season.campaign, losses: [], people: peopleAt(lobby) });
  const names = Object.entries(board.characters).flatMap(([role, { name }]) => (name ? [[role, name]] : []));
  beginMatch(
    change,
    {
      id: lobby.id,
      occasion: 'campaign',
      campaign: { month, attempt, names: Object.fromEntries(names), diseaseNames: board.diseaseNames },
      seed,
      people: lobby.seats.map(({ person }) => person),
      level: 'normal',
      standing: isSeated(lobby, BOT) ? 'assisted' : 'ranked',
      // The twists stay among the hidden cards until they have struck.
      rules: { ...rules, ...(legacy && { legacy: { ...legacy, twists: [] } }) },
    },
    deal(terms),
  );
}

function closeMonth(change: Change, season: Season): void {
  const { round } = change.table;
  season.campaign = settle(change.world.content, season.campaign, season.council.answers);
  if (season.campaign.stage === 'over') change.posts.push(postKey('year', season.id));
  if (season.campaign.stage === 'over' || round?.phase === 'lobby' || runningMatch(change)) return;
  // The same people keep their seats, and with them last month's characters.
  const chairs = round?.occasion === 'campaign' ? round.chairs.flatMap(({ person }) => person ?? []) : [];
  const kept = chairs.filter((person) => person === BOT || season.people.includes(person));
  const seats = [...kept, ...season.people.filter((person) => !kept.includes(person))]
    .slice(0, maxPlayers('legacy'))
    .map((person) => ({ person, role: null }));
  if (season.people.length > 0) openLobby(change, seats, true);
}

/** Where the year's last game leaves nothing to choose, its ending waits for nobody. */
export function closeYear(change: Change): void {
  const { table, world } = change;
  const { season } = table;
  if (season?.campaign.stage !== 'after' || !isLastGame(world, season.campaign)) return;
  if (openSheet(table, world)?.questions.length !== 0) return;
  change.posts.push(...seasonPosts(season));
  closeMonth(change, season);
}

/** Takes a person out of a campaign, with their acceptance and their vote. */
export function leaveSeason(season: Season, person: PersonKey): void {
  const { council, abandon } = season;
  const others = (people: readonly PersonKey[]): PersonKey[] => people.filter((other) => other !== person);
  season.people = others(season.people);
  council.accepted = others(council.accepted);
  if (council.accepted.length === 0) council.since = null;
  if (abandon) dropVote(abandon, person);
}

/** Carries the choices out once most have accepted them or, at the deadline, anyone has. */
export function reviewCouncil(change: Change, isDeadline = false): void {
  const { table } = change;
  const { season } = table;
  if (!season) return;
  const { council } = season;
  const lobby = campaignLobby(table);
  const seats = lobby?.seats.map(({ person }) => person) ?? [];
  if (seats.join() !== council.seats.join()) {
    const hasShifted = council.seats.some((person, seat) => seats[seat] !== person);
    const kept = Object.entries(council.answers).filter(([id]) => !(hasShifted && id.startsWith('character.')));
    amend(council, { seats, answers: Object.fromEntries(kept) });
  }
  const people = seasonPeople(table);
  const isAgreed = people.filter((person) => council.accepted.includes(person)).length * 2 > people.length;
  if (council.accepted.length === 0 || !(isAgreed || isDeadline || people.length === 0)) return;
  if (!openSheet(table, change.world)?.isComplete) {
    // A new release can take an option away after it was accepted.
    amend(council, {});
    return;
  }
  if (lobby) beginMonth(change, season, lobby);
  else closeMonth(change, season);
  season.council = {
    ...newCouncil(council.version + 1),
    seats: campaignLobby(table)?.seats.map(({ person }) => person) ?? [],
  };
}
