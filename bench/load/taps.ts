import { setTimeout as sleep } from 'node:timers/promises';
import type { Interaction, Message } from '../../src/playground/index.js';
import { isBoard, isStep, offersOn } from '../rig/reading.js';
import type { Rig } from '../rig/rig.js';
import type { LiveGame } from './seed.js';

/** In milliseconds, and infinite for what never came. */
export interface Timings {
  readonly acknowledged: number[];
  /** Until the channel shows a board with a new picture. */
  readonly shown: number[];
  readonly cpuMsEach: number;
}

interface Tap {
  readonly interaction: Interaction;
  readonly at: number;
  readonly oldPicture: string | undefined;
  shownAfter: number;
}

/** Taps the boards of the live games, one game after another. */
export class Tapper {
  private readonly waiting = new Map<string, Tap>();
  private cursor = 0;

  constructor(
    private readonly rig: Rig,
    private readonly games: readonly LiveGame[],
  ) {
    const { world } = rig.discord;
    world.on('dispatch', ({ name, data }) => {
      if (name !== 'MESSAGE_CREATE' && name !== 'MESSAGE_UPDATE') return;
      const { id, channel_id: channelId } = data as { id: string; channel_id: string };
      this.see(world.message(world.channel(channelId), id));
    });
  }

  /** The taps keep to their times however the bot is doing, as people's would. */
  async run(count: number, perSecond: number): Promise<Timings> {
    const before = await this.rig.settle();
    const start = performance.now();
    const taps: Tap[] = [];
    while (taps.length < count) {
      const wait = start + (1000 * taps.length) / perSecond - performance.now();
      if (wait > 0 && Number.isFinite(perSecond)) await sleep(wait);
      taps.push(this.tap());
    }
    await Promise.allSettled(taps.map(({ interaction }) => interaction.acknowledged));
    const after = await this.rig.settle();
    this.waiting.clear();
    return {
      acknowledged: taps.map(({ interaction }) => interaction.acknowledgedAfterMs ?? Number.POSITIVE_INFINITY),
      shown: taps.map(({ shownAfter }) => shownAfter),
      cpuMsEach: (after.cpuMs - before.cpuMs) / count,
    };
  }

  /** One tap, whatever the bot is busy with. Gives the time to its new board. */
  async once(): Promise<number> {
    const tap = this.tap();
    await this.rig.settle();
    return tap.shownAfter;
  }

  /** A step, or the end of a turn that has no action left. */
  private tap(): Tap {
    for (let tried = 0; tried < this.games.length; tried++) {
      const { channel, users } = this.games[this.cursor++ % this.games.length] as LiveGame;
      const board = channel.messages().findLast(isBoard);
      if (!board || this.waiting.has(channel.id)) continue;
      const offers = offersOn(board);
      const offer = offers.find(isStep) ?? offers.find(({ label }) => label === 'End turn');
      const user = users.find(({ id }) => board.content.startsWith(`<@${id}>`));
      if (!offer || !user) continue;
      const oldPicture = board.attachments[0]?.id;
      const tap = {
        at: performance.now(),
        interaction: offer.use(user),
        oldPicture,
        shownAfter: Number.POSITIVE_INFINITY,
      };
      this.waiting.set(channel.id, tap);
      return tap;
    }
    throw new Error('There are too few live games for so many taps.');
  }

  private see({ channelId, attachments: [picture] }: Message): void {
    const tap = this.waiting.get(channelId);
    if (!tap || !picture || picture.id === tap.oldPicture) return;
    tap.shownAfter = performance.now() - tap.at;
    this.waiting.delete(channelId);
  }
}
