import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import type { ViewContext } from '../context.js';
import { controlId } from './control-id.js';
import { clip } from './reply.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export type Button = APIButtonComponentWithCustomId;

// Discord's limits.
export const MAX_OPTIONS = 25;
export const MAX_BUTTONS = 5;
export const MAX_ROWS = 5;
export const MAX_ID = 100;

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(id: string, label: string, style: keyof typeof STYLES = 'plain', isEnabled = true): Button {
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    custom_id: id,
    label: clip(label, 80),
    ...(!isEnabled && { disabled: true }),
  };
}

/** Takes the reader to a channel or a thread. */
export const linkButton = (
  place: { guildId: string; channelId: string },
  label: string,
): APIButtonComponentWithURL => ({
  type: ComponentType.Button,
  style: ButtonStyle.Link,
  url: `https://discord.com/channels/${place.guildId}/${place.channelId}`,
  label,
});

/** As many rows as the buttons need; none for none. */
export function buttonRows(...maybe: (Button | APIButtonComponentWithURL | false | null | undefined)[]): Row[] {
  const buttons = maybe.filter((each) => !!each);
  return Array.from({ length: Math.ceil(buttons.length / MAX_BUTTONS) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * MAX_BUTTONS, (row + 1) * MAX_BUTTONS),
  }));
}

export interface Entry {
  readonly value: string;
  readonly label: string;
  readonly note?: string | undefined;
  readonly isChosen?: boolean;
}

const optionOf = ({ value, label, note, isChosen }: Entry): APISelectMenuOption => ({
  value,
  label: clip(label, 100),
  ...(note && { description: clip(note, 100) }),
  ...(isChosen && { default: true }),
});

export function menu(id: string, prompt: string, entries: readonly Entry[], picks = { least: 1, most: 1 }): Row {
  const options = entries.slice(0, MAX_OPTIONS).map(optionOf);
  const limits = { min_values: picks.least, max_values: Math.min(picks.most, options.length) };
  return {
    type: ComponentType.ActionRow,
    components: [
      { type: ComponentType.StringSelect, custom_id: id, placeholder: clip(prompt, 150), options, ...limits },
    ],
  };
}

export const cancelButton = ({ words }: ViewContext): Button =>
  button(controlId(null, ['cancel']), words.buttons.cancel);
