// Makes the README's screenshot from a real game in the playground: npm run screenshot
import { openChatPage } from '../test/browser/chat-page.js';

const chat = await openChatPage('page1734', { viewport: { width: 900, height: 1300 }, deviceScaleFactor: 1.5 });
try {
  const { page, button, see } = chat;
  await chat.type('/join');
  await see('1 of 4 seats taken');
  await chat.become('Player 2');
  await button('Join').click();
  await see('2 of 4 seats taken');
  await button('Start').click();
  await see('your turn');
  await chat.become('Player 1');
  await chat.pick('Move to…', /Montréal/);
  await button('Treat blue · 3').click();
  await button('Treat blue · 2').click();
  await see('treated 2 blue');
  await button('End turn').click();
  await see('Play an event');
  await chat.become('Player 2');
  await button('Pass').click();
  await see('your turn · Researcher');
  await page.getByRole('img', { name: /turn 2/ }).waitFor();
  await page.waitForFunction('[...document.images].every((image) => image.complete)');
  await page.getByRole('article').last().screenshot({ path: 'docs/screenshot.png' });
} finally {
  await chat.close();
}
