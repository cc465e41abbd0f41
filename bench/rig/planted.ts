import type { Host } from '../../src/host/index.js';

/** Bugs to put into the bot, to show that the soak notices them. */
const BUGS = {
  /** Now and then a turn's end is confirmed and never written. */
  lose({ store: { tables } }: Host): void {
    const commit = tables.commit.bind(tables);
    let count = 0;
    tables.commit = async (change) => {
      if (!change.outcome.facts.some(({ kind }) => kind === 'drew') || ++count % 4 > 0) await commit(change);
    };
  },
  /** Now and then a move is played a second time, if the rules allow it. */
  twice(host: Host): void {
    const submit = host.submit.bind(host);
    let count = 0;
    host.submit = async (channel, submission) => {
      const answer = await submit(channel, submission);
      if (submission.asks.kind === 'play' && ++count % 3 === 0)
        await submit(channel, { ...submission, interactionId: `again${count}`, stamp: undefined });
      return answer;
    };
  },
  /** A send is not recorded until it has worked. */
  resend({ store: { outbox } }: Host): void {
    const note = outbox.note.bind(outbox);
    outbox.note = async (post, progress) => (progress.nonce ? post : note(post, progress));
  },
};

export type Planted = keyof typeof BUGS;

export const PLANTED = Object.keys(BUGS) as Planted[];

export const plant = (name: Planted, host: Host): void => BUGS[name](host);
