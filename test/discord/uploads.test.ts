import { expect, onTestFinished, test, vi } from 'vitest';
import { openTable } from '../support/table.js';

test('a board arrives with its picture, which is never streamed from a Blob', async () => {
  const streamed = vi.spyOn(Blob.prototype, 'stream');
  onTestFinished(() => streamed.mockRestore());
  const t = await openTable();
  await t.start(2);
  expect(t.board.attachments).toMatchObject([{ name: 'board.png' }]);
  expect(streamed).not.toHaveBeenCalled();
});
