import { statSync, writeFileSync } from 'node:fs';
import { readText, UNREADABLE } from '../app/read-text.js';
import { type Board, playerAt } from '../engine/index.js';
import { Failure } from '../host/failure.js';
import { type GameRecord, InvalidGame, MAX_FILE_BYTES, type ReplayedMove, readGames } from '../notation/index.js';
import type { Painter, Picture } from '../render/index.js';
import { LANGUAGES, tellMisspelling, tellRefusal, type Who } from '../text/index.js';
import { BAD_USAGE } from './flags.js';

// What the commands that read a game file have in common.

export interface FileFlags {
  readonly json?: boolean;
  readonly image?: string;
}

const words = LANGUAGES.en;

export const whoIn =
  (game: Board): Who =>
  (seat) =>
    game.players[seat] ? words.roles[playerAt(game, seat).role] : String(seat + 1);

/** A file's own words must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, '');

/** For a line that was refused, by its number from 1. */
export function refusalOf(move: number, { refused, game, text }: ReplayedMove): { reason: string; sentence: string } {
  const told =
    refused && ('rule' in refused ? tellRefusal(words, refused, whoIn(game)) : tellMisspelling(words, refused));
  const reason = printable(told ?? '');
  return { reason, sentence: words.story.refused(move, printable(JSON.stringify(text.slice(0, 80))), reason) };
}

/** By the file itself, since a link or another letter case can give it a second name. */
function isSameFile(one: string, other: string): boolean {
  try {
    const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
    return a.ino === b.ino && a.dev === b.dev;
  } catch {
    return false;
  }
}

export async function recordsIn(path: string, { image }: FileFlags): Promise<GameRecord[]> {
  if (image && isSameFile(path, image))
    throw new Failure(`The picture would overwrite the game file ${path}. Give --image another name.`, BAD_USAGE);
  try {
    const text = await readText(path, MAX_FILE_BYTES);
    // A seed with a letter lost would deal another game.
    if (text.includes(UNREADABLE)) throw new InvalidGame('', 'it has a letter that cannot be read. Save it as UTF-8');
    return readGames(text);
  } catch (error) {
    if (error instanceof InvalidGame) throw new Failure(`${path}: ${printable(error.message)}`, BAD_USAGE);
    throw error instanceof Failure ? new Failure(error.message, BAD_USAGE) : error;
  }
}

export async function drawTo(path: string, draw: (painter: Painter) => Promise<Picture>): Promise<void> {
  const painter = (await import('../render/index.js')).createPainter();
  const { data } = await draw(painter).finally(() => painter.close());
  try {
    writeFileSync(path, data);
  } catch (error) {
    throw new Failure(`The picture could not be written to ${path} (${(error as Error).message}).`, BAD_USAGE);
  }
}
