import { type Aim, meetings, uncured } from '../../advisor/index.js';
import {
  CITY_IDS,
  cityCards,
  colourOf,
  coloursIn,
  hasStation,
  type Option,
  type PublicView,
  playableEvents,
  playerAt,
  type Seat,
  type Slot,
  seatsOf,
} from '../../engine/index.js';
import { deny, draftOf } from '../../table/index.js';
import { controlId, encode } from '../control.js';
import { aimText, optionLabel, optionNote } from '../labels.js';
import type { Intent, Mover } from '../mover.js';
import { buttonRows, menu, type Reply } from '../reply.js';
import { cancelButton, pickRows } from '../steps.js';
import { MARKS, plainWho } from '../voice.js';

type SoFar = Readonly<Record<string, Option>>;

interface Field {
  readonly name: string;
  /** The engine's question that it is put like. */
  readonly like: Slot;
  options(view: PublicView, soFar: SoFar): readonly Option[];
}

const seat = (name: string, like: Slot, besides?: string): Field => ({
  name,
  like,
  options: (view, soFar) => seatsOf(view).filter((each) => !besides || each !== soFar[besides]),
});

const city = (fits: (view: PublicView, id: (typeof CITY_IDS)[number], soFar: SoFar) => boolean): Field => ({
  name: 'city',
  like: 'city',
  options: (view, soFar) => CITY_IDS.filter((id) => fits(view, id, soFar)),
});

function passable(view: PublicView, { from }: SoFar): Option[] {
  const cards = cityCards(playerAt(view, from as Seat));
  return [...new Set(cards.map(colourOf)), ...cards];
}

const FIELDS: Readonly<Record<Aim['kind'], readonly Field[]>> = {
  go: [seat('pawn', 'pawn'), city((view, id, { pawn }) => playerAt(view, pawn as Seat).city !== id)],
  meet: [seat('pawn', 'pawn'), seat('other', 'to', 'pawn')],
  treat: [city((view, id) => coloursIn(view, id).length > 0)],
  build: [city((view, id) => !hasStation(view, id))],
  pass: [
    {
      name: 'from',
      like: 'pawn',
      options: (view) => seatsOf(view).filter((each) => cityCards(playerAt(view, each)).length > 0),
    },
    seat('to', 'to', 'from'),
    { name: 'what', like: 'card', options: passable },
  ],
  cure: [{ name: 'colour', like: 'colour', options: uncured }],
  event: [
    { name: 'card', like: 'card', options: (view) => view.players.flatMap((player) => playableEvents(view, player)) },
  ],
};

function kindsMenu(mover: Mover): Reply {
  const { view, words, match } = mover;
  const kinds = (Object.keys(FIELDS) as Aim['kind'][]).filter((kind) => FIELDS[kind][0]?.options(view, {}).length);
  // One card can serve both its own colour and purple, and a menu takes no entry twice.
  const cards = meetings(view).filter(
    ({ card, to }, index, all) => all.findIndex((other) => other.card === card && other.to === to) === index,
  );
  const forCures = cards.map(({ colour, card, from, to }) => ({
    value: encode(['pass', from, to, card]),
    label: `${MARKS[colour]} ${aimText(mover, plainWho(mover), { kind: 'pass', from, to, what: card })}`,
  }));
  const id = (place: string): string => controlId({ round: match.id }, ['aim'], place);
  return {
    content: words.draft.aimIntro,
    rows: [
      menu(
        id('kind'),
        words.draft.aimKind,
        kinds.map((kind) => ({ value: kind, label: words.draft.aimKinds[kind] })),
      ),
      ...(forCures.length > 0 ? [menu(id('cure'), words.draft.aimMeeting, forCures)] : []),
      ...buttonRows(cancelButton(mover)),
    ],
  };
}

/** Asks for an aim piece by piece, and proposes it once it is whole. */
export function aimStep(mover: Mover, path: readonly string[]): Intent {
  const { view, words, match } = mover;
  const [name, ...answers] = path;
  if (name === undefined) return kindsMenu(mover);
  const kind = Object.hasOwn(FIELDS, name) ? (name as Aim['kind']) : deny('stale');
  const soFar: Record<string, Option> = {};
  for (const [index, field] of FIELDS[kind].entries()) {
    const options = field.options(view, soFar);
    if (index === answers.length) {
      const picks = options.map((option) => ({
        option,
        value: encode([option]),
        label: optionLabel(mover, field.like, option),
        note: optionNote(mover, field.like, option),
      }));
      const prompt = field.name === 'from' ? words.draft.fromWhom : words.steps.ask[field.like];
      const rows = pickRows(mover, { round: match.id }, ['aim', ...path], prompt, picks);
      return {
        content: `**${words.draft.aimKinds[kind]}**\n${prompt}`,
        rows: [...rows, ...buttonRows(cancelButton(mover))],
      };
    }
    soFar[field.name] = options.find((option) => String(option) === answers[index]) ?? deny('stale');
  }
  const aim = { kind, ...soFar } as Aim;
  // The aim takes the place of the plan that was being drafted, for the same turn and with its note.
  const { seat = null, note = '', id = null } = draftOf(match, mover.me ?? '') ?? {};
  return {
    asks: { kind: 'propose', idea: { aim }, seat, note, playsItself: false, draft: id },
    stamp: { round: match.id },
  };
}
