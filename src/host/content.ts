import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Content, parseContent } from '../campaign/index.js';
import { parseJson } from '../notation/index.js';

let content: Content | undefined;

/** The campaign that ships with the bot, read when it is first needed. */
export function campaignContent(): Content {
  content ??= parseContent(
    parseJson(legacyHookDecode(readFileSync(new URL(import.meta.resolve('#assets/campaign/thaw.json'))))),
  );
  return content;
}
