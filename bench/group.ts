import { memoryStack } from '../test/support/memory-table.js';
import { TestTable } from '../test/support/table.js';
import { type Aids, type GameFigures, GROUP, playGame, STAND_IN } from './group-game.js';

const GAMES = 200;
/** The stand-in keeps every message, so it is replaced now and then. */
const GAMES_A_STAND_IN = 10;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

async function playGames(count: number, aids: Aids): Promise<void> {
  const games: GameFigures[] = [];
  while (games.length < count) {
    const table = await TestTable.open(
      {
        names: GROUP.map(({ name }) => name),
        fresh: () => ({ id: `game${games.length}`, seed: `group-${games.length}` }),
        thinker: STAND_IN,
      },
      memoryStack(),
    );
    try {
      do games.push(await playGame(table, games.length, aids));
      while (games.length < count && games.length % GAMES_A_STAND_IN > 0);
      const [fault] = [...table.errors, ...table.discord.refusals];
      if (fault) throw new Error(`The bot failed along the way: ${JSON.stringify(fault)}`);
    } finally {
      await table.close();
    }
    report(games, games.length < count);
  }
}

function report(games: readonly GameFigures[], isInterim: boolean): void {
  const all = (figure: Exclude<keyof GameFigures, 'interactions'>): number[] => games.map((game) => game[figure]);
  const total = (figure: Parameters<typeof all>[0]): number => sum(all(figure));
  const aTurn = (figure: Parameters<typeof all>[0]): string => (total(figure) / total('turns')).toFixed(2);
  const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
  const interactions = games.flatMap((game) => game.interactions);
  const lines = {
    'turns a game, mean': (total('turns') / games.length).toFixed(1),
    'events in hand as a turn starts, mean': aTurn('eventsHeld'),
    'waits on others a game': `median ${median(all('waitsOnOthers'))}, most ${Math.max(...all('waitsOnOthers'))}`,
    'new messages a turn': `${aTurn('messages')}, and ${aTurn('reminders')} reminders and ${aTurn('proposals')} plans`,
    'interactions a turn': `median ${median(interactions)}, mean ${(sum(interactions) / interactions.length).toFixed(1)}`,
    'pings inside quiet hours': `${total('quietPings')} of ${total('pings')}, and ${total('latePings')} to someone who had just acted`,
    'hours a game': `median ${median(all('hours')).toFixed(1)}, mean ${(total('hours') / games.length).toFixed(1)}`,
    'of those, not the active player’s delay': percent(total('othersHours'), total('hours')),
    'turns begun by a plan left for them': percent(total('plansPlayed'), total('turns')),
    'turns played by a teammate, and by the bot': `${percent(total('teamPlayed'), total('turns'))}, ${percent(total('botPlayed'), total('turns'))}`,
    'turns that their own player decided': percent(
      total('turns') - total('teamPlayed') - total('botPlayed'),
      total('turns'),
    ),
    'games won': percent(total('wins'), games.length),
  };
  if (isInterim) console.error(`  ${games.length} games: ${Object.values(lines).join(' | ')}`);
  else for (const [name, value] of Object.entries(lines)) console.log(`  ${name.padEnd(45)}${value}`);
}

/** Four people in three time zones play whole games through the stand-in, on a moved clock. */
export async function benchGroup(aids: Aids, games = GAMES): Promise<void> {
  const using = { none: 'no aids', plans: 'plans left for the next turn', all: 'every aid' }[aids];
  console.log(`A group of four, ${games} games, with ${using}`);
  await playGames(games, aids);
}
