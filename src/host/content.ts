import { readFileSync } from 'node:fs';
import { type Content, parseContent } from '../campaign/index.js';

let content: Content | undefined;

/** The campaign that ships with the bot, read when it is first needed. */
export function campaignContent(): Content {
  content ??= parseContent(
    JSON.parse(readFileSync(new URL(import.meta.resolve('#assets/campaign/thaw.json')), 'utf8')),
  );
  return content;
}
