import type { Sheet, SheetOption, SheetQuestion } from '../../campaign/index.js';
import { inLanguage } from '../../campaign/index.js';
import { BOT, campaignLobby, decidesAt, deny, openSheet, type PersonKey, type Season } from '../../table/index.js';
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

// The group's choices between games.

/** A dot separates the words of a control. */
const wordOf = ({ id }: SheetQuestion): string => id.replaceAll('.', '_');

export function questionTitle(
  voice: Voice,
  { kind, subject: { seat, role, colour, slot } }: Pick<SheetQuestion, 'kind' | 'subject'>,
): string {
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
    : { label: title ? inLanguage(title, language) : option.value, note: text ? inLanguage(text, language) : '' };
}

function answerText(voice: Voice, { options, answer }: SheetQuestion): string | null {
  const labels =
    options?.filter(({ value }) => answer.includes(value)).map((option) => describe(voice, option).label) ?? answer;
  return labels.length > 0 ? labels.join(', ') : null;
}

const isOpen = ({ answer, least }: SheetQuestion): boolean => answer.length < least;

/** The questions that belong on one line: an upgrade with its details, or any other by itself. */
function topicsOf({ questions }: Sheet): SheetQuestion[][] {
  const topics: SheetQuestion[][] = [];
  for (const question of questions.filter(({ options }) => options)) {
    const last = topics.at(-1);
    if (last?.[0]?.kind === 'upgrade-kind' && question.kind !== 'upgrade-kind') last.push(question);
    else topics.push([question]);
  }
  return topics;
}

/** Those who accept a choice have not seen the menu that explained it. */
const EXPLAINED: readonly SheetQuestion['kind'][] = [
  'win-bonus',
  'scar',
  'unfunded-event',
  'character-upgrade',
  'positive-mutation',
];

function topicLines(voice: Voice, topic: readonly SheetQuestion[]): Line[] {
  const { campaign } = voice.words;
  const [first] = topic;
  if (!first) return [];
  const answers = topic.map((question) => {
    const answer = answerText(voice, question);
    const told = answer && question.kind === 'replaced-upgrade' ? campaign.inPlaceOf(answer) : answer;
    return told ? `**${asText(told)}**` : campaign.open;
  });
  const notes = topic
    .filter(({ kind }) => EXPLAINED.includes(kind))
    .flatMap(({ options, answer }) => options?.filter(({ value }) => answer.includes(value)) ?? [])
    .map((option) => `-# ${describe(voice, option).note}`);
  const text = `${asText(questionTitle(voice, first))}: ${answers.join(' · ')}`;
  return [...(topic.some(isOpen) ? ranked(9, `❔ ${text}`) : ranked(7, text)), ...ranked(4, ...notes)];
}

function nameLines(voice: Voice, { questions }: Sheet): Line[] {
  const { words } = voice;
  const names = questions.filter(({ options }) => !options);
  const unnamed = names
    .filter(({ answer }) => answer.length === 0)
    .flatMap(({ subject: { role, colour } }) =>
      role ? words.roles[role] : colour ? words.legacy.disease(colour) : [],
    );
  return [
    ...names.flatMap(({ answer: [name], ...question }) =>
      ranked(7, name && `${asText(questionTitle(voice, question))}: **${asText(name)}**`),
    ),
    ...ranked(1, unnamed.length > 0 && `-# ${words.campaign.unnamed(unnamed)}`),
  ];
}

export function sheetLines(voice: Voice, { council, recess }: Season, sheet: Sheet): Line[] {
  const { words, room } = voice;
  const { campaign } = words;
  const accepted = council.accepted.map((person) => nameOf(voice, person));
  const state =
    council.since === null
      ? campaign.waiting(sheet.isComplete)
      : campaign.accepted(accepted, when(decidesAt(room, room.world, council.since)));
  const pause = recess?.pause && `⏸️ ${words.waiting.paused[recess.pause.why](when(recess.pause.since))}`;
  return [
    ...topicsOf(sheet).flatMap((topic) => topicLines(voice, topic)),
    ...nameLines(voice, sheet),
    ...ranked(9, pause || `-# ${state}`),
  ];
}

function questionMenu(voice: Voice, sheet: Sheet): Row[] {
  const { campaign } = voice.words;
  const entries = sheet.questions
    .filter(({ options }) => options)
    .map((question) => ({
      value: wordOf(question),
      label: questionTitle(voice, question),
      note: answerText(voice, question) ?? `❔ ${campaign.open}`,
    }));
  return entries.length > 0 ? [menu(controlId(null, ['choose']), campaign.change, entries)] : [];
}

export function sheetRows(voice: Voice, { council, recess }: Season, sheet: Sheet): Row[] {
  const { campaign } = voice.words;
  const label = sheet.stage === 'before' ? campaign.acceptAndStart : campaign.accept;
  return [
    ...questionMenu(voice, sheet),
    ...buttonRows(
      sheet.questions.some(isOpen) && button(controlId(null, ['choose'], 'next'), campaign.choose, 'primary'),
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
    content: lines(
      `**${asText(title)}**`,
      words.campaign.hints[question.kind],
      isPermanent && `-# ${words.campaign.permanent}`,
    ),
    rows:
      picks.length > MAX_OPTIONS
        ? pickRows(voice, null, deed, title, picks)
        : [menu(controlId(null, deed), title, picks, { least, most })],
  };
}

/** The next open question, or else the whole sheet. Other people's characters are left to them. */
export function choicesPanel(voice: Voice & { readonly me: PersonKey }): Reply {
  const { room, words, me } = voice;
  const sheet = openSheet(room, room.world);
  if (!sheet || !room.season) return { content: words.receipts.choose };
  const seats = campaignLobby(room)?.seats ?? [];
  const isMine = ({ kind, subject: { seat = 0 } }: SheetQuestion): boolean =>
    kind !== 'character' || seats[seat]?.person === me || seats[seat]?.person === BOT;
  const next = sheet.questions.filter(isOpen).find(isMine);
  if (next) return questionPanel(voice, next.id);
  // A private copy is never redrawn, so a greyed-out Accept would stay so after the others have chosen.
  if (!sheet.isComplete) return { content: words.campaign.othersToChoose };
  return { content: fit(sheetLines(voice, room.season, sheet)), rows: sheetRows(voice, room.season, sheet) };
}

export const nameQuestions = ({ room }: Voice): SheetQuestion[] =>
  openSheet(room, room.world)?.questions.filter(({ options }) => !options) ?? [];
