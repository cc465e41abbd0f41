import { fileURLToPath } from 'node:url';
import { command } from '../scripts/command.js';
import { advise } from '../src/advisor/bot/index.js';
import { type Chooser, playOn } from '../src/advisor/bot/self-play.js';
import { readText } from '../src/app/read-text.js';
import {
  afterGame,
  autoAnswers,
  type Campaign,
  type Chapter,
  dealOf,
  newCampaign,
  parseContent,
  scoreOf,
  settle,
} from '../src/campaign/index.js';
import { text, wholeNumber } from '../src/cli/flags.js';
import { deal, MIN_PLAYERS, maxPlayers, publicView, seatsOf } from '../src/engine/index.js';
import { MAX_FILE_BYTES, parseJson } from '../src/notation/index.js';

const THAW = fileURLToPath(import.meta.resolve('#assets/campaign/thaw.json'));

const flags = command('bench:campaign')
  .option('--count <n>', 'years to play at each table', wholeNumber(1), 100)
  // The campaign was adjusted on seeds that start with "tune", so none of these was used for it.
  .option('--seed <text>', 'decides the deals', text, 'bench')
  .option('--budget <n>', 'positions to weigh for a turn', wholeNumber(1), 200)
  .option('--content <file>', "the campaign's content", text, THAW)
  .parse()
  .opts();
const content = parseContent(parseJson(await readText(flags.content, MAX_FILE_BYTES)));

const choose: Chooser = (game, seat) =>
  advise({ view: publicView(game), seat, willing: seatsOf(game), budget: flags.budget }).moves;

function playYear(seed: string, seats: number): Campaign {
  let campaign = newCampaign(content);
  while (campaign.stage !== 'over') {
    const answers = autoAnswers(content, campaign, seats);
    const dealt = dealOf(content, campaign, seats, answers, `${seed}-${campaign.month}-${campaign.attempt}`);
    const { game } = playOn(deal(dealt.deal).game, choose);
    // The facts only say where a character was lost, which no figure here needs.
    const played = afterGame(content, dealt.campaign, publicView(game), []);
    campaign = settle(content, played, autoAnswers(content, played, seats));
  }
  return campaign;
}

const finished: Campaign[] = [];
const sizes = maxPlayers('legacy') - MIN_PLAYERS + 1;
for (let index = 0; index < flags.count; index += 1) {
  const seed = `${flags.seed}-${index + 1}`;
  try {
    finished.push(playYear(seed, MIN_PLAYERS + (index % sizes)));
  } catch (error) {
    console.error(`${seed} is stuck:`, error);
    process.exitCode = 1;
  }
  if ((index + 1) % 10 === 0) console.error(`${index + 1} of ${flags.count}`);
}

const chapters = finished.flatMap(({ chronicle }) => chronicle);
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const wins = (games: readonly Chapter[]): string =>
  games.length === 0 ? '-' : `${Math.round(100 * mean(games.map(({ result }) => Number(result === 'won'))))}%`;

console.log(
  '| Month | First attempt won | Second attempt won | Mean funding | Mean outbreaks |\n|---|---|---|---|---|',
);
content.months.forEach(({ title }, index) => {
  const games = (attempt: number): Chapter[] =>
    chapters.filter((chapter) => chapter.month === index + 1 && chapter.attempt === attempt);
  const means = (['funding', 'outbreaks'] as const).map((key) => mean(games(1).map((game) => game[key])).toFixed(1));
  console.log(`| ${[`${index + 1} ${title.en}`, wins(games(1)), wins(games(2)), ...means].join(' | ')} |`);
});
const { user, system } = process.cpuUsage();
const score = mean(finished.map((campaign) => scoreOf(content, campaign).total));
console.log(
  `\n${finished.length} campaigns finished, ${flags.count - finished.length} stuck, at a budget of ${flags.budget}.`,
);
console.log(
  `${chapters.length} games, a mean score of ${score.toFixed(0)}, ${Math.round((user + system) / 1e6)} s of CPU.`,
);
