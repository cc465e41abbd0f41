import { expect, test } from 'vitest';
import {
  activePlayer,
  CITY_IDS,
  colourOf,
  coloursIn,
  deal,
  EVENT_IDS,
  isCity,
  isEvent,
  ROLE_IDS,
  type Role,
  VERBS,
} from '../../src/engine/index.js';
import { writePosition } from '../../src/notation/index.js';
import { controlsOf, type Message } from '../../src/playground/index.js';
import type { Match } from '../../src/table/index.js';
import { cardName, LANGUAGES } from '../../src/text/index.js';
import { englishIn, readingOf } from '../support/german.js';
import { openTable } from '../support/memory-table.js';
import { Tapper } from '../support/tapper.js';

const { de } = LANGUAGES;
const RULES = { edition: 'brink', mutation: true, virulentStrain: true } as const;
const SETTINGS = { edition: 'brink', mutation: 'on', virulent: 'on', language: 'de' };
const NAMES = ['*_', '||', '~`', '[]', '<#'].map((marks, seat) => `${seat}${marks.repeat(16)}`.slice(0, 32));

/** More games than these, from unsteered deals: RANDOM_GAMES=40 npx vitest run test/in-memory/random.test.ts */
const SWEEP = Number(process.env.RANDOM_GAMES ?? 0);

function look(message: Message, { view, ending }: Match) {
  const text = readingOf(message);
  expect(englishIn(text), text).toEqual([]);
  const isBoard = controlsOf(message).some(({ custom_id }) => custom_id?.endsWith('|piles'));
  if (!isBoard || message.privateTo || ending) return;
  const hands = message.content.split('\n').filter((line) => /^(-# )?\*\*\d.*\*\* · .* in .*: /.test(line));
  expect(hands, text).toHaveLength(5);
  for (const [seat, { hand }] of view.players.entries()) {
    for (const card of hand) expect(hands.at(seat - view.active - 1)).toContain(cardName(de, card));
  }
  const rest = message.content
    .split('\n')
    .filter((line) => /^(-# [^*]|⏳)/.test(line))
    .join('\n');
  // The story is trimmed before any of the position is.
  const infected = CITY_IDS.filter((city) => coloursIn(view, city).length > 0).map((city) => de.cities[city]);
  if (/^> /m.test(message.content)) expect(infected.filter((name) => !rest.includes(name))).toEqual([]);
  expect(rest).toContain('⏳');
  expect(message.content).not.toMatch(/…$/);
}

async function germanTable(seed: string) {
  // With the real markup, which makes messages longer.
  const t = await openTable({ names: NAMES, seed, markup: undefined });
  for (const user of t.users) user.state.locale = 'de';
  // The fifth seat exists only once the edition is set.
  await t.command(t.ann, 'join');
  await t.command(t.ann, 'settings', SETTINGS);
  return t;
}

/** A real deal, with the given roles and events in it, the first hand one step from a cure, and cards for one round. */
function steered(seed: string, roles: Role[], events: string[]) {
  const { game } = deal({ ...RULES, seed, epidemics: 7, roles });
  const { supply: _supply, infectionRate: _rate, actionsLeft: _left, ...position } = writePosition(game);
  const cards = [...game.players.flatMap(({ hand }) => hand), ...game.hidden.playerDeck].filter(
    (card) => !isEvent(card),
  );
  const set = cards.filter((card) => isCity(card) && card !== 'atlanta' && colourOf(card) === 'blue').slice(0, 5);
  const rest = cards.filter((card) => card !== 'atlanta' && !set.includes(card));
  const players = roles.map((role, seat) => ({
    role,
    hand: [...(seat === 0 ? set : rest.splice(0, 1)), ...events.filter((_, index) => 1 + (index % 4) === seat)],
  }));
  const cubes = { ...game.cubes, atlanta: { blue: 3 }, chicago: { blue: 2 }, lima: { purple: 1 } };
  return { ...position, players, cubes, active: 1, playerDeck: rest.slice(0, 10), playerDiscard: ['atlanta'] };
}

const ABILITIES: Partial<Record<Role, string[]>> = {
  'contingency-planner': ['store'],
  archivist: ['retrieve'],
  epidemiologist: ['consult'],
  'field-operative': ['sample', 'return-sample'],
};

test('random games of five, in German, with both challenges and awkward names, use every role and event', async () => {
  const wanted: string[] = [...EVENT_IDS, ...Object.values(ABILITIES).flat()];
  const made = new Set<string>(VERBS.filter((verb) => !wanted.includes(verb)));
  const hadTurn = new Set<Role>();
  const isUsed = (role: Role) => hadTurn.has(role) && (ABILITIES[role] ?? []).every((verb) => made.has(verb));
  const unused = () => [...ROLE_IDS.filter((role) => !isUsed(role)), ...EVENT_IDS.filter((card) => !made.has(card))];

  for (let game = 0; game < 12 && unused().length > 0; game += 1) {
    const seed = `steered ${game}`;
    const t = await germanTable(seed);
    const roles = [...ROLE_IDS].sort((a, b) => Number(isUsed(a)) - Number(isUsed(b))).slice(0, 5);
    const events = EVENT_IDS.filter((card) => !made.has(card));
    await t.startAt(steered(seed, roles, events), {}, RULES);
    if (!made.has('rapid-vaccine-deployment')) made.delete('cure');
    const tapper = new Tapper(t, seed, made, (message, match) => {
      look(message, match);
      hadTurn.add(activePlayer(match.view).role);
    });
    expect((await tapper.play(600)).ending).not.toBeNull();
  }
  expect(unused()).toEqual([]);
}, 180_000);

test.each(Array.from({ length: SWEEP }, (_, game) => `sweep ${game}`))('%s', { timeout: 300_000 }, async (seed) => {
  const t = await germanTable(seed);
  const isFussy = /[13579]$/.test(seed);
  await t.start(5, isFussy ? { interrupts: 'always', consent: 'ask', level: 'legendary' } : {});
  expect((await new Tapper(t, seed, new Set(), look).play(2000)).ending).not.toBeNull();
});
