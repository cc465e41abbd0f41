import { setTimeout as sleep } from 'node:timers/promises';
import { imagine, type PublicView } from '../src/engine/index.js';
import type { User } from '../src/playground/index.js';
import { createPainter } from '../src/render/index.js';
import type { Match } from '../src/table/index.js';
import { midGameViews } from '../test/advisor/risk/positions.js';
import { type Options, TestTable } from '../test/support/table.js';

const REACTIONS = 1000;
const BURSTS = 50;
const SPELL = 3000;
const GAMES = 6;
const WARM_UP = 5;

async function atTable(options: Options, use: (table: TestTable, player: User) => Promise<void>): Promise<void> {
  const table = await TestTable.open(options);
  try {
    await use(table, table.users[0] as User);
    if (table.errors.length > 0) throw new Error(table.errors.join('\n'));
  } finally {
    await table.close();
  }
}

async function react(table: TestTable, player: User): Promise<void> {
  await table.start(2, { votes: 'crowd' });
  await table.command(player, 'propose', { plan: 'drive miami' });
  const { discord, last: post } = table;
  discord.requests.length = 0;
  const began = performance.now();
  for (let index = 0; index < REACTIONS; index += 1) {
    discord.addUser(`Fan ${index}`).react(post, '👍');
    if (index % (REACTIONS / BURSTS) === 0) await sleep(SPELL / BURSTS);
  }
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  await table.settle();
  if (!post.content.includes(`👍 ${REACTIONS} `)) throw new Error(`The tally is wrong: ${post.content}`);
  const count = (wanted: string): number => discord.requests.filter(({ method }) => method === wanted).length;
  console.log(`${REACTIONS} reactions in ${seconds} s: ${count('PATCH')} edits, ${count('GET')} reads`);
}

/** Puts a position on the table with what is known about its decks, which a game file cannot say. */
async function show({ bot, channel, clock }: TestTable, view: PublicView): Promise<void> {
  const before = await bot?.host.store.tables.load(channel.id);
  if (!bot || !before) throw new Error('The game did not start.');
  const table = structuredClone(before.table);
  const match = table.current as Match;
  match.view = view;
  match.secret.hidden = imagine(view, 'bench').hidden;
  const outcome = { table, facts: [], turns: [], results: [], posts: [], dueAt: null };
  await bot.host.store.tables.commit({
    before,
    outcome,
    now: clock.now(),
    hasJobs: false,
    interactionId: null,
    members: [],
  });
}

async function askRisk(table: TestTable, player: User): Promise<void> {
  await table.start(4);
  const views = Array.from({ length: GAMES }, (_, game) =>
    midGameViews({ edition: 'base', mutation: false, virulentStrain: false }, `votes-${game}`),
  )
    .flat()
    .filter((view, index, all) => view.turn !== all[index - 1]?.turn);
  const times: { clock: number; cpu: number }[] = [];
  for (const view of views) {
    await show(table, view);
    const [began, used] = [performance.now(), process.cpuUsage()];
    const asking = player.command(table.channel, 'risk');
    await table.discord.until(() => asking.replies.some(({ attachments }) => attachments.length > 0));
    const { user, system } = process.cpuUsage(used);
    times.push({ clock: performance.now() - began, cpu: (user + system) / 1000 });
    await table.settle();
  }
  console.log(`/risk from the command to its picture, over ${views.length - WARM_UP} mid-game positions`);
  for (const [kind, name] of [
    ['clock', 'Elapsed'],
    ['cpu', 'CPU of all threads'],
  ] as const) {
    const sorted = times
      .slice(WARM_UP)
      .map((time) => time[kind])
      .sort((a, b) => a - b);
    const [median, high] = [0.5, 0.95].map((share) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0));
    console.log(`  ${name}: median ${median} ms, 95th percentile ${high} ms`);
  }
  console.log(`  The first, with a cold painter: ${times[0]?.clock.toFixed(0)} ms`);
}

/** What a storm of reactions costs in requests, and how long /risk takes, through the whole bot and the stand-in. */
export async function benchVotes(): Promise<void> {
  // Tests count in a hurry. With no interval given, the bot keeps its own.
  await atTable({ countInterval: undefined as never }, react);
  const painter = createPainter();
  await atTable({ painter }, askRisk).finally(() => painter.close());
}
