import { z } from 'zod';
import { listen, shut } from '../loopback.js';
import { StandIn } from '../stand-in/stand-in.js';
import type { MovableClock } from './actions.js';
import { loadChat, saveChat, setAside, trimChat } from './history.js';
import { Scene } from './scene.js';
import { pageServer } from './server.js';

const LOG_LIMIT = 500;
const SAVE_AFTER_MS = 250;

export interface PlaygroundOptions {
  /** Shared with the bot. At start it is moved up to the saved chat's time, so that time never runs backwards. */
  clock: MovableClock;
  /** The page's port; by default a free one. */
  port?: number | undefined;
  /** Where the chat is kept over restarts. Its attachments go in a folder beside it. */
  stateFile?: string | undefined;
  botName?: string | undefined;
}

export interface Playground {
  /** The page's address. */
  url: string;
  apiUrl: string;
  token: string;
  standIn: StandIn;
  close(): Promise<void>;
}

/** Starts a stand-in with a few users and channels, and a chat page on it. The caller logs a bot in. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { clock, port = 0, stateFile, botName = 'Bot' } = options;
  const standIn = await StandIn.start({ clock, botName, logLimit: LOG_LIMIT });
  try {
    const scene = new Scene(standIn);
    const isResumed = stateFile && (await restore(scene, clock, stateFile));
    if (!isResumed) standIn.guild.invite();
    const server = pageServer(scene, clock);
    const url = await listen(server, port).catch((error: NodeJS.ErrnoException) => {
      const why = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
      throw Object.assign(new Error(`The playground cannot listen on port ${port}: ${why}.`), { code: error.code });
    });
    const stopKeeping = keep(scene, stateFile);
    const close = async (): Promise<void> => {
      await shut(server);
      await standIn.close();
      await stopKeeping();
    };
    return { url, apiUrl: standIn.apiUrl, token: standIn.token, standIn, close };
  } catch (error) {
    await standIn.close();
    throw error;
  }
}

/** False if there was no chat to go on with. */
async function restore(scene: Scene, clock: MovableClock, file: string): Promise<boolean> {
  const savedAt = await loadChat(scene.standIn.world, file).catch(async (error: Error) => {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) {
      throw new Error(`The playground cannot read its chat from ${file}: ${error.message}`);
    }
    scene.warnings.add(`The saved chat is damaged or of another version. It is kept as ${await setAside(file)}.`);
    return undefined;
  });
  const behind = (savedAt ?? 0) - clock.now();
  if (behind > 0) await clock.advance(behind);
  return savedAt !== undefined;
}

/** Trims and saves the chat soon after each change. The function that it gives does so one last time. */
function keep(scene: Scene, file: string | undefined): () => Promise<void> {
  const { world } = scene.standIn;
  let pending: NodeJS.Timeout | undefined;
  let saving = Promise.resolve();
  const save = (): Promise<void> => {
    clearTimeout(pending);
    pending = undefined;
    trimChat(world);
    if (!file) return saving;
    saving = saving
      .then(() => saveChat(world, file))
      .catch((error: NodeJS.ErrnoException) => {
        scene.warnings.add(`The chat could not be saved to ${file} (${error.code ?? error.message}).`);
      });
    return saving;
  };
  const saveSoon = (): void => {
    pending ??= setTimeout(save, SAVE_AFTER_MS);
  };
  world.on('change', saveSoon);
  return () => {
    world.off('change', saveSoon);
    return save();
  };
}
