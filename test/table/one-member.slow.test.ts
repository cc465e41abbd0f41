import { expect, test } from 'vitest';
import {
  abandonClosesAt,
  awaitedPeople,
  campaignLobby,
  campaignPlayers,
  campaignVoteClosesAt,
  DAY,
  deadlineOf,
  decidesAt,
  isSeated,
  MINUTE,
  type PersonRequest,
  PREFERENCES,
  SETTINGS,
  seatsHeld,
} from '../../src/table/index.js';
import { diceFor, pick, randomMove } from '../support/random-player.js';
import { agree, oneOfEach, plainMoves, Run, requestsFor, ZONES } from './run.js';

// Eve has no special rights and asks for anything at any time. Ann and Bob answer in time, and agree to nothing of hers.

const TABLES = Number(process.env.ONE_MEMBER_TABLES ?? 12);
const OTHERS = ['ann', 'bob'];

function anyRequest(run: Run): PersonRequest {
  const { dice, table } = run;
  const question = pick(dice, ['character.0', 'character.1', 'character.2']);
  return pick<PersonRequest>(dice, [
    ...requestsFor(run),
    { kind: 'settings', change: { pace: pick(dice, SETTINGS.pace) } },
    { kind: 'offer-seat', seat: dice.below(2), to: pick(dice, ['eve', 'bot']) },
    { kind: 'abandon', agrees: true, vote: null },
    { kind: 'leave' },
    { kind: 'join', seats: pick(dice, [null, 2]), isCasual: true },
    { kind: 'tutorial' },
    { kind: 'new-campaign' },
    { kind: 'abandon-campaign', agrees: true, vote: null },
    { kind: 'admit', request: table.campaign?.joinRequests[0]?.id ?? 0, agrees: true },
    { kind: 'accept', version: table.campaign?.choices.version ?? 0 },
    { kind: 'choose', question, values: [pick(dice, ['medic', 'scientist', 'researcher', 'dispatcher'])] },
    ...(run.match ? [{ kind: 'play', moves: [randomMove(run.match.view, dice).move] } as const] : []),
  ]);
}

/** The deadlines that bind Ann or Bob, each under a name that lasts as long as it does. */
function deadlines({ table, match, world }: Run): Map<string, number> {
  const found = new Map<string, number | null>();
  const { campaign, settings } = table;
  if (match && !match.clock.pause) {
    const { wait } = match.pending;
    const people = awaitedPeople(match);
    if (wait.since !== null && people.length > 0 && !people.includes('eve'))
      found.set(`${match.id} ${wait.subject} ${people}`, deadlineOf({ match, settings }, world));
    if (match.abandon) found.set(`vote ${match.abandon.since}`, abandonClosesAt({ match, settings }, world));
  }
  const { countdown } = campaign?.choices ?? {};
  if (countdown) found.set(`choices ${countdown.since}`, decidesAt(table, world, countdown));
  if (campaign?.abandon)
    found.set(`campaign ${campaign.abandon.since}`, campaignVoteClosesAt(table, world, campaign.abandon));
  return new Map([...found].filter(([, time]) => time !== null));
}

/** What Ann and Bob have. */
function holdings({ table: { current, campaign } }: Run) {
  const isPlaying = current?.phase === 'play' && !current.ending;
  const characterOf = (key: string) =>
    campaign?.progress.stage === 'before' && campaign.seats.includes(key)
      ? campaign.choices.answers[`character.${campaign.seats.indexOf(key)}`]?.[0]
      : undefined;
  return {
    game: isPlaying ? { id: current.id, seats: OTHERS.map((key) => seatsHeld(current, key)) } : null,
    lobby: current?.phase === 'lobby' ? OTHERS.filter((key) => isSeated(current, key)) : [],
    campaign: campaign?.hasBegun ? { id: campaign.id, team: campaign.team, seats: campaign.seats } : null,
    characters: OTHERS.map(characterOf),
  };
}

/** Runs a step that is not Ann's or Bob's, and holds that it cost them nothing. */
function harmless(run: Run, what: string, step: () => unknown) {
  const [had, due] = [holdings(run), deadlines(run)];
  const outcome = step();
  const { current } = run.table;
  const has = holdings(run);
  for (const [name, time] of deadlines(run))
    expect(time, `${what}: ${name}`).toBeGreaterThanOrEqual(due.get(name) ?? 0);
  if (had.game?.seats.some((seats) => seats.length > 0)) {
    expect(current?.id, what).toBe(had.game.id);
    expect(current.ending?.result, what).not.toBe('abandoned');
    expect(
      OTHERS.map((key) => seatsHeld(current, key)),
      what,
    ).toEqual(had.game.seats);
    if (current.ending && current.standing !== 'unscored')
      expect(run.results.map(({ person }) => person)).toEqual(expect.arrayContaining(OTHERS));
  }
  for (const key of had.lobby) expect(isSeated(current, key), what).toBe(true);
  if (had.campaign) {
    expect(has.campaign?.id, what).toBe(had.campaign.id);
    expect(has.campaign.team, what).toEqual(expect.arrayContaining(OTHERS));
    expect(has.campaign.seats, what).toEqual(expect.arrayContaining(OTHERS));
  }
  for (const [index, role] of had.characters.entries()) {
    const dealt = has.game && current.setup.rules.roles[has.game.seats[index][0]];
    if (role) expect(dealt || has.characters[index], what).toBe(role);
  }
  return outcome;
}

function catchUp(run: Run, what: string) {
  while (harmless(run, what, () => run.serve()));
}

/** The one thing that a person is being asked, if anything. */
function answer(run: Run, key: string): boolean {
  const { match, table, dice } = run;
  const { campaign } = table;
  const request = campaign?.joinRequests.find(({ isDeclined }) => !isDeclined);
  if (request) return run.ask(key, { kind: 'admit', request: request.id, agrees: false });
  if (campaign?.abandon && !campaign.abandon.no.includes(key))
    return run.ask(key, { kind: 'abandon-campaign', agrees: false, vote: campaign.abandon.id });
  if (match?.clock.pause || campaign?.wait?.pause) return run.ask(key, { kind: 'resume' });
  if (match?.abandon && !match.abandon.no.includes(key))
    return run.ask(key, { kind: 'abandon', agrees: false, vote: match.abandon.id });
  if (campaign?.wait && !campaign.choices.accepted.includes(key) && campaignPlayers(table).includes(key)) {
    agree(run, key);
    return false;
  }
  if (!match)
    return table.current?.phase === 'lobby' && !campaignLobby(table) && run.ask(key, { kind: 'start', fill: null });
  if (!awaitedPeople(match).includes(key)) return run.ask(key, { kind: 'cover' });
  if (match.pending.consent)
    return run.ask(key, { kind: 'consent', answer: 'deny', request: match.pending.consent.id });
  return run.ask(
    key,
    match.pending.wait.kind === 'window' ? { kind: 'pass' } : { kind: 'play', moves: plainMoves(match, dice) },
  );
}

/** Time passes, and stops short of any deadline, for Ann and Bob to answer at the last moment. */
function passTime(run: Run) {
  const { dice } = run;
  const until = run.now + pick(dice, [1, 11, 90, 600, 3000]) * MINUTE;
  while (run.now < until) {
    const lastMoment = Math.min(...[...deadlines(run).values()].map((time) => time - 1));
    if (lastMoment <= run.now) break;
    run.now = Math.min(until, lastMoment, Math.max(run.now, run.dueAt ?? run.now + DAY));
    catchUp(run, 'time');
  }
  const isDue = () => [...deadlines(run).values()].some((time) => time <= run.now + 1);
  for (let rounds = 0; rounds < 50 && (rounds === 0 || isDue()); rounds += 1)
    for (const key of OTHERS) {
      answer(run, key);
      catchUp(run, 'an answer');
    }
}

const KINDS = ['casual', 'campaign'].flatMap((game) => ['seated', 'a stranger'].map((eve) => ({ game, eve })));

test.each(KINDS)(
  'one member, $eve, costs the others nothing in a $game game',
  ({ game, eve }) => {
    const granted = new Set<string>();
    for (let number = 0; number < TABLES / KINDS.length; number += 1) {
      const dice = diceFor(`one-member-${game}-${eve}-${number}`);
      const run = new Run(dice);
      run.table.settings = { ...oneOfEach(dice, SETTINGS), edition: 'base', roles: 'random', language: 'en' };
      const people = eve === 'seated' ? [...OTHERS, 'eve'] : OTHERS;
      if (game === 'campaign') run.ask('ann', { kind: 'new-campaign' });
      for (const key of people) run.ask(key, { kind: 'join', seats: null });
      for (const key of game === 'campaign' ? people : []) agree(run, key);
      // Half of the campaigns are met between their games.
      if (game === 'campaign' && number % 2 === 1) run.match.view.status = 'lost';
      run.report({ kind: 'tick' });
      for (let step = 0; step < 250; step += 1) {
        const roll = dice.below(10);
        const asks = anyRequest(run);
        if (roll < 7) harmless(run, JSON.stringify(asks), () => run.ask('eve', asks) && granted.add(asks.kind));
        else if (roll < 9) passTime(run);
        else
          harmless(run, 'preferences', () => {
            Object.assign(run.people.eve, oneOfEach(dice, PREFERENCES), { zone: pick(dice, ZONES) });
            run.report({ kind: 'tick' });
          });
        catchUp(run, 'the host');
        if (eve !== 'seated' && game === 'campaign' && run.table.campaign.hasBegun)
          expect(run.table.campaign.team).toEqual(OTHERS);
      }
    }
    expect([...granted]).toEqual(
      expect.arrayContaining(eve === 'seated' ? ['settings', 'propose', 'leave'] : ['repost']),
    );
  },
  600_000,
);
