import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord-api-types/v10';
import type { Row } from './controls.js';

// Menus that Discord fills by itself. What is picked arrives as ids.

const rowOf = (picker: Row['components'][number]): Row => ({ type: ComponentType.ActionRow, components: [picker] });

export const userPicker = (id: string, prompt: string, most = 1): Row =>
  rowOf({ type: ComponentType.UserSelect, custom_id: id, placeholder: prompt, min_values: 1, max_values: most });

/** It can be emptied. */
export const rolePicker = (id: string, prompt: string, chosen: string | null): Row =>
  rowOf({
    type: ComponentType.RoleSelect,
    custom_id: id,
    placeholder: prompt,
    min_values: 0,
    max_values: 1,
    default_values: chosen ? [{ id: chosen, type: SelectMenuDefaultValueType.Role }] : [],
  });

/** Of the channels that can hold threads. It can be emptied. */
export const channelPicker = (id: string, prompt: string, chosen: string | null): Row =>
  rowOf({
    type: ComponentType.ChannelSelect,
    custom_id: id,
    placeholder: prompt,
    min_values: 0,
    max_values: 1,
    channel_types: [ChannelType.GuildText, ChannelType.GuildForum],
    default_values: chosen ? [{ id: chosen, type: SelectMenuDefaultValueType.Channel }] : [],
  });
