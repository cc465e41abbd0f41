import type { Thinker } from '../../advisor/index.js';
import { apply, deal, publicView, seatsOf, waitingFor } from '../../engine/index.js';
import { WEEKLY_RULES, type WeeklyScore, weeklyScoreOf } from '../../table/index.js';

/**
 * The bot's score in both seats. It sees the public view only, and asks one question at a time, so that live games get
 * their answers in between. Null if it is stopped.
 */
export async function playPar(
  seed: string,
  thinker: Pick<Thinker, 'advise'>,
  isStopped: () => boolean,
): Promise<WeeklyScore | null> {
  let { game } = deal({ ...WEEKLY_RULES, seed });
  for (let waiting = waitingFor(game); waiting; waiting = waitingFor(game)) {
    if (isStopped()) return null;
    const { seat } = waiting;
    const willing = seatsOf(game).filter((other) => other !== seat);
    const { moves } = await thinker.advise({ view: publicView(game), seat, willing }, { owner: 'par', isLive: false });
    for (const move of moves.length > 0 ? moves : [{ verb: 'continue' } as const]) {
      const result = apply(game, move);
      if (!result.ok) throw new Error(`The bot's move was refused: ${result.refusal.rule}`);
      game = result.game;
    }
  }
  return weeklyScoreOf(game);
}
