import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import type { PersonRequest } from '../table/index.js';
import type { Words } from '../text/index.js';
import { Code, hasCode } from './errors.js';

type Permission = keyof Words['permissions'];

const FOR_A_GAME: readonly Permission[] = ['AttachFiles', 'ReadMessageHistory', 'AddReactions'];
const FOR_THREADS: readonly Permission[] = ['CreatePublicThreads', 'CreatePrivateThreads'];
const STARTING: readonly PersonRequest['kind'][] = ['start', 'accept', 'rematch', 'play-on', 'tutorial', 'open'];
/** These must work even where the bot can no longer post. */
const STOPPING: readonly PersonRequest['kind'][] = ['leave', 'pause', 'abandon'];

export type Place = 'channel' | 'thread' | 'voice';

const TO_POST: Readonly<Record<Place, readonly Permission[]>> = {
  channel: ['ViewChannel', 'SendMessages'],
  thread: ['ViewChannel', 'SendMessagesInThreads'],
  voice: ['ViewChannel', 'Connect', 'SendMessages'],
};

/** What the bot would lack to show a request's result. A command can arrive from where the bot cannot post at all. */
export function lackingFor(
  { kind }: PersonRequest,
  granted: Readonly<PermissionsBitField>,
  place: Place,
): Permission[] {
  if (STOPPING.includes(kind)) return [];
  return [...TO_POST[place], ...(STARTING.includes(kind) ? FOR_A_GAME : [])].filter(
    (name) => !granted.has(PermissionFlagsBits[name]),
  );
}

/** Why Discord refuses a post where the bot seems to have every permission. */
export function obstacleIn(place: Place, refusal: unknown): keyof Words['trouble']['cannotPost'] {
  if (hasCode(refusal, Code.ThreadLocked)) return 'locked';
  return place === 'thread' && hasCode(refusal, Code.MissingAccess) ? 'private' : 'other';
}

export function inviteLink(applicationId: string): string {
  const all: Permission[] = ['ViewChannel', 'SendMessages', 'SendMessagesInThreads', ...FOR_THREADS, ...FOR_A_GAME];
  const permissions = new PermissionsBitField(all).bitfield;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}
