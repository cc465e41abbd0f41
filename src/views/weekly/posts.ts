import { isSealed, type Lobby, peopleAt, weekEnd, weeklyScoreOf } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { nameOf, when } from '../components/names.js';
import { lines } from '../components/reply.js';
import type { MatchViewContext, ViewContext } from '../context.js';
import type { PostContent } from '../posts/content.js';
import { invitedTo } from '../threads/invitation.js';
import { weekTitle } from './standings.js';

export function weeklyLobbyPost(context: ViewContext, lobby: Lobby, week: number): PostContent {
  const { words } = context;
  const { mentions, ping } = invitedTo(context, lobby);
  const stamp = { gameId: lobby.id };
  return {
    content: lines(
      `**${weekTitle(words, week)}**`,
      words.weekly.waiting(nameOf(context, peopleAt(lobby)[0] ?? null), mentions.join(' ')),
      `-# ${words.weekly.begun(when(weekEnd(week)))}`,
    ),
    rows: buttonRows(
      button(controlId(stamp, ['join']), words.buttons.join, 'primary'),
      button(controlId(stamp, ['leave']), words.buttons.cancel),
    ),
    ping,
  };
}

/** What the last message says in place of the seed, or beside it. */
export function weeklyNote({ match, words, room }: MatchViewContext): string | null {
  const { week } = match.setup;
  if (week !== undefined && isSealed(match, room.world.now)) return words.weekly.sealed(when(weekEnd(week)));
  return week !== undefined && match.standing === 'unscored' ? words.weekly.late : null;
}

/** Counts only. Which colours were cured, or when the outbreaks came, would tell of the cards. */
export function sharedResult(context: MatchViewContext): string {
  const { match, words } = context;
  const score = weeklyScoreOf(match.view);
  const team = [...new Set(match.seats.map(({ person, lastHolder }) => nameOf(context, person ?? lastHolder)))];
  return lines(
    `🏆 **${weekTitle(words, match.setup.week ?? 0)}**`,
    `${words.list(team)}: ${words.weekly.score(score)}`,
    ['💊'.repeat(score.cures), '💥'.repeat(score.outbreaks)].join(' ').trim(),
  );
}

export const sharePost = (context: MatchViewContext): PostContent => ({
  content: sharedResult(context),
  rows: buttonRows(button(controlId(null, ['weekly']), context.words.weekly.play)),
  isSilent: true,
  isFinal: true,
  isOptional: true,
});
