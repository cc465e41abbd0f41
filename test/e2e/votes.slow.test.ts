import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Rooms } from '../../src/host/rooms.js';
import type { Message, OptionValues } from '../../src/playground/index.js';
import { MINUTE, tallyOf } from '../../src/table/index.js';
import { gate } from '../support/faults.js';
import { type Options, openTable } from '../support/table.js';

const LISTING = /^GET .*\/reactions\//;

/** Three players, and Bob's proposal for Ann. Di has no seat. */
async function voting(settings: OptionValues = {}, options: Options = {}) {
  const t = await openTable(options);
  const players = [{ role: 'scientist' }, { role: 'medic' }, { role: 'researcher' }];
  await t.startAt({ players, cubes: { atlanta: { blue: 2 } } }, settings);
  await t.command(t.bob, 'propose', { plan: 'drive miami' });
  const post = t.last;
  return Object.assign(t, {
    post,
    async tally(message: Message = post) {
      await t.settle();
      const match = await t.match();
      const { settings } = (await t.bot?.host.rooms.find(t.channel.id)) ?? expect.fail();
      const proposal = match.planning.proposals.at(message === post ? 0 : -1) ?? expect.fail();
      const { up, down } = tallyOf({ match, settings }, proposal);
      // The message names whoever counts at a table, and leaves a crowd's numbers to the reactions.
      const named = (side: string) =>
        new RegExp(`${side}: ([\\w, ]+)`).exec(message.content)?.[1]?.split(',').length ?? 0;
      expect([named('For'), named('Against')]).toEqual(settings.votes === 'crowd' ? [0, 0] : [up, down]);
      // The reactions alone, without the vote that its author has in any case.
      const reacted = tallyOf({ match, settings }, { ...proposal, by: 'nobody' });
      return `👍 ${reacted.up} 👎 ${reacted.down}`;
    },
    async annsCity() {
      await t.settle();
      return (await t.match()).view.players[0]?.city;
    },
    fans: (count: number) => Array.from({ length: count }, (_, index) => t.discord.addUser(`Fan ${index}`)),
    /** The lists of voters that were fetched since the last call. */
    listed: () =>
      t.discord.requests
        .splice(0)
        .filter(({ method, path }) => LISTING.test(`${method} ${path}`))
        .map(({ path, query }) => `${path.split('/').at(-1)} ${query.type}`),
  });
}

test('every kind of reaction counts as it should, and under advise none plays a plan', async () => {
  const t = await voting();
  const { post } = t;
  t.di.react(post, '👍');
  t.ann.react(post, '🎉');
  expect(await t.tally()).toBe('👍 0 👎 0');
  expect(t.listed()).toEqual(['👍 0']);

  t.ann.react(post, '👍🏽');
  t.bob.react(post, '👍', { burst: true });
  t.bob.react(post, '👍🏿');
  expect(await t.tally()).toBe('👍 2 👎 0');
  t.bob.react(post, '👎🏻');
  expect(await t.tally()).toBe('👍 1 👎 0');

  await t.restart();
  t.bob.unreact(post, '👍🏿');
  t.bob.unreact(post, '👎🏻');
  expect(await t.tally()).toBe('👍 2 👎 0');
  t.ann.unreact(post, '👍🏽');
  t.cy.react(post, '👎');
  expect(await t.tally()).toBe('👍 1 👎 1');

  await t.stopBot();
  t.cy.unreact(post, '👎');
  for (const user of [t.ann, t.cy]) user.react(post, '👍');
  await t.startBot();
  expect(await t.tally()).toBe('👍 3 👎 0');
  expect(post.content).toContain('For: Ann, Bob, Cy');
  expect(await t.annsCity()).toBe('atlanta');

  t.channel.clearReactions(post);
  expect(await t.tally()).toBe('👍 0 👎 0');
});

test('a majority is counted again before it plays, and of two together one plays', async () => {
  const t = await voting({ votes: 'majority' });
  await t.command(t.cy, 'propose', { plan: 'treat blue' });
  const rival = t.last;
  t.ann.react(t.post, '👎');
  for (const user of [t.bob, t.cy]) user.react(t.post, '👍');
  expect([await t.tally(), await t.annsCity()]).toEqual(['👍 2 👎 1', 'atlanta']);

  // The veto is lifted, but a vote is withdrawn just after that count, and its event is lost.
  const counting = t.discord.faults.hold(LISTING, { accepted: true });
  t.ann.unreact(t.post, '👎');
  await counting.reached;
  const release = t.discord.gateway.holdEvents();
  t.cy.unreact(t.post, '👍');
  release(() => []);
  t.listed();
  counting.release();
  expect([await t.tally(), await t.annsCity()]).toEqual(['👍 1 👎 0', 'atlanta']);
  expect(t.listed()).toEqual(['👍 0']);

  await t.stopBot();
  for (const user of [t.bob, t.cy]) for (const message of [t.post, rival]) user.react(message, '👍');
  await t.startBot();
  expect((await t.match()).view).toMatchObject({ actionsLeft: 3, cubes: { atlanta: { blue: 2 } } });
  expect(t.post.content).toMatch(/Played/);
  expect(rival.content).toMatch(/another plan was played/);
});

test('a count that fails plays nothing, and is tried again', async () => {
  const t = await voting({ votes: 'majority' });
  const forbidden = { status: 403, code: 50001 };
  t.bob.react(t.post, '👍');
  await t.settle();
  t.discord.faults.fail(LISTING, forbidden);
  t.cy.react(t.post, '👍');
  expect([await t.tally(), await t.annsCity()]).toEqual(['👍 1 👎 0', 'atlanta']);

  // The second try gets through, and the recount that follows it fails in turn.
  let lists = 0;
  t.discord.faults.fail(({ method, path }) => LISTING.test(`${method} ${path}`) && ++lists === 2, forbidden);
  await t.clock.advance(1000);
  expect([await t.tally(), await t.annsCity()]).toEqual(['👍 2 👎 0', 'atlanta']);
  await t.clock.advance(1000);
  expect(await t.annsCity()).toBe('miami');
  expect(t.errors.splice(0)).toHaveLength(2);
});

test('a slow count does not overwrite a newer one, and counts after lost events wait behind a live turn', async () => {
  const t = await voting();
  t.bob.react(t.post, '👍');
  await t.stopBot();
  const slow = t.discord.faults.hold(LISTING, { accepted: true });
  const starting = t.startBot();
  await slow.reached;
  // A count begins by reading its table, in the same tick as its event unless it has to wait.
  const reading = vi.spyOn(Rooms.prototype, 'find');
  onTestFinished(() => reading.mockRestore());
  t.bob.unreact(t.post, '👍');
  await t.discord.flush();
  expect(reading).not.toHaveBeenCalled();
  slow.release();
  await starting;
  expect(await t.tally()).toBe('👍 0 👎 0');

  const { host } = t.bot ?? expect.fail();
  const { tables } = host.store;
  const commit = tables.commit.bind(tables);
  const [reached, release] = [gate(), gate()];
  tables.commit = async (change) => {
    reached.open();
    await release.opened;
    return commit(change);
  };
  const isBusy = vi.spyOn(host, 'isBusy', 'get');
  t.ann.command(t.channel, 'treat');
  await reached.opened;
  t.listed();
  t.discord.gateway.invalidate();
  t.bob.react(t.post, '👍');
  // It has found the host busy, waited, and come back to ask again.
  await vi.waitFor(() => expect(isBusy.mock.calls.length).toBeGreaterThan(1), { timeout: 30_000 });
  expect(t.listed()).toEqual([]);
  release.open();
  expect(await t.tally()).toBe('👍 1 👎 0');
});

test('in a crowd anyone proposes, 1,000 reactions cause a handful of edits, and the poll plays the winner', async () => {
  const interval = 400;
  const t = await voting({ votes: 'crowd' }, { countInterval: interval });
  await t.command(t.di, 'propose', { plan: 'drive chicago' });
  const rival = t.last;
  expect(rival.content).toMatch(/Di proposes[\s\S]*The poll closes <t:/);
  t.listed();
  const began = performance.now();
  for (const [index, fan] of t.fans(1000).entries()) {
    fan.react(rival, index < 900 ? '👍' : '👎');
    if (index % 50 === 0) await sleep(10);
  }
  const spell = performance.now() - began;
  // The bot's own two reactions are in those lists, and are no votes.
  expect(await t.tally(rival)).toBe('👍 900 👎 100');
  // One count at once, one an interval while they come, and a last one; each edits the proposal and the board.
  const edits = t.discord.requests.filter(({ method }) => method === 'PATCH');
  expect(edits.length).toBeLessThanOrEqual(2 * (2 + Math.ceil(spell / interval)));
  expect(edits.flatMap(({ files }) => files)).toEqual([]);
  await t.clock.advance(30 * MINUTE);
  expect([await t.annsCity(), (await t.match()).view.turn]).toEqual(['chicago', 2]);
});

test('a crowd’s equal plans share one message, which says how many proposed it', async () => {
  const t = await voting({ votes: 'crowd' });
  expect((await t.command(t.di, 'propose', { plan: 'go miami; end' })).content).toContain('merged');
  expect(t.last.id).toBe(t.post.id);
  expect(t.post.content).toContain('\nproposed by 2 people · The poll closes');
});

test('another bot’s reaction is no vote, even in a crowd', async () => {
  const t = await voting({ votes: 'crowd' });
  t.discord.addUser('Cheerleader', { isBot: true }).react(t.post, '👍');
  t.discord.addUser('Heckler', { isBot: true }).react(t.post, '👎');
  t.di.react(t.post, '👍');
  expect(await t.tally()).toBe('👍 1 👎 0');
});
