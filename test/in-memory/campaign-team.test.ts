import { expect, test } from 'vitest';
import { DAY } from '../../src/table/index.js';
import { bothAccept, chooseFirsts, lose } from '../support/campaign.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { pinged } from '../support/time.js';

const tableOf = async (t) => (await t.bot.host.store.tables.load(t.channel.id)).table;

async function inJanuary() {
  const t = await openTable();
  await t.command(t.ann, 'campaign new');
  await t.command(t.bob, 'join');
  await chooseFirsts(t);
  await bothAccept(t);
  return t;
}

/** Ann and Bob have lost their first game, and the lobby of the second is open. */
async function betweenGames() {
  const t = await inJanuary();
  await t.rewrite(({ current }) => {
    current.view.status = 'lost';
    return [];
  });
  await t.tick();
  await t.settle();
  await chooseFirsts(t);
  await bothAccept(t);
  await chooseFirsts(t);
  return t;
}

const kept = ({ campaign: { team, seats, choices, progress } }) => ({
  team,
  seats,
  answers: choices.answers,
  progress,
});

async function abandonCampaign(t) {
  await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'campaign abandon'));
  await t.tap(t.bob, 'Abandon', t.last);
}

test('a stranger changes nothing, with the lobby open or closed, until the team lets them in', async () => {
  const t = await betweenGames();
  const before = kept(await tableOf(t));
  for (const days of [0, 8]) {
    await t.clock.advance(days * DAY);
    for (const [name, values] of [
      ['join'],
      ['game abandon'],
      ['join', { seats: 2 }],
      ['game add-bot'],
      ['start'],
      ['campaign abandon'],
      ['campaign new'],
    ]) {
      const answer = await t.command(t.cy, name, values);
      for (const label of labelsOf(answer).slice(0, 1)) await t.tap(t.cy, label, answer);
    }
    expect(kept(await tableOf(t))).toEqual(before);
  }
  expect((await tableOf(t)).current).toBeNull();

  const request = t.messages.findLast(({ content }) => content.includes('would like to join'));
  expect((await t.tap(t.cy, 'Let them in', request)).content).toContain('Only the campaign’s team');
  await t.tap(t.bob, 'Let them in', request);
  expect(t.messages).not.toContain(request);
  expect(t.last.content).toMatch(/Ann[\s\S]*Bob[\s\S]*Cy/);
});

test('a request to join pings the team, and a no holds for a day', async () => {
  const t = await betweenGames();
  pinged(t);
  expect((await t.command(t.cy, 'join')).content).toContain('asked to let you in');
  expect(pinged(t)).toEqual(['Ann', 'Bob']);
  await t.tap(t.ann, 'Not now', t.last);
  expect((await t.command(t.cy, 'join')).content).toContain('no for now');
  await t.clock.advance(DAY);
  expect((await t.command(t.cy, 'join')).content).toContain('asked to let you in');
});

test('after 30 idle days a manager can give the campaign to a newcomer, and not before', async () => {
  for (const [days, seats] of [
    [20, 3],
    [31, 1],
  ]) {
    const t = await betweenGames();
    await t.clock.advance(days * DAY);
    await t.command(t.cy, 'join');
    await t.tap(t.discord.addUser('Mo', { manageChannels: true }), 'Let them in', t.last);
    expect((await tableOf(t)).campaign.seats).toHaveLength(seats);
  }
});

test('a casual game takes both of them, and the month comes back as it was', async () => {
  const t = await betweenGames();
  const before = kept(await tableOf(t));
  await t.command(t.ann, 'join', { casual: true });
  expect((await tableOf(t)).current.isCampaign).toBe(true);
  await t.tap(t.bob, 'Casual game first', t.board);
  await t.command(t.ann, 'start');
  expect((await t.match()).setup.occasion).toBe('casual');
  await lose(t);
  await t.command(t.bob, 'join');
  expect((await tableOf(t)).current.isCampaign).toBe(true);
  expect(kept(await tableOf(t))).toEqual(before);
});

test('no one person closes a lobby that holds others, except a manager', async () => {
  const t = await openTable();
  for (const user of [t.ann, t.bob]) await t.command(user, 'join');
  const abandon = async (user) => {
    const question = await t.command(user, 'game abandon');
    for (const label of labelsOf(question).slice(0, 1)) await t.tap(user, label, question);
    return (await tableOf(t)).current?.seats.length ?? 0;
  };
  expect([await abandon(t.cy), await abandon(t.ann), await abandon(t.ann)]).toEqual([2, 2, 2]);
  expect(await abandon(t.discord.addUser('Mo', { manageChannels: true }))).toBe(0);
});

test('characters follow their people through a leave and a rejoin', async () => {
  const t = await betweenGames();
  const { seats, answers } = kept(await tableOf(t));
  await t.command(t.ann, 'leave');
  await t.command(t.ann, 'join');
  expect(kept(await tableOf(t))).toMatchObject({
    seats: seats.toReversed(),
    answers: { 'character.0': answers['character.1'], 'character.1': answers['character.0'] },
  });
});

test('Take it back restores a game under way, says so, shows the board, and minds a second tap', async () => {
  const t = await inJanuary();
  await t.command(t.users[(await t.match()).view.active], 'end');
  const { view, secret, id } = await t.match();
  await abandonCampaign(t);
  expect((await tableOf(t)).campaign).toBeNull();
  const offer = await t.command(t.ann, 'campaign status');
  expect((await t.tap(t.cy, /^Take it back/, t.last)).content).toContain('Only the campaign’s team');
  await t.tap(t.bob, /^Take it back/, t.last);
  expect(await t.match()).toMatchObject({ id, view, secret, clock: { pause: null } });
  expect(t.messages.at(-2).content).toContain('The campaign is back');
  expect(t.last).toBe(t.board);
  expect((await t.tap(t.ann, /^Take it back/, offer)).content).toContain('already back');
});

test('Take it back restores a month’s seats and choices', async () => {
  const t = await betweenGames();
  const before = kept(await tableOf(t));
  await abandonCampaign(t);
  await t.tap(t.ann, /^Take it back/, t.last);
  expect(kept(await tableOf(t))).toEqual(before);
  expect(labelsOf(t.last)).toContain('Accept and start');
});

test('someone who is forgotten is not seated again by Take it back or by Retry this deal', async () => {
  const forget = async (t, user) => {
    const question = await t.command(user, 'forget');
    await t.tap(user, labelsOf(question)[0], question);
  };
  const year = await betweenGames();
  await abandonCampaign(year);
  await forget(year, year.bob);
  await year.tap(year.ann, /^Take it back/, year.last);
  expect((await tableOf(year)).current.seats).toHaveLength(1);

  const t = await openTable();
  await t.start(3);
  await lose(t);
  await forget(t, t.cy);
  await t.tap(t.ann, 'Retry this deal');
  const { key } = await t.bot.host.store.people.find(t.ann.id);
  const people = (await t.match()).seats.map(({ person }) => person);
  expect(people).toContain(key);
  expect(people.filter(Boolean)).toHaveLength(2);
});
