import { expect, test } from 'vitest';
import { withCommandMentions } from '../../src/discord/markup/command-mentions.js';
import { withDiseaseMarks } from '../../src/discord/markup/disease-marks.js';
import { LANGUAGES } from '../../src/text/index.js';
import { button, buttonRows, menu } from '../../src/views/components/controls.js';
import { asText, plainName } from '../../src/views/components/names.js';

const { en, de } = LANGUAGES;
const COMMANDS = [
  { name: 'join', id: '11', contexts: [0], options: [{ type: 4, name: 'seats' }] },
  { name: 'game', id: '12', contexts: [0], options: [{ type: 1, name: 'add-bot' }] },
  { name: 'forget', id: '13', contexts: [0, 1] },
];
const IDS = { blue: '1', yellow: '2', black: '3', red: '4', purple: '5' };
const mentions = (text, guildId = '9') => withCommandMentions(text, COMMANDS, guildId);

test('a command becomes a mention where it can be run as written', () => {
  expect(mentions('`/join` or `/game add-bot`.')).toBe('</join:11> or </game add-bot:12>.');
  const kept = '`/game` `/join seats:2` `/nothing` `22-7` /join';
  expect(mentions(kept)).toBe(kept);
  expect(mentions('`/join` `/forget`', '')).toBe('`/join` </forget:13>');
});

test.each(['`/join`', '/join', '\\`/join`', '`/join\\', '</join:11>', '🟦 Bob ⬛', '<:blue:1>'])(
  'a player’s %s stays as typed',
  (typed) => {
    const content = `\`22\`${asText(typed)}\`7\` ${asText(typed)}`;
    expect(mentions(withDiseaseMarks({ content }, IDS, en).content)).toBe(content);
    const label = plainName({ room: { members: { key: { name: typed } } }, words: en }, 'key');
    const rows = buttonRows(button('id', label));
    expect(withDiseaseMarks({ content, rows }, IDS, en).rows).toEqual(rows);
  },
);

test('a message never outgrows its limit', () => {
  const padded = (text, length) => text.padEnd(length, '.');
  expect(mentions(padded('`/join` `/join`', 1996))).toMatch(/^<\/join:11> `\/join`\.{1981}$/);
  const marked = (length) => withDiseaseMarks({ content: padded('🟦 Paris', length) }, IDS, en).content;
  expect([1993, 1994, 1997].map((length) => marked(length).split(' ')[0])).toEqual(['<:blue:1>', '(blue)', '🟦']);
});

test('a control has one emoji, and words wherever none can stand', () => {
  const rows = [
    ...buttonRows(button('a', 'Treat ⬛ 2'), button('b', '🟥')),
    menu('c', '🟦 Blue cities', [{ value: 'v', label: '🟨 Lima · 🟦2', note: '🟥 Tokyo' }]),
  ];
  const controls = (ids, words) =>
    withDiseaseMarks({ content: '', rows }, ids, words).rows.flatMap(({ components }) => components);
  expect(controls(IDS, en)).toMatchObject([
    { label: 'Treat 2', emoji: { id: '3' } },
    { label: 'red', emoji: { id: '4' } },
    {
      placeholder: 'Blue cities',
      options: [{ label: 'Lima · (blue) 2', description: '(red) Tokyo', emoji: { id: '2' } }],
    },
  ]);
  expect(controls(null, de)[2].options[0].label).toBe('(Gelb) Lima · (Blau) 2');
});
