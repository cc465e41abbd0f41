import Database from 'libsql';
import { bothAccept, chooseFirsts, lose } from '../support/campaign.js';
import { TestTable } from '../support/table.js';

// A database with a table in every state that an upgrade has to carry over.

/** The stand-in hands out the same ids in every run. */
export const channelsOf = ({ discord }: TestTable) =>
  Object.fromEntries(
    ['lobby', 'epidemic', 'vote', 'campaign', 'finished', 'running', 'abandoned', 'tutorial'].map((name) => [
      name,
      discord.addChannel(name),
    ]),
  );

export async function writeSave(path: string) {
  const t = await TestTable.open();
  const [ann, bob, cy, di] = t.users;
  const { lobby, epidemic, vote, campaign, finished, running, abandoned, tutorial } = channelsOf(t);

  t.channel = lobby;
  await t.command(ann, 'join');
  await t.command(ann, 'preferences', { zone: 'Europe/London', quiet: '23-6' });

  t.channel = epidemic;
  await t.startAt({
    players: [{ role: 'medic' }, { role: 'scientist', hand: ['resilient-population'] }],
    playerDeck: ['epidemic', 'paris', 'osaka', 'seoul'],
    infectionDeck: ['cairo', 'tokyo', '...', 'lima'],
  });
  await t.endTurn(ann);

  t.channel = vote;
  await t.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }] }, { votes: 'majority' });
  await t.command(bob, 'propose', { plan: 'drive chicago', note: 'Head north' });
  bob.react(t.last, '👍');
  await t.settle();

  t.channel = campaign;
  await t.command(ann, 'campaign new');
  await t.command(bob, 'join');
  for (let game = 0; game < 2; game += 1) {
    await chooseFirsts(t);
    await bothAccept(t);
    await lose(t);
    await chooseFirsts(t);
    await bothAccept(t);
  }

  t.channel = finished;
  await t.start(2);
  await lose(t);

  t.channel = running;
  await t.command(ann, 'campaign new');
  await t.command(bob, 'join');
  await chooseFirsts(t);
  await bothAccept(t);
  await t.endTurn(t.users[(await t.match()).view.active]);

  t.channel = abandoned;
  await t.command(ann, 'campaign new');
  await t.command(bob, 'join');
  await chooseFirsts(t);
  await bothAccept(t);
  await lose(t);
  await chooseFirsts(t);
  await bothAccept(t);
  const q = await t.command(ann, 'campaign abandon');
  await t.tap(ann, /^Abandon/, q);
  await t.tap(bob, /^Abandon/, t.last);

  t.channel = tutorial;
  await t.command(ann, 'tutorial');
  await t.command(ann, 'tutorial');
  await t.command(di, 'game pause', {}, lobby);
  // Left for a shard that was not running.
  await t.command(cy, 'join', {}, lobby);
  const { store } = t.bot.host;
  const { key } = await store.people.find(cy.id);
  await store.forwarded.leave(lobby.id, { kind: 'forget', person: key });
  await t.stopBot();
  new Database(t.databaseUrl).exec(`VACUUM INTO '${path}'`);
  await t.close();
}
