import type { Work } from '../../host/index.js';
import type { Painter, Picture } from '../../render/index.js';
import type { PostRow } from '../../store/index.js';
import type { PostContent } from '../../views/index.js';
import { isInTime, painted } from '../pictures.js';
import { digest } from './digest.js';

/** Names the picture that a message should have. A replay follows from its last scene. */
export const subjectOf = ({ scene, frames }: PostContent): string =>
  digest(frames ? [frames.at(-1), frames.length] : scene);

export interface Painting {
  readonly subject: string;
  /** Null until it is drawn. There is at most one, since Discord crops two to fit side by side. */
  pictures: Picture[] | null;
}

/**
 * Has the pictures of posts painted, one painting a post at a time, so that a slow painter skips the boards that nobody
 * will see. Nothing waits long for it: what is finished late is announced, and kept until it has been shown.
 */
export class PictureCache {
  private readonly paintings = new Map<number, Painting & { readonly channelId: string }>();

  constructor(
    private readonly painter: Painter,
    private readonly work: Work,
    private readonly onLate: (channelId: string) => void,
  ) {}

  /** What there is so far. */
  async picturesFor({ id, channelId }: PostRow, drawn: PostContent): Promise<Painting> {
    const { scene, frames } = drawn;
    const subject = subjectOf(drawn);
    const { painter } = this;
    const paint = frames
      ? () => painter.animate(frames)
      : scene && (() => painter.paint(scene, { owner: channelId, isLive: true }));
    if (!paint) return { subject, pictures: [] };
    const known = this.paintings.get(id);
    if (known?.subject === subject) return { ...known };
    if (known && !known.pictures) return { subject, pictures: null };

    const painting = { channelId, subject, pictures: null as Picture[] | null };
    this.paintings.set(id, painting);
    let isLate = false;
    const done = this.work.run('A picture', async () => {
      painting.pictures = await painted(this.work, paint);
      if (isLate) this.onLate(channelId);
    });
    // A replay takes seconds, which the messages behind it should not spend waiting.
    if (!frames) await isInTime(done);
    isLate = true;
    return { ...painting };
  }

  release({ id }: PostRow): void {
    this.paintings.delete(id);
  }

  releaseAll(channelId: string): void {
    for (const [id, painting] of this.paintings) if (painting.channelId === channelId) this.paintings.delete(id);
  }
}
