import { openDecision } from '../../campaign/index.js';
import {
  deny,
  lackOfRight,
  openSheet,
  type PersonRequest,
  type TableCampaign,
  wouldSettle,
} from '../../table/index.js';
import {
  abandonCampaignQuestion,
  castOf,
  characterSheet,
  choicesPanel,
  chroniclePanel,
  confirmSide,
  type Modal,
  namesModal,
  questionPanel,
  type Reply,
  toBeNamedBy,
  wordOf,
} from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import { type Handler, oneOf } from './arguments.js';

const campaignAt = ({ room }: InteractionContext): TableCampaign => room.campaign ?? deny('no-campaign');

export const choose: Handler = (context, { args: [word = '', ...values] }) => {
  const { room } = context;
  if (word === '') return choicesPanel(context);
  const question = openSheet(room, room.world)?.questions.find((each) => wordOf(each) === word);
  if (!question?.options) deny('no-such-choice');
  return values.length > 0
    ? { asks: { kind: 'choose', question: question.id, values } }
    : questionPanel(context, question);
};

/** So that nobody is shown a form or a question whose answer would be refused. */
function assertMay({ room, me, isManager }: InteractionContext, asks: PersonRequest): void {
  const lack = lackOfRight(room, { key: me, isManager }, asks, room.world);
  if (lack) deny(lack);
}

export const voteForSide =
  (isConfirmed: boolean): Handler =>
  (context, { args: [id = ''] }) => {
    const { room, me } = context;
    const campaign = campaignAt(context);
    const asks = { kind: 'take-side', side: id } as const;
    assertMay(context, asks);
    const side = openDecision(room.world.content, campaign.progress)?.sides.find((each) => each.id === id);
    const needsConfirming = side && !isConfirmed && wouldSettle(room, { person: me, side: id });
    return needsConfirming ? confirmSide(context, campaign, side) : { asks };
  };

export function askForNames(context: InteractionContext): Modal {
  campaignAt(context);
  assertMay(context, { kind: 'name', names: {} });
  const questions = toBeNamedBy(context, context.me);
  return questions.length > 0 ? namesModal(context, questions) : deny('choices-closed');
}

export const giveNames: Handler = (_context, _tap, fields) => ({
  asks: { kind: 'name', names: Object.fromEntries(Object.entries(fields).filter(([, name]) => name.trim() !== '')) },
});

export const showCharacter: Handler = (context, { args: [role] }) => {
  const campaign = campaignAt(context);
  return characterSheet(context, campaign, oneOf(role, castOf(context, campaign.progress)));
};

export const showChronicle = (context: InteractionContext, last?: number): Reply =>
  chroniclePanel(context, campaignAt(context), last);

export function askToAbandonCampaign(context: InteractionContext): Reply {
  campaignAt(context);
  return abandonCampaignQuestion(context);
}
