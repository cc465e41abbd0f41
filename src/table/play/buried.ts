import { type Change, runningMatch } from '../change.js';
import { openPosts, readPostKey, turnPost } from '../posts.js';
import type { Table } from '../table.js';
import { repostBoard } from '../time/waits.js';

/** Two proposals with their pictures fill a phone's screen. */
const MOST_BELOW = 2;

/**
 * Moves the board down when the bot's own messages have buried it: before a third is posted under it, and when the last
 * of them closes and leaves no controls at the bottom of the channel.
 */
export function keepBoardInReach(before: Table, change: Change): void {
  const match = runningMatch(change)?.match;
  if (!match) return;
  const [was, open] = [openPosts(before.current), openPosts(match)];
  // These are a line long, and go again.
  const added = open.filter(
    (key) => !was.includes(key) && !['turn', 'call', 'next', 'wish'].includes(readPostKey(key).kind),
  );
  const below = was.includes(turnPost(match)) ? match.thisTurn.postsBelow : [];
  const all = [...below, ...added];
  const isBuried = below.length > 0 && (all.length > MOST_BELOW || !all.some((key) => open.includes(key)));
  // During a window or a choice, the controls that matter are on its call.
  const isMoved = isBuried && match.pending.wait.kind === 'turn' && !match.clock.pause;
  if (isMoved) repostBoard(match);
  match.thisTurn.postsBelow = isMoved ? added : all;
}
