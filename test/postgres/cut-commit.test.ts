import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Host } from '../../src/host/index.js';
import { NotSaved, Unconfirmed } from '../../src/store/index.js';
import { guild, NOW, scratchUrl, storeAt } from '../store/scratch.js';

/** Has Ann join, through a relay that drops its connections at the first COMMIT. */
async function joinAndCut({ reachesServer, staysDown = false }) {
  const direct = await scratchUrl();
  const url = new URL(direct);
  const { hostname, port } = url;
  const sockets = [];
  let state = 'starting';
  const cut = () => {
    state = 'cut';
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  const relay = createServer((client) => {
    if (state === 'cut' && staysDown) return void client.destroy();
    const server = connect(Number(port), hostname);
    let isCommitting = false;
    for (const socket of [client, server]) sockets.push(socket.on('error', () => {}));
    client.on('end', () => server.end());
    server.on('data', (data) => (isCommitting ? cut() : client.write(data)));
    client.on('data', (data) => {
      isCommitting = state === 'armed' && data.includes('COMMIT');
      if (isCommitting && !reachesServer) cut();
      else server.write(data);
    });
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  url.port = String(relay.address().port);

  const host = new Host(await storeAt(url.href), { now: () => NOW, at: () => () => {} });
  const told = [];
  host.onCommit((committed) => told.push(committed));
  state = 'armed';
  const asks = { kind: 'join', seats: 1 } as const;
  const answer = await host
    .submit(
      { channelId: 'a', guildId: guild(0), language: 'en' },
      { interactionId: '1', member: { userId: 'ann', name: 'Ann' }, isManager: false, asks },
    )
    .catch((error) => error);
  expect(state).toBe('cut');
  return { answer, told, stored: await (await storeAt(direct)).tables.load('a') };
}

test('a commit whose answer is lost counts, and its messages go out', async () => {
  const { answer, told, stored } = await joinAndCut({ reachesServer: true });
  expect(stored).toMatchObject({ revision: 1 });
  expect(answer).toMatchObject({ decision: { ok: true } });
  expect(told).toMatchObject([{ hasPosts: true }]);
});

test('a commit that never arrives is told as not saved', async () => {
  const { answer, told, stored } = await joinAndCut({ reachesServer: false });
  expect(stored).toBeNull();
  expect(answer).toBeInstanceOf(NotSaved);
  expect(told).toEqual([]);
});

test('a commit that cannot be looked up afterwards is not told as not saved', async () => {
  const { answer, stored } = await joinAndCut({ reachesServer: true, staysDown: true });
  expect(stored).toMatchObject({ revision: 1 });
  expect(answer).toBeInstanceOf(Unconfirmed);
});
