import type { Work } from '../host/index.js';
import type { Picture } from '../render/index.js';

/** After this long the text and the controls go ahead, and the picture follows. */
export const PICTURE_PATIENCE = 750;

/** Whether the promise settles within so many real milliseconds. */
export function isInTime(promise: Promise<unknown>, patience: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timeout = setTimeout(resolve, patience, false);
    const finish = (): void => {
      clearTimeout(timeout);
      resolve(true);
    };
    promise.then(finish, finish);
  });
}

/** None if it cannot be drawn: the message then stands as text. */
export async function painted({ log }: Work, paint: () => Promise<Picture>): Promise<Picture[]> {
  try {
    return [await paint()];
  } catch (error) {
    log.error({ error }, 'A picture could not be drawn');
    return [];
  }
}
