import { afterGame } from '../../campaign/index.js';
import { isCharacter } from '../../engine/index.js';
import { keepSeatsOf } from '../campaign/characters.js';
import type { MatchChange } from '../change.js';
import { closeProposal } from '../proposals/proposal.js';
import { isPerson, peopleAt } from '../seats/holders.js';
import { LEVELS } from '../settings.js';
import type { Ending, MatchState } from './match.js';
import { closeTurn, sealUndo } from './moves.js';

export const pointsOf = ({ ending, setup, standing }: MatchState): number =>
  ending?.result === 'won' && standing !== 'unscored' ? LEVELS[setup.level].points : 0;

/** The result reaches the campaign in the same change that ends the game, so exactly once. */
function recordInCampaign({ match, table: { campaign }, world, facts }: MatchChange): void {
  const { view, secret } = match;
  const { rules } = match.setup;
  const twists = secret.hidden.twists?.filter(({ id }) => view.twistsSeen.includes(id)) ?? [];
  if (rules.legacy) match.setup.rules = { ...rules, legacy: { ...rules.legacy, twists } };
  if (!campaign) return;
  keepSeatsOf(campaign, match);
  campaign.progress = afterGame(world.content, campaign.progress, view, [...campaign.losses, ...facts]);
  campaign.losses = [];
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
  Object.assign(match.planning, { drafts: [], preparations: {}, wish: null });
  match.planning.team.note = null;
  match.clock.pause = null;
  match.abandon = null;
  const offersNext = match.setup.occasion !== 'campaign' && peopleAt(match).length > 0;
  match.ending = { result, seed: match.secret.seed, ...(offersNext && { offersNext }) };
  if (match.setup.occasion === 'campaign') recordInCampaign(change);
  if (match.standing === 'unscored') return;
  // Leaving a seat, or lending it to the bot, does not get rid of its result.
  const answerable = match.seats.map(({ person, lastHolder }) => (isPerson(person) ? person : lastHolder));
  // A lost character's game counts as theirs.
  const roles = match.view.players.map(({ role }, seat) =>
    isCharacter(role) ? role : (match.setup.rules.roles[seat] ?? role),
  );
  for (const person of new Set(answerable.filter(isPerson))) {
    change.results.push({
      person,
      roles: roles.filter((_, seat) => answerable[seat] === person),
      level: match.setup.level,
      isWin: result === 'won',
      points: pointsOf(match),
      isAssisted: match.standing === 'assisted',
    });
  }
}
