import { choicesOf, type FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { bearing } from '../../grid/compass';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import { bonusLines } from '../../rules/breakdown';
import { HIT_OR_MISS } from '../../rules/checks';
import type { StepContext } from '../../rules/context';
import { settleHarm } from '../../rules/health';
import { requireTurn } from '../../rules/rounds/fight';
import { accepts, advance } from '../../rules/rounds/procedure';
import { footprintOf } from '../../rules/space';
import type { Action, Use } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { blowAt, damageForMargin } from './blow';
import { changeCombatState } from './combat-state';
import { difficultyField } from './difficulty';
import { ZONES } from './facing';
import { numberField } from './fields';
import { STRIKE } from './machine';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { requireOneTarget } from './skill-action';
import { FIGHTING } from './skill-tables';
import { skillOf } from './skills';
import { forecastOf, isOffGuard, MODIFIER, rollTask, SKILL_OVERRIDE } from './task';
import { isAwake, requireAwake, wound, type Harm } from './wounds';

const BACKSTAB_MULTIPLE = 2;

const OPTIONS: readonly FormField[] = [
  { ...difficultyField(FIGHTING, 'Conditions'), blank: 'easy, unless blind, dizzy or blurred' },
  { key: 'zone', label: 'From', kind: 'choice', blank: 'where it stands', choices: choicesOf(ZONES) },
  MODIFIER,
  SKILL_OVERRIDE,
  { ...numberField('dv', 'Damage value', 0, 999, 'the weapon’s'), rare: true },
  HIT_OR_MISS,
];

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

function harmOf({ actor, options }: Use<Sheet>, backstab: boolean): Harm {
  if (backstab) return 'pool and core';
  return (options['non-lethal'] ?? actor.sheet.group === 'unarmed') ? 'non-lethal' : 'lethal';
}

function damageOf(
  use: Use<Sheet>,
  margin: number,
  backstab: boolean,
  house: Values,
): { amount: number; lines: Line[] } {
  const { weapon, damageValue } = use.actor.sheet;
  const base = Number(use.options.dv ?? damageValue);
  const bonus = damageForMargin(margin, house);
  return {
    amount: (base + bonus) * (backstab ? BACKSTAB_MULTIPLE : 1),
    lines: [
      { label: weapon || 'Damage value', value: String(base) },
      ...bonusLines([{ label: `Margin of ${margin} (house default)`, value: bonus }]),
      ...(backstab ? [{ label: 'Backstab', value: `×${BACKSTAB_MULTIPLE}` }] : []),
    ],
  };
}

function strike(ctx: StepContext<Sheet>, use: Use<Sheet>, declaredBackstab: boolean): void {
  requireOneTarget(use);
  const { actor } = use;
  const target = use.targets[0] ?? refuse(`Choose a target for ${actor.name}.`);
  ctx.name(`${actor.name} ${declaredBackstab ? 'backstabs' : 'attacks'} ${target.name}`);
  spendCount(ctx, actor);
  const declared = blowAt(ctx.state, use, target, declaredBackstab);
  for (const objection of declared.objections) ctx.forbid(objection);
  const backstab = declaredBackstab && isUnaware(ctx, actor, target);
  const { task } = blowAt(
    ctx.state,
    { ...use, options: { ...use.options, zone: declared.zone } },
    target,
    backstab,
  );

  const [from, to] = [footprintOf(actor), footprintOf(target)];
  const facing = from && to && bearing(from, to);
  if (facing) changeCombatState(ctx, actor, { facing });

  const roll = rollTask(ctx, task, {
    purpose: 'attack',
    subject: actor.id,
    label: `${actor.name}’s attack`,
  });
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

function forecast(state: PlayState, use: Use<Sheet>, target: Character, backstab: boolean): Forecast {
  const { task, zone, objections } = blowAt(state, use, target, backstab);
  const odds = forecastOf(state.house, task);
  return {
    ...odds,
    summary: `${odds.summary}, at the ${ZONES[zone].toLowerCase()}`,
    objection: objections[0],
  };
}

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'Rolls 3d8 against the difficulty, armor, Defense and Agility, less the skill. The margin adds damage.',
  shortcut: 'A',
  targeted: true,
  options: [
    ...OPTIONS,
    { key: 'non-lethal', aliases: ['nonlethal'], label: 'Non-lethal', kind: 'toggle' },
    { key: 'thrown', label: 'Thrown', kind: 'toggle', rare: true },
  ],
  forecast: (state, use, target) => forecast(state, use, target, false),
  perform: (ctx, use) => strike(ctx, use, false),
};

export const backstab: Action<Sheet> = {
  key: 'backstab',
  label: 'Backstab',
  help: 'Strikes an unaware target from behind with a small weapon. Double damage comes off both pool and core.',
  shortcut: 'S',
  targeted: true,
  options: OPTIONS,
  relevant: ({ sheet }, { house }) => knows(sheet, skillOf('backstab'), house),
  forecast: (state, use, target) => forecast(state, use, target, true),
  perform: (ctx, use) => strike(ctx, use, true),
};
