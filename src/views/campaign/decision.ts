import { boardWith, type Decision, inLanguage, type Side } from '../../campaign/index.js';
import { decidesAt, type TableCampaign } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, cancelButton, type Row } from '../components/controls.js';
import { nameOf, when } from '../components/names.js';
import { fit, type RankedLine, type Reply, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';

export const DECISION_MARK = '⚖️';

/** The content cannot know which of the team's stations its panic would take. */
function costOf({ words, language }: ViewContext, { progress: { board } }: TableCampaign, side: Side): string {
  const { stations } = boardWith(board, side);
  const lost = board.stations.filter((city) => !stations.includes(city)).map((city) => words.cities[city]);
  return `> ${inLanguage(side.cost, language)}${lost.length > 0 ? ` ${words.decision.costsStations(lost)}` : ''}`;
}

export function decisionLines(context: ViewContext, campaign: TableCampaign, decision: Decision): RankedLine[] {
  const { words, language, room } = context;
  const { choices, wait } = campaign;
  const sides = decision.sides.flatMap((side) => {
    const voters = choices.votes.filter((vote) => vote.side === side.id).map(({ person }) => nameOf(context, person));
    const title = `**${inLanguage(side.title, language)}**`;
    return [voters.length > 0 ? `${title} · 🗳️ ${voters.join(', ')}` : title, costOf(context, campaign, side)];
  });
  const deadline = choices.votes.length > 0 && choices.countdown && decidesAt(room, room.world, choices.countdown);
  const state = wait?.pause
    ? `⏸️ ${words.waiting.paused[wait.pause.why](when(wait.pause.since))}`
    : `-# ${words.decision.open}${deadline ? ` ${words.decision.closes(when(deadline))}` : ''}`;
  return [
    ...ranked(9, `### ${DECISION_MARK} ${inLanguage(decision.title, language)}`),
    ...ranked(8, inLanguage(decision.text, language)),
    ...ranked(9, ...sides, state),
  ];
}

export const decisionRows = ({ words, language }: ViewContext, { wait }: TableCampaign, { sides }: Decision): Row[] =>
  buttonRows(
    ...sides.map(({ id, title }) => button(controlId(null, ['side', id]), inLanguage(title, language), 'primary')),
    !!wait?.pause && button(controlId(null, ['resume']), words.buttons.resume),
  );

/** One slip of the thumb must not decide the year. */
export function confirmSide(context: ViewContext, campaign: TableCampaign, side: Side): Reply {
  const { words, language } = context;
  return {
    content: fit(ranked(9, words.decision.confirm(inLanguage(side.title, language)), costOf(context, campaign, side))),
    rows: buttonRows(button(controlId(null, ['side!', side.id]), words.decision.settle, 'good'), cancelButton(context)),
  };
}
