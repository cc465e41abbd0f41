import {
  playsCampaign,
  RULE_SETTINGS,
  SETTING_NAMES,
  SETTINGS,
  type Setting,
  type Settings,
} from '../../table/index.js';
import { LANGUAGES } from '../../text/index.js';
import { type ControlStamp, controlId, encode } from '../components/control-id.js';
import type { Row } from '../components/controls.js';
import { menu } from '../components/controls.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';

export type AnySetting = Setting | 'language';

export const ALL_SETTINGS: readonly AnySetting[] = [...SETTING_NAMES, 'language'];

export const valuesOf = (name: AnySetting): readonly string[] =>
  name === 'language' ? Object.keys(LANGUAGES) : SETTINGS[name];

export function valueName({ words }: Pick<ViewContext, 'words'>, name: AnySetting, value: string): string {
  const names: Readonly<Record<string, string>> =
    name === 'language'
      ? Object.fromEntries(Object.entries(LANGUAGES).map(([code, { language }]) => [code, language]))
      : words.values[name];
  return names[value] ?? value;
}

const noteOn = ({ words }: ViewContext, name: AnySetting, value: string): string | undefined =>
  name === 'language' ? undefined : (words.valueNotes[name] as Readonly<Record<string, string>>)[value];

/** "Consent: ask (They ask first)". A value's name alone does not say what it does. */
export function settingText(context: ViewContext, name: AnySetting): string {
  const value = context.room.settings[name];
  const note = noteOn(context, name, value);
  return `${context.words.settings.names[name]}: ${valueName(context, name, value)}${note ? ` (${note})` : ''}`;
}

export function settingRow(context: ViewContext, stamp: ControlStamp | null, name: AnySetting): Row {
  const title = context.words.settings.names[name];
  const entries = valuesOf(name).map((value) => ({
    value,
    label: `${title}: ${valueName(context, name, value)}`,
    note: noteOn(context, name, value),
    isChosen: context.room.settings[name] === value,
  }));
  return menu(controlId(stamp, ['set', name]), title, entries);
}

const isRule = (name: AnySetting): boolean => name !== 'language' && RULE_SETTINGS.includes(name);

/** Menus that offer each possible change in one tap. */
export function changeRows(
  context: ViewContext,
  settings: Settings,
  action: 'set' | 'setup',
  isLocked: boolean,
): Row[] {
  const { words } = context;
  const changes = (ofRules: boolean, place: string, prompt: string): Row =>
    menu(
      controlId(null, [action], place),
      prompt,
      ALL_SETTINGS.filter((name) => isRule(name) === ofRules).flatMap((name) =>
        valuesOf(name)
          .filter((value) => value !== settings[name])
          .map((value) => ({
            value: encode([name, value]),
            label: `${words.settings.names[name]}: ${valueName(context, name, value)}`,
            note: noteOn(context, name, value),
          })),
      ),
    );
  const table = changes(false, 'table', words.settings.changeTable);
  return isLocked ? [table] : [changes(true, 'rules', words.settings.changeRules), table];
}

/** Every setting as it stands. */
export function settingsPanel(context: ViewContext): Reply {
  const { room, words } = context;
  const isCampaign = playsCampaign(room);
  const isLocked = isCampaign || (room.current?.phase === 'play' && !room.current.ending);
  const linesFor = (name: AnySetting): (string | undefined)[] => {
    const value = room.settings[name];
    const lock = isLocked && isRule(name) ? ' 🔒' : '';
    // A note helps to choose, which is over for a locked rule.
    const note = lock ? undefined : noteOn(context, name, value);
    return [`${words.settings.names[name]}: ${valueName(context, name, value)}${lock}`, note && `-# ${note}`];
  };
  return {
    content: lines(
      `**${words.settings.title}**`,
      isCampaign && `${words.campaign.ownRules} 🔒`,
      ...ALL_SETTINGS.filter((name) => !(isCampaign && isRule(name))).flatMap(linesFor),
      !isCampaign && room.campaign && room.campaign.progress.stage !== 'over' && `-# ${words.campaign.casualRules}`,
    ),
    rows: changeRows(context, room.settings, 'set', isLocked),
  };
}
