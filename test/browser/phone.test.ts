import { expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../../src/text/index.js';
import { openChatPage } from './chat-page.js';

test.each([
  ['en', 'Player 1'],
  ['de', 'Player 6'],
] as const)(
  'in %s, the lobby’s buttons do not wrap, a turn fits one screen, and a private answer comes into view',
  async (language, user) => {
    const chat = await openChatPage('page1734');
    onTestFinished(chat.close);
    const { page, button, see } = chat;
    const { buttons, lobby, more, turn } = LANGUAGES[language];
    const wrapped = () =>
      page
        .locator('.row')
        .evaluateAll((rows) =>
          rows.filter((row) => row.firstChild.offsetTop !== row.lastChild.offsetTop).map((row) => row.textContent),
        );

    await chat.become(user);
    await chat.type('/join seats:2');
    await see('2 of 4');
    await chat.type(`/settings language:${LANGUAGES[language].language}`);
    await see(lobby.title(2, 4));
    expect(await wrapped()).toEqual([]);
    await button(buttons.start).click();
    await see(turn.alone);
    const board = page.getByRole('article').last();
    await board.getByRole('button', { name: 'Open board.png' }).waitFor();
    expect((await board.boundingBox())?.height).toBeLessThanOrEqual(700);
    await button(buttons.position).click();
    await button(buttons.piles).waitFor();

    await button(buttons.more).evaluate((element) => element.scrollIntoView({ block: 'end' }));
    expect(await page.locator('#scroller').evaluate((element) => element.scrollTop)).toBeLessThan(-100);
    await button(buttons.more).click();
    await see(more.title);
    await expect.poll(() => page.locator('#scroller').evaluate((element) => element.scrollTop)).toBe(0);
    expect(chat.problems).toEqual([]);
  },
);

test('the last message fits one screen, with its map, under its replay', async () => {
  const chat = await openChatPage('page1734');
  onTestFinished(chat.close);
  const { page, button, see } = chat;
  await chat.type('/join seats:4');
  await button('Start').click();
  await see('Your turn');
  await chat.type('/game abandon');
  await button('Abandon').click();
  await page.getByRole('img', { name: /Animated replay/ }).waitFor();
  const end = page.getByRole('article').last();
  await end.getByRole('img', { name: /World map/ }).waitFor();
  await end.getByRole('button', { name: 'Rematch' }).waitFor();
  expect((await end.boundingBox())?.height).toBeLessThan(700);
});
