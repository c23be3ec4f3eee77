import { itemsOf } from '../../../features/inventory/kit';
import { choicesOf } from '../../../forms/fields';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import { houseNumber } from '../../../rules/system/house-rules';
import type { PlannedRoll } from '../../../rules/system/rolls';
import type { Sheet } from '../sheet';
import { LANDMARK_BONUS, MAP_BONUS, PICK_BONUS } from './house';
import { adding, planOf, type Trial } from './skill-check';

const SERVES_AS_A_PICK = /lock[ -]?pick|hairpin/i;

const hasPick = (actor: Creature, { pick }: Values): boolean =>
  pick ? pick === 'yes' : itemsOf(actor).some(({ name }) => SERVES_AS_A_PICK.test(name));

const PICK_LOCK: Trial = {
  key: 'picklock',
  label: 'Pick Lock',
  help: 'Opens a lock, more easily with a lockpick or something that serves as one.',
  success: 'The lock opens',
  ...adding('trickery'),
  rolls: (house) => `Trickery, + ${houseNumber(house, PICK_BONUS)} with a pick,`,
  options: [
    {
      key: 'pick',
      label: 'With a pick',
      kind: 'choice',
      blank: 'if carried',
      help: 'Left alone, an item called a lockpick or a hairpin counts.',
      choices: choicesOf({ yes: 'Yes', no: 'No' }),
    },
  ],
  extras: (actor, options, house) => [
    { label: 'A pick', value: hasPick(actor, options) ? houseNumber(house, PICK_BONUS) : 0 },
  ],
};

/** The Pick Lock roll before it is made, for a door or a trap to make. It takes the action's options. */
export const pickLockPlan = (actor: Creature<Sheet>, house: Values, options: Values = {}): PlannedRoll =>
  planOf(PICK_LOCK, actor, options, house);

export const DOING: readonly Trial[] = [
  {
    key: 'swipe',
    label: 'Pick Pockets',
    help: 'Lifts something from a pocket or a table. A crowd, or a larger thing, makes it harder.',
    success: 'You have it, and nobody saw',
    ...adding('trickery'),
  },
  PICK_LOCK,
  {
    key: 'recall',
    label: 'Recall Information',
    help: 'Remembers something that the character would know, even if the player does not.',
    success: 'The DM tells you what you wanted to know',
    ...adding('education'),
  },
  {
    key: 'navigate',
    label: 'Navigate',
    help: 'Works out where you are, and what lies near. It should usually be hard.',
    success: 'You know where you are, and the way to some places nearby',
    options: [
      { key: 'map', label: 'With a map', kind: 'toggle' },
      { key: 'landmark', label: 'A landmark in sight', kind: 'toggle' },
      {
        key: 'built',
        aliases: ['city'],
        label: 'In a built place',
        kind: 'toggle',
        help: 'Survival does not count.',
      },
    ],
    rolls: (house) =>
      `Education + Survival (not in a built place), + ${houseNumber(house, MAP_BONUS)} with a map, + ${houseNumber(house, LANDMARK_BONUS)} with a landmark,`,
    terms: (_actor, { built }) => (built ? ['education'] : ['education', 'survival']),
    extras: (_actor, { map, landmark }, house) => [
      { label: 'A map', value: map ? houseNumber(house, MAP_BONUS) : 0 },
      { label: 'A landmark', value: landmark ? houseNumber(house, LANDMARK_BONUS) : 0 },
    ],
  },
  {
    key: 'profession',
    label: 'Profession',
    help: 'Plies one’s trade, such as smithing or alchemy.',
    success: 'The work is done',
    rolls: () => 'the rank in your profession',
    terms: () => ['professionRank'],
    require(ctx, { name, sheet }) {
      if (!sheet.profession && !sheet.professionRank) ctx.forbid(`${name} has no profession.`);
    },
  },
];
