import type { Sheet, SheetOption, SheetQuestion } from '../../campaign/index.js';
import { characterOf, inLanguage, openDecision } from '../../campaign/index.js';
import { BOT, campaignLobby, decidesAt, openSheet, type PersonKey, type TableCampaign } from '../../table/index.js';
import { controlId, encode } from '../components/control-id.js';
import type { Row } from '../components/controls.js';
import { button, buttonRows, MAX_OPTIONS, menu } from '../components/controls.js';
import { asText, nameOf, plainName, when } from '../components/names.js';
import { fit, type RankedLine, type Reply, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { pickRows } from '../moves/questions.js';
import { castLines, characterLabel, marksOf, sheetMenu } from './characters.js';
import { decisionLines, decisionRows } from './decision.js';

// The group's choices between games.

/** A dot separates the words of a control. */
export const wordOf = ({ id }: SheetQuestion): string => id.replaceAll('.', '_');

export function questionTitle(
  context: ViewContext,
  { kind, subject: { seat, role, colour, slot } }: Pick<SheetQuestion, 'kind' | 'subject'>,
): string {
  const { words, room } = context;
  const seats = campaignLobby(room)?.seats ?? [];
  const person = seat === undefined ? null : (seats[seat]?.person ?? null);
  const player = `${plainName(context, person)}${seats.filter((each) => each.person === person).length > 1 ? ` (${(seat ?? 0) + 1})` : ''}`;
  return words.campaign.questions[kind](
    role ? words.roles[role] : colour ? words.colours[colour] : slot ? String(slot) : player,
  );
}

function describe(context: ViewContext, option: SheetOption): { label: string; note?: string | undefined } {
  const { words, language, room } = context;
  const { role, name, event, city, scar, upgrade, colour, level, improvement, title, text } = option;
  if (role) {
    const marks = room.campaign && marksOf(context, characterOf(room.campaign.progress.board, role));
    return { label: characterLabel(context, role, name ?? null), note: marks || words.roleLines[role] };
  }
  if (event) return { label: words.verbs[event], note: words.eventLines[event] };
  if (scar) return { label: words.scars[scar], note: words.scarLines[scar] };
  if (upgrade) return { label: words.upgrades[upgrade], note: words.upgradeLines[upgrade] };
  if (colour) return { label: words.colours[colour], note: words.positiveMutations[level as 1] };
  if (improvement) return { label: words.campaign.kinds[improvement], note: words.campaign.kindLines[improvement] };
  return city
    ? { label: words.cities[city] }
    : { label: title ? inLanguage(title, language) : option.value, note: text ? inLanguage(text, language) : '' };
}

function answerText(context: ViewContext, { options, answer }: SheetQuestion): string | null {
  const labels =
    options?.filter(({ value }) => answer.includes(value)).map((option) => describe(context, option).label) ?? answer;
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

function topicLines(context: ViewContext, topic: readonly SheetQuestion[]): RankedLine[] {
  const { campaign } = context.words;
  const [first] = topic;
  if (!first) return [];
  const answers = topic.map((question) => {
    const answer = answerText(context, question);
    const told = answer && question.kind === 'replaced-upgrade' ? campaign.inPlaceOf(answer) : answer;
    return told ? `**${asText(told)}**` : campaign.open;
  });
  const notes = topic
    .filter(({ kind }) => EXPLAINED.includes(kind))
    .flatMap(({ options, answer }) => options?.filter(({ value }) => answer.includes(value)) ?? [])
    .map((option) => `-# ${describe(context, option).note}`);
  const text = `${asText(questionTitle(context, first))}: ${answers.join(' · ')}`;
  return [...(topic.some(isOpen) ? ranked(9, `❔ ${text}`) : ranked(7, text)), ...ranked(4, ...notes)];
}

function nameLines(context: ViewContext, { questions }: Sheet): RankedLine[] {
  const { words } = context;
  const names = questions.filter(({ options }) => !options);
  const unnamed = names
    .filter(({ answer }) => answer.length === 0)
    .flatMap(({ subject: { role, colour } }) =>
      role ? words.roles[role] : colour ? words.legacy.disease(colour) : [],
    );
  return [
    ...names.flatMap(({ answer: [name], ...question }) =>
      ranked(7, name && `${asText(questionTitle(context, question))}: **${asText(name)}**`),
    ),
    ...ranked(1, unnamed.length > 0 && `-# ${words.campaign.unnamed(unnamed)}`),
  ];
}

export function sheetLines(context: ViewContext, { choices, wait }: TableCampaign, sheet: Sheet): RankedLine[] {
  const { words, room } = context;
  const { campaign } = words;
  const accepted = choices.accepted.map((person) => nameOf(context, person));
  const state =
    choices.countdown === null
      ? campaign.waiting(sheet.isComplete)
      : campaign.accepted(accepted, when(decidesAt(room, room.world, choices.countdown)));
  const pause = wait?.pause && `⏸️ ${words.waiting.paused[wait.pause.why](when(wait.pause.since))}`;
  return [
    ...topicsOf(sheet).flatMap((topic) => topicLines(context, topic)),
    ...nameLines(context, sheet),
    ...ranked(9, pause || `-# ${state}`),
  ];
}

function questionMenu(context: ViewContext, sheet: Sheet): Row[] {
  const { campaign } = context.words;
  const entries = sheet.questions
    .filter(({ options }) => options)
    .map((question) => ({
      value: wordOf(question),
      label: questionTitle(context, question),
      note: answerText(context, question) ?? `❔ ${campaign.open}`,
    }));
  return entries.length > 0 ? [menu(controlId(null, ['choose']), campaign.change, entries)] : [];
}

export function sheetRows(context: ViewContext, { choices, wait }: TableCampaign, sheet: Sheet): Row[] {
  const { campaign } = context.words;
  const label = sheet.stage === 'before' ? campaign.acceptAndStart : campaign.accept;
  return [
    ...questionMenu(context, sheet),
    ...buttonRows(
      sheet.questions.some(isOpen) && button(controlId(null, ['choose'], 'next'), campaign.choose, 'primary'),
      sheet.questions.some(({ options }) => !options) && button(controlId(null, ['names']), campaign.name),
      button(controlId(null, ['accept', choices.version]), label, 'good', sheet.isComplete),
      !!wait?.pause && button(controlId(null, ['resume']), context.words.buttons.resume),
    ),
  ];
}

export function questionPanel(context: ViewContext, question: SheetQuestion): Reply {
  const { words } = context;
  const { least, most, answer, isPermanent } = question;
  const title = questionTitle(context, question);
  const picks = (question.options ?? []).map((option) => ({
    ...describe(context, option),
    option: option.city ?? 0,
    value: encode([option.value]),
    isChosen: most > 1 && answer.includes(option.value),
  }));
  const action = ['choose', wordOf(question)] as const;
  const cast = question.options?.some(({ role }) => role) ? context.room.campaign : null;
  return {
    content: fit([
      ...ranked(9, `**${asText(title)}**`, words.campaign.hints[question.kind]),
      ...(cast ? castLines(context, cast) : []),
      ...ranked(9, isPermanent && `-# ${words.campaign.permanent}`),
    ]),
    rows: [
      ...(picks.length > MAX_OPTIONS
        ? pickRows(context, null, action, title, picks)
        : [menu(controlId(null, action), title, picks, { least, most })]),
      ...(cast ? [sheetMenu(context, cast)] : []),
    ],
  };
}

/** The open decision, the next open question, or else the whole sheet. Other people's characters are left to them. */
export function choicesPanel(context: ViewContext & { readonly me: PersonKey }): Reply {
  const { room, words, me } = context;
  const { campaign } = room;
  const decision = campaign && openDecision(room.world.content, campaign.progress);
  if (decision)
    return {
      content: fit(decisionLines(context, campaign, decision)),
      rows: decisionRows(context, campaign, decision),
    };
  const sheet = openSheet(room, room.world);
  if (!sheet || !campaign) return { content: words.receipts.choose };
  const seats = campaignLobby(room)?.seats ?? [];
  const isMine = ({ kind, subject: { seat = 0 } }: SheetQuestion): boolean =>
    kind !== 'character' || seats[seat]?.person === me || seats[seat]?.person === BOT;
  const next = sheet.questions.filter(isOpen).find(isMine);
  if (next) return questionPanel(context, next);
  // A private copy is never redrawn, so a greyed-out Accept would stay so after the others have chosen.
  if (!sheet.isComplete) return { content: words.campaign.othersToChoose };
  return { content: fit(sheetLines(context, campaign, sheet)), rows: sheetRows(context, campaign, sheet) };
}

export const nameQuestions = ({ room }: ViewContext): SheetQuestion[] =>
  openSheet(room, room.world)?.questions.filter(({ options }) => !options) ?? [];
