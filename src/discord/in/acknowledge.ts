import { MessageFlags } from 'discord.js';
import type { Acknowledgement } from '../../interactions/index.js';
import { Code, hasCode } from '../errors.js';
import { type Asking, tappedMessage } from './input.js';

export type Deferral = Exclude<Acknowledgement, 'modal'>;

/** What a handler declares, as far as the place of the tap allows. */
export function deferralFor(asking: Asking, declared: Acknowledgement): Deferral {
  const tapped = tappedMessage(asking);
  if (!tapped) return 'reply';
  // A private panel makes way for its answer, and only an update clears a menu's pick.
  return declared === 'reply' && tapped.isPublic && !asking.isAnySelectMenu() ? 'reply' : 'update';
}

export async function defer(asking: Asking, deferral: Deferral): Promise<unknown> {
  if (deferral === 'reply' || asking.isChatInputCommand()) return asking.deferReply({ flags: MessageFlags.Ephemeral });
  if (!asking.isAnySelectMenu()) return asking.deferUpdate();
  // After a deferral a menu keeps its pick, and the same pick again sends nothing. An update, even of nothing, clears it.
  return asking.update({}).catch((error) => {
    if (!hasCode(error, Code.InvalidActionOnArchivedThread, Code.ThreadLocked, Code.UnknownMessage)) throw error;
    return asking.deferUpdate();
  });
}
