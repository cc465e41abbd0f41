import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { advise } from '../../src/advisor/bot/index.js';
import { decisionsTaken, endingOf, scoreOf } from '../../src/campaign/index.js';
import { waitingFor } from '../../src/engine/index.js';
import { readSave } from '../../src/store/saves.js';
import { campaignPosts, openPosts } from '../../src/table/index.js';
import { campaignStatus, chroniclePanel, viewContextOf } from '../../src/views/index.js';
import { content, Year } from '../support/paper-year.js';

// Tables as release 0.1.0 stored them at five points of one year, whose moves the bot made for Ann and Bob.
const SAVES = JSON.parse(gunzipSync(readFileSync('test/fixtures/saves/version-1-campaigns.json.gz')).toString());

function resumed(name: string) {
  const year = new Year(['ann', 'bob'], (each) => {
    for (const post of each.posts) for (const language of ['en', 'de']) each.draw(post, language);
  });
  year.table = readSave('table', 1, JSON.stringify(SAVES[name]));
  year.wait(0);
  return year;
}

const shown = (year: Year) =>
  [...openPosts(year.table.current), ...campaignPosts(year.table.campaign)].map((key) => year.draw(key).content).join();

function winTheRest(year: Year) {
  while (year.campaign.stage !== 'over') {
    if (year.campaign.stage === 'playing') year.end('won');
    else year.agree('ann', 'bob');
  }
}

test.each([
  ['early', 2, 4],
  ['choosing', 5, 3],
  ['middle', 7, 2],
  ['late', 11, 0],
])(
  'the %s save goes on from month %i with all that it has earned, and meets the %i decisions still ahead',
  (name, month, count) => {
    const old = SAVES[name].season.campaign;
    const year = resumed(name);
    expect([year.campaign, old.month]).toEqual([old, month]);
    const context = viewContextOf(year.room());
    expect(campaignStatus(context).content).toContain('Ada (Medic)');
    expect(chroniclePanel(context, year.table.campaign, 0).content).toContain('January');

    winTheRest(year);
    const { board, chronicle } = year.campaign;
    expect(chronicle.slice(0, old.chronicle.length - 1)).toEqual(old.chronicle.slice(0, -1));
    expect(board).toMatchObject({ unfundedEvents: old.board.unfundedEvents, diseaseNames: old.board.diseaseNames });
    expect(decisionsTaken(content, year.campaign)).toHaveLength(count);
    expect(endingOf(content, year.campaign).when.chose).toHaveLength(count >= 2 ? 2 : 0);
    expect(year.draw(`year:${year.table.campaign.id}:0:0`).content).toContain('Ada (Medic)');
  },
);

test('every twist that the old year saw still has its words', () => {
  const known = content.months.flatMap(({ twists }) => twists.map(({ id }) => id));
  const seen = SAVES.over.season.campaign.chronicle.flatMap(({ twists }) => twists);
  expect([seen.length > 12, seen.filter((id) => !known.includes(id))]).toEqual([true, []]);
});

test('a month’s lobby starts with the choices, skills and board that it had', () => {
  const year = resumed('late');
  const { board } = year.campaign;
  year.accept('ann', 'bob');
  const { view } = year.table.current;
  expect(view.players.map(({ role, upgrades }) => [role, upgrades])).toEqual(
    ['medic', 'scientist'].map((role) => [role, board.characters[role].upgrades]),
  );
  expect(view).toMatchObject({ panic: board.panic, positiveMutations: board.positiveMutations, adaptations: {} });
});

test('a game in progress is undone and played out on the objectives that it was dealt', () => {
  const year = resumed('middle');
  const { id, view, undoer } = year.table.current;
  for (const text of [year.draw(`lobby:${id}:0:0`).content, campaignStatus(viewContextOf(year.room())).content]) {
    expect(text).toContain('Cure 3 diseases');
    expect(text).not.toContain('Hold out');
  }
  year.must(undoer, { kind: 'undo' });
  for (let steps = 0; steps < 300 && !year.table.current.ending; steps += 1) {
    const { view: now, pending } = year.table.current;
    const { seat } = waitingFor(now);
    if (pending.wait.kind === 'window') for (const key of ['ann', 'bob']) year.ask(key, { kind: 'pass' });
    else
      year.must(['ann', 'bob'][seat], {
        kind: 'play',
        moves: advise({ view: now, seat, willing: [], budget: 20 }).moves.slice(0, 1),
      });
  }
  expect(year.campaign.chronicle.at(-1).objectives.map(({ objective }) => objective)).toEqual(view.objectives);
});

test('upgrades that were half accepted wait for the new decision, and are still chosen after it', () => {
  const year = resumed('choosing');
  expect(shown(year)).toContain('The Lockets');
  for (const key of ['ann', 'bob']) year.must(key, { kind: 'take-side', side: 'boil-lockets' });
  expect([year.sheet.isComplete, year.table.campaign.choices.answers]).toEqual([
    true,
    SAVES.choosing.season.council.answers,
  ]);
});

test('a finished year keeps the ending of its score', () => {
  const { campaign } = resumed('over');
  expect([scoreOf(content, campaign).total, endingOf(content, campaign).title.en]).toEqual([131, "One Summer's Layer"]);
});
