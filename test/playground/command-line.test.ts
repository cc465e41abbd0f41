import { expect, test } from 'vitest';
import { parseLine, valuesOf } from '../../assets/playground/command-line.js';
import { COMMANDS } from './setup.js';

const commands = [
  { name: 'ping', options: [] },
  { name: 'order tea', options: COMMANDS[1].options[0].options },
];
const view = { users: [{ id: '7', name: 'Player 2' }], bot: { id: '1', name: 'Bot' }, channels: [] };

function read(text, picks = new Map()) {
  const line = parseLine(text, commands, picks);
  return line && valuesOf(line.fields, picks, view);
}

test.each([
  ['/ping', {}],
  ['/order tea', {}],
  ['/order tea earl grey', { kind: 'earl grey' }],
  ['/Order Tea KIND: earl grey  cups:2', { kind: 'earl grey', cups: 2 }],
  ['/order tea green size:lar for:player 2 milk:false', { kind: 'green', size: 'l', for: '7', milk: false }],
  ['/order tea 3 kind:at 10:30, note: hot', { kind: 'at 10:30, note: hot', cups: 3 }],
  ['/order tea cups:many', { cups: 'many' }],
  ['/order', undefined],
  ['/pings', undefined],
  ['/ping extra', undefined],
])('%s', (text, values) => {
  expect(read(text)).toEqual(values);
});

test('a suggestion sends its value, until its text is changed', () => {
  const picks = new Map([['kind', { name: 'Green, cups: any', value: 'g' }]]);
  expect(read('/order tea kind:Green, cups: any cups:2', picks)).toEqual({ kind: 'g', cups: 2 });
  expect(read('/order tea kind:Green', picks)).toEqual({ kind: 'Green' });
});
