/** @import { Modal } from '../../src/playground/index.js' */
import { send } from './connection.js';
import { openDialog } from './dialogs.js';
import { h } from './dom.js';

const PARAGRAPH = 2;

/**
 * As on Discord, it stays open with what was typed until the bot has acknowledged it.
 * @param {Modal} modal
 * @returns {void}
 */
export function openModal({ title, components }) {
  openDialog(title, (close) => {
    const problem = h('p', { role: 'alert' });
    const submit = h('button', { class: 'control primary', type: 'submit' }, 'Submit');
    const form = h('form', { class: 'modal' }, ...components.map(drawField), problem, submit);
    form.addEventListener('submit', async (event) => {
      event.preventDefault();
      const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
      submit.disabled = true;
      await send({ kind: 'submit', fields }).then(close, (/** @type {Error} */ error) => {
        problem.textContent = error.message;
      });
      submit.disabled = false;
    });
    return [form];
  });
}

/**
 * @param {Modal['components'][number]} field
 * @returns {HTMLElement}
 */
function drawField({ label, description, component }) {
  const input = h(component.style === PARAGRAPH ? 'textarea' : 'input', {
    name: component.custom_id,
    'aria-label': label,
    'aria-description': description,
    placeholder: component.placeholder,
    required: component.required,
    minlength: String(component.min_length),
    maxlength: String(component.max_length),
  });
  input.value = component.value ?? '';
  return h('label', {}, h('b', {}, label), description && h('small', {}, description), input);
}
