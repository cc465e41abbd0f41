import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openChatPage } from './chat-page.js';

async function openPhone() {
  const chat = await openChatPage('page1734');
  onTestFinished(chat.close);
  const { page, button, see } = chat;
  return {
    ...chat,
    async tap(name: string | RegExp) {
      await button(name).click();
    },
    /** A command by its mention on the welcome card. */
    async run(command: string) {
      await page.getByRole('navigation', { name: 'Channels' }).getByRole('button', { name: 'general' }).click();
      await button(command).click();
      await button('Send').click();
    },
    /** Holds that the screen fits, and with SCREENSHOTS naming a folder, saves it there. */
    async look(name: string, text: string | RegExp) {
      await see(text);
      expect(await page.evaluate('document.documentElement.scrollWidth'), name).toBe(390);
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
    },
  };
}

test('on a phone, a first move is three taps from the welcome', async () => {
  const { tap, look, problems } = await openPhone();
  await look('welcome', 'One team against four diseases');
  await tap('Learn');
  await look('learn', 'Your game is ready');
  await tap('Open the game');
  await look('tutorial', 'You play both pawns');
  await tap('Chicago');
  await look('first-move', 'Medic in Chicago');
  expect(problems).toEqual([]);
});

test('on a phone, a server is set up, fills its games and finishes a week with nothing typed', async () => {
  const { page, playground, problems, tap, run, look, see, pick, become } = await openPhone();
  const pickSome = async (menu: string, ...options: string[]) => {
    await tap(menu);
    for (const name of options) await page.getByRole('option', { name }).click();
    await tap('Confirm');
  };
  const giveUp = async () => {
    await tap('More');
    await pick(/^The table|^Table/, /^Abandon/);
    await tap('Abandon');
  };
  await become('Player 5');
  await run('/setup');
  await pickSome('Home channel or forum…', 'games');
  await see('#games');
  await pickSome('Role to ping…', 'Players');
  await look('setup', '@Players');

  await become('Player 1');
  await tap('Play with friends');
  await look('opened', 'Your game is ready');
  await pickSome('Invite friends…', 'Player 3');
  await see('They are invited');
  await tap('Ping the role');
  await see('has been pinged');
  await tap('Open the game');
  await look('lobby', 'Invited:');

  await become('Player 2');
  await tap('games');
  await look('card', '1 of 4 seats taken');
  await tap('Join');
  await look('joined', 'You have a seat');
  await become('Player 6');
  await run('/games');
  await look('games', 'Freie Plätze');

  await become('Player 1');
  await run('/weekly');
  await look('weekly', 'Every team here');
  await pick('Play with a friend…', 'Player 2');
  await tap('Open the game');
  await see('asks you to play it together');
  await become('Player 2');
  await look('weekly-lobby', 'asks you to play it together');
  await tap('Join');
  await see('your turn');
  await giveUp();
  await become('Player 1');
  await see('Abandon this game? It would');
  await tap('Abandon');
  await look('weekly-end', 'The seed is secret');

  await become('Player 3');
  await run('/weekly');
  await tap('Play both seats');
  await tap('Open the game');
  await see('Your turn');
  await giveUp();
  await tap('Share the result');
  await look('shared', 'To copy');

  await tap('Move the clock forward');
  await tap('1 week');
  await tap('games');
  await page.getByText('Final standings').waitFor({ timeout: 240_000 });
  await look('standings', 'Par: the bot');
  expect([problems, playground.standIn.refusals]).toEqual([[], []]);
}, 400_000);
