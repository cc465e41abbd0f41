import type { Dice } from '../../src/engine/index.js';
import type { ApiRequest } from '../../src/playground/index.js';
import { pick } from '../../test/support/random-player.js';
import type { Rig } from '../rig/rig.js';
import { cutConnections, failWrites } from './database-faults.js';
import type { Party } from './party.js';

export interface Scene {
  readonly rig: Rig;
  readonly dice: Dice;
  /** The one that is hit, by a fault that hits only one. */
  readonly party: Party;
  /** Runs at a random moment while the bot is handling this round's interactions. */
  meanwhile(task: () => unknown): void;
  /** Runs after a few rounds. */
  later(task: () => unknown): void;
  /** Brings in new people of the same style, in a new server. */
  replace(party: Party): void;
}

export interface Fault {
  readonly name: string;
  readonly weight: number;
  readonly needsPostgres?: true;
  inject(scene: Scene): void;
}

const line = (pattern: RegExp) => (request: ApiRequest) => pattern.test(`${request.method} ${request.path}`);
const SEND = line(/^POST \/channels\/\d+\/messages$/);
const REQUESTS = [
  SEND,
  line(/^PATCH \/channels/),
  line(/^PATCH \/webhooks/),
  line(/callback$/),
  line(/\/channels\//),
  line(/\/thread/),
];
const PERMISSIONS = ['ViewChannel', 'SendMessages', 'SendMessagesInThreads', 'AttachFiles', 'AddReactions'] as const;

/** Four in a row are more than discord.js tries by itself. */
const times = (dice: Dice): number => pick(dice, [1, 2, 4, 9]);

/** The same request each time, or the failures would be spread too thinly to reach the bot's own code. */
function sticky(matches: (request: ApiRequest) => boolean): (request: ApiRequest) => boolean {
  let path: string | undefined;
  return (request) => {
    if (matches(request)) path ??= request.path;
    return matches(request) && request.path === path;
  };
}

export const FAULTS: readonly Fault[] = [
  { name: 'SIGKILL', weight: 8, inject: ({ rig, meanwhile }) => meanwhile(() => rig.kill()) },
  {
    name: 'gateway dropped and resumed',
    weight: 5,
    inject: ({ rig: { discord }, dice, meanwhile }) =>
      meanwhile(dice.below(2) === 0 ? () => discord.gateway.drop() : () => discord.gateway.askToReconnect()),
  },
  // Rare, since a new session has to wait five seconds.
  { name: 'gateway session lost', weight: 1, inject: ({ rig }) => rig.discord.gateway.invalidate() },
  {
    name: 'events repeated and reordered',
    weight: 10,
    inject({ rig, dice, meanwhile }) {
      const release = rig.discord.gateway.holdEvents();
      meanwhile(() => release((events) => dice.shuffle([...events, ...events])));
    },
  },
  {
    name: '429',
    weight: 10,
    inject: ({ rig, dice }) => rig.discord.faults.rateLimit(sticky(pick(dice, REQUESTS)), { times: times(dice) }),
  },
  {
    name: '500',
    weight: 14,
    inject: ({ rig, dice }) => rig.discord.faults.fail(sticky(pick(dice, REQUESTS)), { times: times(dice) }),
  },
  {
    name: 'reset after accepting',
    weight: 18,
    inject: ({ rig, dice }) =>
      rig.discord.faults.resetAfterAccepting(sticky(pick(dice, [SEND, SEND, ...REQUESTS])), { times: times(dice) }),
  },
  {
    name: 'board deleted',
    weight: 8,
    inject: ({ party, meanwhile }) =>
      meanwhile(() => {
        party.isDisturbed = true;
        if (party.board && !party.parent.state.deleted) party.channel.deleteMessage(party.board);
      }),
  },
  {
    name: 'channel deleted',
    weight: 2,
    inject: ({ party, meanwhile, replace }) =>
      meanwhile(() => {
        if (!party.parent.state.deleted) party.parent.delete();
        replace(party);
      }),
  },
  {
    name: 'permission taken and given back',
    weight: 10,
    inject({ party, dice, meanwhile, later }) {
      const permission = pick(dice, PERMISSIONS);
      party.isDisturbed = true;
      meanwhile(() => party.parent.state.deleted || party.parent.denyBot(permission));
      later(() => party.parent.state.deleted || party.parent.allowBot(permission));
    },
  },
  {
    name: 'thread archived',
    weight: 7,
    inject: ({ party: { channel }, meanwhile }) => meanwhile(() => channel.state.deleted || channel.archive()),
  },
  { name: 'database writes fail', weight: 7, inject: failWrites },
  { name: 'database connections cut', weight: 5, needsPostgres: true, inject: cutConnections },
];
