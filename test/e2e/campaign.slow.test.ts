import { describe, expect, test } from 'vitest';
import { choices } from '../../src/engine/index.js';
import { readGames, replay } from '../../src/notation/index.js';
import { controlsOf } from '../../src/playground/index.js';
import { DAY, HOUR } from '../../src/table/index.js';
import { bothAccept, chooseFirsts, lose } from '../support/campaign.js';
import { openTable } from '../support/table.js';

type Table = Awaited<ReturnType<typeof openTable>>;

const storeOf = (t: Table) => t.bot.host.store;
const campaignOf = async (t: Table) => (await storeOf(t).tables.load(t.channel.id)).table.campaign;

/** Makes a choice from the menu under the newest message. */
async function choose(t: Table, user, question, ...answers) {
  let panel = await t.tap(user, question, t.last);
  for (const answer of answers) panel = await t.tap(user, answer, panel);
  return panel;
}

async function seatTwo(t: Table) {
  await t.command(t.ann, 'campaign new');
  await t.command(t.bob, 'join');
  await choose(t, t.ann, 'Character for Ann', 'Medic');
  await choose(t, t.bob, 'Character for Bob', 'Scientist');
}

/** Leaves the active player one Cure from the win. */
async function nearlyWin(t: Table) {
  await t.rewrite(({ current: { view } }) => {
    view.cured = ['yellow', 'black', 'red'];
    view.sealed = view.leaks;
    view.players[view.active].hand = ['essen', 'london', 'madrid', 'milan', 'paris', 'montreal'];
    view.players[1 - view.active].hand = [];
    view.stations = [...new Set([...view.stations, view.players[view.active].city])];
    return [];
  });
  const { view } = await t.match();
  const { options, count } = choices(view, view.active, { verb: 'cure', colour: 'blue' });
  return () => t.command(t.users[view.active], 'cure', { colour: 'blue', cards: options.slice(0, count).join(', ') });
}

describe('a campaign', () => {
  test('has a status that shows no character before one is in play, and does not offer a lobby that is open', async () => {
    const t = await openTable();
    await t.command(t.ann, 'campaign new');
    const { content, attachments } = await t.command(t.ann, 'campaign status');
    expect(content).not.toContain('/join');
    expect(attachments[0].alt).toContain('Atlanta');
    expect(attachments[0].alt).not.toMatch(/Dispatcher|Generalist/);
  });

  test('goes on without its names where AutoMod blocks one', async () => {
    const t = await openTable();
    await seatTwo(t);
    const isRude = ({ path, body }) => path.startsWith('/channels') && /Blast/.test(JSON.stringify(body));
    t.discord.faults.fail(isRude, { status: 400, code: 200000, times: 100 });
    await t.command(t.ann, 'campaign name', { what: 'medic', name: 'Blast' });
    await bothAccept(t);
    await (await nearlyWin(t))();
    await chooseFirsts(t);
    await bothAccept(t);
    expect(t.last.content).toContain('February');
    expect((await campaignOf(t)).progress.board.characters.medic.name).toBe('Blast');
    expect(t.discord.requests.filter(({ status }) => status === 400).length).toBeGreaterThan(1);
  });

  test('goes through a lost month, its second attempt and the next month, with restarts between', async () => {
    const t = await openTable();
    await t.command(t.ann, 'campaign new');
    expect(t.last.content).toContain('January: Meltwater');
    expect((await t.command(t.ann, 'start')).content).toContain('still open');
    await t.command(t.bob, 'join');
    await choose(t, t.ann, 'Character for Ann', 'Medic');
    await choose(t, t.bob, 'Character for Bob', 'Scientist');
    await t.command(t.ann, 'campaign name', { what: 'medic', name: '*Doc* @everyone' });
    expect(t.last.content).toContain('\\*Doc\\* @\u200beveryone');
    await t.restart();
    await bothAccept(t);
    expect((await t.match()).view).toMatchObject({
      edition: 'legacy',
      players: [{ role: 'medic' }, { role: 'scientist' }],
    });
    expect((await t.command(t.ann, 'game abandon')).content).toContain('until it is won or lost');
    const running = (await t.command(t.ann, 'export')).attachments[0].bytes.toString();
    expect(running).not.toMatch(/lost-luggage|margin-note/);

    await lose(t);
    const file = (await t.command(t.ann, 'export')).attachments[0].bytes.toString();
    const lines = [...replay(readGames(file)[0])];
    expect(lines.filter(({ refused }) => refused)).toEqual([]);
    expect(lines.at(-1).game.panic).toEqual((await t.match()).view.panic);
    await t.restart();
    const { progress: lost } = await campaignOf(t);
    expect(lost).toMatchObject({ stage: 'after', funding: 6, chronicle: [{ result: 'lost' }] });
    expect(Object.keys(lost.board.panic).length).toBeGreaterThan(0);
    expect((await t.command(t.ann, 'join')).content).toContain('come first');

    // A permanent choice is never made by the clock alone.
    await t.clock.advance(3 * DAY);
    expect((await campaignOf(t)).progress.stage).toBe('after');
    await chooseFirsts(t);
    await bothAccept(t);
    await t.restart();
    expect(t.last.content).toContain('January: Meltwater (second attempt)');
    expect(t.last.content).toContain('Funding 6');
    await chooseFirsts(t);
    await bothAccept(t);
    expect((await t.match()).view.panic).toEqual(lost.board.panic);

    const cure = await nearlyWin(t);
    await cure();
    await t.restart();
    expect((await campaignOf(t)).progress).toMatchObject({
      funding: 4,
      chronicle: [{ result: 'lost' }, { result: 'won' }],
    });
    await chooseFirsts(t);
    await bothAccept(t);
    expect(t.last.content).toContain('February: The Manifest');
    expect(t.last.content).toContain('Win bonus');

    await t.tap(t.bob, 'Leave', t.last);
    await t.tap(t.cy, 'Join', t.last);
    await t.tap(t.ann, 'Let them in', t.last);
    await chooseFirsts(t);
    await t.restart();
    await t.command(t.ann, 'start');
    expect((await t.match()).phase).toBe('lobby');
    await t.clock.advance(8 * HOUR);
    expect((await t.match()).setup.campaign).toMatchObject({ month: 2, attempt: 1 });

    const chronicle = await t.command(t.di, 'campaign chronicle');
    expect(chronicle.content).toMatch(/January: Meltwater\*\* · Lost[\s\S]*second attempt\)\*\* · Won/);
    expect(chronicle.attachments).toHaveLength(1);
    expect((await t.command(t.di, 'campaign status')).content).toContain('February');
    expect(JSON.stringify(t.discord.requests.map(({ body }) => body))).not.toMatch(/High Water|Glaciologist/);
  });

  test('takes acceptance back when a choice changes, and lets only its players choose', async () => {
    const t = await openTable();
    await seatTwo(t);
    const seen = controlsOf(t.last).at(-1).custom_id;
    await t.tap(t.ann, /^Accept/, t.last);
    await choose(t, t.bob, 'Character for Bob', 'Researcher');
    expect((await t.answer(t.bob.click(t.last, seen, { force: true }))).content).toContain('have changed');
    expect((await choose(t, t.cy, 'Character for Bob', 'Dispatcher')).content).toContain('Only the campaign’s team');
    await t.tap(t.bob, /^Accept/, t.last);
    expect((await t.match()).phase).toBe('lobby');
  });

  test('leaves room for a casual game, and is abandoned only by a majority, revocably for 30 days', async () => {
    const t = await openTable();
    await seatTwo(t);
    await bothAccept(t);
    await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'campaign abandon'));
    expect((await t.match()).ending).toBeNull();
    const { view } = await t.match();
    await t.tap(t.bob, 'Abandon', t.last);
    expect(await campaignOf(t)).toBeNull();

    await t.clock.advance(29 * DAY);
    await t.tap(t.ann, /^Take it back/, t.last);
    expect((await t.match()).view).toEqual(view);

    // An empty game can be put away, which frees the channel.
    for (const user of [t.ann, t.bob]) await t.command(user, 'leave');
    await t.tap(t.ann, 'Put it away', await t.command(t.ann, 'game abandon'));
    await t.command(t.ann, 'join', { casual: true, seats: 2 });
    await t.command(t.ann, 'start');
    expect((await t.match()).view.edition).toBe('base');
    await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'game abandon'));
    expect((await campaignOf(t)).progress.chronicle).toEqual([]);

    await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'campaign abandon'));
    await t.tap(t.bob, 'Abandon', t.last);
    await t.clock.advance(30 * DAY);
    expect((await t.command(t.ann, 'campaign status')).content).toContain('no campaign');
  });
});
