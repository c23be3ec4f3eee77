import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { hasEffect } from '../../rules/conditions';
import { whyNotItself } from '../../rules/own-target';
import { distanceBetween, footprintOf, sightOf } from '../../rules/space';
import type { Use } from '../../rules/system/actions';
import { houseNumber } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { counted } from '../../util/text';
import { readBands, resultAt } from './bands';
import { attackSkillOf } from './counts';
import { baseOf, type Category } from './difficulty';
import { ARMORS, FEET_IN_A_TILE, FEET_THROWN, SIZE_DEFENSE, STATURES } from './equipment';
import { zoneOf, type Zone } from './facing';
import { houseText, MARGIN_STEP, MARGIN_TABLE } from './house';
import { rankOf } from './ranks';
import type { Character, Sheet } from './sheet';
import { HINDRANCES } from './skill-tables';
import { skillOf } from './skills';
import { isOffGuard, skillTerms, taskOf, type Task } from './task';

/** An attack on one target, before it is rolled. */
export interface Blow {
  task: Task;
  zone: Zone;
  objections: string[];
}

export const armorOf = ({ armor, otherArmor }: Sheet): number => ARMORS[armor].rating + otherArmor;

export function damageForMargin(margin: number, house: Values): number {
  const table = readBands(houseText(house, MARGIN_TABLE));
  return table.length > 0
    ? Number(resultAt(table, margin) ?? 0)
    : Math.ceil(margin / houseNumber(house, MARGIN_STEP));
}

/** In tiles. The ranges of bows are not known, so one that is not given has no limit. */
export function rangeOf({ range, group, scores }: Sheet, thrown: boolean): number {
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

function reachObjections(state: PlayState, { actor, options }: Use<Sheet>, target: Character): string[] {
  const distance = distanceBetween(PLAIN_MOVEMENT, actor, target) ?? 0;
  const range = rangeOf(actor.sheet, options.thrown === true);
  if (distance > range)
    return [`${target.name} is ${counted(distance, 'tile')} away, and the range is ${range}.`];
  return sightOf(state, actor, target) === 'none' ? [`${actor.name} cannot see ${target.name}.`] : [];
}

export function blowAt(state: PlayState, use: Use<Sheet>, target: Character, backstab: boolean): Blow {
  const { actor, options } = use;
  const unseen = backstab ? 'rear' : 'front';
  const zone = (options.zone as Zone | undefined) ?? zoneOf(state, target, footprintOf(actor)) ?? unseen;
  const hindered = HINDRANCES.find(([condition]) => hasEffect(actor, condition))?.[1];
  const smallerBy = STATURES.indexOf(actor.sheet.stature) - STATURES.indexOf(target.sheet.stature);
  const against = [
    baseOf((options.difficulty as Category | undefined) ?? hindered ?? 'easy'),
    { label: 'Armor', value: armorOf(target.sheet) },
    ...(zone === 'rear' || backstab ? [] : guardOf(target, isOffGuard(state, target), state.house)),
    { label: 'Smaller target', value: SIZE_DEFENSE[smallerBy] ?? 0 },
  ];
  const skill = backstab ? skillOf('backstab') : attackSkillOf(state, actor);
  const objections = [
    ...[whyNotItself(actor, target) ?? []].flat(),
    ...(target.life === 'dead' ? [`${target.name} is already dead.`] : []),
    ...(backstab && actor.sheet.group !== 'small' ? ['A backstab needs a small weapon.'] : []),
    ...reachObjections(state, use, target),
    ...(backstab && zone !== 'rear' ? [`${actor.name} is not behind ${target.name}.`] : []),
  ];
  return { task: taskOf(against, skillTerms(state, actor, skill, options), options), zone, objections };
}
