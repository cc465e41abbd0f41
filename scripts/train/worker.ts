import { appendFileSync, readFileSync } from 'node:fs';
import { GROUPS } from '../../src/advisor/bot/value/features.js';
import { ValueNetwork } from '../../src/advisor/bot/value/value-network.js';
import { writeDataset } from './dataset.js';
import { readLines } from './lines.js';
import { Sparring } from './play.js';
import { Dealer } from './tables.js';

export interface Batch {
  /** A path with no extension. */
  readonly name: string;
  /** Game N is dealt from this seed with "-N" added. */
  readonly seed: string;
  readonly games: number;
  readonly budget: number;
  /** The path of the network to play with. With none, the model's terms play alone. */
  readonly network: string | null;
}

/** Plays the games that the batch still lacks, and turns them into a dataset. */
export function playBatch({ name, seed, games, budget, network }: Batch): void {
  const player = network === null ? null : new ValueNetwork(JSON.parse(readFileSync(network, 'utf8')), GROUPS);
  const dealer = new Dealer();
  for (let number = readLines(`${name}.jsonl`).length + 1; number <= games; number += 1) {
    dealer.next(`${seed}-${number}`, (terms) => {
      const { record, game } = new Sparring(terms, player, budget).play();
      appendFileSync(`${name}.jsonl`, `${JSON.stringify(record)}\n`);
      return game;
    });
  }
  writeDataset(name);
}
