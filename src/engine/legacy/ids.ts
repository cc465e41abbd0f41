export const SCAR_IDS = [
  'airsick',
  'bad-back',
  'cabin-fever',
  'crowd-shy',
  'forgetful',
  'nightmares',
  'second-guessing',
  'shaky-hands',
  'tight-lipped',
] as const;
export type Scar = (typeof SCAR_IDS)[number];

/** A scar that fills a slot, and has not been chosen yet. */
export const PENDING = 'pending';
export type ScarSlot = Scar | typeof PENDING;

export const UPGRADE_IDS = [
  'apprentice',
  'archive-access',
  'early-riser',
  'good-neighbour',
  'local-connections',
  'pilot',
  'press-pass',
  'scrounger',
  'second-wind',
  'thick-skin',
  'triage',
] as const;
export type Upgrade = (typeof UPGRADE_IDS)[number];

/** What can be built besides research stations. */
export const STRUCTURE_IDS = ['clinic', 'radio-mast', 'oven'] as const;
export type Structure = (typeof STRUCTURE_IDS)[number];

export const BUILDING_IDS = ['station', ...STRUCTURE_IDS] as const;
export type Building = (typeof BUILDING_IDS)[number];

/** The effects that a twist or a win bonus can put in force for some turns. */
export const SPELL_IDS = ['cold-snap', 'heatwave', 'rally', 'shortage', 'storm'] as const;
export type Spell = (typeof SPELL_IDS)[number];

/** The ways in which a campaign's story can change a disease for the worse. */
export const ADAPTATION_IDS = ['hardy', 'seeping'] as const;
export type Adaptation = (typeof ADAPTATION_IDS)[number];

export const isScar = (id: string): id is Scar => SCAR_IDS.some((scar) => scar === id);
export const isStructure = (id: string): id is Structure => STRUCTURE_IDS.some((kind) => kind === id);
export const isSpell = (id: string): id is Spell => SPELL_IDS.some((spell) => spell === id);
