import type { TableCampaign } from '../../table/index.js';
import { deny, openSheet } from '../../table/index.js';
import type { Reply } from '../../views/index.js';
import { abandonCampaignQuestion, choicesPanel, chroniclePanel, questionPanel, wordOf } from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import type { Handler } from './arguments.js';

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

export const showChronicle = (context: InteractionContext, last?: number): Reply =>
  chroniclePanel(context, campaignAt(context), last);

export function askToAbandonCampaign(context: InteractionContext): Reply {
  campaignAt(context);
  return abandonCampaignQuestion(context);
}
