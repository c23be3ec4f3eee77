/** Pick Pockets, Pick Lock, Recall Information, Navigate and professional skills. */

import { itemsOf } from '../../../features/inventory/kit';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { PlannedRoll } from '../../../rules/system/rolls';
import type { Sheet } from '../sheet';
import { adding, planOf, type CheckOptions, type SkillCheck } from './skill-check';

const SERVES_AS_A_PICK = /lock[ -]?pick|hairpin/i;

const hasPick = (actor: Creature, { pick }: CheckOptions): boolean =>
  pick ? pick === 'yes' : itemsOf(actor).some(({ name }) => SERVES_AS_A_PICK.test(name));

const PICK_LOCK: SkillCheck = {
  key: 'picklock',
  label: 'Pick Lock',
  help: 'Opens a lock, more easily with a lockpick or something that serves as one.',
  success: 'The lock opens',
  ...adding('trickery'),
  rolls: (house) => `Trickery, + ${house.lockpickBonus} with a pick,`,
  options: ['pick'],
  extras: (actor, options, house) => [
    { label: 'A pick', value: hasPick(actor, options) ? house.lockpickBonus : 0 },
  ],
};

/** The Pick Lock roll before it is made, for a door or a trap to make. */
export const pickLockPlan = (actor: Creature<Sheet>, house: Values): PlannedRoll =>
  planOf(PICK_LOCK, actor, {}, house);

export const TASKS: readonly SkillCheck[] = [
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
    options: ['map', 'landmark', 'built'],
    rolls: (house) =>
      `Education + Survival (not in a built place), + ${house.mapBonus} with a map, + ${house.landmarkBonus} with a landmark,`,
    terms: (_actor, { built }) => (built ? ['education'] : ['education', 'survival']),
    extras: (_actor, { map, landmark }, house) => [
      { label: 'A map', value: map ? house.mapBonus : 0 },
      { label: 'A landmark', value: landmark ? house.landmarkBonus : 0 },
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
