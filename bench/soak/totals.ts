import { PLAYED, type Played } from './ledger.js';
import { STYLES, type Style } from './styles.js';

/** What a run has audited, and what it has found wrong. */
export class Totals {
  readonly findings: string[] = [];
  readonly games = new Map(STYLES.map(({ name }) => [name, 0]));
  readonly played = new Map<string, number>([...PLAYED, 'receipts'].map((name) => [name, 0]));

  get gameCount(): number {
    return [...this.games.values()].reduce((sum, count) => sum + count);
  }

  addGame({ name }: Style, played: Played, receipts: number): void {
    this.games.set(name, (this.games.get(name) ?? 0) + 1);
    for (const [what, count] of Object.entries({ ...played, receipts }))
      this.played.set(what, (this.played.get(what) ?? 0) + count);
  }
}
