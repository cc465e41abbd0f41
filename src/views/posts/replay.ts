import type { FinishedTurn } from '../../table/index.js';
import type { MatchViewContext } from '../context.js';
import { factsOf } from '../story/story.js';
import type { PostContent } from './content.js';

/** A message of its own, since Discord crops two pictures to fit side by side. */
export const replayPost = (
  { words, language, settings: { theme } }: MatchViewContext,
  turns: readonly FinishedTurn[],
): PostContent => ({
  content: `-# ${words.end.replay}`,
  frames: turns.map((turn) => ({ view: turn.view, language, theme, changes: turn.number > 0 ? factsOf(turn) : [] })),
  isSilent: true,
  isFinal: true,
});
