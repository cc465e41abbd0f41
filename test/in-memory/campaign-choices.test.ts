import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { after, finish, THAW } from '../campaign/support.js';
import { bothAccept, campaignAt, jumpTo, lose, sceneOf } from '../support/campaign.js';
import { labelsOf, openTable } from '../support/memory-table.js';

const { en } = LANGUAGES;

test('Choose leads each player to their own character, and leaves no dead Accept behind', async () => {
  const t = await campaignAt(await openTable(), after());
  const own = await t.tap(t.bob, 'Choose…', t.last);
  expect(own.content).toContain('Character for Bob');
  await t.tap(t.bob, 'Scientist', own);
  expect(own).toMatchObject({ content: en.campaign.othersToChoose, components: [] });
  const last = await t.tap(t.ann, 'Medic', await t.tap(t.ann, 'Choose…', t.last));
  expect(labelsOf(last)).toContain('Accept and start');
  expect(t.last.content).toContain('Still without a name: Medic, Scientist.');
  expect(labelsOf(t.last)).not.toContain('Choose…');
});

test('a month says what is new and what its bonus does, and its status has the objectives and the map', async () => {
  const campaign = after('won', 'won');
  const t = await campaignAt(await openTable(), { ...campaign, board: { ...campaign.board, panic: { lima: 3 } } });
  expect(t.last.content).toContain(`New: **Clinic**. ${en.structureLines.clinic}`);
  expect(t.last.content).toMatch(/Win bonus: .*\n-# (?!`)/);
  const status = await t.command(t.cy, 'campaign status');
  expect(status.content).toContain('🎯 Clear Europe of cubes');
  expect(sceneOf(status).view.panic).toEqual({ lima: 3 });
});

test('a game ends on its objectives, and each upgrade after it is one line', async () => {
  const t = await campaignAt(await openTable(), after('won'));
  await bothAccept(t);
  await lose(t);
  const end = t.messages.findLast(({ content }) => content.startsWith('## The world'));
  expect(end.content).toContain(
    '**Objectives: 0 met, 2 needed**\n❌ Cure 3 diseases · 0/3 · **mandatory**\n❌ Visit Sydney, São Paulo and London · 0/3',
  );
  const panel = await t.tap(t.ann, 'Upgrade 1', t.last);
  await t.tap(t.ann, 'Skill', panel);
  expect(t.last.content).toContain('❔ Upgrade 1: **Skill** · not chosen yet');
  await t.tap(t.ann, 'Early Riser', await t.tap(t.ann, 'Upgrade 1: skill', t.last));
  const taker = await t.tap(t.ann, 'Upgrade 1: character', t.last);
  const [name] = labelsOf(taker);
  await t.tap(t.ann, name, taker);
  expect(t.last.content).toContain(
    `Upgrade 1: **Skill** · **Early Riser** · **${name}**\n-# ${en.upgradeLines['early-riser']}`,
  );
});

test('a scar left over from the last game is picked from a menu, and then the year ends', async () => {
  const december = after(...Array(11).fill('won'));
  const over = finish(december, 'won', ({ players }) => ({
    players: players.with(0, { ...players[0], scars: ['pending'] }),
    eradicated: ['red'],
  }));
  const t = await campaignAt(await openTable(), december);
  await jumpTo(t, over);

  const panel = await t.tap(t.ann, 'The team’s choices', await t.command(t.ann, 'campaign status'));
  expect(controlsOf(panel)[0].options).toContainEqual(
    expect.objectContaining({ label: 'Airsick', description: en.scarLines.airsick }),
  );
  await t.tap(t.ann, 'Airsick', panel);
  expect(t.last.content).toContain(`**Airsick**\n-# ${en.scarLines.airsick}`);
  expect(t.last.content).toContain('Still without a name: the red disease.');
  await bothAccept(t);

  expect(t.last.content).toMatch(/^## Everybody's Bread\n.*\*\*Score: /s);
  expect(sceneOf(t.last).title).toBe(THAW.title.en);
  const status = await t.command(t.bob, 'campaign status');
  expect(status.content).toContain('The year is over.');
  expect((await t.tap(t.bob, 'Medic', status)).content).toContain('🩹 Airsick');
});
