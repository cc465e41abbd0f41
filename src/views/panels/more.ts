import { type ControlWords, controlId, encode } from '../components/control-id.js';
import { menu } from '../components/controls.js';
import type { Reply } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';

type Topics = MatchViewContext['words']['more'];
type Item = keyof Topics['notes'];

const GROUPS: Readonly<Record<keyof Topics['groups'], readonly (readonly [Item, ...ControlWords])[]>> = {
  play: [
    ['hint', 'hint'],
    ['risk', 'risk'],
    ['propose', 'draft'],
    ['teamPlan', 'team'],
    ['nextTurn', 'prepare'],
    ['everyAction', 'actions'],
  ],
  look: [
    ['help', 'help'],
    ['piles', 'piles'],
    ['history', 'history'],
    ['closeUp', 'close-up'],
    ['board', 'board'],
    ['export', 'export'],
  ],
  table: [
    ['coverOrAsk', 'cover', 'ask'],
    ['offerSeat', 'offer'],
    ['pause', 'pause'],
    ['settings', 'settings'],
    ['me', 'me'],
    ['abandon', 'abandon'],
  ],
};

/** Whatever has no room on the board. */
export function morePanel({ match, words }: MatchViewContext): Reply {
  const groups = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
  return {
    content: words.more.title,
    rows: groups.map((group) =>
      menu(
        controlId({ gameId: match.id }, [], group),
        words.more.groups[group],
        GROUPS[group].map(([item, ...action]) => ({
          value: encode(action),
          label: words.buttons[item],
          note: words.more.notes[item],
        })),
      ),
    ),
  };
}
