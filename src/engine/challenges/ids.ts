// A seed shuffles these lists, so their order is part of the game file format.

/** The infection card. */
export const MUTATION_CARD = 'mutation';

export const MUTATION_EVENT_IDS = ['mutation-intensifies', 'mutation-spreads', 'mutation-threatens'] as const;

export const STRAIN_EFFECT_IDS = [
  'chronic-effect',
  'complex-molecular-structure',
  'government-interference',
  'rate-effect',
  'slippery-slope',
] as const;
export const STRAIN_CARD_IDS = [
  ...STRAIN_EFFECT_IDS,
  'hidden-pocket',
  'unacceptable-loss',
  'uncounted-populations',
] as const;

export type MutationEvent = (typeof MUTATION_EVENT_IDS)[number];
/** A Virulent Strain epidemic. */
export type StrainCard = (typeof STRAIN_CARD_IDS)[number];
/** A Virulent Strain epidemic whose effect lasts all game. */
export type StrainEffect = (typeof STRAIN_EFFECT_IDS)[number];
