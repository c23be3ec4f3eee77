import { bearing } from '../../field/compass';
import { HIT_OR_MISS } from '../../play/checks';
import type { Line } from '../../play/facts';
import { choicesOf, type Field } from '../../play/fields';
import { requireTurn } from '../../play/fight';
import { settleHarm } from '../../play/health';
import { accepts, advance } from '../../play/procedure';
import type { Ruling } from '../../play/ruling';
import { footprintOf } from '../../play/space';
import type { PlayState, Values } from '../../play/state';
import type { Action, Forecast, Use } from '../../play/system';
import { bonusLines } from '../../play/working';
import { refuse } from '../../refusal';
import { blowAt, damageForMargin } from './blow';
import { difficultyField } from './difficulty';
import { ZONES } from './facing';
import { numberField } from './fields';
import { STRIKE } from './machine';
import { changePosture } from './posture';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { requireOneTarget } from './skill-action';
import { FIGHTING } from './skill-tables';
import { skillOf } from './skills';
import { forecastOf, isOffGuard, MODIFIER, rollTask, SKILL_OVERRIDE } from './task';
import { isAwake, requireAwake, wound, type Harm } from './wounds';

const BACKSTAB_MULTIPLE = 2;

const OPTIONS: readonly Field[] = [
  { ...difficultyField(FIGHTING, 'Conditions'), blank: 'easy, unless blind, dizzy or blurred' },
  { key: 'zone', label: 'From', kind: 'choice', blank: 'where it stands', choices: choicesOf(ZONES) },
  MODIFIER,
  SKILL_OVERRIDE,
  { ...numberField('dv', 'Damage value', 0, 999, 'the weapon’s'), rare: true },
  HIT_OR_MISS,
];

function spendCount(ruling: Ruling<Sheet>, actor: Character): void {
  requireTurn(ruling, actor);
  requireAwake(ruling, actor);
  if (ruling.state.fight.active !== actor.id) return;
  if (accepts(ruling, STRIKE)) advance(ruling, STRIKE);
  else ruling.object(`${actor.name} has already attacked on this count.`);
}

function isUnaware(ruling: Ruling<Sheet>, actor: Character, target: Character): boolean {
  if (actor.hidden || !isAwake(target) || isOffGuard(ruling.state, target)) return true;
  const answer = ruling.ask({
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

function strike(ruling: Ruling<Sheet>, use: Use<Sheet>, declaredBackstab: boolean): void {
  requireOneTarget(use);
  const { actor } = use;
  const target = use.targets[0] ?? refuse(`Choose a target for ${actor.name}.`);
  ruling.name(`${actor.name} ${declaredBackstab ? 'backstabs' : 'attacks'} ${target.name}`);
  spendCount(ruling, actor);
  const declared = blowAt(ruling.state, use, target, declaredBackstab);
  for (const objection of declared.objections) ruling.object(objection);
  const backstab = declaredBackstab && isUnaware(ruling, actor, target);
  const { task } = blowAt(
    ruling.state,
    { ...use, options: { ...use.options, zone: declared.zone } },
    target,
    backstab,
  );

  const [from, to] = [footprintOf(actor), footprintOf(target)];
  const facing = from && to && bearing(from, to);
  if (facing) changePosture(ruling, actor, { facing });

  const roll = rollTask(ruling, task, {
    purpose: 'attack',
    subject: actor.id,
    label: `${actor.name}’s attack`,
  });
  const whom = `${target.name}${declared.zone === 'rear' && !backstab ? ' from the rear' : ''}`;
  const about = [actor.id, target.id];
  if (!roll.success) {
    const aside = `${roll.total} vs ${roll.need}`;
    return ruling.tell({
      text: `${actor.name} misses ${whom}`,
      aside,
      verdict: 'Miss',
      about,
      working: [roll.lines],
    });
  }
  const { amount, lines } = damageOf(use, roll.margin, backstab, ruling.state.house);
  const harm = harmOf(use, backstab);
  const change = wound(ruling, target.id, amount, harm, actor.id);
  ruling.tell({
    text: `${actor.name} ${backstab ? 'backstabs' : 'hits'} ${whom} for ${amount}${harm === 'non-lethal' ? ' non-lethal' : ''}`,
    aside: change.text,
    verdict: 'Hit',
    about,
    working: [roll.lines, [...lines, change.line]],
  });
  settleHarm(ruling, target.id);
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
  perform: (ruling, use) => strike(ruling, use, false),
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
  perform: (ruling, use) => strike(ruling, use, true),
};
