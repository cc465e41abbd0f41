import type { Message } from './model.js';

/** What each person's client still shows as picked in a message's menus. Any update of the message clears it. */
export class Picks {
  private readonly kept = new WeakMap<Message, Map<string, readonly string[]>>();

  keep(message: Message, userId: string, customId: string, values: readonly string[]): void {
    this.kept.set(message, (this.kept.get(message) ?? new Map()).set(`${userId} ${customId}`, values));
  }

  of(message: Message, userId: string, customId: string): readonly string[] | undefined {
    return this.kept.get(message)?.get(`${userId} ${customId}`);
  }

  clear(message: Message): void {
    this.kept.delete(message);
  }
}
