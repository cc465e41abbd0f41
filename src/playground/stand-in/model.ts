import type { CommandBody } from './checks/commands.js';
import type { Control, Row } from './checks/components.js';
import type { Embed } from './checks/message.js';

export interface Clock {
  now(): number;
}

export interface GuildState {
  id: string;
  name: string;
  locale: string;
  hasBot: boolean;
  /** When the bot was invited. */
  joinedAt: number;
  /** Where Discord posts its own greetings. */
  systemChannelId: string | null;
  roles: RoleState[];
  /** Every user is a member of every server, apart from these. */
  departed: Set<string>;
  /** Discord has taken file uploads from it. */
  uploadsLimited: boolean;
}

export interface RoleState {
  id: string;
  name: string;
  mentionable: boolean;
  members: string[];
}

export interface UserState {
  id: string;
  name: string;
  locale: string;
  manageChannels: boolean;
  dmsClosed: boolean;
  isBot: boolean;
}

export interface ThreadState {
  parentId: string;
  archived: boolean;
  locked: boolean;
  isPrivate?: boolean;
  hasBot?: boolean;
  /** Only for a thread that the bot has made. A private one without it lets every user in. */
  ofBot?: { members: string[]; archiveMinutes: number; invitable: boolean };
}

export interface ChannelState {
  id: string;
  name: string;
  /** Absent in a DM. */
  guildId?: string;
  recipientId?: string;
  thread?: ThreadState;
  /** The chat of a voice channel. */
  isVoice?: boolean;
  /** It holds no messages, only threads. If it has tags, each thread needs one. */
  forum?: { tags: { id: string; name: string }[] };
  /** The permissions that users lack here, by their ids. A thread goes by its parent's. */
  denied?: Record<string, bigint>;
  /** A thread goes by its parent's. */
  botPermissions: bigint;
  deleted: boolean;
  /** Oldest first, private ones included. */
  messages: Map<string, Message>;
}

export interface Upload {
  /** The n of `files[n]`. */
  id: string;
  name: string;
  contentType: string;
  bytes: Buffer;
}

export interface Attachment {
  id: string;
  name: string;
  contentType: string;
  bytes: Buffer;
  alt: string | undefined;
}

export interface Reaction {
  emoji: string;
  userId: string;
  burst: boolean;
}

/** Plain data, kept up to date in place. An edit replaces `components` and `attachments`, and never changes the old ones. */
export interface Message {
  id: string;
  channelId: string;
  authorId: string;
  content: string;
  components: Row[];
  embeds: Embed[];
  attachments: Attachment[];
  reactions: Reaction[];
  /** The users for whom it is highlighted. */
  mentions: string[];
  flags: number;
  createdAt: number;
  editedAt: number | undefined;
  /** The one user who sees an ephemeral message. */
  privateTo: string | undefined;
  replyTo: string | undefined;
  /** The interaction that it answers. */
  cause: { id: string; type: number; userId: string; command: string | undefined } | undefined;
  deleted: boolean;
}

/** A notification that reached someone: a new message, not silent, that mentions them or is their DM. */
export interface Ping {
  userId: string;
  channelId: string;
  messageId: string;
  /** As first sent. */
  content: string;
  at: number;
}

export type Command = CommandBody & { id: string; guild_id?: string };

/** An application's own emoji. */
export interface Emoji {
  id: string;
  name: string;
  /** A PNG file in base 64. */
  image: string;
}

export interface GatewayEvent {
  name: string;
  guildId: string | undefined;
  /** The intent that a session needs to hear it; 0 for none. */
  intent: number;
  data: object;
}

export const Intent = {
  Guilds: 1,
  GuildMessages: 512,
  GuildReactions: 1024,
  DirectMessages: 4096,
  DirectReactions: 8192,
} as const;

/** A message's buttons and menus, in reading order. */
export function controlsOf(message: Message): Control[] {
  return message.components.flatMap((row) => row.components);
}
