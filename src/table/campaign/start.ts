import { newCampaign } from '../../campaign/index.js';
import type { Change } from '../change.js';
import { runningMatch } from '../change.js';
import { deny } from '../denial.js';
import { givesWay } from '../play/tutorial.js';
import type { Actor } from '../request.js';
import { openLobby } from '../seats/lobby.js';
import { putAway } from './abandon.js';
import { newChoices } from './choices.js';

export function startCampaign(change: Change, actor: Actor): void {
  const { table, world, fresh } = change;
  if (table.campaign && table.campaign.progress.stage !== 'over') deny('campaign-running');
  const running = runningMatch(change);
  if (running && !givesWay(running, actor)) deny('game-running');
  const lobby = table.current?.phase === 'lobby' ? table.current : null;
  if (lobby && lobby.seats.length > 4) deny({ why: 'too-many-seats', seats: 4 });
  if (table.campaign) putAway(change);
  table.campaign = {
    // Posts are filed by this id, so it must differ from the first game's.
    id: `${fresh.id}-year`,
    progress: newCampaign(world.content),
    losses: [],
    team: [],
    hasBegun: false,
    seats: [],
    characters: {},
    joinRequests: [],
    touchedAt: world.now,
    choices: newChoices(0),
    abandon: null,
    serial: 0,
    wait: null,
    copy: 0,
    breaks: [],
  };
  openLobby(
    change,
    lobby?.seats.map(({ person }) => ({ person, role: null })) ?? [{ person: actor.key, role: null }],
    true,
  );
}
