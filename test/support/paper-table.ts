import { publicView } from '../../src/engine/index.js';
import { readPlan } from '../../src/interactions/index.js';
import { formatMove } from '../../src/notation/index.js';
import {
  boardFor,
  type Denial,
  decide,
  defaultSettings,
  jobsOf,
  type Match,
  type OpenMatch,
  openProposals,
  openTable,
  type Person,
  type PersonRequest,
  type Proposal,
  type Request,
  type Room,
  type Settings,
  type SystemRequest,
  type Table,
  turnFor,
  type Votes,
} from '../../src/table/index.js';
import { drawPost, viewContextOf, withMatch } from '../../src/views/index.js';
import { gameFrom, moveFrom } from './games.js';

const PEOPLE = ['Ann', 'Bob', 'Cy', 'Di'];
const DECK = 'osaka seoul taipei manila jakarta sydney bangkok beijing shanghai riyadh karachi mumbai'.split(' ');

type Position = { players: unknown[] } & Record<string, unknown>;

/** A table with no host and no Discord, for proposals and votes. A person's key is their name. */
export class PaperTable {
  table: Table;
  now = 0;
  readonly people: Record<string, Person> = {};
  private dueAt: number | null = null;
  /** The reactions on each proposal, as a count would find them. */
  private readonly reactions: Record<number, Votes> = {};

  constructor(
    position: Position,
    settings: Partial<Settings> = {},
    rules = {},
    readonly names = PEOPLE,
  ) {
    this.table = {
      settings: { ...defaultSettings('en'), ...settings },
      current: null,
      campaign: null,
      pastCampaigns: [],
      shelvedGames: {},
    };
    for (const name of names.slice(0, position.players.length)) this.must(name, { kind: 'join', seats: null });
    this.must(names[0] as string, { kind: 'start', fill: null });
    const game = gameFrom({ playerDeck: DECK, ...position }, rules);
    Object.assign(this.match, { view: publicView(game), turn: { ...this.match.turn, seat: game.active } });
    this.match.secret.hidden = game.hidden;
    this.report({ kind: 'tick' });
  }

  get match() {
    return this.table.current as Match;
  }

  get room(): Room {
    const members = Object.fromEntries([...this.names, 'Eve'].map((name) => [name, { name, userId: `id-${name}` }]));
    const world = { now: this.now, outages: [], people: this.people };
    return { ...openTable(this.table), channelId: '1', guildId: '1', members, world };
  }

  get context() {
    return withMatch(viewContextOf(this.room), this.room.current as OpenMatch);
  }

  get open() {
    return openProposals(this.match);
  }

  get jobs() {
    return jobsOf(this.room, this.room.world);
  }

  cityOf(seat: number) {
    return this.match.view.players[seat]?.city;
  }

  /** Gives the denial, if there is one. */
  ask(key: string, asks: PersonRequest) {
    return this.decide({ by: { key, isManager: false }, asks });
  }

  must(key: string, asks: PersonRequest) {
    const denial = this.ask(key, asks);
    if (denial) throw new Error(`Denied: ${JSON.stringify(denial)}`);
  }

  report(asks: SystemRequest) {
    return this.decide({ by: null, asks });
  }

  play(key: string, ...moves: string[]) {
    this.must(key, { kind: 'play', moves: moves.map(moveFrom) });
  }

  idea(plan: string, seat: number | null = null) {
    return readPlan(this.context, boardFor(this.match, turnFor(this.match, seat)), plan);
  }

  proposal(plan: string, { seat = null as number | null, playsItself = false, note = '' } = {}) {
    return { kind: 'propose', idea: this.idea(plan, seat), seat, note, playsItself, draft: null } as const;
  }

  /** Gives the new proposal's id. */
  propose(key: string, ...plan: Parameters<PaperTable['proposal']>) {
    this.must(key, this.proposal(...plan));
    return (this.match.planning.proposals.at(-1) as Proposal).id;
  }

  movesOf(id: number) {
    return this.match.planning.proposals.find((proposal) => proposal.id === id)?.moves.map(formatMove);
  }

  /** The text of a proposal's message; undefined if that is to be deleted. */
  text(id: number) {
    return drawPost(this.room, { kind: 'proposal', ownerId: this.match.id, number: id, copy: 0 }, [])?.content;
  }

  /** Sets a proposal's reactions, with nobody noticing yet. */
  react(id: number, up: string[], down: string[] = [], othersUp = 0) {
    this.reactions[id] = { up, down, othersUp, othersDown: 0 };
  }

  /** Counts as after a reaction event, then does the recounts that the table asks for. */
  count() {
    this.report({ kind: 'tally', gameId: this.match.id, job: null, votes: this.reactions });
    this.recount();
  }

  vote(...reaction: Parameters<PaperTable['react']>) {
    this.react(...reaction);
    this.count();
  }

  recount() {
    while (this.match.planning.recount !== null) {
      const votes = Object.fromEntries(this.open.map(({ id, votes }) => [id, this.reactions[id] ?? votes]));
      this.report({ kind: 'tally', gameId: this.match.id, job: this.match.planning.recount, votes });
    }
  }

  wait(duration: number) {
    const end = this.now + duration;
    while (this.dueAt !== null && this.dueAt <= end) {
      this.now = Math.max(this.now, this.dueAt);
      this.report({ kind: 'tick' });
      this.recount();
    }
    this.now = end;
  }

  private decide(request: Request): Denial | null {
    const decision = decide(this.table, request, this.room.world, { id: 'game', seed: 'paper' });
    if (!decision.ok) return decision.denial;
    this.table = decision.table;
    this.dueAt = decision.dueAt;
    const { pending: { wait } = {}, ending } = this.match;
    if (wait?.post && wait.since === null && !ending)
      this.report({ kind: 'delivered', post: wait.post, pinged: this.names });
    return null;
  }
}
