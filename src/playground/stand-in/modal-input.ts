// What Discord's client does with a modal before it sends it.
import { lengthOf } from './checks/common.js';
import type { Modal } from './checks/modal.js';
import { NotPossible } from './errors.js';

/** A field that is not given keeps what it opened with. */
export function modalData({ custom_id, components }: Modal, typed: Readonly<Record<string, string>>): object {
  const unknown = Object.keys(typed).find((name) => !components.some((it) => it.component.custom_id === name));
  if (unknown !== undefined) throw new NotPossible(`That modal has no field "${unknown}".`);
  return {
    custom_id,
    components: components.map(({ type, label, component: input }, index) => {
      const value = typed[input.custom_id] ?? input.value ?? '';
      const length = lengthOf(value);
      if (length === 0 && input.required) throw new NotPossible(`"${label}" must be filled in.`);
      if (length > input.max_length || (length > 0 && length < input.min_length))
        throw new NotPossible(`"${label}" takes ${input.min_length} to ${input.max_length} characters.`);
      const component = { type: input.type, id: 2 * index + 2, custom_id: input.custom_id, value };
      return { type, id: 2 * index + 1, component };
    }),
  };
}
