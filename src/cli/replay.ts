import { type Fact, type Game, publicView, waitingFor } from '../engine/index.js';
import { type GameRecord, replay as play, writePosition } from '../notation/index.js';
import { LANGUAGES, tellFact } from '../text/index.js';
import { tell, withRolesBefore } from '../views/index.js';
import { drawTo, type FileFlags, recordsIn, refusalOf, whoIn } from './game-files.js';

const words = LANGUAGES.en;

interface Played {
  readonly game: Game;
  readonly refused: { move: number; reason: string }[];
  readonly story: string[];
  /** What happened in the last two turns. */
  readonly latest: readonly Fact[];
}

function playThrough(record: GameRecord, isTold: boolean): Played {
  const refused: Played['refused'] = [];
  const story: string[] = [];
  let game = record.start;
  let [earlier, facts, untold] = [[] as Fact[], [] as Fact[], [...record.setUp]];
  const tellSoFar = (): void => {
    if (isTold)
      story.push(...tell({ words, who: whoIn(withRolesBefore(game, untold)) }, untold).map(({ text }) => `  ${text}`));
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
      const { reason, sentence } = refusalOf(move, line);
      refused.push({ move, reason });
      story.push(`  ${sentence}`);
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

/** Plays the games of a file. The picture shows where the last of them stands. */
export async function replay(path: string, flags: FileFlags): Promise<number> {
  const { json, image } = flags;
  const records = await recordsIn(path, flags);
  let status = 0;
  for (const [index, record] of records.entries()) {
    const played = playThrough(record, !json);
    const title = records.length > 1 ? [words.story.game(index + 1)] : [];
    console.log(json ? resultOf(played) : [...title, ...played.story].join('\n'));
    if (played.refused.length > 0) status = 1;
    if (image && index === records.length - 1)
      await drawTo(image, (painter) =>
        painter.paint({ view: publicView(played.game), language: 'en', theme: 'light', changes: played.latest }),
      );
  }
  return status;
}
