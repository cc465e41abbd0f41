export const Permission = {
  ManageChannels: 1n << 4n,
  AddReactions: 1n << 6n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  ManageMessages: 1n << 13n,
  EmbedLinks: 1n << 14n,
  AttachFiles: 1n << 15n,
  ReadMessageHistory: 1n << 16n,
  Connect: 1n << 20n,
  UseApplicationCommands: 1n << 31n,
  ManageThreads: 1n << 34n,
  CreatePublicThreads: 1n << 35n,
  CreatePrivateThreads: 1n << 36n,
  SendMessagesInThreads: 1n << 38n,
} as const;

export type PermissionName = keyof typeof Permission;

export function bitsOf(names: readonly PermissionName[]): bigint {
  return names.reduce((bits, name) => bits | Permission[name], 0n);
}

export function has(bits: bigint, name: PermissionName): boolean {
  return (bits & Permission[name]) !== 0n;
}

/** What everyone on a server may do, the bot included, until a channel says otherwise. */
export const EVERYONE = bitsOf([
  'AddReactions',
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'Connect',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'SendMessagesInThreads',
]);

/** Some permissions are void without another. */
export function effective(bits: bigint, inThread: boolean): bigint {
  if (!has(bits, 'ViewChannel')) return 0n;
  const canSend = has(bits, inThread ? 'SendMessagesInThreads' : 'SendMessages');
  return canSend ? bits : bits & ~bitsOf(['AttachFiles', 'EmbedLinks']);
}
