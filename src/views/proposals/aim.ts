import { type Aim, uncured } from '../../advisor/index.js';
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
import { controlId, encode } from '../components/control-id.js';
import { buttonRows, cancelButton, menu } from '../components/controls.js';
import type { Reply } from '../components/reply.js';
import { cityOf, optionLabel, optionNote } from '../moves/labels.js';
import type { Mover } from '../moves/mover.js';
import { pickRows } from '../moves/questions.js';
import { dangerOf } from '../moves/sorting.js';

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

export const AIM_FIELDS: Readonly<Record<Aim['kind'], readonly Field[]>> = {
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

export function aimKindsMenu(mover: Mover): Reply {
  const { view, words, match } = mover;
  const kinds = (Object.keys(AIM_FIELDS) as Aim['kind'][]).filter(
    (kind) => AIM_FIELDS[kind][0]?.options(view, {}).length,
  );
  const id = (place: string): string => controlId({ gameId: match.id }, ['aim'], place);
  return {
    content: words.draft.aimIntro,
    rows: [
      menu(
        id('kind'),
        words.draft.aimKind,
        kinds.map((kind) => ({ value: kind, label: words.draft.aimKinds[kind] })),
      ),
      ...buttonRows(cancelButton(mover)),
    ],
  };
}

/** Asks for an aim's next detail. `path` is its kind and the answers so far. */
export function aimQuestion(
  mover: Mover,
  kind: Aim['kind'],
  path: readonly string[],
  field: Field,
  options: readonly Option[],
): Reply {
  const { words, match } = mover;
  const weightOf = (option: Option): number => {
    const city = kind === 'treat' && cityOf(option);
    return city ? dangerOf(mover.view, city) : 0;
  };
  const picks = options
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .map((option) => ({
      option,
      weight: weightOf(option),
      value: encode([option]),
      label: optionLabel(mover, field.like, option),
      note: optionNote(mover, field.like, option),
    }));
  const prompt = field.name === 'from' ? words.draft.fromWhom : words.steps.ask[field.like];
  return {
    content: `**${words.draft.aimKinds[kind]}**\n${prompt}`,
    rows: [
      ...pickRows(mover, { gameId: match.id }, ['aim', ...path], prompt, picks),
      ...buttonRows(cancelButton(mover)),
    ],
  };
}
