import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../../src/engine/index.js';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
import { diceFor, pick } from '../../test/support/random-player.js';
import type { Planted } from '../rig/planted.js';
import { isBoard } from '../rig/reading.js';
import type { Rig } from '../rig/rig.js';
import type { Deed } from './deed.js';
import { FAULTS, type Fault } from './faults.js';
import { Party } from './party.js';
import { STYLES, type Style } from './styles.js';
import { Totals } from './totals.js';

const FAULTS_A_ROUND = 2;
const ROUNDS_BETWEEN_CALMS = 40;
/** About the time that the bot takes over one party's interaction. */
const BUSY_MS = 25;
const SHORT_PAUSE = 2000;
/** Mostly seconds; sometimes long enough for a nonce to run out, or for a reminder. */
const PAUSES = [...Array<number>(16).fill(SHORT_PAUSE), 3 * MINUTE, 3 * MINUTE, 3 * MINUTE, 2 * HOUR];
/** Several times the longest game. */
const ROUNDS_TO_FINISH = 400;
/** For one party in one round, with hours of retries in it. */
const MOST_REQUESTS = 150;
const BUGS = /^(Type|Range|Reference|Syntax)Error$|passed over|Discord refused/;

/** Rounds in which every party does one thing while faults strike. */
export class Trial {
  readonly totals = new Totals();
  readonly injected: Map<string, number>;
  interactions = 0;
  private readonly dice: Dice;
  private readonly kinds: readonly Fault[];
  private parties: Party[] = [];
  private readonly newcomers: Style[] = [];
  private deck: Fault[] = [];
  private cures: { round: number; task(): unknown }[] = [];
  private rounds = 0;

  constructor(
    private readonly rig: Rig,
    private readonly seed: string,
    private readonly planted: Planted | undefined,
  ) {
    this.dice = diceFor(seed);
    this.kinds = FAULTS.filter(({ needsPostgres }) => rig.isPostgres || !needsPostgres);
    this.injected = new Map(this.kinds.map(({ name }) => [name, 0]));
    const { world } = rig.discord;
    world.on('dispatch', ({ name, data }) => {
      if (name !== 'MESSAGE_CREATE' && name !== 'MESSAGE_UPDATE') return;
      const { id, channel_id: channelId } = data as { id: string; channel_id: string };
      const channel = world.channels.get(channelId);
      const message = channel?.messages.get(id);
      const party = this.parties.find(({ parent }) => parent.state.guildId === channel?.guildId);
      if (message && isBoard(message)) party?.see(message);
    });
  }

  get faults(): number {
    return [...this.injected.values()].reduce((sum, count) => sum + count);
  }

  /** Stops at the first round with a finding. */
  async run(faults: number, tables: number, onCalm: () => void): Promise<void> {
    const { findings } = this.totals;
    while (this.parties.length < tables) this.addParty(STYLES[this.parties.length % STYLES.length] as Style);
    // One of each kind first, so that a short run has them all. Then by weight.
    this.deck = this.dice.shuffle(this.kinds);
    await this.launch();
    for (let warmUp = 0; warmUp < 4; warmUp++) await this.round(this.parties, 0);
    while (this.faults < faults && findings.length === 0) {
      await this.round(this.parties, Math.min(FAULTS_A_ROUND, faults - this.faults));
      if (this.rounds % ROUNDS_BETWEEN_CALMS > 0) continue;
      await this.calm();
      onCalm();
    }
    if (findings.length === 0) await this.calm();
    if (findings.length === 0) await this.finish();
    // A few tables may well go without some of it.
    const expected = tables < STYLES.length ? ['receipts'] : [...this.totals.played.keys()];
    const missing = expected.filter((what) => this.totals.played.get(what) === 0);
    if (findings.length === 0 && missing.length > 0) findings.push(`Never seen, and so never checked: ${missing}`);
  }

  private launch(): Promise<unknown> {
    return this.rig.launch({ seed: this.seed, isSketchy: true, planted: this.planted });
  }

  private addParty(style: Style): void {
    const dice = diceFor(`${this.seed} ${this.dice.below(2 ** 30)}`);
    this.parties = [...this.parties, new Party(this.rig.discord, dice, this.totals, style)];
  }

  private async round(
    parties: readonly Party[],
    faults: number,
    act = (party: Party): Deed => party.act(),
  ): Promise<void> {
    const { rig, dice } = this;
    const { discord } = rig;
    this.rounds += 1;
    await this.cure(this.rounds);
    discord.requests.length = 0;
    const strikes = Array.from({ length: faults }, () => this.inject()).flat();
    const deeds = parties.map(act);
    this.interactions += deeds.length;
    // The gateway may repeat any of them.
    for (const { interaction } of deeds) interaction.mayRepeat = true;
    await Promise.all(strikes.map((strike) => sleep(dice.below(BUSY_MS * parties.length)).then(strike)));

    if (rig.isRunning) await Promise.allSettled(deeds.map(({ interaction }) => interaction.acknowledged));
    else await this.launch();
    await discord.until(() => discord.gateway.connected === 1, { what: 'the bot to reconnect', timeoutMs: 60_000 });
    await rig.settle();
    for (const deed of deeds) deed.conclude();
    for (const style of this.newcomers.splice(0)) this.addParty(style);
    await rig.advance(faults > 0 ? pick(dice, PAUSES) : SHORT_PAUSE);
    this.inspect();
  }

  /** Gives what is to happen in mid-round. */
  private inject(): (() => unknown)[] {
    const { rig, dice } = this;
    if (this.deck.length === 0) this.deck = dice.shuffle(this.kinds.flatMap((each) => Array(each.weight).fill(each)));
    const fault = this.deck.pop() as Fault;
    const threads = this.parties.filter(({ channel }) => channel.state.thread);
    const strikes: (() => unknown)[] = [];
    this.injected.set(fault.name, (this.injected.get(fault.name) ?? 0) + 1);
    fault.inject({
      rig,
      dice,
      party: pick(dice, fault.name.startsWith('thread') ? threads : this.parties),
      meanwhile: (task) => strikes.push(task),
      later: (task) => this.cures.push({ round: this.rounds + 1 + dice.below(3), task }),
      replace: (party) => {
        // Not in mid-round, where its channel could be announced before its server, as Discord never would.
        if (this.parties.includes(party)) this.newcomers.push(party.style);
        this.parties = this.parties.filter((each) => each !== party);
      },
    });
    return strikes;
  }

  private async cure(upTo: number): Promise<void> {
    for (const { round, task } of this.cures) if (round <= upTo) await task();
    this.cures = this.cures.filter(({ round }) => round > upTo);
  }

  private inspect(): void {
    const { discord, log } = this.rig;
    const { findings } = this.totals;
    for (const { request, reason } of discord.refusals.splice(0)) findings.push(`Refused ${request}: ${reason}`);
    for (const { msg, error } of log.splice(0))
      if (BUGS.test(msg) || BUGS.test(error?.name ?? '')) findings.push(`${msg}: ${error?.stack}`);
    const channels = discord.requests.flatMap(({ path }) => /^\/channels\/\d+/.exec(path)?.[0] ?? []);
    for (const channel of new Set(channels)) {
      const { length } = channels.filter((each) => each === channel);
      if (length > MOST_REQUESTS) findings.push(`${length} requests to one channel in a round`);
    }
  }

  /** Ends every fault and waits out the longest pause between tries. The bot must then have caught up by itself. */
  private async calm(): Promise<void> {
    await this.cure(Number.POSITIVE_INFINITY);
    this.rig.discord.faults.clear();
    await this.rig.advance(HOUR);
    await this.round(this.parties, 0, (party) => party.checkChannels());
  }

  private async playOut(): Promise<void> {
    const playing = (): Party[] => this.parties.filter(({ isBetweenGames }) => !isBetweenGames);
    for (let round = 0; round < ROUNDS_TO_FINISH && playing().length > 0; round++)
      await this.round(playing(), 0, (party) => party.act(true));
    for (const { style, channel } of playing())
      this.totals.findings.push(`Playing ${style.name}: stuck at ${channel.messages().at(-1)?.content}`);
  }

  /** Every game must end, and the bot must then fall silent. */
  private async finish(): Promise<void> {
    const { rig } = this;
    const { findings } = this.totals;
    await this.playOut();
    if (findings.length > 0) return;
    // The week's deals can be audited once it is over.
    await rig.advance(7 * DAY + HOUR);
    await this.playOut();
    for (const party of this.parties) party.checkStandings();
    // Past the parking of the games whose channel is gone.
    await rig.advance(40 * DAY);
    rig.discord.requests.length = 0;
    await rig.advance(100 * DAY);
    for (const { method, path } of rig.discord.requests.slice(0, 3)) findings.push(`Still trying ${method} ${path}`);
  }
}
