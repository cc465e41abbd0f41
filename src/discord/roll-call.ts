import { type Client, Routes } from 'discord.js';
import type { PersonKey, Room } from '../table/index.js';
import { Code, hasCode } from './errors.js';

/** Which of the people have left the server. Asking one by one needs no privileged intent. In doubt, they are still there. */
export async function whoHasLeft(
  client: Client,
  { guildId, members }: Room,
  people: readonly PersonKey[],
): Promise<PersonKey[]> {
  const gone: PersonKey[] = [];
  for (const person of people) {
    const userId = members[person]?.userId;
    if (!userId) continue;
    await client.rest.get(Routes.guildMember(guildId, userId)).catch((error) => {
      if (hasCode(error, Code.UnknownMember, Code.UnknownUser)) gone.push(person);
    });
  }
  return gone;
}
