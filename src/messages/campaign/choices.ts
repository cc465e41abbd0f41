import type { Sheet, SheetOption, SheetQuestion } from '../../campaign/index.js';
import { storyLanguage } from '../../campaign/index.js';
import { campaignLobby, decidesAt, deny, openSheet, type Season } from '../../table/index.js';
import { controlId, encode } from '../control.js';
import {
  button,
  buttonRows,
  fit,
  type Line,
  lines,
  MAX_OPTIONS,
  menu,
  type Reply,
  type Row,
  ranked,
} from '../reply.js';
import { pickRows } from '../steps.js';
import { asText, nameOf, plainName, type Voice, when } from '../voice.js';

// The group's choices between games. The sheet is generic, so nothing here knows one kind of choice from another.

/** A dot separates the words of a control. */
const wordOf = ({ id }: SheetQuestion): string => id.replaceAll('.', '_');

export function questionTitle(voice: Voice, { kind, subject: { seat, role, colour, slot } }: SheetQuestion): string {
  const { words, room } = voice;
  const seats = campaignLobby(room)?.seats ?? [];
  const person = seat === undefined ? null : (seats[seat]?.person ?? null);
  const player = `${plainName(voice, person)}${seats.filter((each) => each.person === person).length > 1 ? ` (${(seat ?? 0) + 1})` : ''}`;
  return words.campaign.questions[kind](
    role ? words.roles[role] : colour ? words.colours[colour] : slot ? String(slot) : player,
  );
}

function describe({ words, language }: Voice, option: SheetOption): { label: string; note?: string | undefined } {
  const { role, name, event, city, scar, upgrade, colour, level, improvement, title, text } = option;
  if (role) return { label: name ? `${name} (${words.roles[role]})` : words.roles[role], note: words.roleLines[role] };
  if (event) return { label: words.verbs[event], note: words.eventLines[event] };
  if (scar) return { label: words.scars[scar], note: words.scarLines[scar] };
  if (upgrade) return { label: words.upgrades[upgrade], note: words.upgradeLines[upgrade] };
  if (colour) return { label: words.colours[colour], note: words.positiveMutations[level as 1] };
  if (improvement) return { label: words.campaign.kinds[improvement], note: words.campaign.kindLines[improvement] };
  return city
    ? { label: words.cities[city] }
    : { label: title?.[storyLanguage(language)] ?? option.value, note: text?.[storyLanguage(language)] ?? '' };
}

function answerText(voice: Voice, { options, answer }: SheetQuestion): string | null {
  const labels =
    options?.filter(({ value }) => answer.includes(value)).map((option) => describe(voice, option).label) ?? answer;
  return labels.length > 0 ? labels.join(', ') : null;
}

export function sheetLines(voice: Voice, { council, recess }: Season, sheet: Sheet): Line[] {
  const { words, room } = voice;
  const { campaign } = words;
  const line = (question: SheetQuestion): Line[] => {
    const answer = answerText(voice, question);
    const title = asText(questionTitle(voice, question));
    if (answer) return ranked(7, `${title}: **${asText(answer)}**`);
    return question.options
      ? ranked(9, `❔ ${title}: ${campaign.open}`)
      : ranked(1, `-# ${title}: ${campaign.unnamed}`);
  };
  const accepted = council.accepted.map((person) => nameOf(voice, person));
  const state =
    council.since === null
      ? campaign.waiting(sheet.isComplete)
      : campaign.accepted(accepted, when(decidesAt(room, room.world, council.since)));
  const pause = recess?.pause && `⏸️ ${words.waiting.paused[recess.pause.why](when(recess.pause.since))}`;
  return [...sheet.questions.flatMap(line), ...ranked(9, pause || `-# ${state}`)];
}

export function sheetRows(voice: Voice, { council, recess }: Season, sheet: Sheet): Row[] {
  const { campaign } = voice.words;
  const entries = sheet.questions
    .filter(({ options }) => options)
    .map((question) => ({
      value: wordOf(question),
      label: questionTitle(voice, question),
      note: answerText(voice, question) ?? `❔ ${campaign.open}`,
    }));
  const label = sheet.stage === 'before' ? campaign.acceptAndStart : campaign.accept;
  return [
    ...(entries.length > 0 ? [menu(controlId(null, ['choose']), campaign.change, entries)] : []),
    ...buttonRows(
      button(controlId(null, ['accept', council.version]), label, 'good', sheet.isComplete),
      !!recess?.pause && button(controlId(null, ['resume']), voice.words.buttons.resume),
    ),
  ];
}

export function questionPanel(voice: Voice, id: string): Reply {
  const { room, words } = voice;
  const question = openSheet(room, room.world)?.questions.find((each) => each.id === id);
  if (!question?.options) deny('no-such-choice');
  const { options, least, most, answer, isPermanent } = question;
  const title = questionTitle(voice, question);
  const picks = options.map((option) => ({
    ...describe(voice, option),
    option: option.city ?? 0,
    value: encode([option.value]),
    isChosen: most > 1 && answer.includes(option.value),
  }));
  const deed = ['choose', wordOf(question)] as const;
  return {
    content: lines(`**${asText(title)}**`, isPermanent && `-# ${words.campaign.permanent}`),
    rows:
      picks.length > MAX_OPTIONS
        ? pickRows(voice, null, deed, title, picks)
        : [menu(controlId(null, deed), title, picks, { least, most })],
  };
}

/** After an answer: the next detail that it opened, or else the whole sheet. Other people's characters are left to them. */
export function choicesPanel(voice: Voice): Reply {
  const { room, words } = voice;
  const sheet = openSheet(room, room.world);
  if (!sheet || !room.season) return { content: words.receipts.choose };
  const next = sheet.questions.find(({ kind, answer, least }) => answer.length < least && kind !== 'character');
  if (next) return questionPanel(voice, next.id);
  return {
    content: fit(sheetLines(voice, room.season, sheet)),
    rows: sheetRows(voice, room.season, sheet),
  };
}

export const nameQuestions = ({ room }: Voice): SheetQuestion[] =>
  openSheet(room, room.world)?.questions.filter(({ options }) => !options) ?? [];
