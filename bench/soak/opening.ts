import type { Dice } from '../../src/engine/index.js';
import { type Channel, controlsOf, type Message, type User } from '../../src/playground/index.js';
import { pick } from '../../test/support/random-player.js';
import { type Offer, offersOn } from '../rig/reading.js';
import { command, type Deed, tap } from './deed.js';
import { gameOn } from './game.js';
import { isWeekly, type Style } from './styles.js';

export interface Company {
  readonly style: Style;
  readonly dice: Dice;
  /** Where they ask for a game. */
  readonly home: Channel;
  readonly users: readonly User[];
  /** Those that they can all see, oldest first. */
  readonly channels: readonly Channel[];
}

const offerOn = (message: Message, action: Offer['action'], first?: string): Offer | undefined =>
  offersOn(message).find((offer) => offer.action === action && offer.args[0] === first);

/** A lobby, or a campaign's choices or decision. */
const isPreparing = (message: Message): boolean =>
  offersOn(message).some(({ action }) => ['leave', 'choose', 'accept', 'side'].includes(action));

/** Picks in a menu of users or channels. */
export function pickIn(message: Message, words: string, id: string): Pick<Offer, 'message' | 'use'> | undefined {
  const picker = controlsOf(message).find(({ type, custom_id }) => type > 3 && custom_id?.endsWith(`|${words}`));
  return picker && { message, use: (user) => user.select(message, picker.custom_id ?? '', [id], { force: true }) };
}

/** Takes a party from one game to the next: the command, the lobby, and whatever a campaign asks. */
export class Opening {
  /** How often they have asked for a game. */
  asked = 0;
  private steps = 0;
  private next: (() => Deed) | null = null;
  private settingsFor = '';

  constructor(private readonly company: Company) {}

  act(): Deed {
    const { next } = this;
    const { users, channels, home, dice } = this.company;
    const user = users[this.steps++ % users.length] as User;
    this.next = null;
    if (next) return next();
    const channel = channels.findLast((each) => each.messages().some(isPreparing));
    const lobby = channel?.messages().findLast(isPreparing);
    // What has happened unseen is brought down by /board.
    if (dice.below(lobby ? 10 : 3) === 0) return command(user, channel ?? channels.at(-1) ?? home, 'board');
    return (channel && lobby && this.prepare(user, channel, lobby)) ?? this.open();
  }

  private open(): Deed {
    const { style, home, users } = this.company;
    const [first, friend] = users as [User, User?];
    const [name, values] = style.opens;
    this.asked += 1;
    return command(first, home, name, values, (answer) => {
      if (!answer || !isWeekly(style)) return;
      const attempt = friend ? pickIn(answer, 'attempt', friend.id) : offerOn(answer, 'attempt');
      if (attempt) this.next = () => tap(first, attempt);
    });
  }

  private prepare(user: User, channel: Channel, lobby: Message): Deed | undefined {
    const { style, users, home, dice } = this.company;
    const join = offerOn(lobby, 'join');
    const isListed = ({ id, name }: User): boolean => lobby.content.includes(name) || lobby.content.includes(id);
    const joiner = isWeekly(style) ? users.at(-1) : users.find((each) => !isListed(each));
    if (join && joiner) {
      const cards = home.messages().flatMap((message) => offerOn(message, 'enter', channel.id) ?? []);
      return tap(joiner, pick(dice, [join, ...cards]));
    }
    if (style.settings && this.settingsFor !== gameOn(lobby)) {
      this.settingsFor = gameOn(lobby);
      return command(user, channel, 'settings', style.settings);
    }
    const offers = offersOn(lobby);
    const hasBot = offers.some(({ action, args }) => action === 'bot' && args[0] === 'remove');
    const offer =
      offerOn(lobby, 'resume') ??
      (style.addsBot && !hasBot ? offerOn(lobby, 'bot', 'add') : undefined) ??
      offerOn(lobby, 'choose') ??
      offers.find(({ action }) => ['accept', 'start', 'side'].includes(action));
    return offer && this.choose(user, offer);
  }

  /** Answers one question after another, for as long as the private message asks any. */
  private choose(user: User, offer: Offer): Deed {
    return tap(user, offer, (answer) => {
      const options = answer
        ? offersOn(answer).filter(({ action, args }) => action === 'side!' || (action === 'choose' && args.length > 1))
        : [];
      if (options.length > 0) this.next = () => this.choose(user, pick(this.company.dice, options));
    });
  }
}
