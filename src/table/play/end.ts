import { afterGame } from '../../campaign/index.js';
import { playerAt } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { closeProposal } from '../proposals/proposal.js';
import { peopleAt, seatsHeld } from '../seats/holders.js';
import { LEVELS } from '../settings.js';
import type { Ending, MatchState } from './match.js';
import { closeTurn, sealUndo } from './moves.js';

export const pointsOf = ({ ending, setup, standing }: MatchState): number =>
  ending?.result === 'won' && standing !== 'unscored' ? LEVELS[setup.level].points : 0;

/** The result reaches the campaign in the same change that ends the game, so exactly once. A game that is put away leaves no trace. */
function recordInCampaign({ match, table: { campaign }, world, facts }: MatchChange): void {
  const { view, secret } = match;
  const { rules } = match.setup;
  const twists = secret.hidden.twists?.filter(({ id }) => view.twistsSeen.includes(id)) ?? [];
  if (rules.legacy) match.setup.rules = { ...rules, legacy: { ...rules.legacy, twists } };
  if (!campaign) return;
  campaign.progress =
    view.status === 'playing'
      ? (campaign.beforeGame ?? campaign.progress)
      : afterGame(world.content, campaign.progress, view, [...campaign.losses, ...facts]);
  Object.assign(campaign, { beforeGame: null, losses: [] });
  if (peopleAt(match).length > 0) campaign.people = peopleAt(match);
}

export function finish(change: MatchChange, result: Ending['result']): void {
  const { match } = change;
  closeTurn(change);
  sealUndo(match);
  for (const proposal of match.planning.proposals) {
    closeProposal(proposal, { why: 'expired' });
    // A finished game is kept for good, out of the reach of /forget, so it keeps nobody's own words.
    proposal.note = '';
  }
  for (const seat of match.seats) seat.offer = null;
  Object.assign(match.pending, { call: null, window: null, consent: null });
  match.planning.drafts = [];
  match.clock.pause = null;
  match.abandon = null;
  match.ending = { result, seed: match.secret.seed };
  if (match.setup.occasion === 'campaign') recordInCampaign(change);
  if (match.standing === 'unscored' || (match.setup.occasion === 'campaign' && result === 'abandoned')) return;
  for (const person of peopleAt(match)) {
    change.results.push({
      person,
      roles: seatsHeld(match, person).map((seat) => playerAt(match.view, seat).role),
      level: match.setup.level,
      isWin: result === 'won',
      points: pointsOf(match),
      isAssisted: match.standing === 'assisted',
    });
  }
}
