import { expect, test } from 'vitest';
import { autoAnswers } from '../../src/campaign/index.js';
import { choices, type Dice, isWindow, seatsOf, waitingFor } from '../../src/engine/index.js';
import {
  awaitedSeats,
  BOT,
  boardFor,
  campaignLobby,
  campaignPlayers,
  campaignPosts,
  DAY,
  decide,
  defaultSettings,
  type FinishedTurn,
  HOUR,
  isSeated,
  jobsOf,
  type Match,
  MINUTE,
  openPosts,
  openTable,
  type Person,
  type PersonRequest,
  PREFERENCES,
  peopleAt,
  playerOf,
  type Request,
  readPostKey,
  SETTINGS,
  type Settings,
  type Span,
  STRANGER,
  type SystemRequest,
  type Table,
  turnFor,
  turnsNeeded,
} from '../../src/table/index.js';
import { drawPost } from '../../src/views/index.js';
import { content } from '../support/paper-year.js';
import { completeMove, diceFor, pick, randomMove } from '../support/random-player.js';

const TABLES = Number(process.env.STUCK_TABLES ?? 12);
const PEOPLE = ['ann', 'bob', 'cy', 'di', 'eve'];
const ZONES = [null, 'Europe/London', 'America/Los_Angeles', 'Asia/Kolkata'];

const oneOfEach = (dice: Dice, values: Record<string, readonly string[]>) =>
  Object.fromEntries(Object.entries(values).map(([name, each]) => [name, pick(dice, each)]));

/** A table with a host as simple as can be: it delivers posts, does jobs and fires deadlines. */
class Run {
  table: Table = {
    settings: defaultSettings('en'),
    current: null,
    campaign: null,
    pastCampaigns: [],
    shelvedGames: {},
  };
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
    if (decision.table.current?.id !== this.table.current?.id) this.turns = [];
    this.turns.push(...decision.turns);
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
function plainMoves({ view }: Match, dice: Dice) {
  const waiting = waitingFor(view);
  if (!waiting || isWindow(waiting.for)) return [];
  return [completeMove(view, waiting.seat, waiting.for === 'action' ? 'end' : waiting.for, dice)];
}

/** One request of every kind that fits the table's state; many will be denied. */
function requestsFor({ dice, match }: Run): PersonRequest[] {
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
  const proposing = { kind: 'propose', seat, note: '', draft: null } as const;
  return [
    ...always,
    ...(['undo', 'pass', 'hand-over', 'more-time', 'resume', 'cover', 'hint'] as const).map((kind) => ({ kind })),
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
    { kind: 'withdraw', proposal },
    { kind: 'play-plan', proposal },
  ];
}

function stumble(run: Run) {
  const { dice, match } = run;
  const roll = dice.below(100);
  if (match && roll < 35) {
    const { seat, move } = randomMove(match.view, dice);
    const moves = roll < 12 ? plainMoves(match, dice) : [move];
    const mover = playerOf(match, roll < 12 ? (waitingFor(match.view)?.seat ?? 0) : seat);
    if (mover && mover !== BOT) run.ask(mover, { kind: 'play', moves });
  } else if (roll < 85) {
    const seated = peopleAt(run.table.current);
    run.ask(pick(dice, seated.length > 0 && dice.below(5) ? seated : PEOPLE), pick(dice, requestsFor(run)));
  } else if (roll < 96) {
    run.now =
      dice.below(2) && run.dueAt && run.dueAt < run.now + 4 * DAY
        ? Math.max(run.now, run.dueAt)
        : run.now + dice.below(300) * MINUTE;
  } else if (roll < 98) {
    const from = run.now;
    run.now += dice.below(30) * HOUR;
    run.outages.push({ from, to: run.now });
  } else if (dice.below(3) === 0) {
    const person = pick(dice, PEOPLE);
    const gone = { kind: 'roll-call', job: match?.pending.rollCall?.id ?? 0, gone: [person] } as const;
    run.report(pick<SystemRequest>(dice, [{ kind: 'unreachable' }, { kind: 'forget', person }, gone]));
  }
  // Now and then the next request comes before the host has caught up.
  if (dice.below(4) > 0) run.serveAll();
}

function expectDrawable(run: Run) {
  for (const key of [...openPosts(run.table.current), ...campaignPosts(run.table.campaign)]) {
    const drawn = run.draw(key);
    const ids = drawn?.rows?.flatMap((row) =>
      row.components.map((control) => ('custom_id' in control ? control.custom_id : '')),
    );
    expect(drawn?.content.length, key).toBeGreaterThan(0);
    expect(drawn?.content.length, key).toBeLessThanOrEqual(2000);
    expect(drawn?.content, key).not.toMatch(/undefined|NaN|Infinity/);
    expect(drawn?.rows?.length ?? 0, key).toBeLessThanOrEqual(5);
    expect(new Set(ids).size, key).toBe(ids?.length ?? 0);
  }
}

/** Everyone but one person stops answering. That one plays on to the game's own end, and never abandons it. */
function finishAlone(run: Run, me: string) {
  for (let steps = 0; ; steps += 1) {
    run.serveAll();
    const { match } = run;
    if (!match) return;
    const state = () => JSON.stringify({ me, ...match, view: waitingFor(match.view), secret: null, turn: null });
    if (steps > 2000) throw new Error(`No end: ${state()}`);
    const isMine = awaitedSeats(match).some((seat) => playerOf(match, seat) === me);
    const own: PersonRequest =
      match.pending.wait.kind === 'window'
        ? { kind: 'pass' }
        : match.pending.consent
          ? { kind: 'consent', answer: 'deny', request: match.pending.consent.id }
          : { kind: 'play', moves: plainMoves(match, run.dice) };
    const attempts: PersonRequest[] = [
      ...(match.clock.pause ? [{ kind: 'resume' } as const] : []),
      ...(match.abandon && !match.abandon.no.includes(me)
        ? [{ kind: 'abandon', agrees: false, vote: match.abandon.id } as const]
        : []),
      isMine ? own : { kind: 'cover' },
    ];
    if (attempts.some((asks) => run.ask(me, asks))) continue;
    // Parking is no way on, and no clock runs as long as this.
    if (run.dueAt === null || run.dueAt > run.now + 14 * DAY) throw new Error(`Stuck: ${state()}`);
    run.now = run.dueAt;
  }
}

/** Fills in what is open, and accepts it. */
function agree(run: Run, me: string) {
  const { campaign } = run.table;
  if (!campaign) return;
  const seats = campaignLobby(run.table)?.seats.length ?? 0;
  const given = campaign.choices.answers;
  for (const [question, values] of Object.entries(autoAnswers(content, campaign.progress, seats, given)))
    if (given[question] !== values) run.ask(me, { kind: 'choose', question, values });
  run.ask(me, { kind: 'accept', version: run.table.campaign?.choices.version ?? 0 });
}

/** Everyone but one person stops answering. That one gets the campaign's next game started. */
function startAlone(run: Run, me: string) {
  for (let steps = 0; !run.match; steps += 1) {
    if (steps > 100) throw new Error(`No start: ${JSON.stringify({ me, ...run.table.campaign, progress: null })}`);
    run.ask(me, { kind: 'resume' });
    if (run.table.campaign?.progress.stage === 'before') {
      run.ask(me, { kind: 'join', seats: null });
      if (campaignLobby(run.table)?.seats.length === 1) run.ask(me, { kind: 'add-bot' });
    }
    if (!run.table.campaign?.choices.accepted.includes(me)) agree(run, me);
    if (!run.match) run.now = Math.max(run.now, run.dueAt ?? run.now);
    run.serveAll();
  }
}

test('whatever has happened in a campaign, any one player can finish its game and start the next', () => {
  for (let number = 0; number < TABLES / 6; number += 1) {
    const dice = diceFor(`stuck-campaign-${number}`);
    const run = new Run(dice);
    run.table.settings = { ...oneOfEach(dice, SETTINGS), language: 'en' } as Settings;
    run.ask('ann', { kind: 'new-campaign' });
    for (const key of PEOPLE.slice(1, 2 + dice.below(3))) run.ask(key, { kind: 'join', seats: null });
    const anyone = () => pick(dice, campaignPlayers(run.table).length > 0 ? campaignPlayers(run.table) : PEOPLE);
    for (let game = 0; game < 2; game += 1) {
      startAlone(run, anyone());
      for (let step = 0; step < 100 && run.match; step += 1) stumble(run);
      if (peopleAt(run.match).length === 0) run.ask('ann', { kind: 'join', seats: null });
      if (run.match) finishAlone(run, pick(dice, peopleAt(run.match)));
      for (let step = 0; step < 10; step += 1) {
        const asks = pick(dice, ['pause', 'resume', 'repost', 'leave'] as const);
        run.ask(pick(dice, PEOPLE), { kind: asks });
        run.now += dice.below(300) * MINUTE;
        run.serveAll();
        expectDrawable(run);
      }
    }
    startAlone(run, anyone());
    expect(run.match?.setup.occasion).toBe('campaign');
  }
}, 600_000);

test('whatever has happened at a table, its posts can be drawn and any one player can finish the game', () => {
  const seen = new Set<string>();
  for (let number = 0; number < TABLES; number += 1) {
    const dice = diceFor(`stuck-${number}`);
    const run = new Run(dice);
    run.table.settings = {
      ...oneOfEach(dice, SETTINGS),
      edition: 'brink',
      language: pick(dice, ['en', 'de']),
    } as Settings;
    for (const key of PEOPLE.slice(0, 2 + dice.below(3))) run.ask(key, { kind: 'join', seats: null });
    // Each run ends in another kind of wait, so that the rare ones are finished from as often as the common.
    const wanted = ['turn', 'window', 'consent', 'choice'][number % 4];
    for (let step = 0; step < 400 && (step < 80 || run.match?.pending.wait.kind !== wanted); step += 1) {
      const before = run.table;
      stumble(run);
      const { match } = run;
      if (run.table !== before && (match?.pending.call || match?.pending.wait.kind !== 'turn' || step % 8 === 0))
        expectDrawable(run);
      if (!match) continue;
      for (const mark of [
        match.pending.wait.kind,
        match.pending.call?.why,
        match.clock.pause && 'pause',
        isSeated(match, BOT) && BOT,
      ])
        seen.add(`${mark}`);
      expect(seatsOf(match.view).some((seat) => choices(match.view, seat).options.length > 0)).toBe(true);
    }
    const seated = peopleAt(run.match);
    if (seated.length === 0) continue;
    finishAlone(run, pick(dice, seated));
    expect(run.table.current).toHaveProperty('ending.result');
    seen.add(`${(run.table.current as Match).ending?.result}`);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'turn',
      'window',
      'consent',
      'choice',
      'reminder',
      'overdue',
      'cover-wanted',
      'pause',
      BOT,
      'lost',
    ]),
  );
}, 600_000);
