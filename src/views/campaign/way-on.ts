import { openDecision } from '../../campaign/index.js';
import { campaignPlayers, type Denial, openSheet, type PersonKey } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import type { Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { choicesPanel } from './choices.js';
import { stageLine } from './status.js';

/** The refusals of a control that was drawn for an earlier state of the choices, or that came too soon. */
const OUT_OF_STEP: readonly Denial['why'][] = [
  'choices-changed',
  'choices-closed',
  'choices-open',
  'choices-first',
  'decision-closed',
  'no-such-choice',
  'role-taken',
];

/** What a campaign waits for now, to follow such a refusal. */
export function wayOn(context: ViewContext, me: PersonKey | null, { why }: Denial): Reply | null {
  const { room, words } = context;
  const { campaign, current, world } = room;
  const isCasual = current?.phase === 'lobby' && !current.isCampaign;
  if (!campaign || !me || !OUT_OF_STEP.includes(why) || (isCasual && why === 'role-taken')) return null;
  const isChoosing = openSheet(room, world) || openDecision(world.content, campaign.progress);
  if (isChoosing && campaignPlayers(room).includes(me)) return choicesPanel({ ...context, me });
  if (isChoosing) return { content: '', rows: buttonRows(button(controlId(null, ['choose']), words.campaign.choices)) };
  const isRunning = current?.phase === 'play' && !current.ending;
  return {
    content: stageLine(context, campaign),
    rows: buttonRows(isRunning && button(controlId(null, ['board']), words.buttons.board, 'primary')),
  };
}
