import { statSync, writeFileSync } from 'node:fs';
import { readText, UNREADABLE } from '../app/read-text.js';
import { type Fact, type Game, playerAt, publicView, waitingFor } from '../engine/index.js';
import { Failure } from '../host/failure.js';
import {
  type GameRecord,
  InvalidGame,
  MAX_FILE_BYTES,
  replay as play,
  type ReplayedMove,
  readGames,
  writePosition,
} from '../notation/index.js';
import { LANGUAGES, tellFact, tellMisspelling, tellRefusal, type Who } from '../text/index.js';
import { tell } from '../views/index.js';
import { BAD_USAGE } from './flags.js';

const words = LANGUAGES.en;

interface Played {
  readonly game: Game;
  readonly refused: { move: number; reason: string }[];
  readonly story: string[];
  /** What happened in the last two turns. */
  readonly latest: readonly Fact[];
}

const whoIn =
  (game: Game): Who =>
  (seat) =>
    game.players[seat] ? words.roles[playerAt(game, seat).role] : String(seat + 1);

/** A file's own words must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, '');

const reasonOf = (refused: NonNullable<ReplayedMove['refused']>, game: Game): string =>
  'rule' in refused ? tellRefusal(words, refused, whoIn(game)) : tellMisspelling(words, refused);

function playThrough(record: GameRecord, isTold: boolean): Played {
  const refused: Played['refused'] = [];
  const story: string[] = [];
  let game = record.start;
  let [earlier, facts, untold] = [[] as Fact[], [] as Fact[], [...record.setUp]];
  const tellSoFar = (): void => {
    if (isTold) story.push(...tell({ words, who: whoIn(game) }, untold).map(({ text }) => `  ${text}`));
    untold = [];
  };
  const openTurn = (): void => void story.push(`${words.turn.title(game.turn)} · ${whoIn(game)(game.active)}`);
  if (untold.length > 0) story.push(words.turn.setUp);
  tellSoFar();
  openTurn();

  let move = 0;
  for (const line of play(record)) {
    move += 1;
    facts.push(...line.facts);
    untold.push(...line.facts);
    const isNewTurn = line.game.turn !== game.turn;
    if (isNewTurn || line.refused) tellSoFar();
    game = line.game;
    if (line.refused) {
      const reason = printable(reasonOf(line.refused, game));
      refused.push({ move, reason });
      story.push(`  ${words.story.refused(move, printable(JSON.stringify(line.text.slice(0, 80))), reason)}`);
    }
    if (isNewTurn) {
      [earlier, facts] = [facts, []];
      openTurn();
    }
  }
  tellSoFar();
  const waiting = waitingFor(game);
  const end = facts.findLast(({ kind }) => kind === 'won' || kind === 'lost');
  if (waiting) story.push(words.story.waiting(waiting.for, whoIn(game)(waiting.seat)));
  else if (end)
    story.push(`${words.picture.alt[game.status === 'won' ? 'won' : 'lost']} ${tellFact(words, end, whoIn(game))}`);
  return { game, refused, story, latest: [...earlier, ...facts] };
}

function resultOf({ game, refused }: Played): string {
  const waiting = waitingFor(game);
  const { status, loss } = game;
  return JSON.stringify({
    status,
    loss,
    waiting: waiting && { for: waiting.for, seat: waiting.seat + 1 },
    refused,
    position: writePosition(game),
  });
}

async function recordsIn(path: string): Promise<GameRecord[]> {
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

async function drawTo(path: string, { game, latest }: Played): Promise<void> {
  const painter = (await import('../render/index.js')).createPainter();
  const { data } = await painter
    .paint({ view: publicView(game), language: 'en', theme: 'light', changes: latest })
    .finally(() => painter.close());
  try {
    writeFileSync(path, data);
  } catch (error) {
    throw new Failure(`The picture could not be written to ${path} (${(error as Error).message}).`, BAD_USAGE);
  }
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

/** Plays the games of a file. The picture shows where the last of them stands. */
export async function replay(path: string, { json, image }: { json?: boolean; image?: string }): Promise<number> {
  if (image && isSameFile(path, image))
    throw new Failure(`The picture would overwrite the game file ${path}. Give --image another name.`, BAD_USAGE);
  const records = await recordsIn(path);
  let status = 0;
  for (const [index, record] of records.entries()) {
    const played = playThrough(record, !json);
    const title = records.length > 1 ? [words.story.game(index + 1)] : [];
    console.log(json ? resultOf(played) : [...title, ...played.story].join('\n'));
    if (played.refused.length > 0) status = 1;
    if (image && index === records.length - 1) await drawTo(image, played);
  }
  return status;
}
