import type { ServerSetup } from '../../table/index.js';
import { ALL_SETTINGS, type Reply, setupPanel, valuesOf } from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import { lackingIn } from '../threads/placement.js';
import { Unclear } from '../typing/names.js';
import { forged, type Handler, oneOf } from './arguments.js';

export function needServerManager({ server, words }: InteractionContext): void {
  if (!server.isManaged) throw new Unclear(words.setup.managersOnly);
}

/** With whatever would keep the choices from working. */
export function showSetup(context: InteractionContext, setup: ServerSetup, ...refusals: string[]): Reply {
  const { server, words } = context;
  const home = setup.home ? server.channel(setup.home) : null;
  const role = setup.role ? server.role(setup.role) : null;
  const lacking = !home ? [] : home.kind === 'forum' ? lackingIn(home, 'forum') : lackingIn(home, 'public', 'private');
  const problems = [
    ...refusals,
    setup.home && !home && words.setup.homeGone,
    lacking.length > 0 &&
      words.newGame.lacks(
        lacking.map((name) => words.permissions[name]),
        `<#${setup.home}>`,
      ),
    role && !role.isPingable && words.setup.cannotPing,
  ];
  return setupPanel(
    context,
    { ...setup, home: home?.id ?? null, role: role && setup.role },
    server.language,
    problems.flatMap((each) => each || []),
  );
}

export const changeSetup: Handler = async (context, { args: [what, value] }) => {
  const { server, room, queries, words } = context;
  needServerManager(context);
  if (what === 'home') return { setsUp: { home: value ? (server.channel(value)?.id ?? forged()) : null } };
  // The role of everyone has the server's own id.
  if (what === 'role' && value === room.guildId)
    return showSetup(context, await queries.setup(room.guildId), words.setup.notEveryone);
  if (what === 'role') return { setsUp: { role: value ? (/^\d+$/.exec(value)?.[0] ?? forged()) : null } };
  const name = oneOf(what, ALL_SETTINGS);
  return { setsUp: { defaults: { [name]: oneOf(value, valuesOf(name)) } } };
};
