import { movesFor } from '../../src/advisor/bot/advise.js';
import { playOn } from '../../src/advisor/bot/self-play.js';
import {
  afterGame,
  autoAnswers,
  type Campaign,
  type Content,
  dealOf,
  decisionsTaken,
  newCampaign,
  openDecision,
  settle,
  takeSide,
} from '../../src/campaign/index.js';
import { deal, MIN_PLAYERS, maxPlayers, publicView, seatsOf } from '../../src/engine/index.js';

const SIZES = maxPlayers('legacy') - MIN_PLAYERS + 1;

/** The year's number decides its size and, bit by bit, its sides, so that every combination comes up equally often. */
export function playYear(
  content: Content,
  seed: string,
  number: number,
  budget: number,
  untilMonth = Infinity,
): Campaign {
  const seats = MIN_PLAYERS + (number % SIZES);
  let campaign = newCampaign(content);
  while (campaign.stage !== 'over' && campaign.month < untilMonth) {
    const answers = autoAnswers(content, campaign, seats);
    const dealt = dealOf(content, campaign, seats, answers, `${seed}-${campaign.month}-${campaign.attempt}`);
    const { game } = playOn(deal(dealt.deal).game, (state, seat) =>
      movesFor({ view: publicView(state), seat, willing: seatsOf(state), budget }),
    );
    // The facts only say where a character was lost, which no figure here needs.
    const played = afterGame(content, dealt.campaign, publicView(game), []);
    const side = openDecision(content, played)?.sides[(number >> decisionsTaken(content, played).length) & 1];
    const decided = side ? takeSide(content, played, side.id) : played;
    campaign = settle(content, decided, autoAnswers(content, decided, seats));
  }
  return campaign;
}
