import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { after, finish, moveOn, wonUntil } from '../campaign/support.js';
import { bothAccept, campaignAt, campaignOf, jumpTo, sceneOf } from '../support/campaign.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { pinged } from '../support/time.js';

const { en } = LANGUAGES;

async function atTheHarbours() {
  const march = wonUntil(3);
  const t = await campaignAt(await openTable(), march);
  const board = { ...march.board, stations: ['atlanta', 'london'] };
  await jumpTo(
    t,
    finish({ ...march, board }, 'won', () => ({ panic: { london: 1 } })),
  );
  return t;
}

const marked = (campaign, characters) => ({ ...campaign, board: { ...campaign.board, characters } });
const ADA = { name: 'Ada', scars: ['airsick', 'forgetful'], upgrades: ['pilot'], isLost: false };

test('the team votes by taps, confirms the vote that settles it, and reads what came of it', async () => {
  const t = await atTheHarbours();
  const ballot = t.last;
  expect(ballot.content).toContain('That would cost the starting station in London.');
  expect((await t.tap(t.cy, 'Close the harbours', ballot)).content).toBe(en.denials['not-on-team']);
  expect(await t.tap(t.ann, 'Close the harbours', ballot)).toBeUndefined();
  expect(t.last.content).toContain('**Close the harbours** · 🗳️ Ann');

  const question = await t.tap(t.bob, 'Close the harbours', ballot);
  expect((await campaignOf(t)).progress.chronicle[2].side).toBeUndefined();
  const copy = await t.tap(t.ann, 'The team’s choices', await t.command(t.ann, 'campaign status'));
  pinged(t);
  await t.tap(t.bob, 'Settle it', question);
  expect(t.last.content).toMatch(/The team decided: \*\*Close the harbours\*\*\.\n> The ferries[\s\S]*Upgrade 1/);
  expect(pinged(t)).toEqual(['Ann', 'Bob']);

  const late = await t.tap(t.ann, 'Let the ships sail', copy);
  expect(late.content).toContain(`${en.denials['decision-closed']}\n**Upgrade 1**`);
  const status = await t.command(t.cy, 'campaign status');
  expect(status.content).toContain('⚖️ Close the harbours: The links');
  expect(sceneOf(status).view.linkChanges).toHaveLength(3);
});

test('after a game the status gives its result, and calls the funding the next game’s', async () => {
  const t = await campaignAt(await openTable(), after());
  await jumpTo(t, finish(after(), 'won'));
  const { content } = await t.command(t.ann, 'campaign status');
  expect(content).toContain('January: Meltwater** · Won · Funding 2 for the next game');
});

test('the character menu shows skills, scars and players, and each character has a sheet', async () => {
  const t = await campaignAt(await openTable(), marked(after('won'), { medic: ADA }));
  const panel = await t.tap(t.ann, 'Character for Ann', t.last);
  const plain = (text: string) => text.replaceAll('\u00a0', ' ');
  expect(plain(controlsOf(panel)[0].options.find(({ label }) => label === 'Ada (Medic)').description)).toBe(
    '🎖️ Pilot  🩹 Airsick  🩹 Forgetful',
  );
  expect(panel.content).toContain('Scientist: played by Bob');
  await t.answer(t.ann.select(panel, controlsOf(panel)[1].custom_id, ['medic']));
  const { content } = panel;
  for (const part of ['1 game, 1 won', en.roleLines.medic, en.scarLines.airsick, en.upgradeLines.pilot, 'Scars 2/2'])
    expect(content).toContain(part);
  expect(content).toContain(en.character.nextScarIsLast);
  expect(labelsOf(await t.tap(t.ann, 'The team’s choices', panel))).toContain('Accept and start');
});

test('a character that was taken since the menu opened stays with its player', async () => {
  const t = await campaignAt(await openTable(), after());
  const [anns, bobs] = [await t.tap(t.ann, 'Choose…', t.last), await t.tap(t.bob, 'Choose…', t.last)];
  await t.tap(t.ann, 'Medic', anns);
  const refusal = await t.tap(t.bob, 'Medic', bobs);
  expect(refusal.content).toContain(
    'Someone has already picked the Medic.\n**Character for Bob**\nMedic: played by Ann',
  );
  expect((await campaignOf(t)).choices.answers).toEqual({ 'character.0': ['medic'] });
});

test('names are given in a modal, by the team, and an empty field changes nothing', async () => {
  const t = await campaignAt(await openTable(), after('won'));
  const name = async (user, fields) => {
    const opened = t.startTap(user, 'Name…', t.last);
    await t.answer(opened);
    return t.answer(user.submit(opened, fields));
  };
  expect((await t.tap(t.cy, 'Name…', t.last)).content).toBe(en.denials['not-on-team']);
  await name(t.ann, { 'name.medic': '  *Ada*  @everyone ' });
  await name(t.ann, { 'name.medic': '' });
  expect(t.last.content).toContain('Name of the Medic: **\\*Ada\\* @\u200beveryone**');
  expect((await name(t.bob, { 'name.scientist': '\u200b' })).content).toBe(en.denials['bad-name']);
});

test('a stale Accept shows the choices as they are with a new Accept, and later the way to the game', async () => {
  const t = await campaignAt(await openTable(), after('won'));
  const own = await t.command(t.ann, 'campaign name', { what: 'medic', name: 'Ada' });
  await t.command(t.bob, 'campaign name', { what: 'scientist', name: 'Brix' });
  const again = await t.tap(t.ann, 'Accept and start', own);
  expect(again.content).toMatch(/^The choices have changed[\s\S]*Brix/);
  await t.tap(t.ann, 'Accept and start', again);
  const spare = await t.command(t.bob, 'campaign name', { what: 'scientist', name: 'Brix' });
  await t.tap(t.bob, 'Accept and start', t.last);
  const late = await t.tap(t.bob, 'Accept and start', spare);
  expect([late.content, labelsOf(late)]).toEqual([
    `${en.denials['choices-closed']}\n${en.campaign.stage.playing}`,
    ['Show board'],
  ]);
});

test('rule settings are refused in a campaign’s lobby and game, and apply to its casual games', async () => {
  const t = await campaignAt(await openTable(), after('won'));
  for (const change of [{ level: 'legendary' }, { edition: 'brink', pace: 'live' }, { roles: 'random' }])
    expect((await t.command(t.ann, 'settings', change)).content).toBe(en.denials['campaigns-rules']);
  const { content } = await t.command(t.ann, 'settings', { pace: 'live' });
  expect([content.includes(en.campaign.ownRules), content.includes('Level:')]).toEqual([true, false]);

  for (const user of [t.ann, t.bob]) await t.command(user, 'join', { casual: true });
  const casual = await t.command(t.bob, 'settings', { level: 'legendary' });
  expect(casual.content).toMatch(/Level: Legendary[\s\S]*only to games outside the campaign/);
});

test('a month’s message explains its leaks and its convoy, and the board follows them', async () => {
  const t = await campaignAt(await openTable(), wonUntil(9, ['keep-sailing', 'bury-lockets']));
  expect(t.last.content).toContain(`Osaka → Taipei → Hong Kong`);
  expect(t.last.content).toContain(en.legacy.convoyRule);
  await bothAccept(t);
  expect(t.board.content).toContain('Seeping (black)');
  const position = await t.position();
  for (const part of [
    'Convoy: Osaka → Taipei',
    'Leaks in New York and Riyadh, next drip after turn 3',
    en.adaptationLines.seeping,
  ])
    expect(position).toContain(part);
});

test('a lost character keeps their role in the account of their turns and at the end', async () => {
  const t = await openTable();
  const position = {
    players: [{ role: 'medic', city: 'lima', scars: ['airsick', 'forgetful'] }, { role: 'scientist' }],
    cubes: { lima: { yellow: 3 } },
    playerDeck: ['paris', 'osaka'],
    infectionDeck: ['lima', 'tokyo', '...'],
  };
  await t.startAt(position, {}, { edition: 'legacy' });
  await t.rewrite(({ current }) => {
    current.seats[1].person = current.seats[0].person;
    return [];
  });
  await t.endTurn(t.ann);
  expect(t.board.content).toContain('Medic lost the Medic in Lima');
  const { content } = await t.command(t.ann, 'history');
  expect(content).toMatch(/Ann · Medic\n.*Medic: drew Paris/);
  await t.endTurn(t.ann);
  expect(t.messages.map((message) => message.content).join()).toContain('· Medic, then Civilian');
});

test('the year ends on the team’s decisions, names its people, diseases and cities, and has its own picture', async () => {
  const december = wonUntil(12, ['tow-ice', 'keep-secret']);
  const named = marked(december, { medic: ADA, scientist: { ...ADA, name: '_Brix_', scars: [] } });
  const last = finish({ ...named, board: { ...named.board, diseaseNames: { red: 'Rust' } } }, 'won', ({ players }) => ({
    panic: { lima: 5 },
    players: players.with(0, { ...players[0], role: 'civilian' }),
  }));
  const t = await campaignAt(await openTable(), december);
  await jumpTo(t, last);
  const { content } = t.last;
  for (const part of ['## For Whoever Drills Next', 'Rust (red).', 'window for Lima.', 'uncut, for Ada (Medic).'])
    expect(content).toContain(part);
  expect(content).toContain('in pencil: \\_Brix\\_ (Scientist).');
  expect(sceneOf(t.last).year).toMatchObject({ ending: 'For Whoever Drills Next', months: Array(12).fill('first') });
  expect((await campaignOf(t)).progress).toEqual(moveOn(last));
});
