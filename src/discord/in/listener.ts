import { setImmediate } from 'node:timers/promises';
import { type AutocompleteInteraction, type Interaction, MessageFlags, type ModalSubmitInteraction } from 'discord.js';
import PQueue from 'p-queue';
import type { Clock, Work } from '../../host/index.js';
import { type Acknowledgement, ownWords, type Router } from '../../interactions/index.js';
import type { Painter } from '../../render/index.js';
import { clip, lines, MAX_OPTIONS, type Reply, when } from '../../views/index.js';
import { Code, hasCode } from '../errors.js';
import type { Markup } from '../markup/markup.js';
import type { MessageApi } from '../out/message-api.js';
import type { OutboxRunner } from '../out/outbox-runner.js';
import { obstacleIn } from '../permissions.js';
import { defer, deferralFor } from './acknowledge.js';
import { type Asking, askerOf, commandOf, interactionOf, placeOf, tappedMessage } from './input.js';
import { modalPayload } from './modal.js';
import { ORIGINAL, PrivateReplies, type Recipient } from './private-replies.js';
import { RateLimit } from './rate-limit.js';

interface Parts {
  readonly router: Router;
  readonly clock: Clock;
  readonly work: Work;
  readonly outboxRunner: OutboxRunner;
  readonly messages: MessageApi;
  readonly markup: Markup;
  readonly painter: Painter;
  /** Interactions a minute for one user; 0 or absent for no limit. */
  readonly userRateLimit?: number | undefined;
}

/** Minutes' worth, even for a very busy bot. */
const SEEN_KEPT = 10_000;

/** The one way in for interactions. It lets each in once, acknowledges it in time, and hands over the answer. */
export class Listener {
  private readonly seen = new Set<string>();
  private readonly oneATick = new PQueue({ concurrency: 1 });
  private readonly rateLimit: RateLimit;
  private readonly replies: PrivateReplies;

  constructor(private readonly parts: Parts) {
    this.rateLimit = new RateLimit(parts.userRateLimit ?? 0);
    this.replies = new PrivateReplies(parts.messages.rest, parts.markup, parts.painter, parts.work, parts.clock);
  }

  async handle(interaction: Interaction): Promise<void> {
    if (this.isRepeat(interaction)) return;
    if (interaction.isAutocomplete()) return this.suggest(interaction);
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent() && !interaction.isModalSubmit()) return;
    const freeAt = this.rateLimit.admit(interaction.user.id, this.parts.clock.now());
    if (freeAt !== null) return this.turnAway(interaction, freeAt);
    const declared = this.parts.router.acknowledgementOf(interactionOf(interaction));
    // Discord takes no modal in answer to a modal.
    if (declared === 'modal' && !interaction.isModalSubmit()) return this.openModal(interaction);
    return this.deferAndAnswer(interaction, declared);
  }

  private async deferAndAnswer(asking: Asking, declared: Acknowledgement): Promise<void> {
    const { router, messages, outboxRunner } = this.parts;
    const deferral = deferralFor(asking, declared);
    if (!(await this.isInTime(defer(asking, deferral)))) return;
    const interaction = interactionOf(asking);
    // SQLite answers without yielding to the network, so a burst let in together would hold up later acknowledgements.
    await this.oneATick.add(() => setImmediate(), { priority: router.canWait(interaction) ? 0 : 1 });

    const tapped = tappedMessage(asking);
    const isUpdatingPost = deferral === 'update' && !!tapped?.isPublic;
    const giveBack = isUpdatingPost ? messages.lend(tapped.id, asking.token) : null;
    try {
      const answer = await router.answer(interaction);
      const reply = answer && 'content' in answer ? answer : null;
      const to = await this.recipientOf(asking, isUpdatingPost ? null : ORIGINAL);
      // A deferred reply has its place already, so it gets a word for now and is then replaced.
      const first = reply?.followsPosts ? to.messageId && { content: to.words.receipts.play } : reply;
      const [said, refusal] = await Promise.all([
        first ? this.replies.say(to, first) : to,
        outboxRunner.catchUp(interaction.channel.channelId),
      ]);
      const answered = reply?.followsPosts ? await this.replies.say({ ...to, messageId: null }, reply) : said;
      // A permission that is plainly missing is named by the router, as soon as anything is asked of the table.
      if (refusal && interaction.lacking({ kind: 'repost' }).length === 0) await this.warn(answered, reply, refusal);
    } finally {
      giveBack?.();
    }
  }

  /** A modal cannot follow a deferral, so here the answer comes first. */
  private async openModal(asking: Exclude<Asking, ModalSubmitInteraction>): Promise<void> {
    const answer = await this.parts.router.answer(interactionOf(asking));
    if (answer && 'fields' in answer) await this.isInTime(asking.showModal(modalPayload(answer)));
    else if (answer && (await this.isInTime(defer(asking, 'reply'))))
      await this.replies.say(await this.recipientOf(asking, ORIGINAL), answer);
  }

  private async recipientOf(asking: Asking, messageId: string | null): Promise<Recipient> {
    return { asking, messageId, words: await this.parts.router.wordsFor(askerOf(asking)) };
  }

  /** Only a private answer gets through where the bot cannot post, so it says what to mend. */
  private async warn(to: Recipient, reply: Reply | null, refusal: unknown): Promise<void> {
    const { asking, words } = to;
    const warning = words.trouble.cannotPost[obstacleIn(placeOf(asking), refusal)](`<@${asking.applicationId}>`);
    await this.replies.say(to, { ...reply, content: lines(`⚠️ ${warning}`, reply?.content) });
  }

  /** Discord may send an event twice. The table would count a move once, but a look-up or a refusal would be answered twice. */
  private isRepeat({ id }: Interaction): boolean {
    if (this.seen.has(id)) return true;
    this.seen.add(id);
    const [oldest = id] = this.seen;
    if (this.seen.size > SEEN_KEPT) this.seen.delete(oldest);
    return false;
  }

  /** One request and no reading, so that a flood costs the others next to nothing. */
  private async turnAway(interaction: Asking, freeAt: number): Promise<void> {
    const content = ownWords(askerOf(interaction)).trouble.tooFast(when(freeAt));
    await interaction.reply({ content, flags: MessageFlags.Ephemeral }).catch((error) => this.noteUnanswered(error));
  }

  private noteUnanswered(error: unknown): void {
    if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged))
      this.parts.work.log.warn({ error }, 'An interaction could not be acknowledged');
  }

  /** False if it came too late. The person then sees it fail and tries again, so it must not count. */
  private async isInTime(acknowledging: Promise<unknown>): Promise<boolean> {
    try {
      await acknowledging;
    } catch (error) {
      this.noteUnanswered(error);
      // discord.js tries again by itself when an answer is lost, so its first try may have got through.
      return hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged);
    }
    return true;
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    // Counted apart, so that typing never uses up someone's moves.
    const isAdmitted = this.rateLimit.admit(`${interaction.user.id} typing`, this.parts.clock.now()) === null;
    const { name, value } = interaction.options.getFocused(true);
    const suggestions = isAdmitted
      ? await this.parts.router.suggest(askerOf(interaction), commandOf(interaction), name, value)
      : [];
    await interaction
      .respond(suggestions.slice(0, MAX_OPTIONS).map((each) => ({ name: clip(each.name, 100), value: each.value })))
      .catch((error) => this.noteUnanswered(error));
  }
}
