import { defaultSettings, MAX_OPEN_LOBBIES, MAX_ROLE_PINGS_AN_HOUR, type ServerSetup } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { channelPicker, rolePicker } from '../components/pickers.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { ALL_SETTINGS, changeRows, valueName } from '../panels/settings.js';

/** `serverLanguage` is that of a new table if nobody chooses another. `problems` are what a manager should mend. */
export function setupPanel(
  context: ViewContext,
  { home, role, defaults }: ServerSetup,
  serverLanguage: string,
  problems: readonly string[],
): Reply {
  const { setup, settings: named } = context.words;
  const usual = defaultSettings(serverLanguage);
  const settings = { ...usual, ...defaults };
  const shown = ALL_SETTINGS.filter((name) => ['level', 'pace'].includes(name) || settings[name] !== usual[name]);
  return {
    content: lines(
      `**${setup.title}**`,
      setup.home(home && `<#${home}>`),
      `-# ${setup.homeNote}`,
      setup.role(role && `<@&${role}>`),
      `-# ${setup.limits(MAX_ROLE_PINGS_AN_HOUR, MAX_OPEN_LOBBIES)}`,
      setup.defaults(
        shown.map((name) => `${named.names[name]} ${valueName(context, name, settings[name])}`).join(' · '),
      ),
      ...problems.map((problem) => `⚠️ ${problem}`),
    ),
    rows: [
      channelPicker(controlId(null, ['setup', 'home']), setup.pickHome, home),
      rolePicker(controlId(null, ['setup', 'role']), setup.pickRole, role),
      ...changeRows(context, settings, 'setup', false),
    ],
  };
}
