import { LEVELS, type Rate, type ServerStats, type Standing, type Stats } from '../../table/index.js';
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

function rateLines({ words }: ViewContext, { byLevel, byRole }: Pick<ServerStats, 'byLevel' | 'byRole'>): string[] {
  const told = ({ wins, games }: Rate): string => words.stats.rate(words.percent(wins / games), games);
  const levels = [...byLevel]
    .sort(([a], [b]) => LEVELS[a].points - LEVELS[b].points)
    .map(([level, rate]) => `${words.values.level[level]} ${told(rate)}`);
  const roles = [...byRole]
    .sort(
      ([one, a], [other, b]) => b.wins / b.games - a.wins / a.games || b.games - a.games || one.localeCompare(other),
    )
    .map(([role, rate]) => `${words.roles[role]} ${told(rate)}`);
  return levels.length > 0 ? [words.stats.byLevel(levels), words.stats.byRole(roles)] : [];
}

function serverLines(context: ViewContext, server: ServerStats): string[] {
  const { stats } = context.words;
  const table = (title: string, leaders: readonly Standing[]): string[] => [
    `**${title}**`,
    ...(leaders.length > 0 ? leaderboard(context, leaders) : [stats.noWin]),
  ];
  if (server.byLevel.size === 0) return [];
  return [
    ...table(stats.month, server.month),
    ...table(stats.allTime, server.allTime),
    `**${stats.server}**`,
    ...rateLines(context, server).map((line) => `-# ${line}`),
  ];
}

export function statsPanel(context: ViewContext, name: string, stats: Stats, server: ServerStats): Reply {
  const { words } = context;
  const { ranked, assisted, streak, bestStreak } = stats;
  return {
    content: lines(
      `**${asText(name)}**`,
      ranked.games > 0 ? words.stats.score(ranked) : words.stats.none,
      ranked.games > 0 && words.stats.streak(streak, bestStreak),
      ...rateLines(context, stats),
      assisted.games > 0 && words.stats.assisted(words.stats.score(assisted)),
      ...serverLines(context, server),
    ),
  };
}
