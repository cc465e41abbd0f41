import type { Standing, Stats } from '../../table/index.js';
import { lines, type Reply } from '../reply.js';
import { asText, type Voice } from '../voice.js';

export function statsPanel({ words }: Voice, name: string, stats: Stats, leaders: readonly Standing[]): Reply {
  const { ranked, assisted, byLevel, byRole, streak, bestStreak } = stats;
  const levels = [...byLevel].map(([level, { wins, games }]) => `${words.values.level[level]} ${wins}/${games}`);
  const roles = [...byRole].map(([role, { wins, games }]) => `${words.roles[role]} ${wins}/${games}`);
  return {
    content: lines(
      `**${asText(name)}**`,
      ranked.games > 0 ? words.stats.score(ranked) : words.stats.none,
      ranked.games > 0 && words.stats.streak(streak, bestStreak),
      levels.length > 0 && words.stats.byLevel(levels),
      roles.length > 0 && words.stats.byRole(roles),
      assisted.games > 0 && words.stats.assisted(words.stats.score(assisted)),
      leaders.length > 0 && `**${words.stats.leaders}**`,
      ...leaders.map(
        (leader, index) =>
          `${index + 1}\\. ${words.stats.leader(asText(leader.name ?? words.people.nameless), leader.points, leader.wins)}`,
      ),
    ),
  };
}
