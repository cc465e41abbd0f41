import { DEFAULT_EDITION, type Edition } from '../editions/registry.js';
import { BASE_COLOURS, COLOURS, type Colour } from '../state/cards.js';

/** The edition that is played, and the challenges that are added to it. */
export interface Variant {
  readonly edition: Edition;
  readonly mutation: boolean;
  readonly virulentStrain: boolean;
}

export const coloursOf = ({ mutation }: Variant): readonly Colour[] => (mutation ? COLOURS : BASE_COLOURS);

export const variantOf = ({
  edition = DEFAULT_EDITION,
  mutation = false,
  virulentStrain = false,
}: Partial<Variant>): Variant => ({
  edition,
  mutation,
  virulentStrain,
});
