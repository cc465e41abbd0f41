import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitInteraction,
  TextInputStyle,
} from 'discord.js';
import { clip, type Modal } from '../../views/index.js';

// Discord's limits.
const MAX_LABEL = 45;
const MAX_NOTE = 100;

export const modalPayload = ({ id, title, fields }: Modal): APIModalInteractionResponseCallbackData => ({
  custom_id: id,
  title: clip(title, MAX_LABEL),
  components: fields.map(({ name, label, note, value, example, maxLength, isRequired = false }) => ({
    type: ComponentType.Label,
    label: clip(label, MAX_LABEL),
    ...(note && { description: clip(note, MAX_NOTE) }),
    component: {
      type: ComponentType.TextInput,
      style: TextInputStyle.Short,
      custom_id: name,
      required: isRequired,
      max_length: maxLength,
      ...(value && { value }),
      ...(example && { placeholder: clip(example, MAX_NOTE) }),
    },
  })),
});

export const fieldsOf = ({ fields }: ModalSubmitInteraction): Record<string, string> =>
  Object.fromEntries(
    fields.fields.map((field) => [field.customId, field.type === ComponentType.TextInput ? field.value.trim() : '']),
  );
