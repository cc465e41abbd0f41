import { expect, test } from 'vitest';
import { choices, seatsOf, waitingFor } from '../../src/engine/index.js';
import {
  awaitedSeats,
  BOT,
  campaignLobby,
  campaignPlayers,
  campaignPosts,
  DAY,
  HOUR,
  isSeated,
  type Match,
  MINUTE,
  openPosts,
  type PersonRequest,
  peopleAt,
  playerOf,
  SETTINGS,
  type Settings,
  type SystemRequest,
} from '../../src/table/index.js';
import { diceFor, pick, randomMove } from '../support/random-player.js';
import { agree, oneOfEach, PEOPLE, plainMoves, Run, requestsFor } from './run.js';

const TABLES = Number(process.env.STUCK_TABLES ?? 12);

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
    // A newcomer needs the team's word, so they count only where no team is left.
    const anyone = () =>
      pick(
        dice,
        [campaignPlayers(run.table), run.table.campaign.team, PEOPLE].find(({ length }) => length > 0),
      );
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
