import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../../src/engine/index.js';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
import { diceFor, pick } from '../../test/support/random-player.js';
import type { Planted } from '../rig/planted.js';
import type { Rig } from '../rig/rig.js';
import { FAULTS, type Fault } from './faults.js';
import { type Deed, Party, type Totals } from './party.js';

const FAULTS_A_ROUND = 2;
const ROUNDS_BETWEEN_CALMS = 40;
/** About the time that the bot takes over one party's interaction. */
const BUSY_MS = 25;
/** Mostly seconds; sometimes long enough for a nonce to run out, or for a reminder. */
const PAUSES = [...Array<number>(16).fill(2000), 3 * MINUTE, 3 * MINUTE, 3 * MINUTE, 2 * HOUR];
/** Several times the longest game. */
const ROUNDS_TO_FINISH = 400;
/** For one party in one round, with hours of retries in it. */
const MOST_REQUESTS = 150;
const BUGS = /^(Type|Range|Reference|Syntax)Error$|passed over|Discord refused/;

/** Rounds in which every party does one thing while faults strike. */
export class Trial {
  readonly totals: Totals = { games: 0, moves: 0, confirmed: 0, findings: [] };
  readonly injected = new Map(FAULTS.map(({ name }) => [name, 0]));
  interactions = 0;
  private readonly dice: Dice;
  private parties: Party[] = [];
  private deck: Fault[] = [];
  private cures: { round: number; task(): void }[] = [];
  private rounds = 0;
  private founded = 0;

  constructor(
    private readonly rig: Rig,
    private readonly seed: string,
    private readonly planted: Planted | undefined,
  ) {
    this.dice = diceFor(seed);
    const { world } = rig.discord;
    world.on('dispatch', ({ name, data }) => {
      if (name !== 'MESSAGE_CREATE' && name !== 'MESSAGE_UPDATE') return;
      const { id, channel_id: channelId } = data as { id: string; channel_id: string };
      const party = this.parties.find(({ channel }) => channel.id === channelId);
      const message = party?.channel.state.messages.get(id);
      if (message) party?.see(message);
    });
  }

  get faults(): number {
    return [...this.injected.values()].reduce((sum, count) => sum + count);
  }

  /** Stops at the first round with a finding. */
  async run(faults: number, tables: number, onCalm: () => void): Promise<void> {
    const { findings } = this.totals;
    while (this.parties.length < tables || !this.parties.some(({ channel }) => channel.state.thread)) this.addParty();
    // One of each kind first, so that a short run has them all. Then by weight.
    this.deck = this.dice.shuffle(FAULTS);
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
    if (findings.length === 0 && this.totals.confirmed === 0)
      findings.push('No receipt was recognised, so none was checked');
  }

  private launch(): Promise<unknown> {
    return this.rig.launch({ seed: this.seed, isSketchy: true, planted: this.planted });
  }

  private addParty(): void {
    const dice = diceFor(`${this.seed} ${this.dice.below(2 ** 30)}`);
    this.parties = [...this.parties, new Party(this.rig.discord, dice, this.totals, 1 + (this.founded++ % 3))];
  }

  private async round(
    parties: readonly Party[],
    faults: number,
    act = (party: Party): Deed => party.act(),
  ): Promise<void> {
    const { rig, dice } = this;
    const { discord } = rig;
    this.rounds += 1;
    this.cure(this.rounds);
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
    if (faults > 0) await rig.advance(pick(dice, PAUSES));
    this.inspect();
  }

  /** Gives what is to happen in mid-round. */
  private inject(): (() => unknown)[] {
    const { rig, dice } = this;
    if (this.deck.length === 0) this.deck = dice.shuffle(FAULTS.flatMap((each) => Array(each.weight).fill(each)));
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
        this.parties = this.parties.filter((each) => each !== party);
        do this.addParty();
        while (!this.parties.some(({ channel }) => channel.state.thread));
      },
    });
    return strikes;
  }

  private cure(upTo: number): void {
    for (const { round, task } of this.cures) if (round <= upTo) task();
    this.cures = this.cures.filter(({ round }) => round > upTo);
  }

  private inspect(): void {
    const { discord, log } = this.rig;
    const { findings } = this.totals;
    for (const { request, reason } of discord.refusals.splice(0)) findings.push(`Refused ${request}: ${reason}`);
    for (const { msg, error } of log.splice(0))
      if (BUGS.test(msg) || BUGS.test(error?.name ?? '')) findings.push(`${msg}: ${error?.stack}`);
    for (const { channel } of this.parties) {
      const { length } = discord.requests.filter(({ path }) => path.includes(channel.id));
      if (length > MOST_REQUESTS) findings.push(`${length} requests to one channel in a round`);
    }
  }

  /** Ends every fault and waits out the longest pause between tries. The bot must then have caught up by itself. */
  private async calm(): Promise<void> {
    this.cure(Number.POSITIVE_INFINITY);
    this.rig.discord.faults.clear();
    await this.rig.advance(HOUR);
    await this.round(this.parties, 0, (party) => party.checkBoard());
  }

  /** Every game must end, and the bot must then fall silent. */
  private async finish(): Promise<void> {
    const { rig } = this;
    const { findings } = this.totals;
    const playing = (): Party[] => this.parties.filter(({ isBetweenGames }) => !isBetweenGames);
    for (let round = 0; round < ROUNDS_TO_FINISH && playing().length > 0; round++) await this.round(playing(), 0);
    for (const { channel } of playing()) findings.push(`A game is stuck at: ${channel.messages().at(-1)?.content}`);
    // Past the parking of the games whose channel is gone.
    await rig.advance(40 * DAY);
    rig.discord.requests.length = 0;
    await rig.advance(100 * DAY);
    for (const { method, path } of rig.discord.requests.slice(0, 3)) findings.push(`Still trying ${method} ${path}`);
  }
}
