import { z } from 'zod';
import { choices, fits } from '../checks/commands.js';
import { check } from '../checks/common.js';
import { Flag, messageBody } from '../checks/message.js';
import { modalBody } from '../checks/modal.js';
import { invalid, mishap, refusal } from '../errors.js';
import { type Interaction, type Interactions, InteractionType } from '../interaction.js';
import { type Draft, deleteMessage, editMessage, postMessage } from '../messages.js';
import type { Message } from '../model.js';
import { messageJson } from '../wire.js';
import type { World } from '../world.js';
import type { Call, Routes } from './route.js';

const Callback = { Reply: 4, DeferReply: 5, DeferUpdate: 6, Update: 7, Choices: 8, Modal: 9 } as const;

const REPLIES: number[] = [Callback.Reply, Callback.DeferReply];
const UPDATES: number[] = [Callback.DeferUpdate, Callback.Update];

const ALLOWED: Record<number, number[]> = {
  [InteractionType.Command]: [...REPLIES, Callback.Modal],
  [InteractionType.Component]: [...REPLIES, ...UPDATES, Callback.Modal],
  [InteractionType.ModalSubmit]: [...REPLIES, ...UPDATES],
  [InteractionType.Autocomplete]: [Callback.Choices],
};

const deferral = z.strictObject({
  flags: z.literal([0, Flag.Ephemeral], 'A deferral takes no flag but ephemeral.').nullish(),
});

const callbackBody = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal([Callback.Reply, Callback.Update]), data: messageBody }),
    z.strictObject({ type: z.literal([Callback.DeferReply, Callback.DeferUpdate]), data: deferral.nullish() }),
    z.strictObject({ type: z.literal(Callback.Choices), data: z.strictObject({ choices }) }),
    z.strictObject({ type: z.literal(Callback.Modal), data: modalBody }),
  ],
  'The stand-in takes callback types 4 to 9.',
);

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';

export function interactionRoutes(world: World, interactions: Interactions): Routes {
  function create(interaction: Interaction, draft: Draft): Message {
    const { type, user, channel, command } = interaction.input;
    const cause = { id: interaction.id, type, userId: user.id, command };
    const message = postMessage(world, world.channel(channel.id), draft, { cause });
    interaction.created.push(message);
    return message;
  }

  /** Carries a first response out, and gives the message that `@original` means from now on. */
  function respond(
    interaction: Interaction,
    body: z.output<typeof callbackBody>,
    { files }: Call,
  ): Message | undefined {
    const { message, focusedType = 0 } = interaction.input;
    switch (body.type) {
      case Callback.Reply:
        return create(interaction, { body: body.data, files });
      case Callback.DeferReply:
        return create(interaction, { body: { flags: (body.data?.flags ?? 0) | Flag.Loading }, files: [] });
      case Callback.DeferUpdate:
        return message;
      case Callback.Update:
        return message && editMessage(world, message, { body: body.data, files });
      case Callback.Modal:
        interaction.modal = body.data;
        return undefined;
      case Callback.Choices:
        if (!body.data.choices.every(({ value }) => fits(focusedType, value))) {
          throw invalid('data.choices', 'A choice is not of the type of the option.');
        }
        interaction.choices = body.data.choices;
        return undefined;
    }
  }

  function webhookOf({ param }: Call): Interaction {
    if (param('webhook_id') !== world.bot.id) throw refusal('unknownWebhook');
    const interaction = interactions.withToken(param('webhook_token'));
    if (!interaction) throw mishap('expiredToken');
    if (interaction.original) return interaction;
    throw interaction.missed || interaction.mayRepeat ? mishap('unknownWebhook') : refusal('unknownWebhook');
  }

  function messageOf(call: Call): Message {
    const { original, created } = webhookOf(call);
    const id = call.param('message_id');
    const message = id ? [original, ...created].find((it) => it?.id === id) : original;
    if (!message) throw refusal('unknownMessage');
    return world.message(world.channel(message.channelId), message.id);
  }

  const draftOf = ({ body, files }: Call): Draft => ({ body: check(messageBody, body), files });

  const messageRoutes = (path: string): Routes => ({
    [`GET ${path}`]: (call) => messageJson(world, messageOf(call)),
    [`PATCH ${path}`]: (call) => messageJson(world, editMessage(world, messageOf(call), draftOf(call))),
    [`DELETE ${path}`]: (call) => {
      deleteMessage(world, messageOf(call));
      return undefined;
    },
  });

  return {
    'POST /interactions/{interaction_id}/{interaction_token}/callback': (call) => {
      const body = check(callbackBody, call.body);
      const interaction = interactions.withToken(call.param('interaction_token'));
      if (interaction?.id !== call.param('interaction_id') || interaction.missed) throw mishap('unknownInteraction');
      const { type, message, user, pick } = interaction.input;
      if (!ALLOWED[type]?.includes(body.type) || (UPDATES.includes(body.type) && !message)) {
        throw invalid('type', `Callback type ${body.type} cannot answer interaction type ${type}.`);
      }
      interaction.mayRepeat ||= call.disturbed;
      if (interaction.callbackType) throw (interaction.mayRepeat ? mishap : refusal)('alreadyAcknowledged');
      if (message && pick) world.picks.keep(message, user.id, pick.customId, pick.values);
      const original = respond(interaction, body, call);
      interaction.original = original;
      interaction.acknowledge(body.type);
      if (call.query.with_response !== 'true') return undefined;
      const shown = body.type === Callback.Reply || body.type === Callback.Update;
      return {
        interaction: {
          id: interaction.id,
          type,
          response_message_id: original?.id,
          response_message_loading: body.type === Callback.DeferReply,
          response_message_ephemeral: original?.privateTo !== undefined,
        },
        resource: { type: body.type, message: shown && original ? messageJson(world, original) : undefined },
      };
    },

    [`POST ${WEBHOOK}`]: (call) => {
      const interaction = webhookOf(call);
      const draft = draftOf(call);
      const loading = interaction.created.find((it) => it.flags & Flag.Loading && !it.deleted);
      if (!loading) return messageJson(world, create(interaction, draft));
      // The first follow-up to a deferred reply becomes that reply, and takes its visibility whatever it asks for.
      return messageJson(world, editMessage(world, loading, { ...draft, body: { ...draft.body, flags: null } }));
    },

    ...messageRoutes(`${WEBHOOK}/messages/@original`),
    ...messageRoutes(`${WEBHOOK}/messages/{message_id}`),
  };
}
