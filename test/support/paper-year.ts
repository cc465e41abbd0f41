import { expect } from 'vitest';
import { autoAnswers, openDecision } from '../../src/campaign/index.js';
import { campaignContent } from '../../src/host/content.js';
import { campaignLobby, decide, defaultSettings, openSheet, openTable, readPostKey } from '../../src/table/index.js';
import { drawPost } from '../../src/views/index.js';

export const content = campaignContent();
export const TEAM = ['ann', 'bob', 'cy', 'di'];
export const MANAGER = 'max';

/** Escaping doubles these, so no name takes more room. */
const longName = (key: string, length: number) => key.slice(0, 1).padEnd(length, '_');
const members = Object.fromEntries(
  TEAM.map((key, index) => [key, { name: longName(key, 32), userId: `${index + 1}`.repeat(19) }]),
);

/** A campaign's table with no host. `watch` sees the posts of every change. */
export class Year {
  table = { settings: defaultSettings('en'), current: null, campaign: null, pastCampaigns: [], shelvedGames: {} };
  now = 0;
  dueAt = null;
  people = {};
  posts = [];
  private turns = [];
  private serial = 0;

  constructor(
    team = TEAM,
    private readonly watch = (_year: Year) => {},
  ) {
    this.must(team[0], { kind: 'new-campaign' });
    for (const key of team.slice(1)) this.must(key, { kind: 'join', seats: null });
  }

  get world() {
    return { now: this.now, outages: [], people: this.people, content };
  }

  get campaign() {
    return this.table.campaign.progress;
  }

  get sheet() {
    return openSheet(this.table, this.world);
  }

  room(language = 'en') {
    const settings = { ...this.table.settings, language };
    return { ...openTable(this.table), settings, channelId: '1', guildId: '1', members, world: this.world };
  }

  draw(key: string, language = 'en') {
    return drawPost(this.room(language), readPostKey(key), this.turns);
  }

  /** Gives the denial, if there is one. A null key is the system. */
  ask(key, asks) {
    this.serial += 1;
    const request = { by: key && { key, isManager: key === MANAGER }, asks };
    const decision = decide(this.table, request, this.world, { id: `g${this.serial}`, seed: `s${this.serial}` });
    if (!decision.ok) return decision.denial;
    this.turns = [...(decision.table.current?.id === this.table.current?.id ? this.turns : []), ...decision.turns];
    Object.assign(this, { table: decision.table, dueAt: decision.dueAt, posts: decision.posts });
    this.watch(this);
    return null;
  }

  must(key, asks) {
    expect(this.ask(key, asks)).toBeNull();
  }

  wait(duration: number) {
    this.now += duration;
    this.must(null, { kind: 'tick' });
  }

  /** Answers what is open, and names what has no name. */
  choose(key = 'ann') {
    const seats = campaignLobby(this.table)?.seats.length ?? 0;
    const given = this.table.campaign.choices.answers;
    for (const [question, values] of Object.entries(autoAnswers(content, this.campaign, seats, given)))
      if (given[question] !== values) this.must(key, { kind: 'choose', question, values });
    for (const { id, options } of this.sheet.questions)
      if (!options) this.must(key, { kind: 'choose', question: id, values: [longName(id, 24)] });
  }

  accept(...keys: string[]) {
    for (const key of keys) this.must(key, { kind: 'accept', version: this.table.campaign.choices.version });
  }

  /** An open decision goes to its first side. */
  agree(...keys: string[]) {
    const side = openDecision(content, this.campaign)?.sides[0].id;
    if (side) for (const key of keys) this.must(key, { kind: 'take-side', side });
    this.choose(keys[0]);
    this.accept(...keys);
  }

  /** Ends the game at once, with its board changed as given. */
  end(status: 'won' | 'lost', board = {}) {
    Object.assign(this.table.current.view, { status, ...board });
    this.wait(0);
  }

  abandon(key: string, agrees = true) {
    this.must(key, { kind: 'abandon-campaign', agrees, vote: null });
  }

  restore(key: string) {
    return this.ask(key, { kind: 'restore', campaignId: this.table.pastCampaigns[0].campaign.id });
  }
}

/** Ann and Bob have won January, and its choices are open. */
export function afterJanuary(): Year {
  const year = new Year(['ann', 'bob']);
  year.agree('ann', 'bob');
  year.end('won');
  return year;
}
