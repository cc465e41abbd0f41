import { type CommandOption, changePreferences, command, quietHoursIn, zoneIn } from '../src/interactions/index.js';
import { PREFERENCES, type Preference } from '../src/table/index.js';
import { suggestZones } from '../src/text/zones.js';
import { COMMON_ZONES, PREFERENCE_NAMES, preferenceName, zoneLabel } from '../src/views/index.js';

const optionFor = (name: Preference): CommandOption => ({
  type: 'text',
  choices: (words) => PREFERENCES[name].map((value) => ({ value, name: preferenceName(words, name, value) })),
});

export const preferences = command({
  name: 'preferences',
  worksInDm: true,
  options: {
    zone: {
      type: 'text',
      suggest({ room }, typed) {
        const zones = typed ? suggestZones(typed, COMMON_ZONES.length) : COMMON_ZONES;
        return zones.map((value) => ({ value, name: zoneLabel(value, room.world.now) }));
      },
    },
    quiet: { type: 'text' },
    ...(Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, optionFor(name)])) as Record<
      Preference,
      CommandOption
    >),
  },
  run(context, input) {
    const [zone, quiet] = [input.text('zone'), input.text('quiet')];
    const chosen = PREFERENCE_NAMES.flatMap((name) =>
      PREFERENCES[name].flatMap((value) => (value === input.text(name) ? [[name, value]] : [])),
    );
    return changePreferences(context, {
      ...Object.fromEntries(chosen),
      ...(zone && { zone: zoneIn(context, zone) }),
      ...(quiet && { quiet: quietHoursIn(context, quiet) }),
    });
  },
});
