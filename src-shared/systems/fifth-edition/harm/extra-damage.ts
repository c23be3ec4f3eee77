/** The damage that traits and spells add to a hit. */

import { range } from 'es-toolkit';
import { parseFormula } from '../../../dice/notation';
import { diceTermsOf } from '../../../dice/terms';
import type { Part, PartOf } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { succeeds } from '../../../model/outcome';
import type { PlayState } from '../../../model/state';
import { damageIn } from '../../../rules/activity/plans';
import type { StepContext } from '../../../rules/context';
import { modifiersOf } from '../../../rules/modifiers';
import { counterOf, setCount } from '../../../rules/resources';
import type { ActivityUse, Landing } from '../../../rules/system/activities';
import type { TestResult } from '../../../rules/system/tests';
import { edgeOf } from '../../../rules/test-dice';
import { isMarkedThisTurn, markThisTurn } from '../../../rules/turn-marks';
import { OWNERS } from '../creature/owners';
import { traitOf } from '../creature/traits';
import { attackTestOf, type AttackTest } from '../rolls/attack-test';
import { isMelee, isRanged, isWeaponAttack } from '../rolls/blow';
import { BRUTAL } from '../rolls/d20';
import { hasAllyBeside, wasSurprised } from '../rolls/positions';
import type { Sheet } from '../sheet/sheet';
import { HIGHEST_SPELL_LEVEL, slotCounter } from '../sheet/slots';
import { DAMAGE_TYPES } from '../words/kinds';
import type { OwnPartName } from '../words/own-parts';

type Use = ActivityUse<Sheet>;

/** Damage that is added, and what adding it uses up. Without a type, it has the hit's own. */
interface Extra {
  label: string;
  dice: string;
  type?: string | undefined;
  trait?: OwnPartName;
  effect?: string | undefined;
}

/** A hit whose extras are settled and paid for. */
type SettledHit = Landing & { extras?: readonly Extra[] };

/** The names of the modifiers that the parts `marked` and `empowered` give. */
export const markedFigure = (type: string): string => `${type} damage from its source’s hits`;
export const empoweredFigure = (type: string): string => `${type} damage of its weapon hits`;

const typesBy = (figure: (type: string) => string): ReadonlyMap<string, string> =>
  new Map([...DAMAGE_TYPES, 'weapon'].map((type) => [figure(type), type]));
const MARKS = typesBy(markedFigure);
const EMPOWERINGS = typesBy(empoweredFigure);

function addEffectsOn(
  extras: Extra[],
  bearer: Creature,
  types: ReadonlyMap<string, string>,
  from?: string,
): void {
  for (const { id, name, source, endsOn, modifiers = [] } of bearer.effects)
    for (const { what, dice } of modifiers) {
      const type = types.get(what);
      if (
        !type ||
        !dice ||
        (from !== undefined && source !== from) ||
        extras.some(({ label }) => label === name)
      )
        continue;
      extras.push({
        label: name,
        dice,
        type: type === 'weapon' ? undefined : type,
        effect: endsOn === 'roll' ? id : undefined,
      });
    }
}

type Opening = (state: PlayState<Sheet>, use: Use, target: Creature<Sheet>, landing: Landing) => boolean;

/** A weapon that is known to be swung with Strength alone is no weapon for a sneak attack. */
const canSneak: Opening = (state, use, target, { test }) => {
  const { activity, actor } = use;
  if (activity.stat === 'str' && !isRanged(activity) && actor.sheet.dex >= actor.sheet.str) return false;
  const edge = edgeOf(test ?? attackTestOf(state, use, target));
  return edge === 'advantage' || (edge === undefined && hasAllyBeside(state, use, target));
};

const ONCE_A_TURN: readonly (readonly [OwnPartName, Opening])[] = [
  ['sneak attack', canSneak],
  ['martial advantage', hasAllyBeside],
  ['surprise attack', (state, _use, target) => wasSurprised(state, target)],
];

function extrasOf(state: PlayState<Sheet>, use: Use, target: Creature<Sheet>, landing: Landing): Extra[] {
  const { actor, activity } = use;
  const extras: Extra[] = [];
  addEffectsOn(extras, target, MARKS, actor.id);
  // A mark of the weapon's own type needs a weapon.
  if (!isWeaponAttack(activity)) return extras.filter(({ type }) => type);
  addEffectsOn(extras, actor, EMPOWERINGS);
  for (const [name, isOpen] of ONCE_A_TURN) {
    const trait = traitOf(actor, name);
    if (trait && !isMarkedThisTurn(state, actor, name) && isOpen(state, use, target, landing))
      extras.push({ label: trait.activity.name, dice: trait.values[0] ?? '0', trait: name });
  }
  return extras;
}

function brutalDice(use: Use, target: Creature, { amount }: PartOf<'damage'>): Extra[] {
  const count = Number(traitOf(use.actor, 'brutal critical')?.values[0] ?? 0);
  if (count === 0 || !isWeaponAttack(use.activity) || !isMelee(use, target)) return [];
  const [die] = diceTermsOf(parseFormula((amount.weapons && use.actor.sheet.damage) || amount.formula));
  return die ? [{ label: BRUTAL, dice: `${count}d${die.sides}` }] : [];
}

export function extraDamage(
  state: PlayState<Sheet>,
  use: Use,
  target: Creature<Sheet>,
  landing: SettledHit,
  parts: readonly Part[],
): PartOf<'damage'>[] {
  const extras = landing.extras ?? extrasOf(state, use, target, landing);
  const isCritical = landing.outcome === 'critical';
  const [main] = extras.length > 0 || isCritical ? damageIn(parts) : [];
  if (!main) return [];
  const ownType = use.options.type === undefined ? main.type : String(use.options.type);
  return [...(isCritical ? brutalDice(use, target, main) : []), ...extras].map(
    ({ label, dice, type = ownType }) => ({
      kind: 'damage',
      amount: { formula: dice },
      type,
      under: label,
    }),
  );
}

export const damageFigures = (use: Use): readonly string[] =>
  isWeaponAttack(use.activity) ? (isMelee(use, use.targets[0]) ? OF_MELEE_WEAPONS : OF_WEAPONS) : [];
const OF_WEAPONS = ['weapon damage'];
const OF_MELEE_WEAPONS = [...OF_WEAPONS, 'melee damage'];

const MOST_SMITE_DICE = 5;

function offerSmite(
  ctx: StepContext<Sheet>,
  use: Use,
  target: Creature<Sheet>,
  { outcome }: TestResult,
): Extra[] {
  const { actor, activity } = use;
  const trait = traitOf(actor, 'divine smite');
  if (!trait || !isWeaponAttack(activity) || !isMelee(use, target)) return [];
  const left = (level: number): number => counterOf(actor, slotCounter(level))?.left ?? 0;
  const levels = range(1, HIGHEST_SPELL_LEVEL + 1).filter((level) => left(level) > 0);
  if (levels.length === 0) return [];
  const isUnholy = /undead|fiend/i.test(target.sheet.type ?? '');
  const diceAt = (level: number): string => `${Math.min(MOST_SMITE_DICE, level + 1) + Number(isUnholy)}d8`;
  const answer = ctx.ask({
    key: `divine smite ${actor.id}`,
    about: actor.id,
    label: `Does ${actor.name} use ${trait.activity.name}?`,
    detail: `${outcome === 'critical' ? 'A critical hit' : 'A hit'} on ${target.name}.`,
    choices: [
      { value: 'no', label: 'Not now' },
      ...levels.map((level) => ({
        value: String(level),
        label: `A slot of level ${level}, for ${diceAt(level)}`,
      })),
    ],
  });
  if (answer === 'no') return [];
  const level = Number(answer);
  setCount(ctx, actor.id, slotCounter(level), left(level) - 1);
  return [{ label: trait.activity.name, dice: diceAt(level), type: 'radiant' }];
}

/** Once a hit is certain, settles what is added to it, and spends whatever that uses up. */
export function settleHit(ctx: StepContext<Sheet>, given: Use, result: TestResult): TestResult & SettledHit {
  const id = (result.test as Partial<AttackTest>).target;
  if (!id || !succeeds(result.outcome) || damageIn(given.activity.hit ?? []).length === 0) return result;
  const actor = ctx.creature(given.actor.id);
  const use = actor === given.actor ? given : { ...given, actor };
  const target = ctx.creature(id);
  const extras = [...extrasOf(ctx.state, use, target, result), ...offerSmite(ctx, use, target, result)];
  const spent = [
    ...extras.map(({ effect }) => effect),
    ...modifiersOf(OWNERS, actor, 'damage', ...damageFigures(use)).map(({ spends }) => spends),
  ];
  for (const { trait } of extras) if (trait) markThisTurn(ctx, actor, trait);
  for (const bearer of spent.length > 0 ? [actor, target] : [])
    for (const effect of bearer.effects)
      if (spent.includes(effect.id))
        ctx.emit({ type: 'effectEnded', creature: bearer.id, effect: effect.id });
  return Object.assign({}, result, { extras });
}
