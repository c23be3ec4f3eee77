import { upperFirst } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import { readText } from '../../forms/fields';
import type { Effect } from '../../model/effect';
import { findStatus } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { damageNoun, readDamageType } from '../../rules/damage-types';
import { durationFor, endEffectsWhere, giveEffect, LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount } from '../../rules/health';
import type { CommandOf } from '../../rules/registered';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';

export function applyCondition<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'condition'>): void {
  const targets = ctx.targets(command.targets);
  const typedName = readText('The condition’s name', command.name, LONGEST_CONDITION_NAME);
  const status = findStatus(ctx.system.combat.statuses, normalized(typedName));
  const name = status?.name ?? typedName;
  if (status?.derived) {
    refuse(`${upperFirst(name)} follows from hit points. Set the creature’s hp or its state instead.`);
  }
  const source = command.source === undefined ? ctx.state.fight.active : ctx.creature(command.source).id;
  const ongoing = command.ongoing?.trim() ? formulaText(readAmount(command.ongoing)) : null;
  const ongoingType = readDamageType(ctx.system, ctx.state, command.damageType);
  if (ongoingType && !ongoing)
    refuse(`Say how much ${damageNoun(ongoingType)} it deals each turn, or leave the type out.`);

  ctx.name(`${upperFirst(name)} on ${namesOf(targets)}`);
  for (const target of targets) {
    giveEffect(ctx, target.id, {
      name,
      source,
      ongoing,
      ...(ongoingType && { ongoingType }),
      duration: durationFor(ctx, command.span, target),
    });
  }
}

export function clearCondition<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'clear'>): void {
  const targets = ctx.targets(command.targets);
  const names = namesOf(targets);
  const matches = ({ id, name }: Effect): boolean =>
    command.effect === undefined ? normalized(name) === normalized(command.name) : id === command.effect;
  if (!targets.some(({ effects }) => effects.some(matches))) {
    refuse(`There is no “${command.name}” to take off ${names}.`);
  }
  ctx.name(`End ${command.name} on ${names}`);
  endEffectsWhere(ctx, (effect, bearer) => command.targets.includes(bearer.id) && matches(effect));
}
