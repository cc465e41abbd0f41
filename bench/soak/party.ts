import type { Dice } from '../../src/engine/index.js';
import type { Channel, Interaction, Message, OptionValues, StandIn, User } from '../../src/playground/index.js';
import { pick } from '../../test/support/random-player.js';
import { awaitedOn, isBoard, isEndTurn, isStep, type Offer, offersOn } from '../rig/reading.js';
import { type Attempt, Ledger, movesShownOn } from './ledger.js';

const NAMES = ['Ann', 'Bob', 'Cyd'];
const RECEIPT = /^[\w ()]+: (treated|drew) /m;

/** An interaction, and what to make of its private answer once the bot is at rest. */
export interface Deed {
  readonly interaction: Interaction;
  conclude(): void;
}

export interface Totals {
  games: number;
  moves: number;
  /** Typed moves whose receipt arrived. */
  confirmed: number;
  readonly findings: string[];
}

const isEnding = (message: Message): boolean => offersOn(message).some(({ action }) => action === 'rematch');
const gameOn = (message: Message): string => offersOn(message).find(({ stamp }) => stamp)?.stamp?.gameId ?? '';

/** Some people in a channel who play one game after another at random, going only by what they see there. */
export class Party {
  readonly parent: Channel;
  readonly channel: Channel;
  readonly users: User[];
  /** Whether the bot has been shut out or a message deleted, after which a board may be behind until someone plays. */
  isDisturbed = false;
  private readonly ledgers = new Map<string, Ledger>();
  /** The messages of earlier games. They stay, since the bot would post one again that it had not yet found. */
  private readonly audited = new Set<string>();
  private game = '';
  private joined = 0;
  /** A private "are you sure?". */
  private question: { offer: Offer; user: User } | null = null;

  constructor(
    discord: StandIn,
    private readonly dice: Dice,
    private readonly totals: Totals,
    /** Someone alone plays two seats, so that even the end of a turn could count twice. */
    people: number,
  ) {
    this.parent = discord.addChannel('games', { guild: discord.addGuild() });
    this.channel = dice.below(3) === 0 ? discord.addThread(this.parent) : this.parent;
    this.users = NAMES.slice(0, people).map((name) => discord.addUser(name));
  }

  get board(): Message | undefined {
    const latest = this.channel.messages().findLast((message) => isBoard(message) || isEnding(message));
    return latest && isBoard(latest) && !this.ledgers.get(gameOn(latest))?.isAudited ? latest : undefined;
  }

  get isBetweenGames(): boolean {
    return this.ledgers.get(this.game)?.isAudited ?? false;
  }

  /** Call it with every message that is posted or edited. */
  see(message: Message): void {
    if (!isBoard(message)) return;
    const game = gameOn(message);
    if (!this.ledgers.has(game)) this.game = game;
    const ledger = this.ledgers.get(game) ?? new Ledger();
    this.ledgers.set(game, ledger);
    ledger.see(message);
    this.report(ledger.findings.splice(0));
  }

  act(): Deed {
    const { board, question } = this;
    const ending = this.channel.messages().findLast(isEnding);
    this.question = null;
    if (question) return this.tap(question.user, question.offer);
    if (ending && gameOn(ending) === this.game && !this.isBetweenGames) return this.audit();
    if (board) return this.play(board);
    if (this.game && !this.isBetweenGames) return this.command('board');
    // A game that has started unseen is brought down by /board.
    const step = this.joined++ % (this.users.length + 2);
    const joiner = this.users[step];
    return joiner
      ? this.command('join', this.users.length === 1 ? { seats: 2 } : {}, joiner)
      : this.command(step === this.users.length ? 'start' : 'board');
  }

  /** With no fault at work, the board must show every move that the export holds. */
  checkBoard(): Deed {
    const shown = (): number | undefined => this.board && movesShownOn(this.board);
    const before = this.isDisturbed ? undefined : shown();
    this.isDisturbed = false;
    return this.withExport((file) => {
      const { length } = JSON.parse(file).moves;
      const behind = [before, shown()].find((moves) => moves !== undefined && moves !== length);
      if (behind !== undefined) this.report([`the board shows move ${behind} of ${length}`]);
    });
  }

  private report(findings: readonly string[]): void {
    this.totals.findings.push(...findings.map((finding) => `Game ${this.game}: ${finding}`));
  }

  private play(board: Message): Deed {
    const { dice } = this;
    const awaited = awaitedOn(board, this.users);
    const user = pick(dice, awaited.length > 0 ? awaited : this.users);
    const offers = offersOn(board);
    const steps = offers.filter(isStep);
    const treats = offers.filter(({ args }) => args[0] === 'treat');
    const answers = offers.filter(
      ({ action, args }) => action === 'resume' || action === 'pass' || (action === 'move' && args[0] === 'discard'),
    );
    const step = steps.length > 0 && pick(dice, steps);
    if (step && dice.below(12) === 0)
      return this.command('propose', { plan: `drive ${step.args[1]}` }, pick(dice, this.users));
    const choices = [...answers, ...treats, ...(step ? [step, step] : []), ...offers.filter(isEndTurn)];
    if (choices.length === 0 || dice.below(40) === 0) return this.command('board');
    const offer = pick(dice, choices);
    const isTyped = offer !== step && !answers.includes(offer) && dice.below(3) > 0;
    return isTyped ? this.type(user, offer) : this.tap(user, offer);
  }

  /** A tap that works gets no answer but the board, so it never counts as confirmed. */
  private tap(user: User, offer: Offer): Deed {
    const interaction = offer.use(user);
    const what = offer.action.startsWith('route') ? offer.args[1] : offer.action.startsWith('move') && offer.args[0];
    return {
      interaction,
      conclude: () => {
        const [reply] = interaction.replies;
        const confirm = reply && offersOn(reply).find(({ action }) => action.endsWith('!'));
        if (confirm) this.question = { offer: confirm, user };
        if (what && !reply) this.note({ what, isConfirmed: false, after: offer.stamp?.counter });
      },
    };
  }

  /** A typed move has no stamp to make it stale, so only the interaction's id keeps it from counting twice. */
  private type(user: User, { args: [what = '', colour] }: Offer): Deed {
    const { interaction } = this.command(what, colour ? { colour } : {}, user);
    return {
      interaction,
      conclude: () => {
        const said = interaction.replies[0]?.content ?? '';
        if (!said.includes('nothing was saved')) this.note({ what, isConfirmed: RECEIPT.test(said), after: undefined });
      },
    };
  }

  private note(attempt: Attempt): void {
    if (attempt.isConfirmed) this.totals.confirmed += 1;
    this.ledgers.get(this.game)?.attempts.push(attempt);
  }

  private command(name: string, values: OptionValues = {}, user = pick(this.dice, this.users)): Deed {
    return { interaction: user.command(this.channel, name, values), conclude: () => {} };
  }

  private withExport(use: (file: string) => void): Deed {
    const { interaction } = this.command('export');
    return {
      interaction,
      conclude() {
        const file = interaction.replies[0]?.attachments[0];
        if (file) use(file.bytes.toString());
      },
    };
  }

  private audit(): Deed {
    return this.withExport((file) => {
      const ledger = this.ledgers.get(this.game) as Ledger;
      this.totals.moves += ledger.audit(file);
      this.totals.games += 1;
      this.report([...ledger.findings.splice(0), ...this.leftovers()]);
      this.joined = 0;
      for (const { id } of this.channel.messages()) this.audited.add(id);
    });
  }

  /** Each turn and the ending are told once, and no old board is left lying. */
  private leftovers(): string[] {
    const messages = this.channel.messages().filter(({ id }) => !this.audited.has(id));
    const titles = messages.flatMap(({ content }) => /^(\*\*Turn \d+\*\*|## )/.exec(content)?.[0] ?? []);
    const doubles = titles.filter((title, index) => titles.indexOf(title) < index);
    return [
      ...doubles.map((title) => `"${title}" was posted twice`),
      ...(messages.some(isBoard) ? ['a board is left in the channel after the end'] : []),
    ];
  }
}
