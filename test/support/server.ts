import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { waitingFor } from '../../src/engine/index.js';
import { type Channel, controlsOf, type Message, type User } from '../../src/playground/index.js';
import { labelsOf, type Options, TestTable } from './table.js';
import { quickThinker } from './teammate.js';

/** What people do in a server, all of it by taps but `command`. */
export function inServer(t: TestTable, general: Channel) {
  const { world } = t.discord;
  const kit = {
    general,
    command: (user: User, name: string, values = {}, channel = general) => t.command(user, name, values, channel),
    tap: (user: User, label: string | RegExp, message: Message) => t.tap(user, label, message) as Promise<Message>,
    /** In a menu of users, roles or channels. */
    async pick(user: User, prompt: RegExp, picked: { id: string }[], message: Message) {
      const menu = controlsOf(message).find(({ placeholder }) => prompt.test(placeholder ?? ''));
      const ids = picked.map(({ id }) => id);
      return (await t.answer(user.select(message, menu.custom_id, ids))) ?? message;
    },
    /** The thread that a message's link button leads to. */
    follow(message: Message) {
      const id = controlsOf(message)
        .find(({ url }) => url)
        ?.url?.split('/')
        .at(-1);
      if (!id) throw new Error(`No link in:\n${message.content}`);
      return t.discord.channel(id);
    },
    cardOf: (thread: Channel, channel = general) =>
      channel.messages().findLast(({ content }) => content.includes(`<#${thread.id}>`)) as Message,
    /** The newest message that has this control. */
    offering: (channel: Channel, label: string) =>
      channel.messages().findLast((message) => labelsOf(message).some((each) => each.startsWith(label))) as Message,
    /** Ends one turn, or answers whatever else the game waits for, as dully as possible. */
    async step(thread: Channel, players: User[]) {
      const waiting = waitingFor((await t.match(thread)).view);
      const seated = players[waiting.seat % players.length];
      const message = thread.messages().findLast((each) => labelsOf(each).length > 0);
      if (labelsOf(message).includes('Pass')) {
        for (const user of players)
          if (!message.deleted && labelsOf(message).includes('Pass')) await t.tap(user, 'Pass', message);
      } else {
        // Ending early is asked about first, and so is a discard that breaks a set.
        const label = waiting.for === 'action' ? /^End turn/ : labelsOf(message)[0];
        const question = await t.tap(seated, label, message);
        const yes = question && controlsOf(question).find(({ custom_id }) => custom_id?.includes('|move!.'));
        if (yes) await t.tap(seated, yes.label, question);
      }
    },
    async playOut(thread: Channel, players: User[]) {
      for (let steps = 0; !(await t.match(thread)).ending; steps += 1) {
        expect(steps).toBeLessThan(100);
        await kit.step(thread, players);
      }
    },
    async abandon(thread: Channel, user: User) {
      await t.tap(user, 'Abandon', await t.command(user, 'game abandon', {}, thread));
    },
    pinged: () => t.discord.pings.splice(0).map(({ userId }) => world.users.get(userId)?.name),
  };
  return kit;
}

/** One bot for a whole file. Each call of the result gives a new server with new people, of whom Mo manages it. */
export function sharedServers(options: Options = {}) {
  let t: TestTable;
  beforeAll(async () => {
    t = await TestTable.open({ thinker: quickThinker(), ...options });
  });
  afterAll(() => t.close());

  return async (server: { locale?: string; hasBot?: boolean } = {}) => {
    const { discord } = t;
    const guild = discord.addGuild('Club', server);
    const general = discord.addChannel('general', { guild });
    const [ann, bob, cy, di] = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => discord.addUser(name));
    const mo = discord.addUser('Mo', { manageChannels: true });
    discord.pings.length = 0;
    onTestFinished(() => {
      discord.faults.clear();
      expect(discord.refusals.splice(0)).toEqual([]);
      expect(t.errors.splice(0)).toEqual([]);
    });
    await t.settle();
    return { t, discord, guild, ann, bob, cy, di, mo, ...inServer(t, general) };
  };
}
