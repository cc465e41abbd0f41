import { z } from 'zod';
import { check } from '../checks/common.js';
import { mishap, refusal } from '../errors.js';
import type { Emoji } from '../model.js';
import type { World } from '../world.js';
import type { Call, Routes } from './route.js';

const PNG = 'data:image/png;base64,';
const LARGEST = 256 * 1024;

const emojiBody = z.strictObject({
  name: z.string().regex(/^\w{2,32}$/, 'A name is 2 to 32 letters, digits or underscores.'),
  image: z
    .string()
    .startsWith(`${PNG}iVBORw0KGg`, 'The stand-in takes a PNG file as a data URI.')
    .transform((uri) => uri.slice(PNG.length))
    .refine((image) => Buffer.byteLength(image, 'base64') <= LARGEST, 'File cannot be larger than 256 kb.'),
});

const emojiJson = ({ id, name }: Emoji): object => ({ id, name, animated: false, available: true });

export function emojiRoutes(world: World): Routes {
  function requireOwn({ param }: Call): void {
    if (param('application_id') !== world.bot.id) throw refusal('missingAccess');
  }

  return {
    'GET /applications/{application_id}/emojis': (call) => {
      requireOwn(call);
      return { items: world.emojis.map(emojiJson) };
    },
    'POST /applications/{application_id}/emojis': (call) => {
      requireOwn(call);
      const emoji = { ...check(emojiBody, call.body), id: world.nextId() };
      // Two shards that start together may both try.
      if (world.emojis.some(({ name }) => name === emoji.name)) throw mishap('invalidBody');
      world.emojis.push(emoji);
      return emojiJson(emoji);
    },
  };
}
