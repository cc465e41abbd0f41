import {
  BASE_EVENTS,
  BASE_ROLES,
  EVENT_IDS,
  type EventCard,
  REGION_IDS,
  REGIONS,
  ROLE_IDS,
  type Role,
  STRAIN_CARD_IDS,
} from '../../engine/index.js';
import type { Words } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { menu, type Row } from '../components/controls.js';
import { lines, type Reply } from '../components/reply.js';
import { welcomeCard } from '../server/welcome.js';

export const HELP_TOPICS = [
  ...['start', 'actions', 'infection', 'roles', 'events', 'commands', 'time', 'votes', 'bot'],
  ...['brink-roles', 'brink-events', 'mutation', 'virulent', 'legacy', 'regions'],
] as const;

export type HelpTopic = (typeof HELP_TOPICS)[number];

/** The lists that are made from the cards' own lines. */
function cardsFor(words: Words, topic: HelpTopic): string[] {
  const role = (id: Role): string => `**${words.roles[id]}**: ${words.roleLines[id]}`;
  const event = (id: EventCard): string => `**${words.verbs[id]}**: ${words.eventLines[id]}`;
  const lists: Partial<Record<HelpTopic, string[]>> = {
    roles: BASE_ROLES.map(role),
    events: BASE_EVENTS.map(event),
    'brink-roles': ROLE_IDS.slice(BASE_ROLES.length).map(role),
    'brink-events': EVENT_IDS.slice(BASE_EVENTS.length).map(event),
    regions: REGION_IDS.map(
      (id) => `**${words.regions[id]}**: ${REGIONS[id].map((city) => words.cities[city]).join(', ')}`,
    ),
    virulent: STRAIN_CARD_IDS.map((id) => `**${words.specialCards[id]}**: ${words.strainLines[id]}`),
  };
  return lists[topic] ?? [];
}

function topicMenu(words: Words, shown: HelpTopic | null): Row {
  const others = HELP_TOPICS.filter((other) => other !== shown);
  const entries = others.map((value) => ({ value, label: words.help.topics[value].title }));
  return menu(controlId(null, ['help']), words.help.more, entries);
}

export function firstHelp(words: Words): Reply {
  const { content, rows = [] } = welcomeCard(words);
  return { content, rows: [...rows, topicMenu(words, null)] };
}

export function helpPanel(words: Words, topic: HelpTopic): Reply {
  const { title, text } = words.help.topics[topic];
  return {
    content: lines(`## ${title}`, ...text, ...cardsFor(words, topic)),
    rows: [topicMenu(words, topic)],
  };
}
