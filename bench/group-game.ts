import { advise } from '../src/advisor/bot/index.js';
import { rehearse, type Thinker } from '../src/advisor/index.js';
import {
  asTurnOf,
  eventsOf,
  isEvent,
  type Move,
  type PublicView,
  playerAt,
  type Seat,
  seatsOf,
} from '../src/engine/index.js';
import { formatMove } from '../src/notation/index.js';
import type { User } from '../src/playground/index.js';
import {
  awaitedSeats,
  BOT,
  DAY,
  deciderOf,
  HOUR,
  holderAt,
  type Match,
  MINUTE,
  openAsks,
  openProposals,
  playerOf,
  preparationOf,
} from '../src/table/index.js';
import { diceFor } from '../test/support/random-player.js';
import { START, type TestTable } from '../test/support/table.js';
import { Hands } from './group-hands.js';

export const GROUP = [
  { name: 'Ann', zone: 'Europe/London', quiet: [23, 8] },
  { name: 'Bob', zone: 'Europe/Berlin', quiet: [22, 7] },
  { name: 'Cy', zone: 'America/New_York', quiet: [23, 7] },
  { name: 'Di', zone: 'Europe/Berlin', quiet: [0, 8] },
] as const;

/** How these people behave. An answer's delay is log-normal. */
const HABITS = {
  medianDelay: 20 * MINUTE,
  spread: 1,
  missesPing: 0.1,
  forgetsToFinish: 0.05,
  thinks: 2 * MINUTE,
  spendsEventInTurn: 0.15,
  spendsEventWhenAsked: 0.5,
  handsOver: 0.25,
  prefersBot: 0.5,
};
const BUDGET = 300;
const STAYS_AWAKE = 15 * MINUTE;

/** `all` adds the ping a turn ahead, named discards, and a stand-in whenever the bot offers one before the night. */
export type Aids = 'none' | 'plans' | 'all';

/** As a stand-in the bot plays no better than the people, so that it does not hide what the aids cost in wins. */
export const STAND_IN: Thinker = {
  advise: async (situation) => advise({ ...situation, budget: BUDGET }),
  hints: async () => [],
  close: async () => {},
};

export interface GameFigures {
  turns: number;
  eventsHeld: number;
  waitsOnOthers: number;
  messages: number;
  reminders: number;
  proposals: number;
  /** Everybody's, for each turn. */
  interactions: number[];
  pings: number;
  quietPings: number;
  latePings: number;
  hours: number;
  othersHours: number;
  plansPlayed: number;
  teamPlayed: number;
  botPlayed: number;
  wins: number;
}

// Read from the wall clock, and not through the bot's own code, which is under test.
const WALL_CLOCKS = GROUP.map(
  ({ zone }) => new Intl.DateTimeFormat('en', { timeZone: zone, hour: 'numeric', hourCycle: 'h23' }),
);

function isQuiet(seat: Seat, time: number): boolean {
  const [from, to] = GROUP[seat]?.quiet ?? [0, 0];
  return (Number(WALL_CLOCKS[seat]?.format(time)) - from + 24) % 24 < (to - from + 24) % 24;
}

function nextAwake(seat: Seat, time: number): number {
  return isQuiet(seat, time) ? nextAwake(seat, (Math.floor(time / HOUR) + 1) * HOUR) : time;
}

/** The board as it looks to someone who would spend no event, or only one seat's. */
const withoutEvents = (view: PublicView, spender?: Seat): PublicView => ({
  ...view,
  playerDiscard: view.playerDiscard.filter((card) => spender === view.active || !isEvent(card)),
  players: view.players.map((player, seat) =>
    seat === spender ? player : { ...player, stored: null, hand: player.hand.filter((card) => !isEvent(card)) },
  ),
});

/** Plays one game in a channel of its own. People come only when they are pinged. */
export async function playGame(table: TestTable, number: number, aids: Aids): Promise<GameFigures> {
  const { clock, discord, users } = table;
  const { host } = table.bot as NonNullable<TestTable['bot']>;
  const dice = diceFor(`group-${number}`);
  const random = (): number => (dice.below(1e6) + 0.5) / 1e6;
  const normal = (): number => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const delay = (): number => Math.round(HABITS.medianDelay * Math.exp(HABITS.spread * normal()));

  // Games start between 13:00 and 19:00 UTC, when all four are up, and their dates cross every change of the clocks.
  const start = START + number * 20 * DAY + HOUR + dice.below(6 * 60) * MINUTE;
  await clock.advance(start - clock.now());
  const channel = discord.addChannel();
  for (const [seat, { zone, quiet }] of GROUP.entries()) {
    const user = users[seat] as User;
    const isSet = (await host.store.people.find(user.id)) !== null;
    if (!isSet)
      await table.command(
        user,
        'preferences',
        { zone, quiet: quiet.join('-'), next: aids === 'all' ? 'on' : 'off' },
        channel,
      );
    await table.command(user, 'join', {}, channel);
  }
  discord.pings.length = 0;
  discord.requests.length = 0;
  await table.command(users[0] as User, 'start', {}, channel);

  let match = await table.match(channel);
  const interactions = new Map<number, number>();
  const eventsHeld = new Map<number, number>();
  const waitsOnOthers = new Set<number>();
  const calls = { reminders: new Set<number>(), proposals: new Set<number>() };
  const figures = { pings: 0, quietPings: 0, latePings: 0, othersHours: 0 };
  const actedAt = users.map(() => start);
  const visits = users.map(() => Infinity);
  const hands = users.map(
    (user, seat) =>
      new Hands(table, channel, user, () => {
        actedAt[seat] = clock.now();
        interactions.set(match.turn.number, (interactions.get(match.turn.number) ?? 0) + 1);
      }),
  );
  const isOnOthers = (): boolean => awaitedSeats(match).some((seat) => seat !== match.view.active);
  const comeAt = (seat: Seat, time: number): void => {
    const due = isQuiet(seat, time) ? nextAwake(seat, nextAwake(seat, time) + delay()) : time;
    visits[seat] = Math.min(visits[seat] ?? due, due);
  };

  async function look(): Promise<void> {
    match = await table.match(channel);
    if (!eventsHeld.has(match.turn.number))
      eventsHeld.set(match.turn.number, match.view.players.flatMap(eventsOf).length);
    if (isOnOthers()) waitsOnOthers.add(match.pending.wait.id);
    if (match.pending.call?.why === 'reminder' || match.pending.call?.why === 'nudge')
      calls.reminders.add(match.pending.call.id);
    for (const { id } of match.planning.proposals) calls.proposals.add(id);
    for (const { userId, at } of discord.pings.splice(0)) {
      const seat = users.findIndex(({ id }) => id === userId);
      figures.pings += 1;
      if (isQuiet(seat, at)) figures[at - (actedAt[seat] ?? 0) < STAYS_AWAKE ? 'latePings' : 'quietPings'] += 1;
      if (random() >= HABITS.missesPing) comeAt(seat, at + delay() + HABITS.thinks);
    }
  }

  function movesFor(seat: Seat, { view, pending: { wait } }: Match): readonly Move[] {
    const ask = (seen: PublicView, holder = seat): readonly Move[] =>
      advise({ view: seen, seat: holder, willing: seatsOf(view).filter((other) => other !== holder), budget: BUDGET })
        .moves;
    if (wait.kind === 'choice') return ask(withoutEvents(view, seat));
    if (wait.kind === 'turn') return ask(withoutEvents(view, random() < HABITS.spendsEventInTurn ? seat : undefined));
    const holder = openAsks(match).find((each) => deciderOf(match, each) === seat)?.seat;
    return random() < HABITS.spendsEventWhenAsked ? ask(withoutEvents(view, holder), holder).slice(0, 1) : [];
  }

  async function answer(seat: Seat, own: Hands): Promise<void> {
    const { id, kind } = match.pending.wait;
    const { active } = match.view;
    let moves = movesFor(seat, match);
    if (kind === 'window' && moves.length === 0) {
      const handsOver = seat !== active && !isQuiet(active, clock.now()) && random() < HABITS.handsOver;
      await own.reach([handsOver ? 'hand-over' : 'pass']);
      return look();
    }
    while (moves.length > 0 && match.pending.wait.id === id && !match.ending) {
      if (rehearse(match.view, moves.slice(0, 1)).failure) moves = movesFor(seat, match);
      const isDone = moves[0]?.verb === 'end' && match.view.actionsLeft === 0 && !match.pending.wait.isNudged;
      if (isDone && random() < HABITS.forgetsToFinish) return void away.add(seat);
      moves = moves.slice(await own.play(match.view, moves));
      await look();
    }
  }

  async function leavePlan(seat: Seat, own: Hands): Promise<void> {
    const hasPlan = openProposals(match).some((proposal) => proposal.seat === seat);
    if (hasPlan || match.ending || match.view.active === seat) return;
    const view = withoutEvents(asTurnOf(match.view, seat));
    const { moves } = advise({ view, seat, willing: [], budget: BUDGET });
    // No plan can be made while someone owes a discard.
    if (moves.length === 0) return;
    await own.type('propose', { plan: moves.map(formatMove).join('; '), auto: true });
    await look();
  }

  async function prepare(seat: Seat, own: Hands): Promise<void> {
    const { standIn, discards } = preparationOf(match, holderAt(match, seat));
    const isLate = [1, 2, 3, 4, 5].some((hours) => isQuiet(seat, clock.now() + hours * HOUR));
    if (isLate && !standIn) await own.prepare(['stand-in', random() < HABITS.prefersBot ? 'bot' : 'team']);
    if (discards.length === 0 && playerAt(match.view, seat).hand.length > 5) await own.prepare(['discard']);
    await look();
  }

  const away = new Set<Seat>();
  await look();
  while (!match.ending) {
    const next = Math.min(...visits, (await host.store.tables.nextDueAt()) ?? Infinity);
    if (next - start > 19 * DAY) throw new Error(`Game ${number} stalled in ${JSON.stringify(match.pending.wait)}`);
    if (isOnOthers()) figures.othersHours += Math.max(0, next - clock.now()) / HOUR;
    await clock.advance(Math.max(0, next - clock.now()));
    await look();
    const seat = visits.findIndex((time) => time <= clock.now());
    const own = hands[seat];
    if (!own) continue;
    visits[seat] = Infinity;
    away.clear();
    // Someone who is told that a turn is overdue, or left to the team, covers it.
    if (['overdue', 'cover-wanted'].includes(match.pending.call?.why ?? '') && !awaitedSeats(match).includes(seat))
      await own.reach(['cover']).then(look);
    while (!away.has(seat) && isAwaited(seat)) await answer(seatFor(seat), own);
    if (aids !== 'none' && !away.has(seat)) await leavePlan(seat, own);
    if (aids === 'all' && !away.has(seat) && !match.ending) await prepare(seat, own);
  }

  function seatFor(seat: Seat): Seat {
    return awaitedSeats(match).find((each) => playerOf(match, each) === holderAt(match, seat)) ?? -1;
  }

  function isAwaited(seat: Seat): boolean {
    return seatFor(seat) >= 0;
  }

  const turns = await host.store.history.turns(match.id, 1);
  const sent = discord.requests.filter(
    ({ method, route }) => method === 'POST' && route === '/channels/{channel_id}/messages',
  );
  return {
    ...figures,
    turns: turns.length,
    eventsHeld: [...eventsHeld.values()].reduce((a, b) => a + b) * (turns.length / eventsHeld.size),
    waitsOnOthers: waitsOnOthers.size,
    messages: sent.length - calls.reminders.size - calls.proposals.size,
    reminders: calls.reminders.size,
    proposals: calls.proposals.size,
    interactions: turns.map((turn) => interactions.get(turn.number) ?? 0),
    hours: (clock.now() - start) / HOUR,
    plansPlayed: turns.filter(({ entries }) => entries[0]?.viaPlan).length,
    teamPlayed: turns.filter(({ entries: [first] }) => first?.standIn && first.by !== BOT).length,
    botPlayed: turns.filter(({ entries }) => entries[0]?.by === BOT).length,
    wins: Number(match.ending?.result === 'won'),
  };
}
