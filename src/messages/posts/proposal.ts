import { outbreakChance, placeOf, rehearse } from '../../advisor/index.js';
import type { Move, PublicView } from '../../engine/index.js';
import {
  BOT,
  boardFor,
  type Closing,
  hasVotes,
  isSolo,
  type Proposal,
  playerOf,
  pollClosesAt,
  proposersOf,
  tallyOf,
} from '../../table/index.js';
import { tellRefusal } from '../../text/index.js';
import { controlId } from '../control.js';
import { aimText, planText } from '../labels.js';
import { button, buttonRows, clip, lines } from '../reply.js';
import { asText, type MatchVoice, nameOf, plainWho, type Voice, when, whoIn } from '../voice.js';
import type { Drawn } from './drawn.js';

export const VOTE_FOR = '👍';
export const VOTE_AGAINST = '👎';

/** "2 actions left; outbreak risk 31% → 12%". Nothing while the moves have to wait, as for a discard. */
export function resultText({ words }: Voice, view: PublicView, moves: readonly Move[]): string {
  const { view: after, failure } = rehearse(view, moves);
  if (failure) return '';
  return after.status === 'won'
    ? words.proposal.wins
    : words.proposal.result(after.actionsLeft, outbreakChance(view), outbreakChance(after));
}

function tallyText(voice: MatchVoice, { votes }: Proposal): string | false {
  const { up, down } = tallyOf(voice, votes);
  return hasVotes(voice) && `${VOTE_FOR} ${up} ${VOTE_AGAINST} ${down}`;
}

/** For the board's list. */
export function proposalLine(voice: MatchVoice, proposal: Proposal): string {
  const who = plainWho(voice);
  const what = asText(
    clip(proposal.aim ? aimText(voice, who, proposal.aim) : planText(voice, who, proposal.moves), 70),
  );
  const later = proposal.turn > voice.match.view.turn && voice.words.turn.title(proposal.turn);
  return [`💡 ${nameOf(voice, proposal.by)}: ${what}`, later, tallyText(voice, proposal)].filter(Boolean).join(' · ');
}

function closingText(voice: MatchVoice, { aim }: Proposal, closing: Closing): string {
  const { words } = voice;
  if (closing.why !== 'illegal') return words.proposal.closed[closing.why];
  const reason = tellRefusal(words, closing.refusal, whoIn(voice));
  return aim ? words.proposal.impossible(reason) : words.proposal.illegal(closing.index + 1, reason);
}

/** How the plan may come to be played without anyone's tap. */
function ruleText(voice: MatchVoice, { turn, moves, playsItself }: Proposal): string | false {
  const { match, words, room, settings } = voice;
  if (playsItself) return words.proposal.playsItself;
  if (moves.length === 0) return false;
  const closes = turn === match.view.turn ? pollClosesAt(voice, room.world) : null;
  if (closes !== null) return words.proposal.pollCloses(when(closes));
  return settings.votes === 'majority' && !isSolo(match) && words.proposal.majority;
}

export function proposalPost(voice: MatchVoice, proposal: Proposal): Drawn {
  const { match, words, language } = voice;
  const { id, by, seat, turn, moves, aim, note, closed } = proposal;
  const who = whoIn(voice);
  const title = aim
    ? words.proposal.aim(nameOf(voice, by), aimText(voice, who, aim))
    : words.proposal.title(nameOf(voice, by), who(seat), turn);
  const body = [`💡 **${title}**`, moves.length > 0 && planText(voice, who, moves), note !== '' && `> ${asText(note)}`];
  if (closed)
    return { content: lines(`-# ${closingText(voice, proposal, closed)}`, ...body), isSilent: true, isFinal: true };

  const view = moves.length > 0 ? boardFor(match, proposal) : match.view;
  const place = aim && placeOf(view, aim);
  const isPlayable = turn === match.view.turn && moves.length > 0 && playerOf(match, seat) !== BOT;
  const proposers = proposersOf(proposal).length;
  const mark = { round: match.id };
  return {
    content: lines(
      ...body,
      moves.length > 0
        ? resultText(voice, view, moves)
        : aim?.kind === 'event'
          ? words.proposal.holdersChoice
          : words.proposal.notThisTurn,
      [tallyText(voice, proposal), proposers > 1 && words.proposal.proposedBy(proposers), ruleText(voice, proposal)]
        .filter(Boolean)
        .join(' · '),
    ),
    rows: buttonRows(
      isPlayable && button(controlId(mark, ['plan', id]), words.buttons.playPlan, 'primary'),
      button(controlId(mark, ['withdraw', id]), words.buttons.withdraw),
    ),
    scene: { view, language, changes: [], plan: rehearse(view, moves).facts, aims: place ? [place] : [] },
    reactions: hasVotes(voice) ? [VOTE_FOR, VOTE_AGAINST] : [],
  };
}
