import type { Values } from '../../forms/values';
import { bearing } from '../../grid/compass';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import { bonusLines } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { settleHarm } from '../../rules/health';
import { requireTurn } from '../../rules/rounds/fight';
import { accepts, advance } from '../../rules/rounds/procedure';
import { footprintOf } from '../../rules/space';
import { defineAction, type Action } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { ATTACK_OPTIONS, BACKSTAB_OPTIONS, marginBonus, planAttack, type AttackUse } from './attack-plan';
import { changeCombatState } from './combat-state';
import { ZONES } from './facing';
import { isAwake, requireAwake, wound, type Harm } from './health';
import { STRIKE } from './machine';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { requireOneTarget } from './skill-action';
import { skillOf } from './skills';
import { forecastOf, isOffGuard, rollTask } from './task';

const BACKSTAB_MULTIPLE = 2;

function spendCount(ctx: StepContext<Sheet>, actor: Character): void {
  requireTurn(ctx, actor);
  requireAwake(ctx, actor);
  if (ctx.state.fight.active !== actor.id) return;
  if (accepts(ctx, STRIKE)) advance(ctx, STRIKE);
  else ctx.forbid(`${actor.name} has already attacked on this count.`);
}

function isUnaware(ctx: StepContext<Sheet>, actor: Character, target: Character): boolean {
  if (actor.hidden || !isAwake(target) || isOffGuard(ctx.state, target)) return true;
  const answer = ctx.ask({
    key: `unaware ${target.id}`,
    label: `Is ${target.name} unaware of ${actor.name}?`,
    about: target.id,
    choices: [
      { value: 'yes', label: 'Yes: a backstab' },
      { value: 'no', label: 'No: an ordinary attack' },
    ],
  });
  return answer === 'yes';
}

function harmOf({ actor, options }: AttackUse, backstab: boolean): Harm {
  if (backstab) return 'pool and core';
  return (options.nonLethal ?? actor.sheet.group === 'unarmed') ? 'non-lethal' : 'lethal';
}

function damageOf(
  use: AttackUse,
  margin: number,
  backstab: boolean,
  house: Values,
): { amount: number; lines: Line[] } {
  const { weapon, damageValue } = use.actor.sheet;
  const base = use.options.dv ?? damageValue;
  const bonus = marginBonus(margin, house);
  return {
    amount: (base + bonus.value) * (backstab ? BACKSTAB_MULTIPLE : 1),
    lines: [
      { label: weapon || 'Damage value', value: String(base) },
      ...bonusLines([bonus]),
      ...(backstab ? [{ label: 'Backstab', value: `×${BACKSTAB_MULTIPLE}` }] : []),
    ],
  };
}

function strike(ctx: StepContext<Sheet>, use: AttackUse, declaredBackstab: boolean): void {
  requireOneTarget(use);
  const { actor } = use;
  const target = use.targets[0] ?? refuse(`Choose a target for ${actor.name}.`);
  ctx.name(`${actor.name} ${declaredBackstab ? 'backstabs' : 'attacks'} ${target.name}`);
  spendCount(ctx, actor);
  const declared = planAttack(ctx.state, use, target, declaredBackstab);
  for (const objection of declared.objections) ctx.forbid(objection);
  const backstab = declaredBackstab && isUnaware(ctx, actor, target);
  const options = { ...use.options, zone: declared.zone };
  const { task } = planAttack(ctx.state, { ...use, options }, target, backstab);

  const from = footprintOf(actor);
  const to = footprintOf(target);
  const facing = from && to && bearing(from, to);
  if (facing) changeCombatState(ctx, actor, { facing });

  const roll = rollTask(ctx, task, { purpose: 'attack', subject: actor.id, label: `${actor.name}’s attack` });
  const whom = `${target.name}${declared.zone === 'rear' && !backstab ? ' from the rear' : ''}`;
  const about = [actor.id, target.id];
  if (!roll.success) {
    const aside = `${roll.total} vs ${roll.need}`;
    return ctx.tell({
      text: `${actor.name} misses ${whom}`,
      aside,
      verdict: 'Miss',
      about,
      breakdown: [roll.lines],
    });
  }
  const { amount, lines } = damageOf(use, roll.margin, backstab, ctx.state.house);
  const harm = harmOf(use, backstab);
  const change = wound(ctx, target.id, amount, harm, actor.id);
  ctx.tell({
    text: `${actor.name} ${backstab ? 'backstabs' : 'hits'} ${whom} for ${amount}${harm === 'non-lethal' ? ' non-lethal' : ''}`,
    aside: change.text,
    verdict: 'Hit',
    about,
    breakdown: [roll.lines, [...lines, change.line]],
  });
  settleHarm(ctx, target.id);
}

function forecast(state: PlayState, use: AttackUse, target: Character, backstab: boolean): Forecast {
  const { task, zone, objections } = planAttack(state, use, target, backstab);
  const odds = forecastOf(state.house, task);
  return {
    ...odds,
    summary: `${odds.summary}, at the ${ZONES[zone].toLowerCase()}`,
    objection: objections[0],
  };
}

export const attack: Action<Sheet> = defineAction({
  key: 'attack',
  label: 'Attack',
  help: 'Rolls 3d8 against the difficulty, armor, Defense and Agility, less the skill. The margin adds damage.',
  shortcut: 'A',
  targeted: true,
  options: ATTACK_OPTIONS,
  forecast: (state, use, target) => forecast(state, use, target, false),
  perform: (ctx, use) => strike(ctx, use, false),
});

export const backstab: Action<Sheet> = defineAction({
  key: 'backstab',
  label: 'Backstab',
  help: 'Strikes an unaware target from behind with a small weapon. Double damage comes off both pool and core.',
  shortcut: 'S',
  targeted: true,
  options: BACKSTAB_OPTIONS,
  relevant: ({ sheet }, { house }) => knows(sheet, skillOf('backstab'), house),
  forecast: (state, use, target) => forecast(state, use, target, true),
  perform: (ctx, use) => strike(ctx, use, true),
});
