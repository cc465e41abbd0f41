import { expect, test } from 'vitest';
import { CITY_IDS, MAX_OUTBREAKS } from '../../src/engine/index.js';
import { controlId, encode, readTap } from '../../src/views/components/control-id.js';

test("a city's code comes from its own id, and reads back as that city alone", () => {
  expect(encode(['lima', 'sao-paulo', 'santiago', 'san-francisco'])).toBe('#lima.#sao-.#sant.#san-');
  for (const city of CITY_IDS) expect(readTap(controlId(null, ['travel', city])).args).toEqual([city]);
});

test('a code that counts places in a list is read as no city', () => {
  for (const place of CITY_IDS.keys()) {
    const code = `#${place.toString(36)}`;
    expect(readTap(`1||||move.drive.${code}`)).toBeNull();
    expect(readTap('1||||move.drive', [code])).toBeNull();
  }
  expect(readTap('1||||move.drive', ['#lima']).args).toEqual(['drive', 'lima']);
});

const LONGEST_FIRST = CITY_IDS.toSorted((a, b) => b.length - a.length);
const cities = (count) => LONGEST_FIRST.slice(0, count);

test.each([
  [['order', 'mutation', 'mutation', ...cities(4)]],
  [['order', ...cities(6)]],
  [['rapid-vaccine-deployment', ...cities(5), 'done']],
  [['remote-treatment', ...cities(2).map((city) => `${city}:yellow`), 'done']],
  [['quick-cure', '3', 'yellow', '3', ...cities(7)]],
  [['panic', ...cities(MAX_OUTBREAKS)]],
])("the id of %j fits Discord's 100 characters, and reads back", (path) => {
  const stamp = { gameId: 'AAAAAAAA', counter: 999_999_999 };
  const id = controlId(stamp, ['move!', ...path], 3);
  expect(id.length).toBeLessThanOrEqual(100);
  expect(readTap(id)).toEqual({ stamp, action: 'move!', args: path });
});
