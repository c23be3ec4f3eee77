import { choicesOf } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { houseValue, type HouseRule } from '../../rules/system/house-rules';

const DEFAULT = { standing: 'house default' } as const;
const ON = { ...DEFAULT, kind: 'toggle', default: true } as const;
const OFF = { ...ON, default: false } as const;

export const HOUSE = {
  foesTogether: {
    ...OFF,
    standing: 'setting',
    offered: true,
    key: 'foes-together',
    label: 'One initiative roll for all the foes',
    help: 'The book’s short cut for a pack or a unit. For a smaller group, name it on each member’s sheet.',
  },
  groupModifier: {
    ...DEFAULT,
    key: 'group-modifier',
    label: 'Modifier on a group’s initiative',
    kind: 'number',
    min: -99,
    max: 99,
    default: 0,
    help: 'Takes the place of Dexterity, unless a member’s sheet gives the group a modifier of its own.',
  },
  dexterityTies: {
    ...ON,
    key: 'dex-breaks-ties',
    label: 'Dexterity breaks initiative ties',
    help: 'The higher modifier goes first. Where that settles nothing, the listed order stands until you move someone.',
  },
  edgeGoesUp: {
    ...ON,
    key: 'edge-goes-up',
    label: 'A total between two bands is called with the higher',
    help: 'The book’s bands share 5, 10, 15 and 20. The order of turns is the same either way.',
  },
  actionWindows: {
    ...DEFAULT,
    key: 'action-windows',
    label: 'Action windows open around',
    kind: 'choice',
    choices: choicesOf({ turn: 'Each turn', phase: 'The whole phase' }),
    default: 'turn',
    help: 'A creature gets its before and after action windows around its own turn, or everyone gets them around the Action phase.',
  },
  twentyHits: {
    ...ON,
    key: 'twenty-hits',
    label: 'A natural 20 always hits',
    help: 'The second roll then decides only whether the damage is doubled.',
  },
  oneMisses: {
    ...ON,
    key: 'one-misses',
    label: 'A natural 1 always misses',
    help: 'It calls for the fumble check either way.',
  },
  criticalDiceTwice: {
    ...ON,
    key: 'critical-dice-twice',
    label: 'A critical rolls its damage dice twice',
    help: 'Otherwise they are rolled once and count double. Bonuses are doubled either way.',
  },
  foeCriticals: {
    ...ON,
    key: 'foe-criticals',
    label: 'Foes have criticals and fumbles too',
    help: 'The book speaks only of players.',
  },
  fumbleTarget: {
    ...DEFAULT,
    key: 'fumble-target',
    label: 'Number needed to avoid a fumble',
    kind: 'number',
    min: -99,
    max: 99,
    default: 10,
    help: 'On a d20 plus the Dexterity modifier.',
  },
  leastDamage: {
    ...DEFAULT,
    key: 'least-damage',
    label: 'Least damage from a hit',
    kind: 'number',
    min: 0,
    max: 99,
    default: 1,
    help: 'However low the attacker’s Strength is.',
  },
  missileDexterity: {
    ...OFF,
    standing: 'house rule',
    key: 'missile-dex-damage',
    label: 'Missiles add Dexterity to damage',
    help: 'The book gives them Dexterity to hit, and nothing on damage.',
  },
  unarmedDamage: {
    ...DEFAULT,
    key: 'unarmed-damage',
    label: 'Damage with no weapon on the sheet',
    kind: 'dice',
    default: '1d4',
    help: 'Strength is added, as for any melee attack.',
  },
  bleedAtOnce: {
    ...OFF,
    key: 'bleed-at-once',
    label: 'The fallen lose a point in the round of their fall',
    help: 'Otherwise the first point goes a round later, as in the book’s example.',
  },
  speed: {
    ...DEFAULT,
    key: 'speed',
    label: 'Speed in tiles, where a sheet has none',
    kind: 'number',
    min: 0,
    max: 99,
    default: 6,
    help: 'The book has no rules for movement.',
  },
} satisfies Record<string, HouseRule>;

export const isOn = (house: Values, rule: HouseRule): boolean => houseValue(house, rule) === true;
