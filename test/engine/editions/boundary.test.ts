import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { EDITION_IDS } from '../../../src/engine/index.js';
import { namedIds } from './named-ids.js';

/** Where cards and abilities are at home. */
const MAY_NAME_CARDS = [
  // An edition's or a challenge's own folder, in any layer.
  /\/(editions|legacy|challenges)\//,
  // Their rules, and the tables that list those.
  /^src\/engine\/(actions|events)\//,
  /^src\/engine\/(moves\/(move|verbs)|traits\/(roles|effects))\.ts$/,
  // Wording and art, keyed by id.
  /^src\/text\/\w+\//,
  /^src\/render\/signs\.ts$/,
  // The tutorial's scripted game, and the game file's format.
  /^src\/table\/.*tutorial\.ts$/,
  /^src\/notation\/legacy-schema\.ts$/,
];

/** The manifests, and the values of the command line's `--edition`. */
const MAY_NAME_EDITIONS = /^src\/(engine\/editions\/|cli\/program\.ts$)/;

/** The same word for another thing. */
const HOMONYMS: [RegExp, string[]][] = [
  // A kind of aim.
  [/\/(aims|trips)\.ts$/, ['meet']],
  // A kind of step in a drawn plan.
  [/^src\/render\/plan\.ts$/, ['sample']],
  // A setting, and topics of /help.
  [/\/settings\.ts$/, ['mutation']],
  [/\/help\.ts$/, ['mutation', 'legacy']],
];

function strayIds(file: string, source: string): string[] {
  const homonyms = HOMONYMS.flatMap(([files, words]) => (files.test(file) ? words : []));
  const isAtHome = (id) =>
    EDITION_IDS.includes(id) ? MAY_NAME_EDITIONS.test(file) : MAY_NAME_CARDS.some((home) => home.test(file));
  return namedIds(source).filter((id) => !isAtHome(id) && !homonyms.includes(id));
}

test('outside their own folders, no code names an edition, a card or an ability', () => {
  const files = ['src', 'commands']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`.replaceAll(sep, '/')))
    .filter((file) => file.endsWith('.ts') && !/^src\/(generated|playground)\//.test(file));
  expect(files).toEqual(expect.arrayContaining(['src/engine/turn/agenda.ts', 'commands/event.ts']));
  expect(files.flatMap((file) => strayIds(file, readFileSync(file, 'utf8')).map((id) => `${file}: ${id}`))).toEqual([]);
});

test.each([
  ['src/table/a.ts', "if (view.edition === 'legacy') ask();", ['legacy']],
  ['src/engine/legacy/a.ts', "switch (edition) { case 'brink': }", ['brink']],
  ['src/engine/turn/a.ts', 'const verbs = [`quick-cure`, "operations"];', ['quick-cure', 'operations']],
  ['src/advisor/a.ts', "const worth = { forecast: 1, 'one-quiet-night': 2 };", ['forecast', 'one-quiet-night']],
  ['commands/a.ts', 'const rule = RULES.airlift;', ['airlift']],
  ['src/advisor/aims.ts', "const words = ['meet', 'medic'];", ['medic']],
  ['src/engine/events/a.ts', "const card = 'forecast';", []],
  ['src/table/a.ts', "type A = 'legacy'; // 'forecast'\nconst verb = 'drive';", []],
])('in %s, %s strays with %j', (file, source, ids) => {
  expect(strayIds(file, source).sort()).toEqual(ids.toSorted());
});
