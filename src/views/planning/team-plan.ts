import type { Claims, NeededMeeting } from '../../advisor/index.js';
import { collectorOf, isIn, lacking, type Meeting, meetingsToOffer, progressOf, uncured } from '../../advisor/index.js';
import { CITY_IDS, drivesBetween, playerAt, type Seat, seatsOf } from '../../engine/index.js';
import { MAX_TEAM_NOTE, type PersonKey, seatsHeld, teamPlanOf } from '../../table/index.js';
import type { Who } from '../../text/index.js';
import { MARKS } from '../components/cards.js';
import { type ControlWords, controlId, encode } from '../components/control-id.js';
import { button, buttonRows, type Entry, menu, type Row } from '../components/controls.js';
import type { Modal } from '../components/modal.js';
import { asText, nameOf, plainWho, signed, whoIn } from '../components/names.js';
import { clip, lines, type RankedLine, type Reply } from '../components/reply.js';
import { ESSENTIAL } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { pickRows } from '../moves/questions.js';

const MOST_OFFERED = 3;
/** In characters: what the board has room for. */
const SHORT_NAME = 10;
const SHORT_NOTE = 60;

const meetingText = ({ words }: MatchViewContext, who: Who, { from, to, city, passesCard }: Meeting): string =>
  (passesCard ? words.teamPlan.pass : words.teamPlan.meeting)(who(from), who(to), words.cities[city]);

const meetingWords = (state: 'on' | 'off', { from, to, city, passesCard }: Meeting): ControlWords => [
  'meeting',
  state,
  passesCard ? 'card' : 'pawns',
  from,
  to,
  city,
];

/**
 * The board's one line about what the team has agreed. Its short form keeps the active player's nearest meeting.
 * It can go altogether, since the picture marks claims and meetings too.
 */
export function teamPlanLine(context: MatchViewContext): RankedLine[] {
  const { match } = context;
  const { view, planning } = match;
  const { claims, meetings } = teamPlanOf(match);
  const who: Who = (seat) => asText(clip(plainWho(context)(seat), SHORT_NAME));
  const collectors = view.colours.flatMap((colour) => {
    const seat = claims[colour];
    return seat === undefined ? [] : [`${MARKS[colour]}\u00a0${who(seat)}`];
  });
  const told = (some: readonly Meeting[]): string[] => some.map((meeting) => meetingText(context, who, meeting));
  const note = planning.team.note ? [`“${asText(clip(planning.team.note.text, SHORT_NOTE))}”`] : [];
  const parts = [collectors.join(' '), ...told(meetings), ...note].filter(Boolean);
  const distance = ({ from, to, city }: Meeting): number =>
    Math.max(...[from, to].map((seat) => drivesBetween(view, playerAt(view, seat).city, city)));
  const nearestFirst = meetings.filter((it) => isIn(it, view.active)).sort((a, b) => distance(a) - distance(b));
  const [own = parts.at(-1)] = told(nearestFirst);
  const short = `-# 🤝 ${own}${parts.length > 1 ? ' …' : ''}`;
  return parts.length > 0 ? [{ text: `-# 🤝 ${parts.join(' · ')}`, short, rank: ESSENTIAL, isLastToGo: true }] : [];
}

/** A seat's own choices come first, since most people claim for themselves. */
function claimEntries(context: MatchViewContext, mine: readonly Seat[]): Entry[] {
  const { match, words } = context;
  const { view } = match;
  const { claims } = teamPlanOf(match);
  const seats = [...new Set([...mine, ...seatsOf(view)])];
  return seats.flatMap((seat) =>
    uncured(view).map((colour) => {
      const { held, needed } = progressOf(view, seat, colour);
      const isClaimed = claims[colour] === seat;
      const name = plainWho(context)(seat);
      return {
        value: encode(isClaimed ? ['claim', colour] : ['claim', colour, seat]),
        label: `${MARKS[colour]} ${words.teamPlan[isClaimed ? 'unclaim' : 'claim'](name, colour)}`,
        note: words.steps.towardCure(held, needed, colour),
      };
    }),
  );
}

/** A single card is no collection yet, unless its colour is claimed. */
const isWorthOffering = ({ cure }: NeededMeeting, claims: Claims): boolean => cure.held > 1 || cure.colour in claims;

/** The meetings that the cures need as buttons, a person's own first, and a menu for any other. */
function meetingRows(context: MatchViewContext, mine: readonly Seat[]): Row[] {
  const { match, words } = context;
  const stamp = { gameId: match.id };
  const who = plainWho(context);
  const { claims, meetings } = teamPlanOf(match);
  const isMine = (meeting: Meeting): number => Number(mine.some((seat) => isIn(meeting, seat)));
  const needed = meetingsToOffer(match.view, { claims, meetings }).sort(
    (a, b) => lacking(a.cure) - lacking(b.cure) || isMine(b) - isMine(a),
  );
  const offers = needed.filter((meeting) => isWorthOffering(meeting, claims)).slice(0, MOST_OFFERED);
  const label = (meeting: NeededMeeting): string =>
    `${MARKS[meeting.cure.colour]} ${meetingText(context, who, meeting)}`;
  const entries: Entry[] = [
    ...meetings.map((meeting) => ({
      value: encode(meetingWords('off', meeting)),
      label: words.teamPlan.callOff(meetingText(context, who, meeting)),
    })),
    ...seatsOf(match.view)
      .filter((seat) => seat !== mine[0])
      .map((seat) => ({
        value: encode(['meeting', 'on', 'pawns', mine[0] ?? 0, seat]),
        label: words.teamPlan.meetSomewhere(signed(context, seat)),
      })),
    ...needed
      .filter((meeting) => !offers.includes(meeting))
      .map((meeting) => ({
        value: encode(meetingWords('on', meeting)),
        label: label(meeting),
        note: words.steps.towardCure(meeting.cure.held, meeting.cure.needed, meeting.cure.colour),
      })),
  ];
  return [
    ...buttonRows(...offers.map((it) => button(controlId(stamp, meetingWords('on', it)), label(it), 'primary'))),
    menu(controlId(stamp, [], 'meetings'), words.teamPlan.otherMeetings, entries),
  ];
}

export function teamPlanPanel(context: MatchViewContext, me: PersonKey): Reply {
  const { match, words } = context;
  const { view, planning } = match;
  const { claims, meetings } = teamPlanOf(match);
  const who = whoIn(context);
  const mine = seatsHeld(match, me);
  const stamp = { gameId: match.id };
  const collections = uncured(view).flatMap((colour) => {
    const { seat, held, needed } = collectorOf(view, colour, claims);
    const state = `${Math.min(held, needed)}/${needed}`;
    if (colour in claims) return `${MARKS[colour]} **${words.teamPlan.claim(who(seat), colour)}** · ${state}`;
    return held > 1 ? `${MARKS[colour]} ${words.teamPlan.nearest(who(seat))} · ${state}` : [];
  });
  const { note } = planning.team;
  const entries = claimEntries(context, mine);
  const rows = [
    ...meetingRows(context, mine),
    ...(entries.length > 0 ? [menu(controlId(stamp, [], 'claim'), words.teamPlan.whoCollects, entries)] : []),
    ...buttonRows(
      button(controlId(stamp, ['note', 'team']), words.teamPlan.noteButton),
      button(controlId(stamp, ['prepare']), words.nextTurn.open),
    ),
  ];
  const offers = meetingsToOffer(view, { claims, meetings }).filter((it) => isWorthOffering(it, claims));
  const rule = offers.some(({ passesCard }) => passesCard) ? ` ${words.teamPlan.passRule}` : '';
  return {
    content: lines(
      `**${words.teamPlan.title}**`,
      ...collections,
      ...meetings.map((meeting) => `🤝 **${meetingText(context, who, meeting)}**`),
      note && `> ${nameOf(context, note.by)}: ${asText(note.text)}`,
      mine.length > 0 && offers.length > 0 && `-# ${words.teamPlan.offers}${rule}`,
    ),
    rows: mine.length > 0 ? rows : [],
  };
}

export function meetingPlaceMenu(context: MatchViewContext, from: Seat, to: Seat): Reply {
  const { match, words } = context;
  const picks = CITY_IDS.map((city) => ({ option: city, value: encode([city]), label: words.cities[city] }));
  const prompt = words.teamPlan.where(whoIn(context)(to));
  return {
    content: prompt,
    rows: pickRows(context, { gameId: match.id }, ['meeting', 'on', 'pawns', from, to], prompt, picks),
  };
}

export const teamNoteModal = ({ match, words }: MatchViewContext): Modal => ({
  id: controlId({ gameId: match.id }, ['note!', 'team']),
  title: words.teamPlan.title,
  fields: [
    { name: 'note', ...words.teamPlan.note, value: match.planning.team.note?.text ?? '', maxLength: MAX_TEAM_NOTE },
  ],
});
