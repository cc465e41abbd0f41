import { outbreakChance, placeOf, rehearse } from '../../advisor/index.js';
import type { Move, PublicView } from '../../engine/index.js';
import { boardFor, type Closing, hasVotes, type Proposal, pollClosesAt, tallyOf } from '../../table/index.js';
import { tellRefusal } from '../../text/index.js';
import { controlId } from '../control.js';
import { aimText, planText } from '../labels.js';
import { button, buttonRows, clip, lines } from '../reply.js';
import { asText, type MatchVoice, nameOf, plainWho, type Voice, when, whoIn } from '../voice.js';
import type { Drawn } from './drawn.js';

export const VOTE_FOR = '👍';
export const VOTE_AGAINST = '👎';

/** "2 actions left; outbreak risk 31% → 12%" */
export function resultText({ words }: Voice, view: PublicView, moves: readonly Move[]): string {
  const after = rehearse(view, moves).view;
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
  return [`💡 ${nameOf(voice, proposal.by)}: ${what}`, tallyText(voice, proposal)].filter(Boolean).join(' · ');
}

function closingText(voice: MatchVoice, closing: Closing): string {
  const { words } = voice;
  return closing.why === 'illegal'
    ? words.proposal.illegal(closing.index + 1, tellRefusal(words, closing.refusal, whoIn(voice)))
    : words.proposal.closed[closing.why];
}

export function proposalPost(voice: MatchVoice, proposal: Proposal): Drawn {
  const { match, words, language, room, settings } = voice;
  const { id, by, seat, turn, moves, aim, note, closed, playsItself } = proposal;
  const who = whoIn(voice);
  const isDue = turn === match.view.turn;
  const title = aim
    ? words.proposal.aim(nameOf(voice, by), aimText(voice, who, aim))
    : words.proposal.title(nameOf(voice, by), who(seat), turn);
  const body = [`💡 **${title}**`, moves.length > 0 && planText(voice, who, moves), note !== '' && `> ${asText(note)}`];
  if (closed) return { content: lines(`-# ${closingText(voice, closed)}`, ...body), isSilent: true, isFinal: true };

  const view = moves.length > 0 ? boardFor(match, proposal) : match.view;
  const place = aim && placeOf(view, aim);
  const closes = isDue ? pollClosesAt(voice, room.world) : null;
  const rule = playsItself
    ? words.proposal.playsItself
    : closes !== null
      ? words.proposal.pollCloses(when(closes))
      : settings.votes === 'majority' && words.proposal.majority;
  const mark = { round: match.id };
  return {
    content: lines(
      ...body,
      moves.length > 0 ? resultText(voice, view, moves) : words.proposal.notThisTurn,
      [tallyText(voice, proposal), rule].filter(Boolean).join(' · '),
    ),
    rows: buttonRows(
      isDue && moves.length > 0 && button(controlId(mark, ['plan', id]), words.buttons.playPlan, 'primary'),
      button(controlId(mark, ['withdraw', id]), words.buttons.withdraw),
    ),
    scene: { view, language, changes: [], plan: rehearse(view, moves).facts, aims: place ? [place] : [] },
    reactions: hasVotes(voice) ? [VOTE_FOR, VOTE_AGAINST] : [],
  };
}
