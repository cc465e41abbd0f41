import type { OpenMatch, Room } from '../table/index.js';
import { LANGUAGES, type Language, languageOf, type Words } from '../text/index.js';

/** A table, and the language to speak of it in. */
export interface ViewContext {
  readonly room: Room;
  readonly language: Language;
  readonly words: Words;
}

/** A voice for a table that has a game. It also serves as that game's `Sitting`. */
export interface MatchViewContext extends ViewContext {
  readonly match: OpenMatch;
  readonly settings: Room['settings'];
}

/** The channel gets the table's language, and a private reply the reader's own, if there is one for their locale. */
export function viewContextOf(room: Room, locale?: string): ViewContext {
  const language = languageOf(locale) ?? languageOf(room.settings.language) ?? 'en';
  return { room, language, words: LANGUAGES[language] };
}

export const withMatch = <V extends ViewContext>(context: V, match: OpenMatch): V & MatchViewContext => ({
  ...context,
  match,
  settings: context.room.settings,
});
