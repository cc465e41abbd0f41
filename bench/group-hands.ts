import { isDeepStrictEqual } from 'node:util';
import { pickRemovals, type Route, rehearse, routes } from '../src/advisor/index.js';
import {
  actorOf,
  type Colour,
  isEvent,
  isTravel,
  type Move,
  type PublicView,
  playerAt,
  RULES,
} from '../src/engine/index.js';
import { pathTo } from '../src/interactions/moves/paths.js';
import { type Channel, controlsOf, type Interaction, type Message, type User } from '../src/playground/index.js';
import { readTap } from '../src/views/components/control-id.js';
import { type Arrival, arrivalsOf, repeatedTreats, THEN } from '../src/views/moves/arrivals.js';
import type { TestTable } from '../test/support/table.js';

type Words = readonly string[];

interface Tap {
  /** How many of the deed's words it gives. */
  readonly length: number;
  readonly taps: number;
  make(): Interaction;
}

/** A menu is opened first, and one with several picks is also closed. */
const tapsOnMenu = (picks: number): number => (picks > 1 ? picks + 2 : 2);

const startsWith = (words: Words, start: Words): boolean => start.every((word, index) => words[index] === word);

function wordsOf(id = '', values: Words = []): Words {
  const tap = readTap(id, values);
  // Confirming is the same deed again.
  return tap ? [tap.action.replace('!', ''), ...tap.args] : ['?'];
}

const isStartOf = (moves: readonly Move[], { view, moves: own }: Arrival): boolean =>
  own.length <= moves.length &&
  isDeepStrictEqual(rehearse(view, own).facts, rehearse(view, moves.slice(0, own.length)).facts);

/** The answers to Mobile Hospital's questions along a route: as `wanted` has them, or else the first colour. */
function removalsOn(view: PublicView, route: Route, wanted: readonly Move[], picked: Colour[] = []): Colour[] {
  const open = pickRemovals(view, route.moves, picked);
  if ('moves' in open) return picked;
  const isWanted = (colour: Colour): boolean =>
    wanted.some(({ city, remove }) => city === open.city && remove === colour);
  return removalsOn(view, route, wanted, [...picked, open.colours.find(isWanted) ?? (open.colours[0] as Colour)]);
}

/** Finds the taps that make a move, as someone who knows the controls would. */
export class Hands {
  constructor(
    private readonly table: TestTable,
    private readonly channel: Channel,
    private readonly user: User,
    /** Told of each interaction, with the taps that it takes. */
    private readonly count: (taps: number) => unknown,
  ) {}

  private get board(): Message {
    const isBoard = (message: Message): boolean =>
      controlsOf(message).some((it) => wordsOf(it.custom_id)[0] === 'position');
    return this.channel.messages().findLast(isBoard) as Message;
  }

  async type(name: string, values: Record<string, string | boolean>): Promise<Message> {
    await this.count(0);
    return this.table.command(this.user, name, values, this.channel);
  }

  /** Taps towards a deed until the bot asks no more. `detours` open the panels that may hold it, the nearest first. */
  async reach(action: Words, ...detours: Words[]): Promise<void> {
    const untried = [...detours];
    for (let message: Message | undefined = this.board, taps = 0; message; taps += 1) {
      const shown: Message = message;
      let tap = this.toward(shown, action);
      const isLast = tap?.length === action.length;
      for (const [index, detour] of tap ? [] : untried.entries()) {
        tap = this.toward(shown, detour, detour.length);
        if (!tap) continue;
        untried.length = index;
        break;
      }
      if (!tap || taps > 12) throw new Error(`No way to "${action.join(' ')}" from:\n${shown.content}`);
      await this.count(tap.taps);
      message = (await this.table.answer(tap.make())) ?? (shown.privateTo ? shown : undefined);
      const asksAgain =
        message && controlsOf(message).some(({ custom_id }) => readTap(custom_id ?? '')?.action.endsWith('!'));
      if (isLast && !asksAgain) return;
    }
  }

  /** One choice under My next turn. For discards, the two cards that the menu puts first. */
  async prepare(choice: Words): Promise<void> {
    // A stand-in's turn may come due between two taps, and end the game.
    const isOver = async (): Promise<boolean> => !!(await this.table.match(this.channel)).ending;
    const open = async (from: Message, action: Words): Promise<Message> => {
      if (await isOver()) return from;
      this.count();
      return (await this.table.answer(this.toward(from, action, action.length)?.make() as Interaction)) ?? from;
    };
    const panel = await open(await open(this.board, ['more']), ['prepare']);
    if (choice[0] !== 'discard') return void (await open(panel, ['prepare', ...choice]));
    if (await isOver()) return;
    const [menu] = controlsOf(panel).flatMap((control) => (control.type === 3 ? [control] : []));
    // That turn may also have spent the cards, so that none needs naming.
    if (!menu) return;
    const cards = menu.options.slice(0, 2).map(({ value }) => value);
    this.count();
    await this.table.answer(this.user.select(panel, menu.custom_id, cards));
  }

  /** The control that makes the most of a deed. */
  private toward(message: Message, action: Words, least = 1): Tap | undefined {
    const { user } = this;
    const taps = controlsOf(message).flatMap((control) => {
      const id = control.custom_id as string;
      if (control.disabled) return [];
      if (control.type === 2) return [{ words: wordsOf(id), taps: 1, make: () => user.click(message, id) }];
      const values = control.options.map(({ value }) => value);
      const valueFor = (word: string): string => values.find((value) => wordsOf(id, [value]).at(-1) === word) ?? '?';
      const picks =
        control.min_values > 1 ? [action.slice(-control.min_values).map(valueFor)] : values.map((value) => [value]);
      return picks.map((pick) => ({
        words: wordsOf(id, pick),
        taps: tapsOnMenu(pick.length),
        make: () => user.select(message, id, pick),
      }));
    });
    return taps
      .filter(({ words }) => words.length >= least && words.length <= action.length && startsWith(action, words))
      .map(({ words, taps, make }) => ({ length: words.length, taps, make }))
      .sort((a, b) => b.length - a.length || a.taps - b.taps)[0];
  }

  private isOffered(action: Words): boolean {
    return this.toward(this.board, action, action.length) !== undefined;
  }

  /** Makes the first of the moves, or as many as one trip covers, and says how many that was. */
  async play(view: PublicView, moves: readonly Move[]): Promise<number> {
    const [first] = moves as [Move];
    const pawn = first.pawn ?? view.active;
    const end = moves.findIndex((move) => !isTravel(move.verb) || (move.pawn ?? view.active) !== pawn);
    const known = end === 0 ? [] : routes(view, pawn);
    for (let legs = end < 0 ? moves.length : end; legs > 0; legs -= 1) {
      const { facts } = rehearse(view, moves.slice(0, legs));
      const cards = facts.flatMap((fact) => (fact.kind === 'moved' && fact.spent) || []).join();
      const route = known.find(({ city, spent }) => city === moves[legs - 1]?.city && (spent ?? '') === cards);
      if (!route || route.moves.length > legs) continue;
      const place = [String(pawn), route.city];
      const way = route.flight ? [route.flight.by, route.flight.card] : [];
      const action = ['route', ...place, ...way];
      const arrival = arrivalsOf(view, route)
        .filter((each) => pawn === view.active && isStartOf(moves.slice(legs), each))
        .findLast(({ key }) => this.isOffered([...action, THEN, ...key]));
      if (arrival) {
        await this.reach([...action, THEN, ...arrival.key]);
        return legs + arrival.moves.length;
      }
      await this.reach(
        [...action, ...removalsOn(view, route, moves)],
        ['travel', ...place],
        ['travel', String(pawn)],
        ['travel'],
      );
      return legs;
    }
    const treats = repeatedTreats(view).find(
      (each) => isStartOf(moves, each) && this.isOffered(['treat', ...each.key]),
    );
    if (treats) {
      await this.reach(['treat', ...treats.key]);
      return treats.moves.length;
    }
    // The controls name a cure's cards in the order of the hand.
    const { hand } = playerAt(view, actorOf(view, first.verb, first));
    const isSet = first.verb !== 'order' && first.cards?.every((card) => hand.some((held) => held === card));
    const cards = isSet ? hand.filter((card) => first.cards?.includes(card)) : first.cards;
    // The Dispatcher is asked which pawn, even where the bot's move leaves that unsaid.
    const isAskedWhich = isTravel(first.verb) && RULES[first.verb].mayTake?.includes('pawn');
    const action = ['move', ...pathTo(view, { ...first, ...(cards && { cards }), ...(isAskedWhich && { pawn }) })];
    await (isEvent(first.verb) ? this.reach(action, ['events']) : this.reach(action, ['actions'], ['more']));
    return 1;
  }
}
