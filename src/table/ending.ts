import { afterGame } from '../campaign/index.js';
import { playerAt } from '../engine/index.js';
import type { MatchChange } from './change.js';
import { closeTurn, sealUndo } from './moves.js';
import { closeProposal } from './proposals.js';
import { peopleAt, seatsHeld } from './seats.js';
import { LEVELS } from './settings.js';
import type { Ending, MatchState } from './table.js';

export const pointsOf = ({ ending, level, standing }: MatchState): number =>
  ending?.result === 'won' && standing !== 'unscored' ? LEVELS[level].points : 0;

/** The result reaches the campaign in the same change that ends the game, so exactly once. A game that is put away leaves no trace. */
function recordInCampaign({ match, table: { season }, world, facts }: MatchChange): void {
  const { view, rules, secret } = match;
  const twists = secret.hidden.twists?.filter(({ id }) => view.twistsSeen.includes(id)) ?? [];
  if (rules.legacy) match.rules = { ...rules, legacy: { ...rules.legacy, twists } };
  if (!season) return;
  season.campaign =
    view.status === 'playing'
      ? (season.beforeGame ?? season.campaign)
      : afterGame(world.content, season.campaign, view, [...season.losses, ...facts]);
  Object.assign(season, { beforeGame: null, losses: [] });
  if (peopleAt(match).length > 0) season.people = peopleAt(match);
}

export function finish(change: MatchChange, result: Ending['result']): void {
  const { match } = change;
  closeTurn(change);
  sealUndo(match);
  for (const proposal of match.proposals) {
    closeProposal(proposal, { why: 'expired' });
    // A finished game is kept for good, out of the reach of /forget, so it keeps nobody's own words.
    proposal.note = '';
  }
  for (const chair of match.chairs) chair.offer = null;
  Object.assign(match, { call: null, window: null, consent: null, abandon: null, pause: null, drafts: [] });
  match.ending = { result, seed: match.secret.seed };
  if (match.occasion === 'campaign') recordInCampaign(change);
  if (match.standing === 'unscored' || (match.occasion === 'campaign' && result === 'abandoned')) return;
  for (const person of peopleAt(match)) {
    change.results.push({
      person,
      roles: seatsHeld(match, person).map((seat) => playerAt(match.view, seat).role),
      level: match.level,
      isWin: result === 'won',
      points: pointsOf(match),
      isAssisted: match.standing === 'assisted',
    });
  }
}
