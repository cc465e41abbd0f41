import { RULE_SETTINGS, SETTING_NAMES, SETTINGS, type Setting } from '../../table/index.js';
import { LANGUAGES } from '../../text/index.js';
import { controlId, encode, type Mark } from '../control.js';
import { lines, menu, type Reply, type Row } from '../reply.js';
import type { Voice } from '../voice.js';

export type AnySetting = Setting | 'language';

export const ALL_SETTINGS: readonly AnySetting[] = [...SETTING_NAMES, 'language'];

export const valuesOf = (name: AnySetting): readonly string[] =>
  name === 'language' ? Object.keys(LANGUAGES) : SETTINGS[name];

export function valueName({ words }: Pick<Voice, 'words'>, name: AnySetting, value: string): string {
  const names: Readonly<Record<string, string>> =
    name === 'language'
      ? Object.fromEntries(Object.entries(LANGUAGES).map(([code, { language }]) => [code, language]))
      : words.values[name];
  return names[value] ?? value;
}

export const settingText = (voice: Voice, name: AnySetting): string =>
  `${voice.words.settings.names[name]}: ${valueName(voice, name, voice.room.settings[name])}`;

const noteOn = ({ words }: Voice, name: AnySetting, value: string): string | undefined =>
  name === 'language' ? undefined : (words.valueNotes[name] as Readonly<Record<string, string>>)[value];

export function settingRow(voice: Voice, mark: Mark | null, name: AnySetting): Row {
  const title = voice.words.settings.names[name];
  const entries = valuesOf(name).map((value) => ({
    value,
    label: `${title}: ${valueName(voice, name, value)}`,
    note: noteOn(voice, name, value),
    isChosen: voice.room.settings[name] === value,
  }));
  return menu(controlId(mark, ['set', name]), title, entries);
}

/** Every setting as it stands, and menus that offer each possible change in one tap. */
export function settingsPanel(voice: Voice): Reply {
  const { room, words } = voice;
  const isLocked = room.round?.phase === 'play' && !room.round.ending;
  const isRule = (name: AnySetting): boolean => name !== 'language' && RULE_SETTINGS.includes(name);
  const changes = (names: readonly AnySetting[], place: string, prompt: string): Row =>
    menu(
      controlId(null, ['set'], place),
      prompt,
      names.flatMap((name) =>
        valuesOf(name)
          .filter((value) => value !== room.settings[name])
          .map((value) => ({
            value: encode([name, value]),
            label: `${words.settings.names[name]}: ${valueName(voice, name, value)}`,
            note: noteOn(voice, name, value),
          })),
      ),
    );
  return {
    content: lines(
      `**${words.settings.title}**`,
      ...ALL_SETTINGS.map((name) => `${settingText(voice, name)}${isLocked && isRule(name) ? ' 🔒' : ''}`),
    ),
    rows: [
      ...(isLocked ? [] : [changes(ALL_SETTINGS.filter(isRule), 'rules', words.settings.changeRules)]),
      changes(
        ALL_SETTINGS.filter((name) => !isRule(name)),
        'table',
        words.settings.changeTable,
      ),
    ],
  };
}
