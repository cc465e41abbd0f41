import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isForeign, readBody } from '../loopback.js';
import { serveAttachment, serveEmoji } from '../stand-in/download.js';
import { ApiError, NotPossible } from '../stand-in/errors.js';
import { type MovableClock, perform } from './actions.js';
import type { Scene } from './scene.js';
import { viewOf } from './view.js';

const ACTION_LIMIT = 64 * 1024;
const BURST_MS = 15;
const CLOCK_TICK_MS = 10_000;

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

const TYPES: Record<string, string> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
};

/** Looks upwards, since the compiled files lie deeper in the package than the sources. */
function findAssets(from = new URL('.', import.meta.url)): URL {
  const assets = new URL('assets/playground/', from);
  if (existsSync(assets)) return assets;
  const parent = new URL('..', from);
  if (parent.href === from.href) throw new Error('The folder assets/playground is missing from this installation.');
  return findAssets(parent);
}

/** The page's files, a stream of its view at `/view`, and its actions at `/act`. */
export function pageServer(scene: Scene, clock: MovableClock): Server {
  const assets = findAssets();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    if (request.method === 'POST' && pathname === '/act') {
      sendJson(response, 200, await perform(scene, clock, await readJson(request)));
    } else if (request.method !== 'GET') {
      response.writeHead(405).end();
    } else if (pathname === '/view') {
      streamView(scene, searchParams, response);
    } else if (pathname.startsWith('/attachments/')) {
      serveAttachment(scene.standIn.world, pathname, response);
    } else if (pathname.startsWith('/emojis/')) {
      serveEmoji(scene.standIn.world, pathname, response);
    } else {
      await serveAsset(assets, pathname === '/' ? '/index.html' : pathname, response);
    }
  }

  return createServer((request, response) => {
    for (const [name, value] of HEADERS) response.setHeader(name, value);
    if (isForeign(request)) {
      response.writeHead(403, { 'content-type': 'text/plain' }).end('The playground answers only at its own address.');
      return;
    }
    serve(request, response).catch((error: Error) => {
      const expected = error instanceof NotPossible || error instanceof ApiError;
      if (response.headersSent) response.destroy();
      else sendJson(response, expected ? 400 : 500, { error: error.message });
    });
  });
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const body = await readBody(request, ACTION_LIMIT);
  if (!body) throw new NotPossible('That is too long to send.');
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new NotPossible('The request is not JSON.');
  }
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function serveAsset(assets: URL, path: string, response: ServerResponse): Promise<void> {
  const [, name, extension = ''] = /^\/([a-z-]+\.(html|css|js|svg))$/.exec(path) ?? [];
  const bytes = name && (await readFile(new URL(name, assets)).catch(() => undefined));
  if (bytes) response.writeHead(200, { 'content-type': `${TYPES[extension]}; charset=utf-8` }).end(bytes);
  else response.writeHead(404).end();
}

/** Server-sent events: the whole view at once, after each burst of changes, and as time passes. */
function streamView(scene: Scene, query: URLSearchParams, response: ServerResponse): void {
  const { world } = scene.standIn;
  let pending: NodeJS.Timeout | undefined;
  const send = (): void => {
    pending = undefined;
    // A tab that has stopped reading gets the newest view when it reads again, not a backlog.
    if (response.writableNeedDrain) sendSoon();
    else response.write(`data: ${JSON.stringify(viewOf(scene, query.get('user'), query.get('channel')))}\n\n`);
  };
  const sendSoon = (): void => {
    pending ??= setTimeout(send, BURST_MS);
  };
  const tick = setInterval(sendSoon, CLOCK_TICK_MS);
  world.on('change', sendSoon);
  response.on('close', () => {
    world.off('change', sendSoon);
    clearInterval(tick);
    clearTimeout(pending);
  });
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n');
  send();
}
