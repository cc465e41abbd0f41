import { type GuildState, Intent } from './model.js';
import { guildJson } from './wire.js';
import type { World } from './world.js';

/** A server. Every user is a member until removed. */
export class Guild {
  readonly id: string;
  private readonly state: GuildState;

  constructor(
    private readonly world: World,
    name: string,
    locale: string,
  ) {
    this.id = world.fixedId();
    this.state = { id: this.id, name, locale, hasBot: false, departed: new Set(), uploadsLimited: false };
    world.guilds.set(this.id, this.state);
    this.addBot();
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
