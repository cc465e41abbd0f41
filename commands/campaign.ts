import { MAX_NAME_LENGTH } from '../src/campaign/index.js';
import {
  askToAbandonCampaign,
  command,
  type InteractionContext,
  resolve,
  showChronicle,
} from '../src/interactions/index.js';
import { deny } from '../src/table/index.js';
import { COLOUR_NAMES, type Named, ROLE_NAMES, suggestNames } from '../src/text/index.js';
import { campaignStatus, nameQuestions, questionTitle, quote } from '../src/views/index.js';

/** What can be named now, by its role or its colour. */
function unnamed(context: InteractionContext): Named<{ id: string; title: string }>[] {
  return nameQuestions(context).map((question) => {
    const { id, subject } = question;
    const title = questionTitle(context, question);
    const known = [...ROLE_NAMES, ...COLOUR_NAMES].find(({ value }) => value === (subject.role ?? subject.colour));
    return { value: { id, title }, names: [id, title, ...(known?.names ?? [])] };
  });
}

export const campaign = [
  command({ name: 'campaign new', options: {}, run: () => ({ asks: { kind: 'new-campaign' } }) }),
  command({ name: 'campaign status', options: {}, run: campaignStatus }),
  command({ name: 'campaign chronicle', options: {}, run: (context) => showChronicle(context) }),
  command({
    name: 'campaign name',
    options: {
      what: {
        type: 'text',
        isRequired: true,
        suggest: (context, typed) =>
          suggestNames(typed, unnamed(context)).map(({ id, title }) => ({ value: id, name: title })),
      },
      name: { type: 'text', isRequired: true, max: MAX_NAME_LENGTH },
    },
    run(context, input) {
      const open = unnamed(context);
      if (open.length === 0) deny(context.room.campaign ? 'no-such-choice' : 'no-campaign');
      const { id } = resolve(context, input.text('what') ?? '', open, ({ title }) => quote(title));
      return { asks: { kind: 'choose', question: id, values: [input.text('name') ?? ''] } };
    },
  }),
  command({ name: 'campaign abandon', options: {}, run: askToAbandonCampaign }),
];
