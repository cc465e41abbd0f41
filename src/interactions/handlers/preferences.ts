import { PREFERENCES, type Preferences } from '../../table/index.js';
import { COMMON_ZONES, PREFERENCE_NAMES, preferencesPanel } from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import type { Intent } from '../intent.js';
import { Unclear } from '../typing/names.js';
import { quietHoursIn, zoneIn } from '../typing/preferences.js';
import { forged, type Handler, oneOf } from './arguments.js';

export const changePreferences = (context: InteractionContext, change: Partial<Preferences>): Intent =>
  Object.keys(change).length > 0 ? { prefers: change } : preferencesPanel(context, context.preferences);

export const pickPreference: Handler = (context, { args: [name, value] }) => {
  if (name === undefined) return changePreferences(context, {});
  if (name === 'zone') return changePreferences(context, { zone: oneOf(value, COMMON_ZONES) });
  const preference = oneOf(name, PREFERENCE_NAMES);
  return changePreferences(context, { [preference]: oneOf(value, PREFERENCES[preference]) });
};

/** The modal opens filled in, so a field that comes back empty was cleared. */
export const setHours: Handler = (context, _tap, { zone = forged(), quiet = forged() }) => {
  try {
    return {
      prefers: { zone: zone ? zoneIn(context, zone) : null, quiet: quiet ? quietHoursIn(context, quiet) : null },
    };
  } catch (error) {
    // The answer takes the panel's place, and the button for a second try must stay.
    if (error instanceof Unclear) return preferencesPanel(context, context.preferences, error.message);
    throw error;
  }
};
