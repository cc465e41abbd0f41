import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { apply, type Fact, type Game, type Move, waitingFor } from '../../src/engine/index.js';
import { parseMove, readGame, replay, writePosition } from '../../src/notation/index.js';

const CASES = new URL('../cases/', import.meta.url);

export const CASE_FILES = readdirSync(CASES).filter((name) => name.endsWith('.json'));

const casePath = (file: string) => new URL(file, CASES);

export interface RuleCase {
  name: string;
  expect: object;
}

export const readCases = (file: string): RuleCase[] => JSON.parse(readFileSync(casePath(file), 'utf8'));

export const LEGACY = { edition: 'legacy', mutation: false, virulentStrain: false } as const;

/** Every mix of edition and challenges outside Legacy. */
export const VARIANTS = (['base', 'brink'] as const).flatMap((edition) =>
  [false, true].flatMap((mutation) => [false, true].map((virulentStrain) => ({ edition, mutation, virulentStrain }))),
);

/** A game from a position as a file gives it. Unless it names players, a Scientist and a Researcher play. */
export const gameFrom = (position: object = {}, rules: object = {}): Game =>
  readGame({ rules, position: { players: [{ role: 'scientist' }, { role: 'researcher' }], ...position } }).start;

export function moveFrom(text: string): Move {
  const parsed = parseMove(text);
  if ('misspelling' in parsed) throw new Error(`"${text}" does not parse: ${JSON.stringify(parsed.misspelling)}`);
  return parsed.move;
}

/** Plays lines of notation, all of which must be legal. */
export function play(start: Game, ...moves: string[]): { game: Game; facts: Fact[] } {
  const lines = [...replay({ start, setUp: [], moves })];
  const refused = lines.find((line) => line.refused);
  if (refused) throw new Error(`"${refused.text}" was refused: ${JSON.stringify(refused.refused)}`);
  return { game: lines.at(-1)?.game ?? start, facts: lines.flatMap((line) => line.facts) };
}

export function refusalOf(game: Game, text: string) {
  const result = apply(game, moveFrom(text));
  return result.ok ? null : result.refusal;
}

/** Replays a game file's game into the form that `replay --json` prints. */
export function resultOf(json: unknown) {
  const record = readGame(json);
  const lines = [...replay(record)];
  const game = lines.at(-1)?.game ?? record.start;
  const waiting = waitingFor(game);
  return {
    status: game.status,
    loss: game.loss,
    waiting: waiting && { for: waiting.for, seat: waiting.seat + 1 },
    refused: lines.flatMap(({ refused }, index) =>
      refused ? [{ move: index + 1, reason: JSON.stringify(refused) }] : [],
    ),
    position: writePosition(game),
  };
}

const WHOLE = ['cubes', 'panic', 'samples', 'cubesRemoved', 'playerDeck', 'infectionDeck'];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function differences(actual: unknown, expected: unknown, path: string[]): string[] {
  const key = path.at(-1) ?? '';
  const isList = Array.isArray(expected) && key !== 'players';
  if (isObject(expected) && isObject(actual) && !isList && !WHOLE.includes(key)) {
    return Object.entries(expected).flatMap(([name, part]) => differences(actual[name], part, [...path, name]));
  }
  const comparable = (value: unknown) => (Array.isArray(value) && !WHOLE.includes(key) ? value.toSorted() : value);
  if (isDeepStrictEqual(comparable(actual), comparable(expected))) return [];
  return [`${path.join('.')} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`];
}

/** Where a result departs from a rule case's `expect`, by the rules in docs/game-files.md. Empty if it holds. */
export const mismatches = (result: { refused: readonly { move: number }[] }, expected: object): string[] =>
  differences({ ...result, refused: result.refused.map(({ move }) => move) }, { refused: [], ...expected }, []);
