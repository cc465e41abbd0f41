import { expect, onTestFinished, test } from 'vitest';
import { openChatPage } from './chat-page.js';

// In this deal Player 1 starts and draws an epidemic, while Player 2 holds One Quiet Night.
const SEED = 'page22070';

test('two people join, start, play a turn and pass an event window on a phone', async () => {
  const chat = await openChatPage(SEED);
  onTestFinished(chat.close);
  const { page, button, see } = chat;

  await chat.type('/join');
  await see('1 of 4 seats taken');
  await chat.become('Player 2');
  await button('Join').click();
  await see('2 of 4 seats taken');
  await button('Start').click();
  await see('your turn · Scientist in Atlanta');

  await button(/^End turn/).click();
  await see('That move is for Player 1 to make');

  await chat.become('Player 1');
  await chat.pick('Move to…', /Chicago · 1 action · 2 blue/);
  await button('Treat blue').click();
  await see('went to Chicago, treated 1 blue in Chicago');
  const board = page.getByRole('img', { name: /Scientist in Chicago/ });
  await expect.poll(() => board.evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);
  expect((await board.boundingBox())?.width).toBeLessThan(390);
  await button('End turn · 2 unused').click();
  await button('End turn anyway').click();
  await see('Play an event before the next infection card?');

  await chat.become('Player 2');
  await button('Pass').click();
  await see('your turn · Researcher in Atlanta');

  await button('Move the clock forward').click();
  await button('4 hours').click();
  await see('the table is waiting for you');

  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  expect(chat.problems).toEqual([]);
  expect(chat.playground.standIn.refusals).toEqual([]);
});
