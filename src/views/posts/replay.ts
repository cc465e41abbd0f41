import type { FinishedTurn } from '../../table/index.js';
import { mention } from '../components/names.js';
import { lines } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { factsOf } from '../story/story.js';
import type { PostContent } from './content.js';
import { toldOfEnd } from './end.js';
import { awake } from './turn.js';

/** A message of its own, since Discord crops two pictures to fit side by side. */
export function replayPost(context: MatchViewContext, turns: readonly FinishedTurn[]): PostContent {
  const { words, language, settings } = context;
  const { theme } = settings;
  // A mention in a silent message leaves a badge for the morning, and wakes nobody.
  const sleepers = toldOfEnd(context).filter((person) => awake(context, [person]).length === 0);
  const names = sleepers.map((person) => mention(context, person)).join(' ');
  return {
    content: lines(names && `${names} ${words.end.sleptThrough}`, `-# ${words.end.replay}`),
    frames: turns.map((turn) => ({ view: turn.view, language, theme, changes: turn.number > 0 ? factsOf(turn) : [] })),
    isSilent: true,
    isFinal: true,
  };
}
