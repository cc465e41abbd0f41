import type { Dice } from '../../src/engine/index.js';
import type { Channel, Message, StandIn, User } from '../../src/playground/index.js';
import { weekAt } from '../../src/table/index.js';
import { LANGUAGES, seatEmoji } from '../../src/text/index.js';
import { weekTitle } from '../../src/views/index.js';
import { command, type Deed, tap } from './deed.js';
import { doubledCardsIn, doubledControlsIn, leftoversIn } from './doubles.js';
import { Game, gameOn } from './game.js';
import { Ledger } from './ledger.js';
import { type Company, Opening, pickIn } from './opening.js';
import { isWeekly, type Style } from './styles.js';
import type { Totals } from './totals.js';

const NAMES = ['Ann', 'Bob', 'Cyd'];
const words = LANGUAGES.en;

/** Some people in a server of their own, who play one game after another and have each audited. */
export class Party implements Company {
  readonly parent: Channel;
  readonly home: Channel;
  users: readonly User[] = [];
  /** Whether the bot has been shut out or a message deleted, after which a board may be behind until someone plays. */
  isDisturbed = false;
  /** They have finished a game, and not yet asked for the next. */
  private isResting = false;
  private readonly opening = new Opening(this);
  private readonly known = new Set<string>();
  private playing: Game[] = [];
  /** Finished, but with no export until their week is over. */
  private sealed: { game: Game; week: number }[] = [];
  /** The week in which the present team came together. */
  private week = 0;
  private readonly weeksPlayed = new Set<number>();
  /** The messages of earlier games. They stay, since the bot would post one again that it had not yet found. */
  private readonly audited = new Set<string>();
  /** The week's standings need a home channel. */
  private setUp: (() => Deed) | null = null;

  constructor(
    private readonly discord: StandIn,
    readonly dice: Dice,
    private readonly totals: Totals,
    readonly style: Style,
  ) {
    this.parent = discord.addChannel('games', { guild: discord.addGuild() });
    this.home = style.hasOwnThread ? discord.addThread(this.parent) : this.parent;
    this.gather();
    if (isWeekly(style)) this.setUp = () => this.askForSetup(discord.addUser('Di', { manageChannels: true }));
  }

  get channels(): Channel[] {
    const canSee = ({ state }: Channel): boolean => this.users.every(({ id }) => this.discord.world.canSee(id, state));
    return [this.parent, ...this.parent.threads().filter(canSee)];
  }

  /** Where they are playing, or about to. */
  get channel(): Channel {
    return this.playing[0]?.seating.channel ?? this.channels.at(-1) ?? this.home;
  }

  get board(): Message | undefined {
    return this.playing[0]?.board;
  }

  get isBetweenGames(): boolean {
    return this.isResting && this.playing.length === 0 && !this.unsealed;
  }

  private get thisWeek(): number {
    return weekAt(this.discord.world.clock.now());
  }

  private get unsealed(): Game | undefined {
    return this.sealed.find(({ week }) => week < this.thisWeek)?.game;
  }

  /** Call it with every board that is posted or edited in their server. */
  see(board: Message): void {
    const id = gameOn(board);
    const channel = [this.parent, ...this.parent.threads()].find((each) => each.id === board.channelId);
    if (channel && !this.known.has(id)) {
      const { users, dice, style } = this;
      const now = (): number => this.discord.world.clock.now();
      const seating = { channel, users, dice, now, hasMajority: style.settings?.votes === 'majority' };
      this.known.add(id);
      this.playing.push(new Game(id, new Ledger((finding) => this.report([`game ${id}: ${finding}`])), seating));
    }
    this.playing.find((game) => game.id === id)?.ledger.see(board);
  }

  act(isHurried = false): Deed {
    const { unsealed, setUp } = this;
    const game = unsealed ?? this.playing[0];
    if (setUp) return setUp();
    if (game) return game.ending ? this.audit(game) : game.play(isHurried);
    this.isResting = false;
    return this.opening.act();
  }

  /** For when no fault is at work, and the bot has had time to catch up. */
  checkChannels(): Deed {
    const { isDisturbed, parent, opening } = this;
    const [game] = this.playing;
    const made = parent.threads().filter(({ state }) => state.thread?.ofBot);
    this.isDisturbed = false;
    this.report([...doubledCardsIn(parent), ...(isDisturbed ? [] : this.channels.flatMap(doubledControlsIn))]);
    if (made.length > opening.asked) this.report([`${made.length} threads were made, and ${opening.asked} asked for`]);
    return game?.checkBoard(isDisturbed) ?? command(this.users[0] as User, this.channel, 'board');
  }

  /** For when their last week is over. */
  checkStandings(): void {
    const isPosted = (title: string): boolean => this.parent.messages().some(({ content }) => content.includes(title));
    const missing = [...this.weeksPlayed].map((week) => weekTitle(words, week)).filter((title) => !isPosted(title));
    this.report([...doubledCardsIn(this.parent), ...missing.map((title) => `"${title}" has no standings`)]);
  }

  private report(findings: readonly string[]): void {
    this.totals.findings.push(...findings.map((finding) => `Playing ${this.style.name}: ${finding}`));
  }

  /** Each person has one attempt at a week's deal, so it takes new people each time, alone or in a pair. */
  private gather(): void {
    const people = isWeekly(this.style) ? 1 + this.dice.below(this.style.people) : this.style.people;
    this.users = NAMES.slice(0, people).map((name) => this.discord.addUser(name));
    this.week = this.thisWeek;
  }

  private askForSetup(manager: User): Deed {
    return command(manager, this.parent, 'setup', {}, (panel) => {
      const choice = panel && pickIn(panel, 'setup.home', this.parent.id);
      const check = (answer: Message | undefined): void => {
        this.setUp = answer?.content.includes(`<#${this.parent.id}>`) ? null : () => this.askForSetup(manager);
      };
      if (choice) this.setUp = () => tap(manager, choice, check);
    });
  }

  private audit(game: Game): Deed {
    const isPlaying = this.playing.includes(game);
    const isSealed = isPlaying && isWeekly(this.style) && this.week === this.thisWeek;
    return game.export((file) => {
      if (isSealed && file && this.week === this.thisWeek)
        this.report([`game ${game.id} was exported within its week`]);
      if (file) this.count(game, file);
      else if (isPlaying && isWeekly(this.style)) this.sealed.push({ game, week: this.thisWeek });
      else return;
      if (!isPlaying) return;
      if (isSealed) this.weeksPlayed.add(this.week);
      this.playing = this.playing.filter((each) => each !== game);
      this.isResting = true;
      if (isWeekly(this.style)) this.gather();
    });
  }

  private count(game: Game, file: string): void {
    const { content = '' } = game.ending ?? {};
    const botSeats = [0, 1, 2, 3].filter((seat) => content.includes(`${seatEmoji(seat)} **${words.people.bot}**`));
    this.totals.addGame(this.style, game.ledger.audit(file, botSeats), game.confirmed);
    this.sealed = this.sealed.filter((each) => each.game !== game);
    const messages = game.seating.channel.messages().filter(({ id }) => !this.audited.has(id));
    this.report(leftoversIn(messages).map((finding) => `game ${game.id}: ${finding}`));
    for (const { id } of messages) this.audited.add(id);
  }
}
