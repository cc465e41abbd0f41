import { describe, expect, test } from 'vitest';
import { briefing, endingOf } from '../../src/campaign/index.js';
import { CITY_IDS, isRioting, PENDING } from '../../src/engine/index.js';
import { DAY, peopleAt, readPostKey } from '../../src/table/index.js';
import { asText } from '../../src/views/components/names.js';
import {
  campaignStatus,
  choicesPanel,
  chroniclePanel,
  drawPost,
  questionPanel,
  questionTitle,
  viewContextOf,
} from '../../src/views/index.js';
import { afterJanuary, content, MANAGER, TEAM, Year } from '../support/paper-year.js';

const LANGUAGES = ['en', 'de'];

function overLimits({ content: text, rows = [] }): string[] {
  const controls = rows.flatMap(({ components }) => components);
  const menus = controls.filter(({ options }) => options);
  const isUnique = (values) => new Set(values).size === values.length;
  const fits = (word, most = 100) => word.length > 0 && word.length <= most;
  const limits = {
    content: fits(text, 2000) && !text.includes('undefined'),
    rows: rows.length <= 5 && rows.every(({ components }) => fits(components, 5)),
    ids: isUnique(controls.map(({ custom_id }) => custom_id)) && controls.every(({ custom_id }) => fits(custom_id)),
    options: menus.every(({ options, disabled }) => !disabled && fits(options, 25)),
    picks: menus.every((menu) => menu.min_values <= menu.max_values && menu.max_values <= menu.options.length),
    values: menus.every(({ options }) => isUnique(options.map(({ value }) => value))),
    labels: menus.every(({ options }) => options.every(({ label, value }) => fits(label) && fits(value))),
  };
  return Object.keys(limits).filter((name) => !limits[name]);
}

/** What is wrong with anything that the table shows now. */
function faultsOf(year: Year, language: string): string[] {
  const context = viewContextOf(year.room(language));
  const { campaign, sheet } = year;
  const questions = sheet?.questions ?? [];
  const menus = questions.filter(({ options }) => options);
  const panels = menus.map((question) => questionPanel(context, question));
  const posts = year.posts.map((key) => year.draw(key, language)).filter(Boolean);
  // These two show nothing of the answers, so once a stage is enough.
  const isNewStage = Object.keys(year.table.campaign.choices.answers).length === 0;
  const records = isNewStage ? [campaignStatus(context), chroniclePanel(context, year.table.campaign)] : [];
  const shown = [...posts, ...panels, choicesPanel({ ...context, me: 'ann' }), ...records];
  const all = JSON.stringify(shown.map(({ content: text, rows }) => [text, rows]));
  const sealed = content.months
    .slice(campaign.month)
    .flatMap(({ title, briefing: story, won, lost, twists, branches, decision }, index) => [
      context.words.campaign.month(campaign.month + index + 1, title[language], 1),
      ...[
        story,
        won,
        lost,
        ...twists.map(({ text }) => text),
        ...branches.flatMap(({ note }) => note ?? []),
        ...(decision ? [decision.text] : []),
      ].map((text) => text[language].slice(0, 40)),
    ]);

  const sheetPost = posts.find(({ rows }) => JSON.stringify(rows ?? []).includes('|accept.'))?.content ?? '';
  const objectives = sheet?.stage === 'before' ? briefing(content, campaign).objectives : [];
  const isUpgrade = ({ kind, subject }) => subject.slot && kind !== 'scar';
  // An upgrade's details share its line.
  const cutUpgrades = questions.filter((question) => {
    if (question.kind !== 'upgrade-kind') return false;
    const line = sheetPost.split('\n').find((text) => text.includes(`${questionTitle(context, question)}: `));
    const parts = questions.filter((each) => isUpgrade(each) && each.subject.slot === question.subject.slot);
    return line?.split(' · ').length !== parts.length;
  });
  const needed = [
    ...objectives.map((objective) => context.words.objective(objective)),
    ...questions
      .filter((question) => !isUpgrade(question) && (question.options || question.answer.length > 0))
      .map((question) => asText(questionTitle(context, question))),
  ];
  const offered = panels.map(
    ({ rows }) =>
      rows.flatMap(({ components: [menu] }) => (menu.custom_id.includes('|choose.') ? menu.options : [])).length,
  );
  return [
    ...shown.flatMap(overLimits),
    ...sealed.filter((text) => all.includes(text)).map((text) => `gives away: ${text}`),
    ...needed.filter((text) => !sheetPost.includes(text)).map((text) => `trimmed: ${text}`),
    ...cutUpgrades.map(({ id }) => `trimmed: ${id}`),
    ...menus.filter(({ options }, index) => options.length !== offered[index]).map(({ id }) => `options cut: ${id}`),
  ].map((fault) => `month ${campaign.month}, ${language}: ${fault}`);
}

describe('a campaign’s table', () => {
  test('goes through a hard year within Discord’s limits, gives nothing away, and ends once', () => {
    const faults = new Set();
    const endings = [];
    const year = new Year(TEAM, (seen) => {
      for (const fault of LANGUAGES.flatMap((language) => faultsOf(seen, language))) faults.add(fault);
      endings.push(...seen.posts.filter((key) => key.startsWith('year')).map((key) => seen.draw(key).content));
    });
    const lost = ['2.1', '4.1', '4.2', '5.1', '12.1'];
    while (year.campaign.stage !== 'over') {
      const { month, attempt } = year.campaign;
      year.agree('ann', 'bob', 'cy');
      const { players, stations } = year.table.current.view;
      const panic = Object.fromEntries(
        CITY_IDS.slice(0, month * 4).map((city, index) => [city, 1 + ((index + 2) % 5)]),
      );
      if (month % 4 === 0 && attempt === 1) players[0].scars = [...(players[0].scars ?? []), PENDING];
      if (month === 9) Object.assign(players[0], { role: 'civilian', scars: [], upgrades: [] });
      year.end(lost.includes(`${month}.${attempt}`) ? 'lost' : 'won', {
        panic,
        stations: stations.filter((city) => !isRioting({ panic }, city)),
        eradicated: month === 3 || month === 12 ? [month === 3 ? 'blue' : attempt === 1 ? 'red' : 'black'] : [],
      });
      year.agree('ann', 'bob', 'cy');
    }
    year.wait(40 * DAY);
    expect([...faults]).toEqual([]);
    expect(year.campaign.chronicle).toHaveLength(16);
    expect(endings).toEqual([expect.stringContaining(endingOf(content, year.campaign).text.en)]);
    for (const words of ['test tubes', 'in the window', 'left uncut', 'in pencil']) expect(endings[0]).toContain(words);
  });

  test('trims a long story before an objective or an open choice', () => {
    const year = new Year();
    const months = content.months.map((month) => ({ ...month, briefing: { en: 'x'.repeat(1700), de: '' } }));
    const room = { ...year.room(), world: { ...year.world, content: { ...content, months } } };
    const text = drawPost(room, readPostKey(year.posts[0]), []).content;
    expect([text.match(/🎯/g).length, text.match(/❔/g).length, text.includes('xxx')]).toEqual([2, 4, false]);
  });

  test('ends the year at once where its last game leaves nothing to choose', () => {
    const year = new Year(['ann', 'bob']);
    year.table.campaign.progress = { ...year.campaign, month: 12 };
    year.agree('ann', 'bob');
    year.end('won');
    expect(year.posts.map((key) => readPostKey(key).kind).slice(-3)).toEqual(['end', 'choices', 'year']);
    year.wait(DAY);
    expect(year.posts).toEqual([]);
  });

  test('keeps a game’s own briefing in its start message, and seats nobody who was forgotten', () => {
    const year = afterJanuary();
    const { current } = year.table;
    year.choose();
    year.accept('bob');
    year.must(null, { kind: 'forget', person: 'bob' });
    year.wait(3 * DAY);
    expect(year.campaign.stage).toBe('after');
    year.accept('ann');
    expect(peopleAt(year.table.current)).toEqual(['ann']);
    year.table.current = current;
    expect(year.draw(`lobby:${current.id}:0:0`).content).toContain('January');
  });

  test('is anyone’s once all its players are forgotten', () => {
    const year = afterJanuary();
    for (const person of ['ann', 'bob']) year.must(null, { kind: 'forget', person });
    year.abandon('cy');
    expect(year.restore('di')).toBeNull();
    year.agree('di');
    year.must('di', { kind: 'join', seats: null });
    expect([year.campaign.month, year.table.current.isCampaign]).toEqual([2, true]);
  });

  test('asks again if an accepted sheet is no longer complete', () => {
    const year = afterJanuary();
    year.agree('ann');
    year.table.campaign.choices.answers = {};
    year.wait(3 * DAY);
    expect([year.campaign.stage, year.table.campaign.choices.accepted]).toEqual(['after', []]);
  });

  test('is not abandoned over its players’ heads, by a newcomer or a manager', () => {
    const year = afterJanuary();
    year.agree('ann', 'bob');
    year.wait(8 * DAY);
    year.must('cy', { kind: 'join', seats: null });
    expect(year.ask('cy', { kind: 'abandon-campaign', agrees: true, vote: null })).toEqual({ why: 'not-on-team' });
    year.abandon(MANAGER);
    year.abandon('ann', false);
    year.wait(3 * DAY);
    expect(year.table.campaign.abandon).toBeNull();
    year.abandon(MANAGER);
    year.wait(3 * DAY);
    expect(year.table.campaign).toBeNull();
    expect(year.restore('bob')).toBeNull();
  });

  test('stays its players’ when they all leave a game', () => {
    const year = new Year(['ann', 'bob']);
    year.agree('ann', 'bob');
    const { id } = year.table.current;
    for (const key of ['ann', 'bob']) year.must(key, { kind: 'leave' });
    expect(year.ask('cy', { kind: 'abandon-campaign', agrees: true, vote: null })).not.toBeNull();
    year.must('cy', { kind: 'abandon', agrees: true, vote: null });
    expect(year.table).toMatchObject({ current: null, campaign: { team: ['ann', 'bob'] } });
    year.must('bob', { kind: 'join', seats: null });
    expect(year.table.current).toMatchObject({ id, seats: [{ person: null }, { person: 'bob' }] });
  });

  test('comes back into a busy channel with its choices open, and leaves the casual game alone', () => {
    const year = afterJanuary();
    year.agree('ann');
    for (const key of ['ann', 'bob']) year.abandon(key);
    year.wait(10 * DAY);
    year.must('cy', { kind: 'join', seats: 2 });
    year.must('cy', { kind: 'start', fill: null });
    const { id } = year.table.current;
    expect(year.restore('bob')).toBeNull();
    year.wait(0);
    expect(year.campaign.stage).toBe('after');
    year.accept('ann', 'bob');
    year.end('lost');
    expect(year.table.current.id).toBe(id);
    expect(year.campaign).toMatchObject({ stage: 'before', month: 2, chronicle: [{ result: 'won' }] });
  });
});
