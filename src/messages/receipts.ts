import type { Fact } from '../engine/index.js';
import { awaitedPeople, draftOf, type PersonKey, type PersonRequest, seatsHeld } from '../table/index.js';
import { choicesPanel } from './campaign/choices.js';
import { campaignStatus } from './campaign/chronicle.js';
import { moverOf } from './mover.js';
import { draftPanel } from './panels/draft.js';
import { settingsPanel } from './panels/settings.js';
import { tellerOf } from './posts/turn.js';
import { fit, type Reply, ranked } from './reply.js';
import { tell } from './story.js';
import { type Voice, withMatch } from './voice.js';
import { answerRows, waitingLine } from './waiting.js';

/** After these the person may well go on playing, so the receipt carries the controls. */
const PLAYING: readonly PersonRequest['kind'][] = ['play', 'undo', 'pass', 'play-plan', 'cover'];

/** Tells a person privately what came of their request, since the board may be far up the channel. */
export function receipt(voice: Voice, me: PersonKey, asks: PersonRequest, facts: readonly Fact[]): Reply {
  const { words, room } = voice;
  const { round } = room;
  if (asks.kind === 'settings') return settingsPanel(voice);
  if (asks.kind === 'choose') return choicesPanel({ ...voice, me });
  if (asks.kind === 'start' && round?.phase === 'lobby') return { content: words.receipts.accept };
  if (asks.kind === 'disband' && !room.season) return campaignStatus(voice);
  if (round?.phase !== 'play' || (round.ending && facts.length === 0 && asks.kind !== 'abandon'))
    return { content: asks.kind === 'abandon' ? words.lobby.closed : words.receipts[asks.kind] || words.receipts.play };

  const game = withMatch(voice, round);
  const draft = draftOf(round, me);
  if (asks.kind === 'draft' && draft) return draftPanel(game, draft);
  const isSeconder = round.proposals.some(({ closed, seconders }) => !closed && seconders?.includes(me));
  if (asks.kind === 'propose' && isSeconder && round.proposals.at(-1)?.by !== me)
    return { content: words.proposal.merged };
  if (asks.kind === 'watch')
    return { content: words.events.watching(seatsHeld(round, me).some((seat) => round.watching.includes(seat))) };
  const story = tell(tellerOf(game), facts);
  const isPlaying = PLAYING.includes(asks.kind);
  const opening = round.ending
    ? words.end.title[round.ending.result]
    : (story.length === 0 || asks.kind !== 'play') && !round.consent && words.receipts[asks.kind];
  const content = fit([
    ...ranked(9, opening),
    ...story,
    ...ranked(9, !round.ending && (isPlaying || !!round.consent) && waitingLine(game)),
  ]);
  return { content, rows: isPlaying && awaitedPeople(round).includes(me) ? answerRows(moverOf(game, me)) : [] };
}
