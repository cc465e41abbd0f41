import { z } from 'zod';
import type { Choice } from '../stand-in/checks/commands.js';
import { isEmoji, lengthOf } from '../stand-in/checks/common.js';
import type { Modal } from '../stand-in/checks/modal.js';
import { NotPossible } from '../stand-in/errors.js';
import type { Interaction } from '../stand-in/interaction.js';
import type { Clock } from '../stand-in/model.js';
import type { Scene } from './scene.js';

const LONGEST_JUMP_MS = 366 * 24 * 3_600_000;
const SLOW_MS = 300;

export interface MovableClock extends Clock {
  advance(ms: number): Promise<void>;
}

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('say'), text: z.string() }),
  z.object({ kind: z.literal('command'), name: z.string(), values }),
  z.object({ kind: z.literal('complete'), name: z.string(), values, focused: z.string() }),
  z.object({ kind: z.literal('click'), messageId: z.string(), customId: z.string() }),
  z.object({ kind: z.literal('select'), messageId: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), fields: z.record(z.string(), z.string()) }),
  z.object({ kind: z.literal('react'), messageId: z.string(), emoji: z.string(), on: z.boolean() }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  z.object({ kind: z.literal('slow'), on: z.boolean() }),
  z.object({ kind: z.literal('advance'), ms: z.int().min(1).max(LONGEST_JUMP_MS) }),
]);

const request = z.object({ userId: z.string(), channelId: z.string(), action });

export type Action = z.output<typeof action>;

/** What the bot's first response has the page show. */
export interface Response {
  choices?: Choice[];
  modal?: Modal | undefined;
}

/** Does what someone did on the page. */
export async function perform(scene: Scene, clock: MovableClock, input: unknown): Promise<Response> {
  const parsed = request.safeParse(input);
  if (!parsed.success) throw new NotPossible(z.prettifyError(parsed.error));
  const { userId, channelId, action } = parsed.data;
  const { user, channel } = scene.seat(userId, channelId);

  async function ask(send: () => Interaction): Promise<Response> {
    if (scene.standIn.gateway.connected === 0) throw new NotPossible('The bot is offline.');
    const answered = await send().acknowledged.catch(() => {
      throw new NotPossible('The bot did not answer in time.');
    });
    const { choices, modal } = answered;
    if (modal) scene.modals.set(user, answered);
    return { choices, modal };
  }

  switch (action.kind) {
    case 'command':
      return ask(() => user.command(channel, action.name, action.values));
    case 'complete':
      return ask(() => user.autocomplete(channel, action.name, action.values, action.focused));
    case 'click':
      return ask(() => user.click(scene.message(user, channel, action.messageId), action.customId));
    case 'select':
      return ask(() => user.select(scene.message(user, channel, action.messageId), action.customId, action.values));
    case 'submit': {
      const opener = scene.modals.get(user);
      if (!opener) throw new NotPossible('No modal is open.');
      return ask(() => user.submit(opener, action.fields));
    }
    case 'say':
      if (lengthOf(action.text) > 2000) throw new NotPossible('A message holds at most 2000 characters.');
      user.say(channel, action.text);
      return {};
    case 'react':
      if (!isEmoji(action.emoji)) throw new NotPossible('A reaction is one emoji.');
      user[action.on ? 'react' : 'unreact'](scene.message(user, channel, action.messageId), action.emoji);
      return {};
    case 'dismiss':
      user.dismiss(scene.message(user, channel, action.messageId));
      return {};
    case 'slow':
      scene.standIn.rest.delayMs = action.on ? SLOW_MS : 0;
      scene.standIn.world.emit('change');
      return {};
    case 'advance':
      await clock.advance(action.ms);
      scene.standIn.world.emit('change');
      return {};
  }
}
