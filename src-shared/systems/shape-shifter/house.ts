import { choice, dice, int, toggle } from '../../forms/specs';
import { defineHouseRules } from '../../rules/system/house-rules';

export const HOUSE = defineHouseRules({
  foesTogether: toggle('One initiative roll for all the foes', {
    default: false,
    standing: 'setting',
    offered: true,
    help: 'The book’s short cut for a pack or a unit. For a smaller group, name it on each member’s sheet.',
  }),
  groupModifier: int('Modifier on a group’s initiative', -99, 99, {
    default: 0,
    help: 'Takes the place of Dexterity, unless a member’s sheet gives the group a modifier of its own.',
  }),
  dexterityTies: toggle('Dexterity breaks initiative ties', {
    key: 'dex-breaks-ties',
    default: true,
    help: 'The higher modifier goes first. Where that settles nothing, the listed order stands until you move someone.',
  }),
  edgeGoesUp: toggle('A total between two bands is called with the higher', {
    default: true,
    help: 'The book’s bands share 5, 10, 15 and 20. The order of turns is the same either way.',
  }),
  actionWindows: choice(
    'Action windows open around',
    { turn: 'Each turn', phase: 'The whole phase' },
    {
      default: 'turn',
      help: 'A creature gets its before and after action windows around its own turn, or everyone gets them around the Action phase.',
    },
  ),
  twentyHits: toggle('A natural 20 always hits', {
    default: true,
    help: 'The second roll then decides only whether the damage is doubled.',
  }),
  oneMisses: toggle('A natural 1 always misses', {
    default: true,
    help: 'It calls for the fumble check either way.',
  }),
  criticalDiceTwice: toggle('A critical rolls its damage dice twice', {
    default: true,
    help: 'Otherwise they are rolled once and count double. Bonuses are doubled either way.',
  }),
  foeCriticals: toggle('Foes have criticals and fumbles too', {
    default: true,
    help: 'The book speaks only of players.',
  }),
  fumbleTarget: int('Number needed to avoid a fumble', -99, 99, {
    default: 10,
    help: 'On a d20 plus the Dexterity modifier.',
  }),
  leastDamage: int('Least damage from a hit', 0, 99, {
    default: 1,
    help: 'However low the attacker’s Strength is.',
  }),
  missileDexterity: toggle('Missiles add Dexterity to damage', {
    key: 'missile-dex-damage',
    default: false,
    standing: 'house rule',
    help: 'The book gives them Dexterity to hit, and nothing on damage.',
  }),
  unarmedDamage: dice('Damage with no weapon on the sheet', {
    default: '1d4',
    help: 'Strength is added, as for any melee attack.',
  }),
  bleedAtOnce: toggle('The fallen lose a point in the round of their fall', {
    default: false,
    help: 'Otherwise the first point goes a round later, as in the book’s example.',
  }),
  speed: int('Speed in tiles, where a sheet has none', 0, 99, {
    default: 6,
    help: 'The book has no rules for movement.',
  }),
});
