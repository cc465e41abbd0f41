import { type Review, review } from '../advisor/review/index.js';
import type { Move } from '../engine/index.js';
import { formatMove, type GameRecord, replay } from '../notation/index.js';
import { LANGUAGES, tellReason } from '../text/index.js';
import { graphOf, summaryOf } from '../views/index.js';
import { drawTo, type FileFlags, recordsIn, refusalOf, whoIn } from './game-files.js';

const words = LANGUAGES.en;

/** The moves that were played. One that is refused changes nothing, as in a replay, and is told on standard error. */
function movesOf(record: GameRecord, title: string): { moves: Move[]; isClean: boolean } {
  const lines = [...replay(record)];
  for (const [index, line] of lines.entries()) {
    if (line.refused) console.error(`${title}${refusalOf(index + 1, line).sentence}`);
  }
  return { moves: lines.flatMap(({ moves }) => moves), isClean: lines.every(({ refused }) => !refused) };
}

const rounded = (chance: number): number => Number(chance.toFixed(4));

const jsonOf = ({ chances, turningPoints }: Review): string =>
  JSON.stringify({
    chances: chances.map(({ turn, chance }) => ({ turn, chance: rounded(chance) })),
    turningPoints: turningPoints.map(({ turn, earlier, played, better, gain }) => ({
      turn,
      played: [...earlier, ...played].map(formatMove),
      better: [...earlier, ...better].map(formatMove),
      gain: rounded(gain),
    })),
  });

function textOf(reviewed: Review, { start }: GameRecord): string {
  const { chances, turningPoints, bestTurn } = reviewed;
  const written = (moves: readonly Move[]): string => moves.map(formatMove).join(', ');
  const rows = chances.map(({ turn, chance, cost, epidemics, cures }) => {
    const notes = [
      ...cures.map((colour) => `${words.review.graph.cure}: ${words.colours[colour]}`),
      ...(cost > 0 ? [`${words.review.graph.choice}: -${Math.round(cost * 100)}`] : []),
      ...Array.from({ length: epidemics }, () => words.review.graph.epidemic),
    ];
    return `${words.turn.title(turn).padEnd(8)}${words.percent(chance).padStart(5)}  ${notes.join(', ')}`.trimEnd();
  });
  const points = turningPoints.flatMap(({ turn, view, earlier, played, better, chance, gain, reason }) => [
    '',
    words.review.turningPoint(turn, gain),
    `  ${words.review.played(written([...earlier, ...played]))}`,
    `  ${words.review.better(written([...earlier, ...better]))}`,
    `  ${words.story.why([tellReason(words, reason, whoIn(view))])}`,
    `  ${words.review.difference(chance - gain, chance)}`,
  ]);
  const best = bestTurn && [
    words.review.bestTurn(bestTurn.turn, written(bestTurn.moves)),
    `  ${words.story.why([tellReason(words, bestTurn.reason, whoIn(start))])}`,
  ];
  const summary = summaryOf(words, reviewed);
  return [words.review.graph.title, ...rows, '', ...summary, ...points, ...(best ? ['', ...best] : [])].join('\n');
}

/** Reviews the games of a file. The picture is the graph of the last of them. */
export async function reviewFile(path: string, flags: FileFlags): Promise<number> {
  const records = await recordsIn(path, flags);
  let status = 0;
  for (const [index, record] of records.entries()) {
    const title = records.length > 1 ? `${words.story.game(index + 1)}\n` : '';
    const { moves, isClean } = movesOf(record, title);
    const reviewed = review(record.start, moves);
    console.log(flags.json ? jsonOf(reviewed) : `${title}${textOf(reviewed, record)}`);
    if (!isClean) status = 1;
    if (flags.image && index === records.length - 1)
      await drawTo(flags.image, (painter) => painter.plot(graphOf(reviewed, 'en', 'light')));
  }
  return status;
}
