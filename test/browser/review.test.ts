import { expect, onTestFinished, test } from 'vitest';
import { openChatPage } from './chat-page.js';

test('on a phone, Review leads from the graph to a turning point, and on into a game from there', async () => {
  const chat = await openChatPage('c');
  onTestFinished(chat.close);
  const { page, button, see } = chat;
  await chat.type('/join seats:2');
  await see('2 of 4');
  await chat.type('/settings level:Hard');
  await page.getByText('Level: Hard').first().waitFor();
  await button('Start').click();
  await see('Your turn');
  await button(/^End turn/).click();
  await button('End turn anyway').click();
  await see(/drew/);
  await chat.type('/game abandon');
  await button('Abandon').click();
  await button('Review').click();
  await page.getByRole('img', { name: /Graph of the team’s chance/ }).waitFor({ timeout: 60_000 });
  await button('Turn 1').click();
  await page.getByRole('img', { name: /turn 1.*Plan:/ }).waitFor();
  await button('Play on from here').click();
  await see('It is not scored');
  expect(chat.problems).toEqual([]);
});
