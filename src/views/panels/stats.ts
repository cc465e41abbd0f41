import { LEVELS, type Standing, type Stats } from '../../table/index.js';
import { asText } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';

/** Equal points share a place. */
function leaderboard({ words, language }: ViewContext, leaders: readonly Standing[]): string[] {
  return leaders
    .map((leader) => ({ ...leader, name: leader.name ?? words.people.nameless }))
    .sort((a, b) => b.points - a.points || a.name.localeCompare(b.name, language))
    .map(({ name, points, wins }, _, all) => {
      const place = all.findIndex((other) => other.points === points) + 1;
      return `${place}\\. ${words.stats.leader(asText(name), points, wins)}`;
    });
}

export function statsPanel(context: ViewContext, name: string, stats: Stats, leaders: readonly Standing[]): Reply {
  const { words } = context;
  const { ranked, assisted, byLevel, byRole, streak, bestStreak } = stats;
  const levels = [...byLevel]
    .sort(([a], [b]) => LEVELS[a].points - LEVELS[b].points)
    .map(([level, { wins, games }]) => `${words.values.level[level]} ${wins}/${games}`);
  const roles = [...byRole]
    .sort(([, a], [, b]) => b.wins - a.wins || b.games - a.games)
    .map(([role, { wins, games }]) => `${words.roles[role]} ${wins}/${games}`);
  return {
    content: lines(
      `**${asText(name)}**`,
      ranked.games > 0 ? words.stats.score(ranked) : words.stats.none,
      ranked.games > 0 && words.stats.streak(streak, bestStreak),
      levels.length > 0 && words.stats.byLevel(levels),
      roles.length > 0 && words.stats.byRole(roles),
      assisted.games > 0 && words.stats.assisted(words.stats.score(assisted)),
      leaders.length > 0 && `**${words.stats.leaders}**`,
      ...leaderboard(context, leaders),
    ),
  };
}
