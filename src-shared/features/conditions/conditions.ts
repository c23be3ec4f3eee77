/** The conditions, damage and healing that the DM gives by hand. */

import { upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { formulaText } from '../../dice/notation';
import { readText } from '../../forms/fields';
import { chosenDurationSchema, type ChosenDuration } from '../../model/duration';
import type { Effect } from '../../model/effect';
import { defineCommand } from '../../rules/commands/define';
import { findStatus } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { DAMAGE_TYPE, damageNoun, readDamageType } from '../../rules/damage-types';
import { durationFor } from '../../rules/durations';
import { endEffectsWhere, giveEffect, LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount } from '../../rules/health';
import { healthWords } from '../../rules/health-words';
import type { ArgsOf } from '../../rules/registered';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';
import * as arg from '../../rules/commands/args';
import { beginEndings, ENDING_ARGS } from './endings';

const LASTS = arg.choice('Lasts', {
  lasting: 'Until it is ended',
  fight: 'Until the fight ends',
  rest: 'Until a rest',
  'this-turn': 'Until this turn ends',
  rounds: 'For some rounds',
  time: 'For a length of time',
  start: 'Until a turn starts',
  end: 'Until a turn ends',
});
const WHOSE_TURN = arg.optional(arg.creature('Whose turn', { blank: 'its own' }));

function durationParts(_table: arg.ArgContext, { span }: { span: ChosenDuration }): arg.Part[] {
  const count = 'count' in span ? span.count : 1;
  const changed = (changes: object): object => ({ span: { ...span, ...changes } });
  const parts = [
    arg.part(
      'span',
      LASTS,
      span.kind === 'turn' ? span.edge : span.kind,
      (kind): { span: ChosenDuration } => {
        if (kind === 'start' || kind === 'end')
          return {
            span: { kind: 'turn', edge: kind, count, creature: span.kind === 'turn' ? span.creature : null },
          };
        if (kind === 'time') return { span: span.kind === 'time' ? span : { kind, time: '1 minute' } };
        return { span: kind === 'rounds' ? { kind, count } : { kind } };
      },
    ),
  ];
  if (span.kind === 'turn')
    parts.push(
      arg.part('whose', WHOSE_TURN, span.creature ?? undefined, (id) => changed({ creature: id ?? null })),
    );
  if ('count' in span)
    parts.push(arg.part('count', arg.whole('How many', 1, 999), count, (count) => changed({ count })));
  if (span.kind === 'time')
    parts.push(arg.part('time', arg.text('How long'), span.time, (time) => changed({ time })));
  return parts;
}

/** One of the game's conditions or any of the DM's own, but none that only hit points can give. */
export function readConditionName(system: RuleSystem, typed: string): string {
  const name = readText('The condition’s name', typed, LONGEST_CONDITION_NAME);
  const status = findStatus(system.combat.statuses, normalized(name));
  if (status?.derived)
    refuse(
      status.howToGive ??
        `${upperFirst(status.name)} follows from ${healthWords(system).noun}. Set the creature’s hp or its state instead.`,
    );
  return status?.name ?? name;
}

export const applyCondition = defineCommand({
  label: 'A condition',
  args: {
    targets: arg.creatures(),
    name: arg.text('Condition'),
    span: arg.custom(chosenDurationSchema, durationParts, () => ({ kind: 'fight' }) as const),
    ongoing: arg.optional(arg.text('Damage a turn', { blank: 'none', tucked: 'whileEmpty' })),
    damageType: arg.optional(arg.text(DAMAGE_TYPE.label, { blank: 'by its name', tucked: 'whileEmpty' })),
    source: arg.optional(arg.creature('Given by', { blank: 'whoever has the turn', tucked: 'whileEmpty' })),
    ...ENDING_ARGS,
  },
  namesCondition: true,
  recordsTurn: true,
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    const name = readConditionName(ctx.system, command.name);
    const giver = command.source ?? command.holder;
    const source = giver === undefined ? ctx.state.fight.active : ctx.creature(giver).id;
    const ongoing = command.ongoing?.trim() ? formulaText(readAmount(command.ongoing)) : null;
    const ongoingType = readDamageType(ctx.system, ctx.state, command.damageType);
    if (ongoingType && !ongoing)
      refuse(`Say how much ${damageNoun(ongoingType)} it deals each turn, or leave the type out.`);

    ctx.name(`${upperFirst(name)} on ${namesOf(targets)}`);
    for (const target of targets)
      if (ctx.system.combat.isImmune?.(target, name))
        ctx.forbid(`${target.name} cannot be ${name}, being immune.`);
    const endings = beginEndings(ctx, command, name);
    for (const target of targets) {
      giveEffect(ctx, target.id, {
        name,
        source,
        ongoing,
        ...(ongoingType && { ongoingType }),
        duration: durationFor(ctx, command.span, target),
        ...endings,
      });
    }
  },
});

export function clearCondition(ctx: StepContext, command: ArgsOf<'clear'>): void {
  const targets = ctx.targets(command.targets);
  const names = namesOf(targets);
  const matches = ({ id, name }: Effect): boolean =>
    command.effect === undefined ? normalized(name) === normalized(command.name) : id === command.effect;
  if (!targets.some(({ effects }) => effects.some(matches))) {
    refuse(`There is no “${command.name}” to take off ${names}.`);
  }
  ctx.name(`End ${command.name} on ${names}`);
  endEffectsWhere(ctx, (effect, bearer) => command.targets.includes(bearer.id) && matches(effect), true);
}

export const clear = defineCommand({
  label: 'The end of a condition',
  args: {
    targets: arg.creatures(),
    name: arg.text('Condition', { resets: { effect: undefined } }),
    effect: arg.optional(arg.internal(z.string())),
  },
  decide: (ctx, command): void => clearCondition(ctx, command),
});
