import type { Work } from '../../host/index.js';
import type { Painter, Picture } from '../../render/index.js';
import type { PostRow } from '../../store/index.js';
import type { PostContent } from '../../views/index.js';
import { isInTime, painted } from '../pictures.js';
import { digest } from './digest.js';

/** Names the pictures that a message should have. A replay follows from its last scene. */
export const subjectOf = ({ scene, frames }: PostContent): string => digest(frames ? [scene, frames.length] : scene);

export interface Painting {
  readonly subject: string;
  /** Null until the board is drawn. */
  pictures: Picture[] | null;
  isFinished: boolean;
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
    if (!scene) return { subject, pictures: [], isFinished: true };
    const known = this.paintings.get(id);
    if (known?.subject === subject) return { ...known };
    if (known && !known.isFinished) return { subject, pictures: null, isFinished: false };

    const painting = { channelId, subject, pictures: null as Picture[] | null, isFinished: false };
    this.paintings.set(id, painting);
    let isLate = false;
    const board = this.work.run('A picture', async () => {
      painting.pictures = await painted(this.work, () => this.painter.paint(scene));
      painting.isFinished = !frames;
      if (isLate) this.onLate(channelId);
    });
    if (frames) {
      void this.work.run('A replay', async () => {
        await board;
        const replay = await painted(this.work, () => this.painter.animate(frames));
        painting.pictures = [...(painting.pictures ?? []), ...replay];
        painting.isFinished = true;
        if (isLate) this.onLate(channelId);
      });
    }
    await isInTime(board);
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
