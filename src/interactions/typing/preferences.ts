import { MAX_QUIET_HOURS, type QuietHours } from '../../table/index.js';
import { clockTime, isOff, isPossibleSpan, readQuietHours } from '../../text/times.js';
import { findZone } from '../../text/zones.js';
import { quote, type ViewContext } from '../../views/index.js';
import { unclear } from './names.js';

export function zoneIn({ words: { typing } }: ViewContext, typed: string): string {
  const found = findZone(typed);
  if ('value' in found) return found.value;
  const names = found.candidates.map((zone) => quote(zone.replaceAll('_', ' ')));
  return unclear(typing[found.isAmbiguous ? 'ambiguous' : 'unknownZone'](quote(typed), names));
}

const spanText = ({ from, to }: QuietHours): string => `${clockTime(from)}–${clockTime(to)}`;

export function quietHoursIn({ words }: ViewContext, typed: string): QuietHours | null {
  if (isOff(typed)) return null;
  const spans = readQuietHours(typed);
  const [only = unclear(words.me.badHours(quote(typed))), other] = spans;
  if (other) unclear(words.typing.ambiguous(quote(typed), spans.map(spanText)));
  return isPossibleSpan(only) ? only : unclear(words.me.longHours(spanText(only), MAX_QUIET_HOURS));
}
