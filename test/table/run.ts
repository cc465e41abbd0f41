import { expect } from 'vitest';
import { autoAnswers } from '../../src/campaign/index.js';
import { type Dice, isCity, isWindow, waitingFor } from '../../src/engine/index.js';
import {
  BOT,
  boardFor,
  campaignLobby,
  decide,
  type FinishedTurn,
  jobsOf,
  type Match,
  newTable,
  openPosts,
  openTable,
  type Person,
  type PersonRequest,
  PREFERENCES,
  type Request,
  type Result,
  readPostKey,
  SETTINGS,
  type Span,
  STRANGER,
  type SystemRequest,
  type Table,
  turnFor,
  turnsNeeded,
} from '../../src/table/index.js';
import { drawPost } from '../../src/views/index.js';
import { content } from '../support/paper-year.js';
import { completeMove, pick, randomMove } from '../support/random-player.js';

export const PEOPLE = ['ann', 'bob', 'cy', 'di', 'eve'];
export const ZONES = [null, 'Europe/London', 'America/Los_Angeles', 'Asia/Kolkata'];

export const oneOfEach = (dice: Dice, values: Record<string, readonly string[]>) =>
  Object.fromEntries(Object.entries(values).map(([name, each]) => [name, pick(dice, each)]));

/** A table with a host as simple as can be: it delivers posts, does jobs and fires deadlines. */
export class Run {
  table: Table = newTable('en');
  results: Result[] = [];
  now = Date.UTC(2027, 2, 26, 12);
  dueAt: number | null = null;
  people: Record<string, Person> = {};
  outages: Span[] = [];
  turns: FinishedTurn[] = [];
  games = 0;

  constructor(readonly dice: Dice) {
    for (const key of PEOPLE)
      this.people[key] = { ...STRANGER, ...oneOfEach(dice, PREFERENCES), zone: pick(dice, ZONES) };
  }

  get world() {
    return { now: this.now, people: this.people, outages: this.outages, content };
  }

  get match() {
    const { current } = this.table;
    return current?.phase === 'play' && !current.ending ? current : null;
  }

  send(request: Request) {
    const decision = decide(this.table, request, this.world, {
      id: `game${++this.games}`,
      seed: `${this.dice.below(1e9)}`,
    });
    if (!decision.ok) return false;
    // Otherwise the channel would go on showing what is past, and nobody would be called.
    if (decision.facts.length > 0) expect(decision.posts).not.toEqual([]);
    if (decision.table.current?.id !== this.table.current?.id) this.turns = [];
    this.turns.push(...decision.turns);
    this.results.push(...decision.results);
    this.table = decision.table;
    this.dueAt = decision.dueAt;
    return true;
  }

  ask(key: string, asks: PersonRequest) {
    this.people[key] = { ...(this.people[key] as Person), activeAt: this.now };
    return this.send({ by: { key, isManager: false }, asks });
  }

  report(asks: SystemRequest) {
    return this.send({ by: null, asks });
  }

  draw(key: string) {
    const members = Object.fromEntries(PEOPLE.map((name, index) => [name, { name, userId: `${index + 1}` }]));
    const room = { ...openTable(this.table), channelId: '1', guildId: '1', world: this.world, members };
    const post = readPostKey(key);
    const [first, last] = (room.current?.phase === 'play' && turnsNeeded(post, room.current)) || [0, -1];
    return drawPost(
      room,
      post,
      this.turns.filter(({ number }) => number >= first && number <= last),
    );
  }

  /** Does one thing that is the host's to do, and says whether there was one. */
  serve() {
    const { match, dice } = this;
    const [job] = jobsOf(openTable(this.table), this.world);
    if (
      match?.pending.wait.post &&
      match.pending.wait.since === null &&
      openPosts(match).includes(match.pending.wait.post)
    ) {
      expect(this.report({ kind: 'delivered', post: match.pending.wait.post, pinged: [] })).toBe(true);
    } else if (job?.kind === 'think') {
      const moves = plainMoves(match as Match, dice);
      expect(this.report({ kind: 'advice', job: job.id, advice: { moves, reasons: [] } })).toBe(true);
    } else if (job?.kind === 'recount') {
      const votes = Object.fromEntries(job.proposals.map((id) => [id, randomVotes(dice)]));
      expect(this.report({ kind: 'tally', gameId: job.gameId, job: job.id, votes })).toBe(true);
    } else if (job?.kind === 'roll-call') {
      expect(this.report({ kind: 'roll-call', job: job.id, gone: [] })).toBe(true);
    } else if (this.dueAt !== null && this.dueAt <= this.now) {
      expect(this.report({ kind: 'tick' })).toBe(true);
      expect(this.dueAt ?? Infinity).toBeGreaterThan(this.now);
    } else return false;
    return true;
  }

  serveAll() {
    for (let steps = 0; this.serve(); steps += 1) expect(steps).toBeLessThan(500);
  }
}

function randomVotes(dice: Dice) {
  const up = PEOPLE.filter(() => dice.below(3) > 0);
  return { up, down: PEOPLE.filter((key) => !up.includes(key) && dice.below(2)), othersUp: 0, othersDown: 0 };
}

/** The least that answers what the game waits for. */
export function plainMoves({ view }: Match, dice: Dice) {
  const waiting = waitingFor(view);
  if (!waiting || isWindow(waiting.for)) return [];
  return [completeMove(view, waiting.seat, waiting.for === 'action' ? 'end' : waiting.for, dice)];
}

/** One request of every kind that fits the table's state; many will be denied. */
export function requestsFor({ dice, match }: Run): PersonRequest[] {
  const seat = dice.below(match?.seats.length ?? 4);
  const [name, value] = pick(dice, Object.entries(oneOfEach(dice, SETTINGS)));
  const always: PersonRequest[] = [
    { kind: 'join', seats: pick(dice, [null, null, 2]) },
    { kind: 'settings', change: { [name]: value } },
    { kind: 'repost' },
    ...(dice.below(4) ? [] : [{ kind: 'leave' } as const]),
  ];
  if (!match) {
    return [
      ...always,
      { kind: 'add-bot' },
      { kind: 'remove-bot' },
      { kind: 'pick-roles', roles: ['dispatcher'] },
      { kind: 'start', fill: pick(dice, ['self', 'bot'] as const) },
      { kind: 'rematch', sameDeal: dice.below(2) === 0 },
    ];
  }
  const board = boardFor(match, turnFor(match, seat));
  const moves = [randomMove(board, dice).move];
  const proposal = match.planning.proposals.at(-1)?.id ?? 0;
  const city = match.view.players[seat].hand.find(isCity) ?? 'lima';
  const proposing = { kind: 'propose', seat, note: '', draft: null } as const;
  return [
    ...always,
    ...(['undo', 'end-ahead', 'pass', 'hand-over', 'more-time', 'resume', 'cover', 'hint'] as const).map((kind) => ({
      kind,
    })),
    ...(dice.below(3) ? [] : [{ kind: 'pause' } as const]),
    { kind: 'watch', isOn: dice.below(3) > 0 },
    {
      kind: 'consent',
      answer: pick(dice, ['allow', 'turn', 'deny', 'withdraw'] as const),
      request: match.pending.consent?.id ?? 0,
    },
    { kind: 'offer-seat', seat: pick(dice, [seat, null]), to: pick(dice, [null, BOT, ...PEOPLE]) },
    { kind: 'take-seat', seat },
    { kind: 'keep-seat', seat },
    { kind: 'abandon', agrees: dice.below(4) === 0, vote: match.abandon?.id ?? null },
    { kind: 'draft', seat, steps: [moves], replaces: null },
    { ...proposing, idea: { moves }, playsItself: dice.below(2) === 0 },
    { ...proposing, idea: { aim: { kind: 'go', pawn: seat, city: 'chicago' } }, playsItself: false },
    { kind: 'claim', colour: pick(dice, match.view.colours), seat },
    { kind: 'meeting', meeting: { from: seat, to: 0, city, passesCard: dice.below(2) === 0 }, isOn: dice.below(4) > 0 },
    { kind: 'team-note', text: '*'.repeat(200) },
    { kind: 'wish', wish: match.planning.wish?.id ?? 0, agrees: true },
    { kind: 'prepare', change: { standIn: pick(dice, ['team', 'bot', null] as const), note: 'Mine' } },
    { kind: 'prepare', change: { discards: match.view.players[seat].hand.slice(0, 2) } },
    { kind: 'withdraw', proposal },
    { kind: 'play-plan', proposal },
  ];
}

/** Fills in what is open, and accepts it. */
export function agree(run: Run, me: string) {
  const { campaign } = run.table;
  if (!campaign || campaign.progress.stage === 'playing') return;
  const seats = campaignLobby(run.table)?.seats.length ?? 0;
  const given = campaign.choices.answers;
  for (const [question, values] of Object.entries(autoAnswers(content, campaign.progress, seats, given)))
    if (given[question] !== values) run.ask(me, { kind: 'choose', question, values });
  run.ask(me, { kind: 'accept', version: run.table.campaign?.choices.version ?? 0 });
}
