import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/table/index.js';
import { lose } from '../support/campaign.js';
import { openTable as inMemory } from '../support/memory-table.js';
import { openTable as onFullStack } from '../support/table.js';

/** Every kind of option, control, place and query, and all that it makes the bot say. */
async function transcript(t) {
  const { discord, ann, bob, cy } = t;
  const said = [];
  const shown = ({ content, components, attachments }) => [content, components, attachments.map(({ alt }) => alt)];
  const type = async (...command) => {
    said.push(shown(await t.command(...command)));
  };
  const mo = discord.addUser('Mo', { manageChannels: true, locale: 'de' });
  const thread = discord.addThread(
    discord.addChannel('spiel', { guild: discord.addGuild('Verein', { locale: 'de' }) }),
  );
  await type(cy, 'join', { seats: 2, casual: true }, thread);
  await type(mo, 'game abandon', {}, thread);

  await type(ann, 'preferences', { dms: 'on' }, ann.dm);
  t.channel.denyBot('SendMessages');
  await type(ann, 'join');
  t.channel.allowBot('SendMessages');
  await t.startAt({ players: [{ role: 'scientist' }, { role: 'medic' }], playerDeck: ['osaka', 'seoul'] });
  said.push(await t.suggest(ann, 'move', { city: 'mi' }));
  await t.tap(ann, /Miami/);
  await type(bob, 'propose', { plan: 'drive bogota', auto: false });
  bob.react(t.last, '👍');
  await t.clock.advance(HOUR);
  await t.stopBot();
  await t.clock.advance(DAY);
  await t.startBot();
  await t.clock.advance(9 * HOUR);
  await type(ann, 'games');
  said.push(t.messages.map(shown));

  await lose(t);
  await type(cy, 'history');
  await type(cy, 'stats', { player: ann });
  await type(ann, 'games');
  const channels = [t.channel, thread, ann.dm].map((channel) => channel.messages().map(shown));
  return { said, channels, pings: discord.pings.map(({ userId, content, at }) => [userId, content, at]) };
}

test('the table in memory says what the one on discord.js and SQLite says', async () => {
  expect(await transcript(await inMemory({ markup: undefined }))).toEqual(await transcript(await onFullStack()));
});
