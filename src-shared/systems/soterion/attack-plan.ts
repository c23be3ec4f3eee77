/** An attack before it is rolled: its options, its range, and its target number from armor, Defense, Agility and size. */

import { pick } from 'es-toolkit';
import { defineFields } from '../../forms/define';
import { choice, int, toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Activity } from '../../model/activity';
import type { PlayState } from '../../model/state';
import { totalOf } from '../../rules/breakdown';
import { HIT_OR_MISS } from '../../rules/checks';
import { hasEffect } from '../../rules/conditions';
import { bonusesOf, bonusesTo, modifiersOf } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import { modifiersIn } from '../../rules/saves';
import { footprintOf } from '../../rules/space';
import type { ActivityUse } from '../../rules/system/activities';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { baseOf, difficultyField } from './difficulty';
import { ARMORS, FEET_IN_A_TILE, FEET_THROWN, SIZE_DEFENSE, STATURES } from './equipment';
import { zoneOf, ZONES, type Zone } from './facing';
import { HOUSE } from './house';
import { attackSkillOf } from './initiative-counts';
import { readBands, resultAt } from './margins';
import { rankOf } from './ranks';
import type { Character, Sheet } from './sheet';
import { FIGHTING, HINDRANCES } from './skill-tables';
import { skillOf } from './skills';
import { isOffGuard, MODIFIER, SKILL_OVERRIDE, skillTerms, taskOf, type Task } from './task';

export const BACKSTAB: Activity = {
  name: 'Backstab',
  test: 'attack',
  hit: [{ kind: 'damage', amount: { formula: '0', weapons: 1 }, times: 2 }],
};

export const LONGEST_MELEE_REACH = 2;

export const ATTACK_OPTIONS = defineFields({
  difficulty: { ...difficultyField(FIGHTING, 'Conditions'), blank: 'easy, unless blind, dizzy or blurred' },
  zone: choice('From', ZONES, { blank: 'where it stands' }),
  mod: MODIFIER,
  skill: SKILL_OVERRIDE,
  dv: int('Damage value', 0, 999, { blank: 'the weapon’s', rare: true }),
  outcome: HIT_OR_MISS,
  nonLethal: toggle('Non-lethal', { aliases: ['nonlethal'] }),
  thrown: toggle('Thrown', { rare: true }),
});

export const armorOf = (creature: Character): number =>
  ARMORS[creature.sheet.armor].rating +
  creature.sheet.otherArmor +
  totalOf(bonusesTo(PLAIN_OWNERS, creature, 'armor'));

/** The damage bonus for a hit by this margin. */
export function marginBonus(margin: number, house: Values): Bonus {
  const table = readBands(houseValue(house, HOUSE.marginTable));
  const over = Math.max(0, margin);
  const value =
    table.length > 0
      ? Number(resultAt(table, over) ?? 0)
      : Math.ceil(over / houseValue(house, HOUSE.marginStep));
  return { label: `Margin of ${margin} (house default)`, value };
}

/** A weapon's range in tiles. The book's ranges for bows are not known, so a bow with none given has no limit. */
export function rangeOf({ range, group, scores }: Sheet, thrown: boolean = false): number {
  const thrownAt = (feet: number): number => Math.max(1, Math.floor((feet * scores.ps) / FEET_IN_A_TILE));
  if (thrown && group !== 'thrown') return thrownAt(FEET_THROWN.ordinary);
  if (range !== '') return range;
  if (group === 'thrown') return thrownAt(FEET_THROWN.madeForIt);
  return group === 'bow' ? Infinity : 1;
}

/** What a defender adds to the target number from any zone but the rear. */
export function guardOf(creature: Character, surprised: boolean, house: Values): Bonus[] {
  const { sheet } = creature;
  const { ag } = sheet.modifiers;
  return [
    { label: 'Defense skill', value: rankOf(sheet, skillOf('defense'), house) },
    { label: 'Agility modifier', value: surprised ? Math.min(0, ag) : ag },
    ...bonusesTo(PLAIN_OWNERS, creature, 'defense'),
  ];
}

/** What a target adds to the target number of an attack on one of the game's defences. */
export const protectionOf = (
  state: PlayState,
  target: Character,
  defence: string | undefined,
  isGuarded: boolean = true,
): Bonus[] => [
  ...(defence === 'unarmored' ? [] : [{ label: 'Armor', value: armorOf(target) }]),
  ...(defence === 'armor' || !isGuarded ? [] : guardOf(target, isOffGuard(state, target), state.house)),
];

/** The target's zone that an attack comes from. Without a field, only a backstab is from the rear. */
export const zoneFor = (
  state: PlayState,
  { actor, activity, options }: ActivityUse<Sheet>,
  target: Character,
): Zone =>
  (options.zone as Zone | undefined) ??
  zoneOf(state, target, footprintOf(actor)) ??
  (activity === BACKSTAB ? 'rear' : 'front');

/** An ability with a bonus of its own is rolled with that in place of the weapon skill. */
export function attackTask(state: PlayState, use: ActivityUse<Sheet>, target: Character): Task {
  const { actor, activity } = use;
  const options = ATTACK_OPTIONS.from(use.options);
  const isBackstab = activity === BACKSTAB;
  const hindered = HINDRANCES.find(([condition]) => hasEffect(actor, condition))?.[1];
  const smallerBy = STATURES.indexOf(actor.sheet.stature) - STATURES.indexOf(target.sheet.stature);
  const against = [
    baseOf(options.difficulty ?? hindered),
    ...protectionOf(state, target, activity.against, !isBackstab && zoneFor(state, use, target) !== 'rear'),
    { label: 'Smaller target', value: SIZE_DEFENSE[smallerBy] ?? 0 },
  ];
  const usual = isBackstab ? skillOf('backstab') : attackSkillOf(state, actor);
  const skill = activity.bonus === undefined ? usual : { ...usual, name: activity.name };
  const modifiers = [
    ...modifiersOf(PLAIN_OWNERS, actor, 'attacks'),
    ...modifiersIn(pick(use.options, ['edge'])),
  ];
  const ability = [
    ...skillTerms(state, actor, skill, options.skill ?? activity.bonus),
    ...bonusesOf(modifiers),
  ];
  return { ...taskOf(against, ability, options), modifiers };
}
