// What a player can tell from a message.

import { controlsOf, type Interaction, type Message, type User } from '../../src/playground/index.js';
import { readTap, type Tap } from '../../src/views/index.js';

/** A button, or one entry of a menu. */
export interface Offer extends Tap {
  readonly label: string;
  use(user: User): Interaction;
}

export function offersOn(message: Message): Offer[] {
  return controlsOf(message).flatMap((control) => {
    const id = control.custom_id ?? '';
    const entries =
      control.type === 2 ? [{ label: control.label ?? '', value: null }] : control.type === 3 ? control.options : [];
    return entries.flatMap(({ label, value }) => {
      const tap = control.disabled ? null : readTap(id, value === null ? [] : [value]);
      // Forced, since the message may change or go between the look and the tap.
      const use = (user: User): Interaction =>
        value === null ? user.click(message, id, { force: true }) : user.select(message, id, [value], { force: true });
      return tap ? [{ ...tap, label, use }] : [];
    });
  });
}

export const isBoard = (message: Message): boolean =>
  controlsOf(message).some(({ custom_id }) => custom_id?.endsWith('|position'));

/** A step to a neighbouring city, which spends no card. */
export const isStep = ({ action, args, label }: Offer): boolean =>
  action === 'route' && args.length === 2 && label.endsWith('· 1 action');

export const isEndTurn = ({ action, args }: Offer): boolean => action === 'move' && args[0] === 'end';

export function awaitedOn({ content }: Message, users: readonly User[]): User[] {
  const names = /⏳ \*\*(.*?)\*\*/.exec(content)?.[1] ?? '';
  return users.filter(({ name }) => names.includes(name));
}
