import { type Deal, deal, imagine, publicView } from '../src/engine/index.js';
import { diceFor, playRandomly } from '../test/support/random-player.js';

type Table = Omit<Deal, 'seed'>;

const WARM_UP_GAMES = 500;
const GAMES = 4000;
const IMAGINED_DEALS = 20_000;

const BASE: Table = { epidemics: 5, roles: [null, null, null, null] };
const EVERYTHING: Table = {
  edition: 'brink',
  mutation: true,
  virulentStrain: true,
  epidemics: 5,
  roles: [null, null, null, null, null],
};

/** CPU time, garbage collection on other threads included, so that a busy machine hardly changes the figure. */
function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function playGames(table: Table, games: number): number {
  const dice = diceFor('bench');
  let moves = 0;
  for (let game = 0; game < games; game += 1) {
    for (const _ of playRandomly(deal({ ...table, seed: `bench-${game}` }).game, dice)) moves += 1;
  }
  return moves;
}

const rate = (count: number, seconds: number): string => Math.round(count / seconds).toLocaleString('en');

function randomPlay(name: string, table: Table): void {
  playGames(table, WARM_UP_GAMES);
  let moves = 0;
  const seconds = cpuSeconds(() => {
    moves = playGames(table, GAMES);
  });
  console.log(`Random play, ${name}: ${rate(moves, seconds)} moves/s, ${rate(GAMES, seconds)} games/s`);
}

/** Random play through `publicView`, `choices` and the checked `apply`, dealing included. */
export function benchEngine(): void {
  randomPlay('base game, 4 players', BASE);
  randomPlay('On the Brink with both challenges, 5 players', EVERYTHING);
  const view = publicView(deal({ ...EVERYTHING, seed: 'bench' }).game);
  const seconds = cpuSeconds(() => {
    for (let index = 0; index < IMAGINED_DEALS; index += 1) imagine(view, String(index));
  });
  console.log(`Imagining full decks: ${rate(IMAGINED_DEALS, seconds)} deals/s`);
}
