import { expect } from 'vitest';
import { actorOf, type Board, isEvent, type Move, playerAt, RULES } from '../../src/engine/index.js';
import { pathTo } from '../../src/interactions/moves/paths.js';
import { formatMove } from '../../src/notation/index.js';
import { controlsOf, type Message, type OptionValues, type User } from '../../src/playground/index.js';
import { readTap } from '../../src/views/components/control-id.js';
import { labelsOf, type TestTable } from './table.js';

type Control = ReturnType<typeof controlsOf>[number];

/** One use of a control. */
export interface Press {
  id: string;
  values?: string[];
}

/** Every button, and every entry of a menu, that can be used. */
export const pressesOf = (controls: readonly Control[]): Press[] =>
  controls
    .filter((control) => !control.disabled)
    .flatMap((control) =>
      control.type === 2
        ? [{ id: control.custom_id as string }]
        : control.options.map(({ value }) => ({ id: control.custom_id, values: [value] })),
    );

export const wordsOf = ({ id, values }: Press) => {
  const tap = readTap(id, values);
  return tap ? [tap.action, ...tap.args] : [];
};

/** The control that gets furthest toward a move, or else one that opens more of them. */
export function pressToward(view: Board, move: Move, controls: readonly Control[]): Press {
  // The notation leaves the actor's own pawn out, where the controls may ask for it.
  const own = RULES[move.verb].mayTake?.includes('pawn') && { pawn: actorOf(view, move.verb) };
  const path = pathTo(view, { ...own, ...move });
  const presses = pressesOf(controls);
  const several = controls.find((control) => control.type === 3 && control.min_values > 1);
  if (several) {
    const isWanted = (press: Press) => move.cards?.some((card) => card === wordsOf(press).at(-1));
    const picked = presses.filter(isWanted).flatMap(({ values = [] }) => values);
    return { id: several.custom_id as string, values: picked };
  }
  const leadsThere = ([action, ...args]: string[]) =>
    /^move!?$/.test(action ?? '') && args.every((word, index) => word === (path[index] ?? word));
  const drive = move.verb === 'drive' && !move.remove && ['route', move.pawn ?? view.active, move.city].join();
  const named = (words: string | false) => presses.find((press) => wordsOf(press).join() === words);
  const found =
    presses.filter((press) => leadsThere(wordsOf(press))).sort((a, b) => wordsOf(b).length - wordsOf(a).length)[0] ??
    named(drive) ??
    (isEvent(move.verb) || move.verb === 'return-sample' ? named('events') : (named('actions') ?? named('more')));
  if (!found) throw new Error(`No control leads to "${formatMove(move)}" among ${presses.map(wordsOf).join(' | ')}`);
  return found;
}

/** Makes a move with controls alone, starting from the board. Gives the number of taps. */
export async function tapMove(t: TestTable, move: Move) {
  const { view, counter } = await t.match();
  const user = t.users[actorOf(view, move.verb)] as User;
  let message = t.board;
  for (let taps = 1; taps < 10; taps += 1) {
    const { id, values } = pressToward(view, move, controlsOf(message));
    message = (await t.answer(values ? user.select(message, id, values) : user.click(message, id))) ?? message;
    if ((await t.match()).counter > counter) return taps;
  }
  throw new Error(`"${formatMove(move)}" was not played:\n${message.content}`);
}

/** A move as a slash command. */
export function commandFor(view: Board, move: Move): [string, OptionValues] {
  const { verb, city, colour, card, cards, pawn, to, from, pay } = move;
  const seat = pawn ?? to;
  const player = seat === undefined ? undefined : playerAt(view, seat).role;
  const given = (values: object) => Object.fromEntries(Object.entries(values).filter(([, value]) => value));
  if (isEvent(verb) || verb === 'order')
    return ['event', given({ card: verb, city, player, details: cards?.join(', ') ?? from })];
  if (verb === 'give' || verb === 'take') return ['share', given({ card, player })];
  if (verb === 'store') return ['ability', given({ details: card })];
  if (city) return ['move', given({ city, by: verb, pawn: player, card: pay })];
  return [verb, given({ colour, card, from, cards: cards?.join(', ') })];
}

/** The saved board, as the players see it. */
export const viewOf = async (t: TestTable) => (await t.match()).view;

export const playersOf = async (t: TestTable) => (await viewOf(t)).players;

const shownOf = ({ id, content, components }: Message) => ({ id, content, components });

/** Runs something that must be refused: in private, and with no change to the game or the channel. */
export async function refusal(t: TestTable, attempt: () => Promise<Message | undefined>) {
  const state = async () => [await t.match(), t.messages.map(shownOf), t.discord.pings.length];
  const before = await state();
  const reply = await attempt();
  expect(reply?.privateTo).toBeDefined();
  expect(await state()).toEqual(before);
  return (reply as Message).content;
}

/** The labels of a message's menu entries, without the colour's mark. */
export const entriesOf = (message: Message) => labelsOf(message).map((label) => label.replace(/^[^\p{L}]+/u, ''));

/** Uses a control that is no longer there, or never was. */
export const force = (t: TestTable, user: User, { id, values }: Press, message = t.board) =>
  t.answer(values ? user.select(message, id, values, { force: true }) : user.click(message, id, { force: true }));

/** The control with a label, to use later. */
export function pressFor(message: Message, label: string | RegExp): Press {
  const index = labelsOf(message).findIndex((text) => (typeof label === 'string' ? text === label : label.test(text)));
  const press = pressesOf(controlsOf(message))[index];
  if (!press) throw new Error(`No "${label}" among ${labelsOf(message).join(' | ')}`);
  return press;
}

export const suggested = async (t: TestTable, user: User, name: string, values: OptionValues) =>
  (await t.suggest(user, name, values)).map(({ value }) => value);
