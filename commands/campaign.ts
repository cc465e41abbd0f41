import { MAX_NAME_LENGTH } from '../src/campaign/index.js';
import { command, type Desk } from '../src/desk/index.js';
import {
  campaignStatus,
  chroniclePanel,
  disbandQuestion,
  nameQuestions,
  questionTitle,
  quote,
  resolve,
} from '../src/messages/index.js';
import { deny } from '../src/table/index.js';
import { COLOUR_NAMES, type Named, ROLE_NAMES, suggestNames } from '../src/text/index.js';

/** What can be named now, by its role or its colour. */
function unnamed(desk: Desk): Named<{ id: string; title: string }>[] {
  return nameQuestions(desk).map((question) => {
    const { id, subject } = question;
    const title = questionTitle(desk, question);
    const known = [...ROLE_NAMES, ...COLOUR_NAMES].find(({ value }) => value === (subject.role ?? subject.colour));
    return { value: { id, title }, names: [id, title, ...(known?.names ?? [])] };
  });
}

export const campaign = [
  command({ name: 'campaign new', options: {}, run: () => ({ asks: { kind: 'new-campaign' } }) }),
  command({ name: 'campaign status', options: {}, run: campaignStatus }),
  command({ name: 'campaign chronicle', options: {}, run: (desk) => chroniclePanel(desk) }),
  command({
    name: 'campaign name',
    options: {
      what: {
        type: 'text',
        isRequired: true,
        suggest: (desk, typed) =>
          suggestNames(typed, unnamed(desk)).map(({ id, title }) => ({ value: id, name: title })),
      },
      name: { type: 'text', isRequired: true, max: MAX_NAME_LENGTH },
    },
    run(desk, input) {
      const open = unnamed(desk);
      if (open.length === 0) deny(desk.room.season ? 'no-such-choice' : 'no-campaign');
      const { id } = resolve(desk, input.text('what') ?? '', open, ({ title }) => quote(title));
      return { asks: { kind: 'choose', question: id, values: [input.text('name') ?? ''] } };
    },
  }),
  command({ name: 'campaign abandon', options: {}, run: disbandQuestion }),
];
