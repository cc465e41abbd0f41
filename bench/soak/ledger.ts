// The oracle. It knows only what players did and saw, and never reads the bot's database.
import { isDeepStrictEqual } from 'node:util';
import { isTravel, publicView } from '../../src/engine/index.js';
import { parseMove, readGame, replay } from '../../src/notation/index.js';
import type { Message } from '../../src/playground/index.js';
import { offersOn } from '../rig/reading.js';

/** A move that someone asked for and that was not refused. */
export interface Attempt {
  /** Its verb, or the city that it goes to. */
  readonly what: string;
  /** False where a fault kept the player from knowing. */
  readonly isConfirmed: boolean;
  /** For a tap: how many moves had been played when its control was drawn. */
  readonly after: number | undefined;
}

function whatOf(text: string): string {
  const parsed = parseMove(text);
  if ('misspelling' in parsed) return text;
  return isTravel(parsed.move.verb) ? String(parsed.move.city) : parsed.move.verb;
}

export const movesShownOn = (board: Message): number | undefined =>
  offersOn(board).find(({ stamp }) => stamp?.counter !== undefined)?.stamp?.counter;

/** All that the players of one game asked for and were shown. */
export class Ledger {
  readonly attempts: Attempt[] = [];
  readonly findings: string[] = [];
  isAudited = false;
  private readonly pictures = new Set<string>();
  private movesShown = 0;

  see(board: Message): void {
    const [picture] = board.attachments;
    if (picture) this.pictures.add(picture.bytes.toString());
    const moves = movesShownOn(board) ?? this.movesShown;
    if (moves < this.movesShown) this.findings.push(`the board went back from move ${this.movesShown} to ${moves}`);
    this.movesShown = moves;
  }

  /** Holds the finished game's export against everything else. Gives the number of its moves. */
  audit(file: string): number {
    this.isAudited = true;
    const record = readGame(JSON.parse(file));
    const lines = [...replay(record)];
    const refused = lines.find((line) => line.refused);
    if (refused) this.findings.push(`the export does not replay: "${refused.text}" is refused`);
    if (lines.at(-1)?.game.status === 'playing') this.findings.push('the export stops before the end of the game');
    if (lines.length < this.movesShown) this.findings.push(`move ${this.movesShown} was shown, and is lost`);

    const views = [record.start, ...lines.map(({ game }) => game)].map((game) =>
      JSON.parse(JSON.stringify(publicView(game))),
    );
    for (const picture of this.pictures) {
      const shown = JSON.parse(picture);
      if (!views.some((view) => isDeepStrictEqual(view, shown)))
        this.findings.push(`a board of turn ${shown.turn} was shown that the game never passes through`);
    }
    this.matchAttempts(record.moves);
    return lines.length;
  }

  /** The moves must be the attempts in their order: every confirmed one, any of the others, and nothing else. */
  private matchAttempts(texts: readonly string[]): void {
    const moves = texts.map((text, index) => ({ what: whatOf(text), index })).filter(({ what }) => what !== 'continue');
    // Every number of moves that the attempts so far can account for.
    let counts = new Set([0]);
    for (const { what, isConfirmed, after } of this.attempts) {
      const played = [...counts].filter((count) => {
        const move = moves[count];
        return move?.what === what && (after ?? move.index) === move.index;
      });
      counts = new Set([...(isConfirmed ? [] : counts), ...played.map((count) => count + 1)]);
      if (counts.size > 0) continue;
      this.findings.push(`"${what}" was confirmed, and is not in its place in the export`);
      return;
    }
    const extra = moves[Math.max(...counts)];
    if (extra)
      this.findings.push(`move ${extra.index + 1}, "${texts[extra.index]}", was played more often than asked for`);
  }
}
