import { expect, onTestFinished, test } from 'vitest';
import { openChatPage } from './chat-page.js';

test('on a phone, Review leads from the graph to a turning point, and on into a game from there', async () => {
  const chat = await openChatPage('c');
  onTestFinished(chat.close);
  const { page, button, see } = chat;
  await chat.type('/join seats:2');
  await button('Start').click();
  await see('Your turn');
  await button(/^End turn/).click();
  await button('End turn anyway').click();
  await see('Epidemic');
  await chat.type('/game abandon');
  await button('Abandon').click();
  await button('Review').click();
  await page.getByRole('img', { name: /Graph of the team’s chance.*Turning points: 1/ }).waitFor({ timeout: 60_000 });
  await page.waitForTimeout(1500);
  await page.screenshot({ path: '/tmp/train/s1.png' });
  await button('Turn 1').click();
  await page.getByRole('img', { name: /turn 1.*Plan:/ }).waitFor();
  await page.waitForTimeout(1500);
  await page.screenshot({ path: '/tmp/train/s2.png' });
  await button('Play on from here').click();
  await see('It is not scored');
  await page.waitForTimeout(2500);
  await page.screenshot({ path: '/tmp/train/s3.png' });
  expect(chat.problems).toEqual([]);
});
