import type { SheetQuestion } from '../../campaign/index.js';
import { MAX_NAME_LENGTH } from '../../campaign/index.js';
import { BOT, type PersonKey } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import type { Modal } from '../components/modal.js';
import type { ViewContext } from '../context.js';
import { nameQuestions, questionTitle } from './choices.js';

/** Their own characters and the bot's, or else any that is open. The diseases are everyone's. */
export function toBeNamedBy(context: ViewContext, me: PersonKey): SheetQuestion[] {
  const all = nameQuestions(context);
  const seats = context.room.campaign?.seats ?? [];
  const own = all.filter(({ subject: { seat } }) => seat === undefined || seats[seat] === me || seats[seat] === BOT);
  return own.length > 0 ? own : all;
}

/** A name that stands is shown in grey, so that sending the form does not undo a teammate's change. */
export function namesModal(context: ViewContext, questions: readonly SheetQuestion[]): Modal {
  const { names } = context.words.campaign;
  return {
    id: controlId(null, ['names!']),
    title: names.title,
    fields: questions.map(({ id, answer: [name], ...question }) => ({
      name: id,
      label: questionTitle(context, question),
      maxLength: MAX_NAME_LENGTH,
      ...(name && { example: name, note: names.note }),
    })),
  };
}
