import { MAX_QUIET_HOURS, PREFERENCES, type Preferences, type QuietHours, quietMinutes } from '../../table/index.js';
import { clockTime, fold, LANGUAGES, readQuietHours, readZone, ZONE_NAMES } from '../../text/index.js';
import { COMMON_ZONES, PREFERENCE_NAMES, preferencesPanel, quote } from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import type { Intent } from '../intent.js';
import { resolve, Unclear } from '../typing/names.js';
import { forged, type Handler, oneOf } from './arguments.js';

export const changePreferences = (context: InteractionContext, change: Partial<Preferences>): Intent =>
  Object.keys(change).length > 0 ? { prefers: change } : preferencesPanel(context, context.preferences);

export const pickPreference: Handler = (context, { args: [name, value] }) => {
  if (name === undefined) return changePreferences(context, {});
  if (name === 'zone') return changePreferences(context, { zone: oneOf(value, COMMON_ZONES) });
  const preference = oneOf(name, PREFERENCE_NAMES);
  return changePreferences(context, { [preference]: oneOf(value, PREFERENCES[preference]) });
};

export const zoneIn = (context: InteractionContext, typed: string): string =>
  readZone(typed) ?? resolve(context, typed, ZONE_NAMES, quote);

export function quietHoursIn({ words }: InteractionContext, typed: string): QuietHours | null {
  if (Object.values(LANGUAGES).some(({ typing }) => typing.off.includes(fold(typed)))) return null;
  const hours = readQuietHours(typed);
  if (!hours) throw new Unclear(words.me.badHours(quote(typed)));
  if (quietMinutes(hours) <= MAX_QUIET_HOURS * 60) return hours;
  throw new Unclear(words.me.longHours(`${clockTime(hours.from)}–${clockTime(hours.to)}`, MAX_QUIET_HOURS));
}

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
