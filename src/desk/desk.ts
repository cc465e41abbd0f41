import type { Thinker } from '../advisor/index.js';
import type { Channel, Host } from '../host/index.js';
import { type Intent, type Mover, moverOf, type Reply, type Voice, voiceOf, withMatch } from '../messages/index.js';
import { deny, type Member, type OpenMatch, type PersonKey, type Preferences, STRANGER } from '../table/index.js';

/** All that a command or a control has to hand: the table as last saved, in the reader's language, and who they are. */
export interface Desk extends Voice {
  readonly host: Host;
  readonly thinker: Thinker;
  readonly member: Member;
  /** `GUEST` for someone whom the bot has never stored. */
  readonly me: PersonKey;
  readonly preferences: Preferences;
  readonly isManager: boolean;
  readonly hasPlayed: boolean;
}

const GUEST = { key: 'guest', person: STRANGER };

/** Who taps or types, and where. */
export interface Asker {
  readonly channel: Channel;
  readonly member: Member;
  readonly locale: string;
  readonly isManager: boolean;
}

export async function deskFor(
  host: Host,
  thinker: Thinker,
  { channel, member, locale, isManager }: Asker,
): Promise<Desk> {
  const room = await host.rooms.look(channel);
  const { key, person } = (await host.store.people.find(member.userId)) ?? GUEST;
  const hasPlayed = person.activeAt !== null;
  return { ...voiceOf(room, locale), host, thinker, member, me: key, preferences: person, hasPlayed, isManager };
}

/** An intent, with what else the way in needs to know about it. */
export type Response = Intent & {
  /** Someone else whom the request names. */
  readonly guest?: Member & { readonly key: PersonKey };
  /** What to say privately once the request is carried out, in place of the usual receipt. Null for the usual. */
  readonly after?: (desk: Desk) => Reply | null | Promise<Reply | null>;
};

export type Game = Desk & Mover & { readonly me: PersonKey };

export function matchAt({ room: { round } }: Desk): OpenMatch {
  return round?.phase === 'play' ? round : deny(round ? 'not-started' : 'no-game');
}

/** The channel's game, running or over. */
export const gameAt = (desk: Desk): Game => ({
  ...desk,
  ...moverOf(withMatch(desk, matchAt(desk)), desk.me),
  me: desk.me,
});

export const runningGame = (desk: Desk): Game => (matchAt(desk).ending ? deny('game-over') : gameAt(desk));
