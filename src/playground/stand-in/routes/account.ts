import { z } from 'zod';
import { check, snowflake } from '../checks/common.js';
import { mishap } from '../errors.js';
import { channelJson, guildJson, memberJson, userJson } from '../wire.js';
import type { World } from '../world.js';
import type { Routes } from './route.js';

const dmBody = z.strictObject({ recipient_id: snowflake });

export function accountRoutes(world: World): Routes {
  const application = (): object => {
    const { id, name } = world.bot;
    return { id, name, icon: null, description: '', flags: 0, bot_public: true, bot: userJson(world.bot) };
  };
  return {
    'GET /applications/@me': application,
    'GET /oauth2/applications/@me': application,
    'GET /users/@me': () => userJson(world.bot),
    'GET /users/{user_id}': ({ param }) => userJson(world.user(param('user_id'))),

    // Opening a DM works even when the person has closed them; the send is what fails.
    'POST /users/@me/channels': ({ body }) => {
      const { recipient_id: id } = check(dmBody, body);
      const dm = [...world.channels.values()].find((it) => it.recipientId === id);
      if (!dm) throw mishap('unknownUser');
      return channelJson(world, dm);
    },

    'GET /guilds/{guild_id}': ({ param }) => guildJson(world, world.guild(param('guild_id'))),
    'GET /guilds/{guild_id}/members/{user_id}': ({ param }) => {
      const guild = world.guild(param('guild_id'));
      const user = world.user(param('user_id'));
      if (guild.departed.has(user.id)) throw mishap('unknownMember');
      return memberJson(user);
    },
  };
}
