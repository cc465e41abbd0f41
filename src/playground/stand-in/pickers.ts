// The menus that Discord's client fills by itself: with a server's users, roles or channels.
import { type Menu, Picked, type Picker } from './checks/components.js';
import type { ChannelState } from './model.js';
import { channelJson, memberJson, roleJson, typeOf, userJson } from './wire.js';
import type { World } from './world.js';

function candidates(world: World, picker: Picker, viewerId: string, guildId: string): { id: string; name: string }[] {
  if (picker.type === Picked.Role) return world.guilds.get(guildId)?.roles ?? [];
  if (picker.type === Picked.User)
    return [...[...world.users.values()].filter(({ id }) => world.isMember(id, guildId)), world.bot];
  return [...world.channels.values()]
    .filter((it) => it.guildId === guildId && !it.deleted && world.canSee(viewerId, it))
    .filter((it) => picker.channel_types?.includes(typeOf(it)) ?? true);
}

/** The picker as one person sees it. */
export function asMenu(world: World, picker: Picker, viewerId: string, { guildId = '' }: ChannelState): Menu {
  const { default_values: defaults = [], channel_types: _types, ...common } = picker;
  const options = candidates(world, picker, viewerId, guildId).map(({ id, name }) => ({
    value: id,
    label: name,
    default: defaults.some((it) => it.id === id),
  }));
  return { ...common, type: 3, options };
}

/** What Discord sends along with the ids that were picked. */
export function resolvedBy(world: World, { type }: Picker, ids: readonly string[], place: ChannelState): object {
  const guild = world.guilds.get(place.guildId ?? '');
  const each = (json: (id: string) => object | undefined): object =>
    Object.fromEntries(ids.map((id) => [id, json(id)]));
  if (type === Picked.Channel) return { channels: each((id) => channelJson(world, world.channel(id))) };
  if (type === Picked.Role)
    return { roles: each((id) => guild?.roles.filter((it) => it.id === id).map((it) => roleJson(it))[0]) };
  return {
    users: each((id) => userJson(world.user(id))),
    members: each((id) => ({
      ...memberJson(world.user(id), guild),
      user: undefined,
      permissions: String(world.memberPermissions(world.user(id))),
    })),
  };
}
