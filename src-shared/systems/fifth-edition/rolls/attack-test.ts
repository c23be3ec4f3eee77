/** A creature's roll to hit: its bonus, every source of advantage, cover, and what is critical. */

import type { Values } from '../../../forms/values';
import type { Scenery } from '../../../grid/battlefield';
import { areAllies, type Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { totalOf } from '../../../rules/breakdown';
import { bonusesOf, bonusesTo, modifiersOf } from '../../../rules/modifiers';
import { modifiersIn } from '../../../rules/saves';
import { distanceBetween } from '../../../rules/space';
import type { ActivityUse } from '../../../rules/system/activities';
import { houseValue } from '../../../rules/system/house-rules';
import type { Bonus } from '../../../rules/system/rolls';
import type { NamedModifier, Test } from '../../../rules/system/tests';
import { decreedBy } from '../../../rules/test';
import { clamp } from '../../../util/clamp';
import { OWNERS } from '../creature/owners';
import { whyUnseen } from '../creature/senses';
import { DODGING, effectsGiving, firstOf, has } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { distance, HOUSE, is2024 } from '../house';
import { proficiencyOf, spellAttackOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import type { OwnPartName } from '../words/own-parts';
import { settingsOf } from '../words/settings';
import { isMelee, isPointBlank, isSpell, statBonusOf, statOf, type Blow } from './blow';
import { coverOf } from './cover';
import { acOf } from './d20';
import { advantage, D20, disadvantage, explain, explainWith, unease, weariness } from './edges';
import { attackScore, exposureOf, judgeOfAttack, plainAttack } from './exposure';
import { hasAllyBeside, hasHadNoTurn, isFlanking, threatTo, wasSurprised } from './positions';

export interface AttackTest extends Test {
  target: string;
}

/** Its bearer's source has advantage on its next attack against it. */
export const VEXED = 'vexed';
export const RECKLESS = 'reckless';

function ownBonuses({ activity, actor: { sheet }, options }: Blow): Bonus[] {
  const { name, stat, bonus } = activity;
  if (options.bonus !== undefined) return [{ label: 'Attack bonus', value: Number(options.bonus) }];
  if (stat === undefined && bonus !== undefined) return [{ label: name, value: bonus }];
  const plus = { label: name, value: bonus ?? 0 };
  if (statOf(activity) === 'casting') return [{ label: 'Spell attack', value: spellAttackOf(sheet) }, plus];
  if (stat === undefined && sheet.attack !== undefined)
    return [{ label: 'Attack bonus', value: sheet.attack }];
  return [statBonusOf(sheet, statOf(activity)), { label: 'Proficiency', value: proficiencyOf(sheet) }, plus];
}

const ownModifiers = ({ actor, activity }: Blow, inMelee: boolean): NamedModifier[] =>
  modifiersOf(
    OWNERS,
    actor,
    'attacks',
    inMelee ? 'melee attacks' : 'ranged attacks',
    isSpell(activity) ? 'spell attacks' : 'weapon attacks',
    statOf(activity) === 'str' ? 'str attacks' : '',
  );

/** The bonus to hit, whoever the target is. An attack that can be either is taken to be made in melee. */
export function toHitOf(house: Values, blow: Blow): number {
  const modifiers = [
    ...ownModifiers(blow, isMelee(blow, undefined)),
    ...weariness(house, blow.actor, 'attack'),
  ];
  return totalOf([...ownBonuses(blow), ...bonusesOf(modifiers)]);
}

const isAllyOf = ({ creatures }: PlayState, actor: Creature, other: string | null): boolean =>
  creatures.some((each) => each.id === other && each.id !== actor.id && areAllies(each, actor));

function edgesOfConditions(state: PlayState<Sheet>, blow: Blow, target: Creature<Sheet>): NamedModifier[] {
  const { actor } = blow;
  const found = unease(state, actor);
  for (const name of ['prone', 'restrained']) if (has(actor, name)) found.push(disadvantage(name));
  if (
    has(actor, 'grappled') &&
    is2024(state.house) &&
    !effectsGiving(actor, 'grappled').some(({ source }) => source === target.id)
  )
    found.push(disadvantage('grappled by another'));
  if (has(actor, 'daunted') && effectsGiving(actor, 'daunted').some(({ source }) => source === target.id))
    found.push(disadvantage('daunted'));
  if (has(target, 'prone'))
    found.push((isPointBlank(blow, target) ? advantage : disadvantage)(`${target.name} is prone`));
  const unseenTarget = whyUnseen(actor, target);
  if (unseenTarget) found.push(disadvantage(unseenTarget));
  const unseenAttacker = whyUnseen(target, actor);
  if (unseenAttacker) found.push(advantage(unseenAttacker));
  else if (has(target, DODGING)) found.push(disadvantage(`${target.name} is dodging`));
  for (const { id, name, source } of target.effects)
    if (name === VEXED && source === actor.id)
      found.push({ ...advantage(`${target.name} is vexed`), spends: id });
  return found;
}

function edgesOfPlace(
  state: PlayState<Sheet>,
  blow: Blow,
  target: Creature<Sheet>,
  inMelee: boolean,
): NamedModifier[] {
  const { actor, activity } = blow;
  if (!actor.at) return [];
  if (inMelee)
    return houseValue(state.house, HOUSE.flanking) && isFlanking(state, actor, target)
      ? [advantage('flanking')]
      : [];
  const found: NamedModifier[] = [];
  if (
    (distanceBetween({ distance }, actor, target, state.house) ?? 0) >
    (settingsOf(activity).normal ?? Infinity)
  )
    found.push(disadvantage('long range'));
  const threat = threatTo(state, actor);
  if (threat) found.push(disadvantage(`${threat.name} is within 5 feet`));
  return found;
}

type Opening = (state: PlayState<Sheet>, blow: Blow, target: Creature<Sheet>) => boolean;

const isHeld = ({ actor }: Blow, target: Creature<Sheet>): boolean =>
  effectsGiving(target, 'grappled').some(({ source }) => source === actor.id);

/** The traits that give advantage, and when. */
const OPENINGS: readonly (readonly [OwnPartName, Opening])[] = [
  ['pack tactics', hasAllyBeside],
  ['blood frenzy', (_state, blow, target) => target.hp < target.maxHp && isMelee(blow, target)],
  ['scents blood', (_state, _blow, target) => target.hp < target.maxHp],
  ['grappler', (_state, blow, target) => isHeld(blow, target)],
  ['ambusher', (state, _blow, target) => wasSurprised(state, target)],
  ['assassinate', (state, _blow, target) => hasHadNoTurn(state, target)],
  [
    'reckless',
    ({ fight }, blow, target) =>
      has(blow.actor, RECKLESS) &&
      fight.active === blow.actor.id &&
      isMelee(blow, target) &&
      !isSpell(blow.activity),
  ],
];

const HELD_STILL = ['paralyzed', 'unconscious'];

function whyAnyHitIsCritical(
  state: PlayState<Sheet>,
  blow: Blow,
  target: Creature<Sheet>,
): string | undefined {
  const condition = firstOf(target, HELD_STILL);
  if (condition && isPointBlank(blow, target)) return condition;
  return traitOf(blow.actor, 'assassinate') && wasSurprised(state, target) && hasHadNoTurn(state, target)
    ? 'surprised'
    : undefined;
}

export function attackOnScenery(
  { house }: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
  { defence }: Scenery,
): Test {
  const { actor, options } = use;
  const modifiers = [
    ...modifiersOf(OWNERS, actor, 'attacks'),
    ...weariness(house, actor, 'attack'),
    ...modifiersIn(options),
  ];
  return { ...plainAttack(ownBonuses(use), modifiers, defence), decree: decreedBy(options.outcome) };
}

export function attackTestOf(
  state: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
  target: Creature<Sheet>,
): AttackTest {
  const { actor, activity, options } = use;
  const inMelee = isMelee(use, target);
  const modifiers = ownModifiers(use, inMelee);
  modifiers.push(
    ...exposureOf(target, inMelee, (helper) => isAllyOf(state, actor, helper)),
    ...edgesOfConditions(state, use, target),
    ...edgesOfPlace(state, use, target, inMelee),
    ...weariness(state.house, actor, 'attack'),
    ...modifiersIn(options),
  );
  for (const [name, isOpen] of OPENINGS) {
    const trait = traitOf(actor, name);
    if (trait && isOpen(state, use, target)) modifiers.push(advantage(trait.activity.name));
  }
  if (settingsOf(activity).favoursHeld && isHeld(use, target)) modifiers.push(advantage('grappled'));
  const cover = coverOf(state, settingsOf(activity).ignoresCover ? undefined : actor, target, options.cover, [
    actor,
  ]);
  const ac = acOf(target);
  const wider = isSpell(activity) ? 0 : totalOf(bonusesTo(OWNERS, actor, 'critical range'));
  const easy = whyAnyHitIsCritical(state, use, target);
  return {
    kind: 'attack',
    target: target.id,
    roll: { dice: D20, bonuses: [...ownBonuses(use), ...bonusesOf(modifiers)] },
    against: cover
      ? { label: `AC (${cover.label}: +${cover.value})`, value: ac + cover.value }
      : { label: 'AC', value: ac },
    modifiers,
    judge: judgeOfAttack(clamp(20 - wider, 2, 20), easy !== undefined),
    decree: decreedBy(options.outcome),
    explain: easy ? explainWith(`Any hit is critical, since ${target.name} is ${easy}`) : explain,
    score: attackScore,
    takesAnyTotal: true,
  };
}
