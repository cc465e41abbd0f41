import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { type Reviewer, review } from '../../src/advisor/review/index.js';
import { type Bot, type BotOptions, startBot } from '../../src/app/bot.js';
import { publicView } from '../../src/engine/index.js';
import { MovableClock } from '../../src/host/index.js';
import { readGame } from '../../src/notation/index.js';
import {
  type Channel,
  controlsOf,
  type Interaction,
  type Message,
  type OptionValues,
  StandIn,
  type StandInOptions,
  type User,
} from '../../src/playground/index.js';
import { describe as altText } from '../../src/render/alt.js';
import type { Painter } from '../../src/render/index.js';
import type { Match, Table } from '../../src/table/index.js';
import { openApiValidator } from './openapi.js';

/** A Monday, at noon in London. */
export const START = Date.UTC(2027, 0, 4, 12);

const END_TURN = /^(End turn|Zug beenden)/;

/** Real pictures are the slowest part of a turn, so most tests get the scene itself in their place. */
export const sketcher: Painter = {
  paint: async (scene) => ({ name: 'board.png', data: Buffer.from(JSON.stringify(scene)), alt: altText(scene) }),
  animate: async (scenes) => ({ name: 'replay.gif', data: Buffer.from(String(scenes.length)), alt: 'Replay' }),
  plot: async (graph) => ({ name: 'review.png', data: Buffer.from(JSON.stringify(graph)), alt: 'Graph' }),
  close: async () => {},
};

/** It has no clock, so a busy machine changes no review. */
const patientReviewer: Reviewer = {
  review: async ({ start, moves }) => ({ review: review(start, moves), wasHurried: false }),
  close: async () => {},
};

export interface Options extends Partial<BotOptions> {
  names?: string[];
  /** The seed of every game. */
  seed?: string;
}

/** Every game and week gets a deal of its own, and the same one in every run. */
export function differentDeals(prefix: string): Options['fresh'] {
  let serial = 0;
  return () => ({ id: `game${++serial}`, seed: `${prefix}-deal-${serial}-end` });
}

/** What the bot under test runs on. */
export interface Stack {
  readonly folder: string;
  readonly databaseUrl: string;
  startDiscord(options: StandInOptions): StandIn | Promise<StandIn>;
  /** For each start of the bot. */
  partsFor(discord: StandIn): Pick<BotOptions, 'store' | 'connection' | 'rest'>;
  close(): void;
}

/** discord.js over sockets, and an SQLite file. */
function fullStack(): Stack {
  const folder = mkdtempSync(join(tmpdir(), 'pandemic-'));
  return {
    folder,
    databaseUrl: join(folder, 'test.db'),
    startDiscord: StandIn.start,
    partsFor: () => ({}),
    close: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** The real bot, logged in to a stand-in, with a frozen clock and some people in a channel. */
export class TestTable {
  readonly clock = new MovableClock({ start: START, isFrozen: true });
  /** What the bot logged as a warning or an error. A test that provokes one empties this. */
  readonly errors: string[] = [];
  discord!: StandIn;
  channel!: Channel;
  users!: User[];
  bot: Bot | null = null;
  private serial = 0;

  private constructor(
    readonly options: Options,
    private readonly stack: Stack,
  ) {}

  get folder() {
    return this.stack.folder;
  }

  get databaseUrl() {
    return this.stack.databaseUrl;
  }

  static async open(options: Options = {}, stack = fullStack()) {
    const table = new TestTable(options, stack);
    table.discord = await stack.startDiscord({
      clock: table.clock,
      validate: openApiValidator(),
      acknowledgeMs: 30_000,
    });
    table.channel = table.discord.addChannel();
    table.users = (options.names ?? ['Ann', 'Bob', 'Cy', 'Di']).map((name) => table.discord.addUser(name));
    table.clock.settle = () => table.settle();
    await table.startBot();
    return table;
  }

  async startBot() {
    const { discord, clock, databaseUrl, options } = this;
    this.bot = await startBot({
      token: discord.token,
      apiUrl: discord.apiUrl,
      guildId: null,
      databaseUrl,
      clock,
      log: pino(
        { level: 'warn', serializers: { error: (error) => error?.stack ?? error } },
        { write: (line) => this.errors.push(line) },
      ),
      fresh: () => ({ id: `game${++this.serial}`, seed: options.seed ?? 'test' }),
      painter: sketcher,
      reviewer: patientReviewer,
      countInterval: 5,
      requestsPerSecond: 1e6,
      ...this.stack.partsFor(discord),
      ...options,
    });
    await this.settle();
  }

  async stopBot() {
    await this.bot?.stop();
    this.bot = null;
  }

  async restart() {
    await this.stopBot();
    await this.startBot();
  }

  async close() {
    await this.stopBot();
    await this.discord.close();
    this.stack.close();
  }

  /** Resolves once the bot has dealt with everything so far. */
  async settle() {
    if (!this.bot) return;
    await this.discord.flush();
    await this.bot.idle();
  }

  /** The private answer to an interaction, if there is one. */
  async answer(interaction: Interaction): Promise<Message | undefined> {
    await interaction.acknowledged;
    await this.settle();
    return interaction.replies.findLast((message) => message.privateTo);
  }

  async command(user: User, name: string, values: OptionValues = {}, channel = this.channel) {
    return (await this.answer(user.command(channel, name, values))) as Message;
  }

  async suggest(user: User, name: string, values: OptionValues) {
    const interaction = user.autocomplete(this.channel, name, values);
    await interaction.acknowledged;
    return interaction.choices ?? [];
  }

  /** Taps the button, or picks the menu entry, with that label. Gives the private answer, if there is one. */
  async tap(user: User, label: string | RegExp, message = this.board) {
    const answer = await this.answer(this.startTap(user, label, message));
    return answer ?? (message.privateTo ? message : undefined);
  }

  /** Taps End turn, and confirms it if actions are unused. Gives the private answer, unless that only confirms. */
  async endTurn(user: User, message = this.board) {
    const answer = await this.tap(user, END_TURN, message);
    const isAsked = answer && controlsOf(answer).some(({ custom_id }) => custom_id?.endsWith('|move!.end'));
    if (!isAsked) return answer;
    const { counter } = await this.match();
    const last = await this.tap(user, END_TURN, answer);
    return (await this.match()).counter === counter ? last : undefined;
  }

  /** The whole position in words, as the board's button gives it. */
  async position(user = this.users[0] as User) {
    return ((await this.tap(user, /^(Position|Lage)$/)) as Message).content.replaceAll('\u00a0', ' ');
  }

  startTap(user: User, label: string | RegExp, message = this.board): Interaction {
    const fits = (text = '') => (typeof label === 'string' ? text === label : label.test(text));
    for (const control of controlsOf(message)) {
      if (control.type === 2 && fits(control.label)) return user.click(message, control.custom_id as string);
      const option = control.type === 3 && control.options.find((each) => fits(each.label));
      if (option) return user.select(message, control.custom_id, [option.value]);
    }
    throw new Error(`No "${label}" among ${JSON.stringify(labelsOf(message))} on:\n${message.content}`);
  }

  get messages() {
    return this.channel.messages();
  }

  /** The newest message in the channel. */
  get last() {
    return this.messages.at(-1) as Message;
  }

  /** The newest message with a picture of the board, or else the newest with controls. */
  get board() {
    const isBoard = (message: Message) =>
      controlsOf(message).some((control) => control.custom_id?.endsWith('|position'));
    return (this.messages.findLast(isBoard) ??
      this.messages.findLast((message) => controlsOf(message).length > 0)) as Message;
  }

  /** The saved game, hidden cards and all. */
  async match(channel = this.channel) {
    return (await (this.bot as Bot).host.store.tables.load(channel.id))?.table.current as Match;
  }

  /** Seats the first `players` users and starts. */
  async start(players = 2, settings: OptionValues = {}, channel = this.channel) {
    for (const user of this.users.slice(0, players)) await this.command(user, 'join', {}, channel);
    if (Object.keys(settings).length > 0) await this.command(this.users[0] as User, 'settings', settings, channel);
    await this.command(this.users[0] as User, 'start', {}, channel);
  }

  /** Starts a game, then swaps its deal for a position in the game file format. User n holds seat n. */
  async startAt(position: { players: unknown[] } & Record<string, unknown>, settings: OptionValues = {}, rules = {}) {
    await this.start(position.players.length, settings);
    const game = readGame({ rules, position: { playerDeck: dullDeck(position), ...position } }).start;
    await this.rewrite((table) => {
      const match = table.current as Match;
      Object.assign(match, { view: publicView(game), turn: { ...match.turn, seat: game.active } });
      match.secret.hidden = game.hidden;
      // A wait that fits nothing makes the next request announce the turn afresh.
      match.pending.wait = { ...match.pending.wait, turn: 0, subject: '' };
      match.turn.copy += 1;
      return [`turn:${match.id}:1:0`];
    });
    this.discord.pings.length = 0;
    await this.tick();
    await this.settle();
  }

  /** Changes the saved table behind the bot's back, and marks the posts that `change` gives. */
  async rewrite(change: (table: Table) => string[]) {
    const { tables } = (this.bot as Bot).host.store;
    const before = await tables.load(this.channel.id);
    if (!before) throw new Error('There is no table.');
    const table = structuredClone(before.table);
    const outcome = { table, facts: [], turns: [], results: [], posts: change(table), dropped: [], dueAt: null };
    await tables.commit({ before, outcome, now: this.clock.now(), hasJobs: false, interactionId: null, members: [] });
  }

  tick() {
    return (this.bot as Bot).host.report(this.channel.id, { kind: 'tick' });
  }
}

/** A dull player deck for a position that names none: red and black cities that it does not mention. */
const dullDeck = (position: object) =>
  'osaka seoul taipei manila jakarta sydney bangkok beijing shanghai riyadh karachi mumbai chennai kolkata moscow tehran'
    .split(' ')
    .filter((city) => !JSON.stringify(position).includes(city));

/** The labels of a message's enabled buttons and menu entries. */
export const labelsOf = (message: Message): string[] =>
  controlsOf(message)
    .filter((control) => !control.disabled)
    .flatMap((control) =>
      control.type === 2 ? [control.label ?? ''] : (control.options ?? []).map(({ label }) => label),
    );

/** Opens a table for one test. The test fails if Discord refused anything, or the bot logged an error. */
export async function openTable(options: Options = {}, stack?: Stack) {
  const table = await TestTable.open(options, stack);
  onTestFinished(async () => {
    await table.close();
    expect(table.discord.refusals).toEqual([]);
    expect(table.errors).toEqual([]);
  });
  const [ann, bob, cy, di] = table.users as [User, User, User, User];
  return Object.assign(table, { ann, bob, cy, di });
}
