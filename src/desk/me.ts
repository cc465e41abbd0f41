import { forget, prefer } from '../host/index.js';
import { COMMON_ZONES, mePanel, PREFERENCE_NAMES, type Reply } from '../messages/index.js';
import { PREFERENCES, type Preferences } from '../table/index.js';
import { type Handler, oneOf } from './arguments.js';
import type { Desk } from './desk.js';

export async function changeMe(desk: Desk, change: Partial<Preferences>): Promise<Reply> {
  const isChange = Object.keys(change).length > 0;
  return mePanel(desk, isChange ? await prefer(desk.host, desk.member.userId, change) : desk.preferences);
}

export const pickPreference: Handler = (desk, { args: [name, value] }) => {
  if (name === undefined) return changeMe(desk, {});
  if (name === 'zone') return changeMe(desk, { zone: oneOf(value, COMMON_ZONES) });
  const preference = oneOf(name, PREFERENCE_NAMES);
  return changeMe(desk, { [preference]: oneOf(value, PREFERENCES[preference]) });
};

export async function forgetMe({ host, member, words }: Desk): Promise<Reply> {
  await forget(host, member.userId);
  return { content: words.me.forgotten };
}
