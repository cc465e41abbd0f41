import { type APIApplicationEmoji, type REST, type RESTGetAPIApplicationEmojisResult, Routes } from 'discord.js';
import type { Colour } from '../../engine/index.js';
import { diseaseEmoji } from '../../render/index.js';
import { MARKS } from '../../views/index.js';
import type { EmojiIds } from './disease-marks.js';

/** Finds the diseases' emojis by name, and uploads those that the application lacks. */
export async function provideEmojis(rest: REST, applicationId: string): Promise<EmojiIds> {
  const route = Routes.applicationEmojis(applicationId);
  const list = async (): Promise<APIApplicationEmoji[]> =>
    ((await rest.get(route)) as RESTGetAPIApplicationEmojisResult).items;

  async function upload(name: Colour): Promise<APIApplicationEmoji> {
    const image = `data:image/png;base64,${diseaseEmoji(name).toString('base64')}`;
    try {
      return (await rest.post(route, { body: { name, image } })) as APIApplicationEmoji;
    } catch (error) {
      // Another shard may have been quicker.
      return (await list()).find((emoji) => emoji.name === name) ?? Promise.reject(error);
    }
  }

  const known = await list();
  const ids: Partial<Record<Colour, string>> = {};
  for (const colour of Object.keys(MARKS) as Colour[])
    ids[colour] = (known.find(({ name }) => name === colour) ?? (await upload(colour))).id;
  return ids as EmojiIds;
}
