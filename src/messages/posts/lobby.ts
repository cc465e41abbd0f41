import { MIN_PLAYERS, maxPlayers, rolesOf } from '../../engine/index.js';
import { BOT, isSeated, LOBBY_LIFE, type Lobby, SETTING_NAMES, SETTINGS } from '../../table/index.js';
import { briefingLines, monthPost } from '../campaign/posts.js';
import { controlId } from '../control.js';
import { settingRow, settingText } from '../panels/settings.js';
import { button, buttonRows, lines, menu, type Reply } from '../reply.js';
import { type MatchVoice, nameOf, roleAt, type Voice, when } from '../voice.js';
import type { Drawn } from './drawn.js';

export function lobbyPost(voice: Voice, lobby: Lobby): Drawn {
  if (lobby.isCampaign && voice.room.season) return monthPost(voice, voice.room.season, lobby);
  const { words, room } = voice;
  const { settings } = room;
  const mark = { round: lobby.id };
  const most = maxPlayers(settings.edition);
  const hasRoom = lobby.seats.length < most;
  const seats = lobby.seats.map(
    ({ person, role }, seat) => `${seat + 1}\\. ${nameOf(voice, person)}${role ? ` · ${words.roles[role]}` : ''}`,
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
  return {
    content: lines(
      `**${words.lobby.title(lobby.seats.length, most)}**`,
      ...seats,
      changed.map((name) => settingText(voice, name)).join(' · '),
      `-# ${words.lobby.next(lobby.seats.length >= MIN_PLAYERS, when(lobby.openedAt + LOBBY_LIFE))}`,
    ),
    rows: [
      settingRow(voice, mark, 'level'),
      settingRow(voice, mark, 'pace'),
      ...(settings.roles === 'pick' ? [menu(controlId(mark, ['roles']), words.lobby.pickRole, roles, picks)] : []),
      ...buttonRows(
        button(controlId(null, ['help']), words.buttons.howToPlay),
        button(controlId(mark, ['settings']), words.buttons.settings),
        button(controlId(mark, ['bot', 'add', lobby.seats.length]), words.buttons.addBot, 'plain', hasRoom),
        isSeated(lobby, BOT) && button(controlId(mark, ['bot', 'remove', lobby.seats.length]), words.buttons.removeBot),
      ),
      ...buttonRows(
        button(controlId(mark, ['join']), words.buttons.join, 'primary', hasRoom),
        button(controlId(mark, ['leave']), words.buttons.leave),
        button(controlId(mark, ['start']), words.buttons.start, 'good'),
      ),
    ],
  };
}

export function startedLobbyPost(voice: MatchVoice): Drawn {
  const { match, words } = voice;
  const seats = match.chairs.map(({ person }, seat) => `${nameOf(voice, person)} (${roleAt(voice, seat)})`);
  const { season } = voice.room;
  if (match.campaign && season)
    return { content: lines(...briefingLines(voice, season), seats.join(', ')), isFinal: true };
  return { content: words.lobby.started(words.values.level[match.level], seats), isFinal: true };
}

/** Start with a single seat offers a second one. */
export function secondSeatOffer({ words }: Voice, lobby: Lobby): Reply {
  const id = (fill: string): string => controlId({ round: lobby.id }, ['start', fill]);
  return {
    content: words.lobby.alone,
    rows: buttonRows(
      button(id('self'), words.buttons.playBoth, 'primary'),
      button(id('bot'), words.buttons.playWithBot, 'primary'),
    ),
  };
}
