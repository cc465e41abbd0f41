import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { outlookOf } from '../../src/advisor/bot/model/outlook.js';
import { ModelPosition } from '../../src/advisor/bot/model/position.js';
import { FEATURE_COUNT, featuresOf } from '../../src/advisor/bot/value/features.js';
import { WEIGHTS } from '../../src/advisor/bot/weights.js';
import { type Game, type Loss, type Move, seatsOf } from '../../src/engine/index.js';
import { readLines } from './lines.js';
import { after, type GameRecord, startOf, statesAlong } from './records.js';

/** In place of a position's number, how the game ended. The network's outputs are in this order. */
const WON = -1;
const LOST: Readonly<Record<Loss, number>> = { outbreaks: -2, cubes: -3, cards: -4 };
/** Where a branch stops. */
export const UNKNOWN = -5;

/** A run of moves, with the game before each and, if they end it, after the last. */
interface Path {
  readonly moves: readonly Move[];
  readonly states: readonly Game[];
  /** The positions that have been written, by their place in `moves`. */
  readonly numbers: Map<number, number>;
}

const endingOf = ({ loss }: Game): number => (loss ? LOST[loss] : WON);

/** The positions that the network values are those in which the team lets the cards speak: before `end` or `continue`. */
class DatasetWriter {
  /** For each position, the one in which the next turn's actions are over. It always has a lower number. */
  readonly next: number[] = [];
  readonly games: number[] = [];
  /** Two positions that one choice could lead to, and that went on with the same cards. */
  readonly pairs: [number, number][] = [];
  private readonly file: number;
  private game = 0;

  constructor(file: number) {
    this.file = file;
  }

  add(record: GameRecord): void {
    const { moves, from, branches } = record;
    const main: Path = { moves, states: statesAlong(startOf(record), moves), numbers: new Map() };
    this.first(main, from, ['end']);
    for (const branch of branches) {
      const last = branch.moves.at(-1) as Move;
      const states = statesAlong(main.states[branch.at] as Game, branch.moves.slice(0, -1));
      const final = after(states.at(-1) as Game, last);
      // What the last `end` led to is kept only if it was sure to.
      if (last.verb !== 'end' || final.loss === 'cards' || final.turn === states[0]?.turn) states.push(final);
      const other: Path = { moves: branch.moves, states, numbers: new Map() };
      const pair: [number, number] = [this.first(main, branch.at), this.first(other, 0)];
      if (pair.every((position) => position >= 0)) this.pairs.push(pair);
    }
    this.game += 1;
  }

  private first(path: Path, from: number, verbs: readonly string[] = ['end', 'continue']): number {
    const at = path.moves.findIndex(({ verb }, index) => index >= from && verbs.includes(verb));
    const final = path.states[path.moves.length];
    if (at < 0) return final && final.status !== 'playing' ? endingOf(final) : UNKNOWN;
    if (path.states[at + 1]?.loss === 'cards') return LOST.cards;
    return path.numbers.get(at) ?? this.write(path, at);
  }

  private write(path: Path, at: number): number {
    const game = path.states[at] as Game;
    const next = this.first(path, at + 1, ['end']);
    const outlook = outlookOf(game, { weights: WEIGHTS, usable: seatsOf(game) });
    writeSync(this.file, Float32Array.from(featuresOf(outlook, ModelPosition.of(outlook))));
    path.numbers.set(at, this.next.length);
    this.games.push(this.game);
    return this.next.push(next) - 1;
  }
}

/** Turns `NAME.jsonl` into `NAME.features`, a row of 32-bit floats for each position, and `NAME.json`, which ties them. */
export function writeDataset(name: string): void {
  const file = openSync(`${name}.features`, 'w');
  const dataset = new DatasetWriter(file);
  for (const record of readLines<GameRecord>(`${name}.jsonl`)) dataset.add(record);
  closeSync(file);
  const { next, games, pairs } = dataset;
  writeFileSync(`${name}.json`, JSON.stringify({ next, games, pairs }));
}

export interface Dataset {
  /** The features of each position. */
  readonly rows: readonly Float32Array[];
  readonly next: readonly number[];
  readonly pairs: readonly Pair[];
}

export interface Pair {
  readonly played: number;
  readonly other: number;
  /** Its game's place in its batch. */
  readonly game: number;
}

/** Several batches as one. */
export function readDataset(names: readonly string[]): Dataset {
  const [rows, next, pairs]: [Float32Array[], number[], Pair[]] = [[], [], []];
  for (const name of names) {
    const index: Pick<DatasetWriter, 'next' | 'games' | 'pairs'> = JSON.parse(readFileSync(`${name}.json`, 'utf8'));
    const { buffer, byteOffset } = readFileSync(`${name}.features`);
    const features = new Float32Array(buffer, byteOffset, index.next.length * FEATURE_COUNT);
    const first = rows.length;
    for (const [position, following] of index.next.entries()) {
      rows.push(features.subarray(position * FEATURE_COUNT, (position + 1) * FEATURE_COUNT));
      next.push(following < 0 ? following : first + following);
    }
    for (const [played, other] of index.pairs)
      pairs.push({ played: first + played, other: first + other, game: index.games[played] as number });
  }
  return { rows, next, pairs };
}
