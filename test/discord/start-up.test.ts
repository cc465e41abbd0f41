import { pino } from 'pino';
import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { POSITION } from '../support/faults.js';
import { openTable } from '../support/table.js';

const offered = (user, channel) => user.commands(channel).map(({ name }) => name);
const optionsOf = (message) => controlsOf(message).flatMap(({ options = [] }) => options);

test('DISCORD_GUILD_ID can be set, changed and unset: no command is doubled, and DMs keep theirs', async () => {
  const t = await openTable();
  const guild = t.discord.addGuild();
  const other = t.discord.addChannel('other', { guild });
  const [all, inDm] = [offered(t.ann, t.channel), offered(t.ann, t.ann.dm)];
  expect(inDm).toContain('forget');
  for (const [guildId, here, there] of [
    [t.discord.guild.id, all, []],
    [guild.id, [], all],
    [null, all, all],
  ]) {
    t.options.guildId = guildId;
    await t.restart();
    expect([t.channel, other, t.ann.dm].map((place) => offered(t.ann, place))).toEqual([here, there, inDm]);
    const place = here.length > 0 ? t.channel : other;
    const { command } = t.ann.commands(place).find(({ name }) => name === 'join');
    expect((await t.command(t.ann, 'treat', {}, place)).content).toContain(`</join:${command.id}>`);
  }
  expect(new Set(t.discord.commands.map((it) => String(it.integration_types)))).toEqual(new Set(['0']));
});

test('in a large bot, a server’s old commands go when one is used', async () => {
  const t = await openTable();
  const all = offered(t.ann, t.channel);
  for (let more = 0; more < 30; more++) t.discord.addGuild();
  for (const guildId of [t.discord.guild.id, null]) {
    t.options.guildId = guildId;
    await t.restart();
  }
  expect(offered(t.ann, t.channel)).toHaveLength(2 * all.length);
  t.discord.commands.reverse().sort((a, b) => Number(!a.guild_id) - Number(!b.guild_id));
  await t.command(t.ann, 'help');
  expect(offered(t.ann, t.channel).sort()).toEqual(all.sort());
});

test('the emojis are uploaded once, mark text and menus, and come back if they are deleted', async () => {
  const t = await openTable();
  const { world } = t.discord;
  const emojis = [...world.emojis];
  expect(emojis.map(({ name }) => name)).toEqual(['blue', 'yellow', 'black', 'red', 'purple']);
  await t.restart();
  expect(world.emojis).toEqual(emojis);

  await t.startAt(POSITION);
  expect(t.board.content).toContain(`<:blue:${emojis[0].id}>`);
  expect(optionsOf(t.board).find(({ label }) => label.startsWith('Miami')).emoji.id).toBe(emojis[1].id);
  expect(JSON.stringify([t.board.content, t.board.components])).not.toMatch(/🟦|🟨|⬛|🟥/);

  world.emojis = [];
  await t.tap(t.ann, /^Treat/);
  expect(optionsOf(t.board).find(({ label }) => label.startsWith('Miami')).emoji.id).toBe(world.emojis[1].id);
});

test('if they cannot be uploaded, colours are named in the message’s language', async () => {
  const t = await openTable();
  t.discord.world.emojis = [];
  t.discord.faults.fail(/^POST .*emojis/, { status: 400, code: 30008 });
  await t.restart();
  expect(t.errors.splice(0)).toEqual([expect.stringContaining('emojis')]);
  await t.startAt(POSITION, { language: 'de' });
  expect(t.board.content).toContain('(Blau)');
  expect((await t.command(t.cy, 'board')).content).toContain('(blue)');
  expect((await t.command(t.discord.addUser('Zoé', { locale: 'fr' }), 'board')).content).toContain('(Blau)');
});

test('a gateway outage is logged when it begins and when it ends, and a stop is none', async () => {
  const logged = [];
  const t = await openTable({ log: pino({}, { write: (line) => logged.push(JSON.parse(line).msg) }) });
  logged.length = 0;
  t.discord.gateway.drop();
  await expect
    .poll(() => logged, { timeout: 20_000 })
    .toEqual(['The connection to Discord is lost; reconnecting', 'The connection to Discord is back']);
  logged.length = 0;
  await t.stopBot();
  expect(logged.join()).not.toContain('lost');
});
