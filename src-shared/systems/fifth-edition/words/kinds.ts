/** The game's fixed lists: sizes, types of creature, types of damage and conditions. */

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof SIZES)[number];

export const TILES_ACROSS: Record<Size, number> = {
  tiny: 1,
  small: 1,
  medium: 1,
  large: 2,
  huge: 3,
  gargantuan: 4,
};

export const CREATURE_TYPES = [
  'aberration',
  'beast',
  'celestial',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'fiend',
  'giant',
  'humanoid',
  'monstrosity',
  'ooze',
  'plant',
  'undead',
] as const;

export const CLASSES = [
  'barbarian',
  'bard',
  'cleric',
  'druid',
  'fighter',
  'monk',
  'paladin',
  'ranger',
  'rogue',
  'sorcerer',
  'warlock',
  'wizard',
] as const;
export type ClassName = (typeof CLASSES)[number];

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;

/** The book's conditions. Exhaustion has levels, and is a part of its own. */
export const CONDITIONS = [
  'prone',
  'grappled',
  'restrained',
  'poisoned',
  'frightened',
  'blinded',
  'charmed',
  'deafened',
  'incapacitated',
  'invisible',
  'paralyzed',
  'petrified',
  'stunned',
  'unconscious',
] as const;

/** What many abilities do to a creature without the book having a name for it. The rules play these as conditions. */
export const HINDRANCES = {
  'no reactions': 'Cannot take reactions.',
  'no healing': 'Cannot regain hit points.',
  'half speed': 'Its speed is halved.',
  'no speed': 'Its speed is 0.',
  'one action': 'Can take an action or a bonus action on its turn, but not both.',
  'one attack': 'Can make only one attack on its turn.',
  'no spells': 'Cannot cast spells.',
  'no actions': 'Cannot take an action or a bonus action.',
  'no parting blows': 'Cannot make opportunity attacks.',
  revealed: 'Gains nothing from being invisible.',
  'heavily obscured': 'Cannot see, and cannot be seen.',
  silenced: 'Cannot cast a spell that must be spoken.',
  lethargic: 'Does nothing until its next turn has ended.',
  'held down': 'Cannot stand up.',
  'half damage dealt': 'Its weapon attacks deal half damage.',
  daunted: 'Has disadvantage on attacks against whoever gave this.',
  tracked: 'Cannot hide from whoever gave this, and gains nothing against that one from being invisible.',
  routed: 'Can take no action but Dash. Move it away from what it fears.',
  'no magic items': 'Cannot activate a magic item.',
  banished:
    'Is on another plane, where it is incapacitated and nothing reaches it. Its token keeps its place.',
  exiled: 'Is banished, and will not be back for this fight.',
} as const;

/** The same for what helps a creature. */
export const BOONS = {
  hasted:
    'Has twice its speed, and one more action: for one attack, or to dash, disengage, hide or use an object.',
  'under haste': 'Is hasted, and is lethargic for a turn once that ends.',
  'no opportunity attacks': 'Its moves provoke no attacks.',
  'sees invisible': 'Sees creatures that are invisible.',
  'best healing': 'Regains the most that any healing could give.',
  'steady maximum': 'Its maximum hit points cannot be lowered.',
  'quick to disengage': 'Can disengage for a bonus action.',
  'hidden from divination': 'Cannot be the target of a divination spell.',
} as const;

/** The DM gives these, and a trait's modifier can count only `while` its bearer has one. */
export const CIRCUMSTANCES = {
  'in sunlight': 'Stands in sunlight, which some creatures suffer from.',
} as const;
