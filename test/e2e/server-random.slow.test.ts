import { expect, test } from 'vitest';
import { Dice, seedRandom } from '../../src/engine/index.js';
import { controlsOf, NotPossible } from '../../src/playground/index.js';
import { asMenu } from '../../src/playground/stand-in/pickers.js';
import { DAY, HOUR, openSeats, weekEnd } from '../../src/table/index.js';
import { rowsAt } from '../store/scratch.js';
import { differentDeals, labelsOf, openTable } from '../support/table.js';
import { quickThinker } from '../support/teammate.js';

const STEPS = 500;
const COMMANDS = [
  ...['new', 'weekly', 'weekly', 'games', 'setup', 'stats', 'help', 'join', 'leave', 'start', 'game abandon'],
  ...['export', 'history', 'hint', 'game add-bot', 'campaign new', 'tutorial', 'forget', 'board'],
];

test.each(['a', 'b'])(
  'people who do anything at all in a server break nothing and learn no seed (%s)',
  async (seed) => {
    const dice = new Dice(seedRandom(seed));
    const pick = (all) => all[dice.below(all.length)];
    const t = await openTable({ thinker: quickThinker(), fresh: differentDeals(seed) });
    const { discord } = t;
    const { world } = discord;
    const users = [...t.users, discord.addUser('Mo', { manageChannels: true, locale: 'de' })];
    const parents = [t.channel, discord.addChannel('staff'), discord.addForum('tables', { tags: ['Games'] })];
    parents[1].deny(t.ann, 'ViewChannel');
    discord.guild.addRole('Players', t.users);
    const threads = () => parents.flatMap((parent) => parent.threads());
    const db = await rowsAt(t.databaseUrl);

    function use(user, message) {
      const control = pick(controlsOf(message).filter(({ url }) => !url));
      if (control.type === 2) return user.click(message, control.custom_id);
      const { options } =
        control.type === 3 ? control : asMenu(world, control, user.id, world.channel(message.channelId));
      return user.select(message, control.custom_id, [pick(options).value]);
    }

    for (let step = 0; step < STEPS; step += 1) {
      const user = pick(users);
      const seen = [parents[0], parents[1], ...threads().slice(-6)].filter(({ state }) => world.canSee(user.id, state));
      const channel = pick(seen);
      const usable = (message) => controlsOf(message).some(({ url }) => !url);
      const messages = channel.messages(user).filter(usable).slice(-3);
      try {
        const name = pick(COMMANDS);
        const values =
          name === 'new'
            ? pick([{}, { ping: true }, { invite: pick(users) }, { seed: 'x' }, { kind: 'campaign' }])
            : {};
        let answer = await t.answer(
          messages.length > 0 && dice.below(3) > 0 ? use(user, pick(messages)) : user.command(channel, name, values),
        );
        if (answer && usable(answer)) answer = await t.answer(use(user, answer));
      } catch (error) {
        if (!(error instanceof NotPossible)) throw error;
      }
      const sent = JSON.stringify([
        discord.requests.splice(0),
        channel.messages(user).map(({ attachments }) => attachments.map(({ bytes }) => String(bytes))),
      ]);
      for (const week of await db.week.findMany())
        if (t.clock.now() < weekEnd(week.number)) expect(sent).not.toContain(week.seed);
      if (dice.below(40) === 0) await t.clock.advance(pick([HOUR, DAY, 2 * DAY]));
      if (dice.below(100) === 0) await t.restart();
    }

    expect(await db.attempt.count()).toBeGreaterThan(1);
    for (const thread of threads().filter(({ name }) => !/ · \d{4}-/.test(name))) {
      const room = await t.bot.host.rooms.find(thread.id);
      const cards = [parents[0], parents[1]]
        .flatMap((parent) => parent.messages())
        .filter(({ content }) => content.includes(`<#${thread.id}>`));
      expect(cards.length).toBeLessThan(2);
      const hasJoin = (card) => labelsOf(card).length === 2;
      expect(cards.map(hasJoin)).toEqual(cards.map(() => !room.thread.isOver && openSeats(room) > 0));
    }
  },
  600_000,
);
