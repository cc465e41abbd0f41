import { type CommandOption, command } from '../src/interactions/index.js';
import { ALL_SETTINGS, type AnySetting, settingsPanel, valueName, valuesOf } from '../src/views/index.js';

const optionFor = (name: AnySetting): CommandOption => ({
  type: 'text',
  choices: (words) => valuesOf(name).map((value) => ({ value, name: valueName({ words }, name, value) })),
});

export const settings = command({
  name: 'settings',
  options: Object.fromEntries(ALL_SETTINGS.map((name) => [name, optionFor(name)])) as Record<AnySetting, CommandOption>,
  run(context, input) {
    const given = ALL_SETTINGS.flatMap((name) =>
      valuesOf(name).flatMap((value) => (value === input.text(name) ? [[name, value]] : [])),
    );
    return given.length > 0
      ? { asks: { kind: 'settings', change: Object.fromEntries(given) } }
      : settingsPanel(context);
  },
});
