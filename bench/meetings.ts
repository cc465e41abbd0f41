import { advise } from '../src/advisor/bot/index.js';
import { playOn } from '../src/advisor/bot/self-play.js';
import {
  freeRoute,
  isPending,
  lacking,
  type Meeting,
  meetingsNeeded,
  movesToward,
  partnerIn,
  progressOf,
  type Reason,
  rehearse,
} from '../src/advisor/index.js';
import {
  asTurnOf,
  type City,
  deal,
  type Game,
  holderOf,
  type Move,
  type PublicView,
  playerAt,
  publicView,
  type Seat,
  seatsOf,
  waitingFor,
} from '../src/engine/index.js';
import { diceFor, pick } from '../test/support/random-player.js';

const BOT_SEAT = 1;
/** The budget of the scripted people. The bot has its usual one. */
const PEOPLES_BUDGET = 300;
/** Nobody asks for a meeting that is further off than this for either pawn. */
const FURTHEST = 6;
/** The bot has so many turns, from when the person stands waiting. */
const PATIENCE = 2;

const wayTo = (view: PublicView, seat: Seat, city: City): readonly Move[] =>
  playerAt(view, seat).city === city ? [] : (freeRoute(asTurnOf(view, seat), seat, city)?.moves ?? []);

/** The person passes the card if they can, or else walks to the city and waits there. */
function keepMeeting(view: PublicView, { from, to, city }: Meeting): Move[] {
  const passing = movesToward(view, { kind: 'pass', from, to, what: city });
  const spendsCard = passing && rehearse(view, passing).facts.some((fact) => fact.kind === 'moved' && fact.spent);
  return passing && !spendsCard
    ? passing
    : [...wayTo(view, view.active, city).slice(0, view.actionsLeft), { verb: 'end' }];
}

/** A person asks the bot for a meeting that a cure needs, whenever it has none, and keeps their own side of it. */
export function benchMeetings(games = 60): void {
  const count = { kept: 0, late: 0, cardLost: 0, cutShort: 0, excused: 0, wins: 0 };
  for (let number = 0; number < games; number += 1) {
    const dice = diceFor(`meetings-${number}`);
    let agreed: { meeting: Meeting; waited: number; reasons: Reason['kind'][] } | null = null;

    const review = (view: PublicView): void => {
      if (!agreed || (isPending(view, agreed.meeting) && agreed.waited < PATIENCE)) return;
      const { meeting, reasons } = agreed;
      const outcome =
        holderOf(view, meeting.city) === meeting.to ? 'kept' : isPending(view, meeting) ? 'late' : 'cardLost';
      const isPassed = reasons.includes('passes-card');
      count[isPassed ? 'kept' : outcome] += 1;
      if (!isPassed && outcome !== 'kept' && reasons.some((kind) => /^(puts-off|gives-up)/.test(kind)))
        count.excused += 1;
      agreed = null;
    };

    const ask = (view: PublicView, seat: Seat): void => {
      const options = meetingsNeeded(view, {})
        .filter((meeting) => partnerIn(meeting, seat) === BOT_SEAT && partnerIn(meeting, BOT_SEAT) === seat)
        // The bot declines to break up a full set.
        .filter(({ from, cure }) => cure.held > 1 && lacking(progressOf(view, from, cure.colour)) > 0)
        .filter(({ from, to, city }) => [from, to].every((each) => wayTo(view, each, city).length <= FURTHEST));
      if (options.length > 0) agreed = { meeting: pick(dice, options), waited: 0, reasons: [] };
    };

    const choose = (game: Game, seat: Seat): readonly Move[] => {
      const view = publicView(game);
      review(view);
      const isActing = waitingFor(view)?.for === 'action';
      if (!agreed && isActing && seat !== BOT_SEAT && view.actionsLeft >= 4) ask(view, seat);
      const teamPlan = { claims: {}, meetings: agreed ? [agreed.meeting] : [] };
      const situation = { view, seat, willing: seatsOf(view).filter((other) => other !== seat), teamPlan };
      if (agreed && isActing && seat === partnerIn(agreed.meeting, BOT_SEAT)) return keepMeeting(view, agreed.meeting);
      if (seat !== BOT_SEAT) return advise({ ...situation, willing: [], budget: PEOPLES_BUDGET }).moves;
      const { moves, reasons } = advise(situation);
      if (!agreed) return moves;
      const { city } = agreed.meeting;
      const hasPassed = rehearse(view, moves).facts.some((fact) => fact.kind === 'shared' && fact.card === city);
      agreed.reasons.push(...reasons.flatMap(({ kind }) => (kind === 'passes-card' ? [] : kind)));
      if (hasPassed) agreed.reasons.push('passes-card');
      const isWaitedFor = playerAt(view, partnerIn(agreed.meeting, BOT_SEAT)).city === city;
      if (isWaitedFor && moves.at(-1)?.verb === 'end') agreed.waited += 1;
      return moves;
    };

    const rules = { roles: Array(2 + (number % 3)).fill(null), epidemics: 5, seed: `meetings-${number}` };
    const { game } = playOn(deal(rules).game, choose);
    review(publicView(game));
    if (agreed) count.cutShort += 1;
    if (game.status === 'won') count.wins += 1;
  }
  const decided = count.kept + count.late + count.cardLost;
  console.log(`Meetings with the bot, over ${games} games of two to four players`);
  console.log(
    `  kept                          ${count.kept} of ${decided}, ${((100 * count.kept) / decided).toFixed(1)}%`,
  );
  console.log(`  late, and card lost           ${count.late} and ${count.cardLost}; it said why for ${count.excused}`);
  console.log(`  open as the game ended        ${count.cutShort}`);
  console.log(`  games won                     ${count.wins}`);
}
