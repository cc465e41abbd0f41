import { z } from 'zod';
import { allDifferent, lengthOf, text } from './common.js';

const LONGEST = 4000;

const textInput = z
  .strictObject({
    type: z.literal(4, 'The stand-in takes only text inputs in a modal.'),
    custom_id: text(1, 100),
    style: z.literal([1, 2]),
    required: z.boolean().default(true),
    min_length: z.int().min(0).max(LONGEST).default(0),
    max_length: z.int().min(1).max(LONGEST).default(LONGEST),
    value: text(1, LONGEST).nullish(),
    placeholder: text(0, 100).nullish(),
  })
  .refine((it) => it.min_length <= it.max_length, 'min_length is above max_length.')
  .refine((it) => lengthOf(it.value) <= it.max_length, 'The value is longer than max_length.');

const label = z.strictObject({
  type: z.literal(18, 'Must be a label; action rows in modals are deprecated.'),
  label: text(1, 45),
  description: text(1, 100).nullish(),
  component: textInput,
});

export const modalBody = z.strictObject({
  custom_id: text(1, 100),
  title: text(1, 45),
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine((all) => allDifferent(all.map((it) => it.component.custom_id)), 'A custom_id cannot be duplicated.'),
});

export type Modal = z.output<typeof modalBody>;
