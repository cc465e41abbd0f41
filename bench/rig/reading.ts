// What a player can tell from a message.

import { controlsOf, type Interaction, type Menu, type Message, type User } from '../../src/playground/index.js';
import { readTap, type Tap } from '../../src/views/index.js';

/** A button, or one entry of a menu. */
export interface Offer extends Tap {
  readonly label: string;
  readonly message: Message;
  use(user: User): Interaction;
}

/** Where a menu wants several entries, each comes with those that follow it. */
function picksIn({ options, min_values: least }: Menu): { label: string; values: string[] }[] {
  const twice = [...options, ...options].map(({ value }) => value);
  return options.map(({ label }, first) => ({ label, values: twice.slice(first, first + Math.max(1, least)) }));
}

export function offersOn(message: Message): Offer[] {
  return controlsOf(message).flatMap((control) => {
    const id = control.custom_id ?? '';
    const entries =
      control.type === 2 ? [{ label: control.label ?? '', values: [] }] : control.type === 3 ? picksIn(control) : [];
    return entries.flatMap(({ label, values }) => {
      const tap = control.disabled ? null : readTap(id, values);
      // Forced, since the message may change or go between the look and the tap.
      const use = (user: User): Interaction =>
        values.length > 0
          ? user.select(message, id, values, { force: true })
          : user.click(message, id, { force: true });
      return tap ? [{ ...tap, label, message, use }] : [];
    });
  });
}

export const isBoard = (message: Message): boolean =>
  controlsOf(message).some(({ custom_id }) => custom_id?.endsWith('|position'));

/** A step to a neighbouring city, which spends no card. */
export const isStep = ({ action, args, label }: Offer): boolean =>
  action === 'route' && args.length === 2 && label.endsWith('· 1 action');

export const isEndTurn = ({ action, args }: Offer): boolean => action === 'move' && args[0] === 'end';

/** The last line names them, unless it is the player whom the first line mentions. */
export function awaitedOn({ content }: Message, users: readonly User[]): User[] {
  const names = /⏳ \*\*(.*?)\*\*/.exec(content)?.[1];
  return users.filter(({ id, name }) => (names ? names.includes(name) : content.includes(`<@${id}>`)));
}
