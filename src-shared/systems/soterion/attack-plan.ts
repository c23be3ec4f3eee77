/** An attack before it is rolled: its options, its range, and its target number from armor, Defense, Agility and size. */

import { compact } from 'es-toolkit';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { defineFields, type Read } from '../../forms/define';
import { choice, int, toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { HIT_OR_MISS } from '../../rules/checks';
import { hasEffect } from '../../rules/conditions';
import { whyNotItself } from '../../rules/own-target';
import { distanceBetween, footprintOf, sightOf } from '../../rules/space';
import type { Use } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { counted } from '../../util/text';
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

const COMMON_OPTIONS = {
  difficulty: { ...difficultyField(FIGHTING, 'Conditions'), blank: 'easy, unless blind, dizzy or blurred' },
  zone: choice('From', ZONES, { blank: 'where it stands' }),
  mod: MODIFIER,
  skill: SKILL_OVERRIDE,
  dv: int('Damage value', 0, 999, { blank: 'the weapon’s', rare: true }),
  outcome: HIT_OR_MISS,
};

export const BACKSTAB_OPTIONS = defineFields(COMMON_OPTIONS);

export const ATTACK_OPTIONS = defineFields({
  ...COMMON_OPTIONS,
  nonLethal: toggle('Non-lethal', { aliases: ['nonlethal'] }),
  thrown: toggle('Thrown', { rare: true }),
});
export type AttackUse = Use<Sheet, Read<typeof ATTACK_OPTIONS>>;

/** An attack on one target, before it is rolled. */
interface AttackPlan {
  task: Task;
  zone: Zone;
  objections: string[];
}

export const armorOf = ({ armor, otherArmor }: Sheet): number => ARMORS[armor].rating + otherArmor;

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
export function guardOf({ sheet }: Character, surprised: boolean, house: Values): Bonus[] {
  const { ag } = sheet.modifiers;
  return [
    { label: 'Defense skill', value: rankOf(sheet, skillOf('defense'), house) },
    { label: 'Agility modifier', value: surprised ? Math.min(0, ag) : ag },
  ];
}

function whyOutOfReach(state: PlayState, { actor, options }: AttackUse, target: Character): string | false {
  const distance = distanceBetween(PLAIN_MOVEMENT, actor, target) ?? 0;
  const range = rangeOf(actor.sheet, options.thrown);
  if (distance > range)
    return `${target.name} is ${counted(distance, 'tile')} away, and the range is ${range}.`;
  return sightOf(state, actor, target) === 'none' && `${actor.name} cannot see ${target.name}.`;
}

export function planAttack(
  state: PlayState,
  use: AttackUse,
  target: Character,
  backstab: boolean,
): AttackPlan {
  const { actor, options } = use;
  const withoutField = backstab ? 'rear' : 'front';
  const zone = options.zone ?? zoneOf(state, target, footprintOf(actor)) ?? withoutField;
  const hindered = HINDRANCES.find(([condition]) => hasEffect(actor, condition))?.[1];
  const smallerBy = STATURES.indexOf(actor.sheet.stature) - STATURES.indexOf(target.sheet.stature);
  const against = [
    baseOf(options.difficulty ?? hindered),
    { label: 'Armor', value: armorOf(target.sheet) },
    ...(zone === 'rear' || backstab ? [] : guardOf(target, isOffGuard(state, target), state.house)),
    { label: 'Smaller target', value: SIZE_DEFENSE[smallerBy] ?? 0 },
  ];
  const skill = backstab ? skillOf('backstab') : attackSkillOf(state, actor);
  const objections = compact([
    whyNotItself(actor, target),
    target.life === 'dead' && `${target.name} is already dead.`,
    backstab && actor.sheet.group !== 'small' && 'A backstab needs a small weapon.',
    whyOutOfReach(state, use, target),
    backstab && zone !== 'rear' && `${actor.name} is not behind ${target.name}.`,
  ]);
  return { task: taskOf(against, skillTerms(state, actor, skill, options.skill), options), zone, objections };
}
