import { type GuildState, Intent, type RoleState } from './model.js';
import { guildJson, LONG_AGO, roleJson } from './wire.js';
import type { World } from './world.js';

/** A server. Every user is a member until removed. */
export class Guild {
  readonly id: string;
  private readonly state: GuildState;

  constructor(
    private readonly world: World,
    name: string,
    locale: string,
    hasBot: boolean,
  ) {
    this.id = world.fixedId();
    this.state = {
      id: this.id,
      name,
      locale,
      hasBot: false,
      joinedAt: Date.parse(LONG_AGO),
      systemChannelId: null,
      roles: [],
      departed: new Set(),
      uploadsLimited: false,
    };
    world.guilds.set(this.id, this.state);
    if (hasBot) this.addBot();
  }

  addRole(name: string, members: readonly { id: string }[], { mentionable = true } = {}): RoleState {
    const role = { id: this.world.fixedId(), name, mentionable, members: members.map(({ id }) => id) };
    this.state.roles.push(role);
    this.world.dispatch('GUILD_ROLE_CREATE', this.id, Intent.Guilds, { guild_id: this.id, role: roleJson(role) });
    return role;
  }

  /** The bot learns of it when it next joins or connects. */
  setSystemChannel(channel: { id: string }): void {
    this.state.systemChannelId = channel.id;
  }

  /** The bot hears nothing of it: that event needs a privileged intent. */
  removeMember(user: { id: string }): void {
    this.state.departed.add(user.id);
  }

  addMember(user: { id: string }): void {
    this.state.departed.delete(user.id);
  }

  limitUploads(isLimited = true): void {
    this.state.uploadsLimited = isLimited;
  }

  /** The bot joins now. `addBot` keeps the time of its joining, as the end of an outage does. */
  invite(): void {
    this.state.joinedAt = this.world.clock.now();
    this.addBot();
  }

  addBot(): void {
    this.state.hasBot = true;
    this.world.dispatch('GUILD_CREATE', this.id, Intent.Guilds, guildJson(this.world, this.state));
  }

  removeBot(): void {
    this.world.dispatch('GUILD_DELETE', this.id, Intent.Guilds, { id: this.id });
    this.state.hasBot = false;
  }

  /** Announces an outage, which `addBot` ends. It differs from a removal by one field. */
  outage(): void {
    this.world.dispatch('GUILD_DELETE', this.id, Intent.Guilds, { id: this.id, unavailable: true });
  }
}
