import { type CommandBody, commandBody, commandList } from '../checks/commands.js';
import { check } from '../checks/common.js';
import { mishap, refusal } from '../errors.js';
import type { Command } from '../model.js';
import { commandJson } from '../wire.js';
import type { World } from '../world.js';
import type { Call, Routes } from './route.js';

export function commandRoutes(world: World): Routes {
  /** The server whose commands are meant, or undefined for the global ones. */
  function scopeOf({ param }: Call): string | undefined {
    if (param('application_id') !== world.bot.id) throw refusal('missingAccess');
    const guildId = param('guild_id') || undefined;
    if (guildId && !world.guilds.get(guildId)?.hasBot) throw mishap('missingAccess');
    return guildId;
  }

  function inScope(scope: string | undefined): Command[] {
    return world.commands.filter((it) => it.guild_id === scope);
  }

  /** A command keeps its id for as long as it keeps its name. */
  function replace(scope: string | undefined, bodies: CommandBody[]): object[] {
    const ids = new Map(inScope(scope).map((it) => [it.name, it.id]));
    const commands = bodies.map((body) => ({
      ...body,
      id: ids.get(body.name) ?? world.nextId(),
      ...(scope && { guild_id: scope }),
    }));
    world.commands = [...world.commands.filter((it) => it.guild_id !== scope), ...commands];
    return commands.map((it) => commandJson(world, it));
  }

  const routesAt = (path: string): Routes => ({
    [`GET ${path}`]: (call) => inScope(scopeOf(call)).map((it) => commandJson(world, it)),
    [`PUT ${path}`]: (call) => replace(scopeOf(call), check(commandList, call.body)),
    [`POST ${path}`]: (call) => {
      const scope = scopeOf(call);
      const body = check(commandBody, call.body);
      const others = inScope(scope).filter((it) => it.name !== body.name);
      if (others.length >= 100) throw refusal('tooManyCommands');
      return replace(scope, [...others, body]).at(-1);
    },
    [`DELETE ${path}/{command_id}`]: (call) => {
      const command = inScope(scopeOf(call)).find((it) => it.id === call.param('command_id'));
      if (!command) throw mishap('unknownCommand');
      world.commands = world.commands.filter((it) => it !== command);
      return undefined;
    },
  });

  return {
    ...routesAt('/applications/{application_id}/commands'),
    ...routesAt('/applications/{application_id}/guilds/{guild_id}/commands'),
  };
}
