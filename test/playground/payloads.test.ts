import { describe, expect, test } from 'vitest';
import { openApiValidator } from '../support/openapi.js';
import { button, codeOf, menu, row, setUp } from './setup.js';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, n) => make(`n${n}`));
const rows = (...components) => ({ components });
const one = (control) => rows(row(control));
const link = (more) => button(undefined, { style: 5, url: 'https://example.com', ...more });
const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
const command = (more) => [{ name: 'c', description: 'd', ...more }];
const choice = (value) => ({ name: 'n', value });

// Each row: what is wrong, the payload, and the words that the refusal must hold.
const BAD_MESSAGES = [
  ['nothing', {}, 'empty message'],
  ['only spaces', { content: ' \n' }, 'empty message'],
  ['content of 2001', { content: x(2001) }, 'content: Must be between 0 and 2000'],
  ['a misspelt field', { content: 'x', component: [] }, 'Unrecognized key'],
  ['a nonce of 26', { content: 'x', nonce: x(26) }, 'nonce'],
  ['the ephemeral flag', { content: 'x', flags: 64 }, 'can be ephemeral'],
  ['the loading flag', { content: 'x', flags: 128 }, 'cannot be set'],
  ['the V2 flag', { content: 'x', flags: 32768 }, 'Components V2'],
  ['a V2 component', rows({ type: 10, content: 'x' }), 'Components V2'],
  ['users parsed and listed', { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } }, 'list of ids'],
  ['a user listed twice', { content: 'x', allowed_mentions: { users: ['1', '1'] } }, 'duplicated'],
  ['6 rows', rows(...many(6, (id) => row(button(id)))), 'components: Too big'],
  ['6 buttons in a row', rows(row(...many(6, button))), 'components.0.components: Too big'],
  ['an empty row', rows(row()), 'components.0.components: Too small'],
  ['a button outside a row', rows(button('a')), 'action row'],
  ['a select beside a button', rows(row(menu('m', ['a']), button('b'))), 'alone in its row'],
  ['a repeated custom_id', rows(row(button('a')), row(button('a', { disabled: true }))), 'duplicated'],
  ['a repeated id', rows(row(button('a', { id: 1 }), button('b', { id: 1 }))), 'duplicated'],
  ['a custom_id of 101', one(button(x(101))), 'custom_id: Must be between'],
  ['no custom_id', one(button(undefined)), 'has a custom_id'],
  ['a label of 81', one(button('a', { label: x(81) })), 'label: Must be between'],
  ['no label or emoji', one(button('a', { label: undefined })), 'label or an emoji'],
  ['an unknown style', one(button('a', { style: 9 })), 'style'],
  ['a link with a custom_id', one(link({ custom_id: 'a' })), 'link button'],
  ['a short name as emoji', one(button('a', { emoji: { name: ':x:' } })), 'Invalid emoji'],
  ['a symbol as emoji', one(button('a', { emoji: { name: '→' } })), 'Invalid emoji'],
  ['26 options', one(menu('m', many(26, String))), 'options: Too big'],
  ['no options', one(menu('m', [])), 'options: Too small'],
  ['a repeated value', one(menu('m', ['a', 'a'])), 'values must differ'],
  ['a value of 101', one(menu('m', [x(101)])), 'value: Must be between'],
  ['a placeholder of 151', one(menu('m', ['a'], { placeholder: x(151) })), 'placeholder'],
  ['max_values above the options', one(menu('m', ['a'], { max_values: 2 })), 'number of options'],
  ['min_values above max_values', one(menu('m', ['a', 'b'], { min_values: 2 })), 'above max_values'],
  ['11 embeds', { embeds: many(11, (title) => ({ title })) }, 'embeds: Too big'],
  ['an embed title of 257', { embeds: [{ title: x(257) }] }, 'title'],
  ['an embed field of 1025', { embeds: [{ fields: [{ name: 'n', value: x(1025) }] }] }, 'fields.0.value'],
  ['embeds of 8000', { embeds: many(2, () => ({ description: x(4000) })) }, '6000'],
  ['attachment:// with no file', { embeds: [{ image: { url: 'attachment://a.png' } }] }, 'No file'],
  ['an attachment with no upload', { attachments: [{ id: '0' }] }, 'No upload'],
  ['alt text of 1025', { attachments: [{ id: '0', description: x(1025) }] }, 'description'],
];

const BAD_COMMANDS = [
  ['upper case', command({ name: 'Move' }), 'lower case'],
  ['a space', command({ name: 'a b' }), '1 to 32'],
  ['a name of 33', command({ name: x(33) }), '1 to 32'],
  ['no description', command({ description: undefined }), 'description'],
  ['a description of 101', command({ description: x(101) }), 'description'],
  ['a repeated name', [...command({}), ...command({})], 'must differ'],
  ['101 commands', many(101, (name) => command({ name })[0]), 'Too big'],
  ['an unknown locale', command({ name_localizations: { en: 'c' } }), 'name_localizations.en'],
  ['upper case in German', command({ name_localizations: { de: 'Zug' } }), 'lower case'],
  ['26 options', command({ options: many(26, option) }), 'options: Too big'],
  ['a repeated option', command({ options: [option('a'), option('a')] }), 'must differ'],
  ['required after optional', command({ options: [option('a'), option('b', { required: true })] }), 'come first'],
  ['a subcommand beside an option', command({ options: [option('a'), option('b', { type: 1 })] }), 'beside'],
  [
    'a nested subcommand',
    command({ options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] }),
    'holds',
  ],
  [
    'choices and autocomplete',
    command({ options: [option('a', { autocomplete: true, choices: [choice('v')] })] }),
    'both',
  ],
  ['a choice value of 101', command({ options: [option('a', { choices: [choice(x(101))] })] }), 'value'],
  ['a choice of the wrong type', command({ options: [option('a', { choices: [choice(1)] })] }), 'wrong type'],
  [
    '8000 characters',
    command({ options: many(4, (n) => option(n, { choices: many(25, () => choice(x(90))) })) }),
    '8000',
  ],
];

const BAD_CALLBACKS = [
  ['command', { type: 4 }, 'data'],
  ['command', { type: 4, data: { content: x(2001) } }, 'data.content'],
  ['command', { type: 5, data: { flags: 32768 } }, 'no flag but ephemeral'],
  ['command', { type: 6 }, 'cannot answer'],
  ['command', { type: 7, data: { content: 'x' } }, 'cannot answer'],
  ['command', { type: 8, data: { choices: [] } }, 'cannot answer'],
  ['command', { type: 12, data: {} }, 'types 4 to 9'],
  ['command', { type: 99 }, 'callback types'],
  ['click', { type: 7, data: { content: 'x', flags: 64 } }, 'cannot become ephemeral'],
  ['click', { type: 7, data: { components: [] } }, 'empty message'],
  ['typing', { type: 5 }, 'cannot answer'],
  ['typing', { type: 8, data: { choices: many(26, choice) } }, 'choices: Too big'],
  ['typing', { type: 8, data: { choices: [choice(x(101))] } }, 'value'],
  ['typing', { type: 8, data: { choices: [{ name: x(101), value: 'v' }] } }, 'name'],
];

describe('the stand-in’s own checks refuse', () => {
  async function expectRefusal({ refused }, request, name, words) {
    await codeOf(request);
    expect.soft(refused(), name).toMatchObject([{ status: 400, reason: expect.stringContaining(words) }]);
  }

  test('bad messages', async () => {
    const table = await setUp({ validate: undefined });
    for (const [name, body, words] of BAD_MESSAGES) {
      await expectRefusal(
        table,
        table.client.rest.post(`/channels/${table.channel.id}/messages`, { body }),
        name,
        words,
      );
    }
    expect(table.channel.messages()).toEqual([]);
  });

  test('bad commands', async () => {
    const table = await setUp({ validate: undefined });
    const path = `/applications/${table.discord.applicationId}/commands`;
    for (const [name, body, words] of BAD_COMMANDS) {
      await expectRefusal(table, table.client.rest.put(path, { body }), name, words);
    }
    expect(table.discord.commands).toHaveLength(3);
  });

  test('bad callbacks', async () => {
    const table = await setUp({ validate: undefined });
    const { ann, channel, client, room } = table;
    await room.send(one(button('a')));
    const sent = {
      command: ann.command(channel, 'ping'),
      click: ann.click(channel.messages()[0], 'a'),
      typing: ann.autocomplete(channel, 'order tea', { kind: '' }),
    };
    for (const [kind, body, words] of BAD_CALLBACKS) {
      const { id, token } = sent[kind];
      const request = client.rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false });
      await expectRefusal(table, request, `${kind} ${JSON.stringify(body).slice(0, 60)}`, words);
    }
    expect(Object.values(sent).map((it) => it.callbackType)).toEqual([undefined, undefined, undefined]);
  });

  test('too many or too large files, and a route that it does not know', async () => {
    const { channel, client, room, refused } = await setUp({ validate: undefined });
    const upload = (files) => codeOf(client.rest.post(`/channels/${channel.id}/messages`, { files }));
    expect(await upload(many(11, (name) => ({ name, data: 'x' })))).toBe(50035);
    expect(await upload([{ name: 'big', data: Buffer.alloc(10 * 1024 * 1024 + 1) }])).toBe(40005);
    await codeOf(room.sendTyping());
    expect(refused().map((it) => it.status)).toEqual([400, 413, 404]);
  });
});

test('payloads at the limits are accepted', async () => {
  const { channel, client } = await setUp();
  const buttons = (id) => row(...many(5, (n) => button((id + n).padEnd(100, 'x'), { label: x(80) })));
  const good = [
    { content: '🦠'.repeat(2000), nonce: x(25) },
    rows(...many(5, buttons)),
    one(menu('m', many(25, String), { min_values: 0, max_values: 25, placeholder: x(150) })),
    rows(row(link(), ...['✈️', '✈', '👍🏽', '1️⃣'].map((name) => button(name, { label: undefined, emoji: { name } })))),
    { embeds: many(2, () => ({ description: x(3000) })) },
  ];
  for (const body of good) await client.rest.post(`/channels/${channel.id}/messages`, { body });
  expect(channel.messages()).toHaveLength(good.length);
});

test('an error names the field as discord.js reads it', async () => {
  const { room, refused } = await setUp({ validate: undefined });
  await expect(room.send(one(menu('m', ['a', 'a'])))).rejects.toThrow(/components\[0\]\.components\[0\].*must differ/);
  expect(refused()).toHaveLength(1);
});

test('what an extra validator finds is a refusal', async () => {
  const { room, refused } = await setUp({ validate: ({ body }) => (body?.content === 'no' ? ['Not that'] : []) });
  expect([await codeOf(room.send('yes')), await codeOf(room.send('no'))]).toEqual(['accepted', 50035]);
  expect(refused()).toMatchObject([{ reason: expect.stringContaining('Not that') }]);
});

test.runIf(process.env.DISCORD_OPENAPI)('the OpenAPI validator finds faults on each kind of route', () => {
  const problems = (method, route, body) => openApiValidator()({ method, route, body }).join();
  const callback = '/interactions/{interaction_id}/{interaction_token}/callback';
  const original = '/webhooks/{webhook_id}/{webhook_token}/messages/@original';
  expect(problems('POST', '/channels/{channel_id}/messages', one(button(x(101))))).toContain('custom_id');
  expect(problems('POST', callback, { type: 4, data: { content: x(2001) } })).toContain('/data/content');
  expect(problems('PATCH', original, { content: x(2001) })).toContain('/content');
  expect(problems('PUT', '/applications/{application_id}/commands', command({ name: x(33) }))).toContain('/0/name');
});
