import { MIN_PLAYERS, maxPlayers, rolesOf } from '../../engine/index.js';
import { BOT, isSeated, LOBBY_LIFE, type Lobby, SETTING_NAMES, SETTINGS, weekEnd } from '../../table/index.js';
import { briefingLines, monthPost } from '../campaign/posts.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, menu } from '../components/controls.js';
import { nameOf, roleAt, when } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { MatchViewContext, ViewContext } from '../context.js';
import { settingRow, settingText } from '../panels/settings.js';
import { weeklyLobbyPost } from '../weekly/posts.js';
import { closingWish } from './closing.js';
import type { PostContent } from './content.js';

export function lobbyPost(context: ViewContext, lobby: Lobby): PostContent {
  if (lobby.isCampaign && context.room.campaign) return monthPost(context, context.room.campaign, lobby);
  if (lobby.week !== undefined) return weeklyLobbyPost(context, lobby, lobby.week);
  const { words, room } = context;
  const { settings } = room;
  const stamp = { gameId: lobby.id };
  const most = maxPlayers(settings.edition);
  const hasRoom = lobby.seats.length < most;
  const seats = lobby.seats.map(
    ({ person, role }, seat) => `${seat + 1}\\. ${nameOf(context, person)}${role ? ` · ${words.roles[role]}` : ''}`,
  );
  // The two menus show their own values.
  const changed = SETTING_NAMES.filter(
    (name) => !['level', 'pace'].includes(name) && settings[name] !== SETTINGS[name][0],
  );
  const roles = rolesOf(settings.edition).map((role) => ({
    value: role,
    label: words.roles[role],
    note: words.roleLines[role],
  }));
  const picks = {
    least: 0,
    most: Math.max(...lobby.seats.map(({ person }) => lobby.seats.filter((seat) => seat.person === person).length)),
  };
  const closing = closingWish(context, lobby);
  return {
    content: lines(
      `**${words.lobby.title(lobby.seats.length, most)}**`,
      ...seats,
      changed.map((name) => settingText(context, name)).join(' · '),
      closing?.line,
      `-# ${words.lobby.next(lobby.seats.length >= MIN_PLAYERS, when(lobby.openedAt + LOBBY_LIFE))}`,
    ),
    rows: [
      settingRow(context, stamp, 'level'),
      settingRow(context, stamp, 'pace'),
      ...(settings.roles === 'pick' ? [menu(controlId(stamp, ['roles']), words.lobby.pickRole, roles, picks)] : []),
      ...buttonRows(
        button(controlId(null, ['help']), words.buttons.howToPlay),
        button(controlId(stamp, ['settings']), words.buttons.settings),
        button(controlId(stamp, ['bot', 'add', lobby.seats.length]), words.buttons.addBot, 'plain', hasRoom),
        isSeated(lobby, BOT) &&
          button(controlId(stamp, ['bot', 'remove', lobby.seats.length]), words.buttons.removeBot),
      ),
      ...buttonRows(
        button(controlId(stamp, ['join']), words.buttons.join, 'primary', hasRoom),
        button(controlId(stamp, ['leave']), words.buttons.leave),
        button(controlId(stamp, ['start']), words.buttons.start, 'good'),
        closing?.agree,
      ),
    ],
  };
}

export function startedLobbyPost(context: MatchViewContext): PostContent {
  const { match, words } = context;
  const seats = match.seats.map(({ person }, seat) => `${nameOf(context, person)} (${roleAt(context, seat)})`);
  const { campaign } = context.room;
  if (match.setup.campaign && campaign)
    return { content: lines(...briefingLines(context, campaign), seats.join(', ')), isFinal: true };
  const { level, week } = match.setup;
  const due = week !== undefined && `-# ${words.weekly.begun(when(weekEnd(week)))}`;
  return { content: lines(words.lobby.started(words.values.level[level], seats), due), isFinal: true };
}

/** Start with a single seat offers a second one. */
export function secondSeatOffer({ words }: ViewContext, lobby: Lobby): Reply {
  const id = (fill: string): string => controlId({ gameId: lobby.id }, ['start', fill]);
  return {
    content: words.lobby.alone,
    rows: buttonRows(
      button(id('self'), words.buttons.playBoth, 'primary'),
      button(id('bot'), words.buttons.playWithBot, 'primary'),
    ),
  };
}
