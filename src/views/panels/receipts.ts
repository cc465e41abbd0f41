import type { Fact } from '../../engine/index.js';
import {
  awaitedPeople,
  BOT,
  draftOf,
  isSeated,
  type PersonKey,
  type PersonRequest,
  seatsHeld,
} from '../../table/index.js';
import { answerRows, endAheadButton, undoRow } from '../board/controls.js';
import { waitingLine } from '../board/waiting.js';
import { choicesPanel } from '../campaign/choices.js';
import { campaignStatus } from '../campaign/status.js';
import { teamReceipt } from '../campaign/team.js';
import { buttonRows, type Row } from '../components/controls.js';
import { fit, type Reply, ranked } from '../components/reply.js';
import { type MatchViewContext, type ViewContext, withMatch } from '../context.js';
import { eventReceipt } from '../moves/labels.js';
import { moverOf } from '../moves/mover.js';
import { nextTurnPanel } from '../planning/next-turn.js';
import { teamPlanPanel } from '../planning/team-plan.js';
import { storyContextOf } from '../posts/turn.js';
import { draftPanel } from '../proposals/draft.js';
import { tell } from '../story/story.js';
import { settingsPanel } from './settings.js';

/** After these the person may well go on playing, so the receipt carries the controls. */
const PLAYING: readonly PersonRequest['kind'][] = ['play', 'undo', 'pass', 'play-plan', 'cover'];

/** Tells a person privately what came of their request, since the board may be far up the channel. */
export function receipt(context: ViewContext, me: PersonKey, asks: PersonRequest, facts: readonly Fact[]): Reply {
  const { words, room } = context;
  const { current } = room;
  const special = teamReceipt(context, me, asks);
  if (special) return { content: special };
  if (asks.kind === 'settings') return settingsPanel(context);
  if (asks.kind === 'choose' || asks.kind === 'name') return choicesPanel({ ...context, me });
  if (asks.kind === 'take-side' && room.campaign?.choices.votes.length) return { content: words.decision.noted };
  if (asks.kind === 'start' && current?.phase === 'lobby') return { content: words.receipts.accept };
  if (asks.kind === 'abandon-campaign' && !room.campaign) return campaignStatus(context);
  if (current?.phase !== 'play' || (current.ending && facts.length === 0 && asks.kind !== 'abandon'))
    return { content: asks.kind === 'abandon' ? words.lobby.closed : words.receipts[asks.kind] || words.receipts.play };

  const game = withMatch(context, current);
  const draft = draftOf(current, me);
  if (asks.kind === 'draft' && draft) return draftPanel(game, draft);
  if (['claim', 'meeting', 'team-note'].includes(asks.kind)) return teamPlanPanel(game, me);
  if (asks.kind === 'prepare' || (asks.kind === 'propose' && asks.playsItself && isSeated(current, me)))
    return nextTurnPanel(game, me);
  const isSeconder = current.planning.proposals.some(({ closed, seconders }) => !closed && seconders.includes(me));
  if (asks.kind === 'propose' && isSeconder && current.planning.proposals.at(-1)?.by !== me)
    return { content: words.proposal.merged };
  if (asks.kind === 'watch')
    return {
      content: words.events.watching(seatsHeld(current, me).some((seat) => current.thisTurn.watching.includes(seat))),
    };
  if (asks.kind === 'offer-seat' && asks.to !== null && [BOT, me].includes(asks.to))
    return { content: asks.to === BOT ? words.offer.toBot : words.receipts['take-seat'] };
  if (asks.kind === 'end-ahead' && current.view.actionsLeft > 0)
    return { content: words.steps.endsUnused(current.view.actionsLeft) };
  if (current.ending) return { content: words.end.title[current.ending.result] };
  const isPlaying = PLAYING.includes(asks.kind);
  if (current.pending.consent) return { content: waitingLine(game), rows: isPlaying ? controlsFor(game, me) : [] };
  // A new turn brings a board of its own to the foot of the channel.
  const isNewTurn = facts.length > 0 && current.turn.entries.length === 0;
  const rows = isPlaying && !isNewTurn ? controlsFor(game, me) : [];
  // The channel tells what came of it. Only someone who plays on from here needs to know where they stand.
  if (rows.length === 0) return { content: eventReceipt(game, asks) || words.receipts[asks.kind] };
  const story = tell(storyContextOf(game, facts), facts);
  const opening = (story.length === 0 || asks.kind !== 'play') && words.receipts[asks.kind];
  return { content: fit([...ranked(9, opening), ...story, ...ranked(9, waitingLine(game))]), rows };
}

function controlsFor(game: MatchViewContext, me: PersonKey): Row[] {
  const mover = moverOf(game, me);
  return awaitedPeople(game.match).includes(me)
    ? [...answerRows(mover), ...undoRow(mover)]
    : buttonRows(endAheadButton(mover));
}
