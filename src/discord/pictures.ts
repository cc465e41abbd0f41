import pTimeout from 'p-timeout';
import type { Work } from '../host/index.js';
import type { Picture } from '../render/index.js';

/** After this long the text and the controls go ahead, and the picture follows. */
const PICTURE_PATIENCE = 750;

/** Whether a picture is ready before the text has to go ahead without it. */
export const isInTime = (painting: Promise<unknown>): Promise<boolean> =>
  pTimeout(
    painting.then(() => true),
    { milliseconds: PICTURE_PATIENCE, fallback: () => false },
  );

/** None if it cannot be drawn: the message then stands as text. */
export async function painted({ log }: Work, paint: () => Promise<Picture>): Promise<Picture[]> {
  try {
    return [await paint()];
  } catch (error) {
    log.error({ error }, 'A picture could not be drawn');
    return [];
  }
}
