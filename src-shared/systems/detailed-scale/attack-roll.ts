/** The hit procedure for one attack: hit modifiers, rerolls, critical hits, damage modifiers and damage types. */
import { bestRoll, diceOnly, formulaText, parseFormula, plainDice } from '../../dice/notation';
import { dice } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import { bonusLines, diceLine, totalLine, totalOf } from '../../rules/breakdown';
import { decree } from '../../rules/test';
import type { StepContext } from '../../rules/context';
import { hurt, rollAmount, settleHarm } from '../../rules/health';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { clamp } from '../../util/clamp';
import { refuse } from '../../util/refusal';
import { formatNumber, signed } from '../../util/text';
import { armourClassParts } from './armour-class';
import { combatStateOf } from './combat-state';
import { damageDiceOf, ratingOf, type Grip } from './fighting-style';
import { HOUSE } from './house';
import { freeTilesAround } from './movement';
import { OUTCOMES, type AttackOptions } from './option-fields';
import { magicModifiersOf, orElse, type Fighter, type Sheet } from './sheet';
import { launchOf } from './tables/weapons';

const D20 = plainDice(1, 20);
const HIGHEST_NEED_FOR_A_CRITICAL = 19;
export const TYPED_DAMAGE = dice('Damage', { key: 'damage' });
type Outcome = keyof typeof OUTCOMES;

/** A single attack among those of a round. */
interface SingleAttack {
  actor: string;
  target: string;
  grip: Grip;
  /** Tells its dice from those of the step's other attacks. */
  key: string;
  /** Such as "Primary". */
  role: string;
  options: AttackOptions;
  /** From the situation, such as overbearing. */
  bonuses?: Bonus[];
}

export function hitBonuses(
  actor: Fighter,
  { weapon, magic }: Grip,
  { mod = 0 }: AttackOptions = {},
  more: readonly Bonus[] = [],
): Bonus[] {
  const { sheet } = actor;
  return [
    { label: 'Level', value: sheet.level },
    weapon.launch ? { label: 'Dexterity', value: sheet.dex } : { label: 'Strength', value: sheet.str },
    { label: 'Expertise', value: sheet.expertise[0] },
    { label: 'Weapon magic', value: magic[0] },
    { label: 'Crossbow', value: launchOf(weapon).isCrossbow ? 1 : 0 },
    ...magicModifiersOf(actor, 'to hit'),
    ...more,
    { label: 'DM’s modifier', value: mod },
  ].filter(({ value }) => value !== 0);
}

export function damageBonuses(actor: Fighter, { weapon, magic }: Grip): Bonus[] {
  const { sheet } = actor;
  return [
    launchOf(weapon).isBow
      ? { label: 'Damage rating', value: ratingOf(sheet, weapon) }
      : { label: 'Strength', value: orElse(sheet.strDamage, sheet.str) },
    { label: 'Expertise', value: sheet.expertise[1] },
    { label: 'Weapon magic', value: magic[1] },
    ...magicModifiersOf(actor, 'damage'),
  ].filter(({ value }) => value !== 0);
}

/** Hold their Ground: the damage reduction, in percent, of a parry that cannot or will not displace. */
export function damageReductionOf(state: PlayState<Sheet>, target: Fighter): number | undefined {
  const { arms, ground } = combatStateOf(target);
  if (arms !== 'parrying' || target.life !== 'up') return undefined;
  const isHemmedIn = target.at !== null && freeTilesAround(state, target).length === 0;
  return ground ?? (isHemmedIn ? houseValue(state.house, HOUSE.groundReduction) : undefined);
}

export const armourAgainst = (state: PlayState<Sheet>, target: Fighter, { weapon }: Grip): Bonus[] =>
  armourClassParts(target, state.house, damageReductionOf(state, target) !== undefined, weapon);

/** A natural 20 always hits, and may be a critical hit. A natural 1 always misses. `need` is what the die must show. */
export function outcomeOf(face: number, need: number): Outcome {
  if (face === 20) return need <= HIGHEST_NEED_FOR_A_CRITICAL ? 'critical' : 'hit';
  return face !== 1 && face >= need ? 'hit' : 'miss';
}

export const chanceToHit = (need: number): number => clamp(21 - need, 1, 19) / 20;

interface HitRoll {
  outcome: Outcome;
  /** The natural roll, unless the outcome was decreed. */
  face?: number;
  rerolled: boolean;
  score: string;
  lines: Line[];
}

export function rollToHit(
  ctx: StepContext<Sheet>,
  { actor, key, role, options }: Pick<SingleAttack, 'actor' | 'key' | 'role' | 'options'>,
  bonuses: Bonus[],
  armour: Bonus[],
  mayReroll: boolean,
): HitRoll {
  if (options.outcome) return { outcome: options.outcome, rerolled: false, score: 'by decree', lines: [] };
  const { name } = ctx.creature(actor);
  const ac = totalOf(armour);
  const bonus = totalOf(bonuses);
  const detail = `Needs ${formatNumber(ac - bonus)} on the die: AC ${formatNumber(ac)}, at ${signed(bonus)}.`;
  const throwDie = (purpose: string, label: string): { face: number; line: Line } => {
    const rolled = ctx.roll(D20, {
      purpose: `${purpose} ${key}`,
      subject: actor,
      label: `${name}’s ${label.toLowerCase()}`,
      detail,
      bonus: () => bonus,
    });
    return { face: rolled.total, line: diceLine(label, rolled) };
  };
  const first = throwDie('attack', `${role} attack`);
  const second =
    mayReroll && outcomeOf(first.face, ac - bonus) === 'miss' ? throwDie('reroll', 'Reroll') : undefined;
  const { face } = second ?? first;
  const outcome = outcomeOf(face, ac - bonus);
  const total = face + bonus;
  ctx.emit({ type: 'rolled', roll: { total, success: outcome !== 'miss', margin: total - ac } });
  return {
    outcome,
    face,
    rerolled: second !== undefined,
    score: face === 1 || face === 20 ? `natural ${face}` : `${formatNumber(total)} vs ${formatNumber(ac)}`,
    lines: [
      first.line,
      ...(second ? [second.line] : []),
      ...bonusLines(bonuses),
      totalLine(`Against AC ${formatNumber(ac)}`, total),
      { label: armour.map(({ label, value }) => `${label} ${formatNumber(value)}`).join(', ') },
    ],
  };
}

function rollDamage(
  ctx: StepContext<Sheet>,
  { actor, grip, key, options }: SingleAttack,
  critical: boolean,
): { total: number; lines: Line[] } {
  const fighter = ctx.creature(actor);
  const { name } = grip.weapon;
  const dice = options.damage ?? damageDiceOf(grip);
  const formula = parseFormula(
    dice ||
      ctx.ask({
        key: `damage ${actor} ${name}`,
        label: `What damage does ${fighter.name} do?`,
        detail: `The book gives no figure for ${name.toLowerCase()}. One on the sheet saves asking.`,
        open: TYPED_DAMAGE,
        choices: [{ value: '0', label: 'Only the modifiers' }],
      }),
  );
  const bonuses = [{ label: name, value: formula.flat }, ...damageBonuses(fighter, grip)];
  const rolled = critical
    ? null
    : ctx.roll(diceOnly(formula), {
        purpose: `damage ${key}`,
        subject: actor,
        label: `${fighter.name}’s damage`,
        bonus: () => totalOf(bonuses),
      });
  const base = rolled?.total ?? bestRoll(diceOnly(formula));
  const label = `${name}, ${formulaText(diceOnly(formula))}`;
  const baseLine = rolled
    ? diceLine(label, rolled)
    : { label: `${label} at its maximum`, value: String(base) };
  const extra = rollAmount(ctx, options.extra ?? '0', {
    purpose: `extra damage ${key}`,
    subject: actor,
    label: `${fighter.name}’s extra damage`,
  });
  return {
    total: Math.max(houseValue(ctx.state.house, HOUSE.leastDamage), base + totalOf(bonuses) + extra.total),
    lines: [
      ...(formula.dice.length > 0 ? [baseLine] : []),
      ...bonusLines(bonuses),
      ...(extra.lines.length > 0 ? extra.lines : bonusLines([{ label: 'Extra damage', value: extra.total }])),
    ],
  };
}

/** The percentages of a damage type that a target takes, where it resists the type or is weak to it. */
export function damageTypeShares(house: Values, { resists, weakness }: Sheet, type?: string): Bonus[] {
  return [
    ...(type === resists ? [{ label: `Resists ${type}`, value: houseValue(house, HOUSE.resisted) }] : []),
    ...(type === weakness ? [{ label: `Weak to ${type}`, value: houseValue(house, HOUSE.weakness) }] : []),
  ];
}

/** The shares of its damage that an attack does to this target, as percentages. */
function sharesOf(
  state: PlayState<Sheet>,
  target: Fighter,
  { grip: { weapon }, options }: SingleAttack,
): Bonus[] {
  const claimed =
    weapon.types.find((type) => type === options.type) ??
    (weapon.types.length === 0 ? options.type : undefined);
  const type = claimed ?? (weapon.types.length === 1 ? weapon.types[0] : undefined);
  const reduction = weapon.launch ? undefined : damageReductionOf(state, target);
  return [
    ...damageTypeShares(state.house, target.sheet, type),
    ...(reduction ? [{ label: 'Holds its ground', value: 100 - reduction }] : []),
  ];
}

/** Rolls one attack and its damage, and logs both. */
export function resolveAttack(ctx: StepContext<Sheet>, attack: SingleAttack, mayReroll: boolean): HitRoll {
  const { grip, options } = attack;
  const actor = ctx.creature(attack.actor);
  const target = ctx.creature(attack.target);
  const bonuses = hitBonuses(actor, grip, options, attack.bonuses);
  const roll = rollToHit(ctx, attack, bonuses, armourAgainst(ctx.state, target, grip), mayReroll);
  const { outcome, face, score, lines } = roll;
  const told = { verdict: OUTCOMES[outcome], about: [actor.id, target.id] };
  const weapon = grip.weapon.name.toLowerCase();
  if (outcome === 'miss') {
    ctx.tell({
      ...told,
      text: `${actor.name} misses ${target.name}, ${weapon}`,
      aside: score,
      breakdown: [lines],
    });
    const mishap = face === 1 && houseValue(ctx.state.house, HOUSE.mishap);
    if (mishap) ctx.tell({ text: `${actor.name}’s natural 1: ${mishap}`, about: [actor.id] });
    return roll;
  }
  const damage = rollDamage(ctx, attack, outcome === 'critical');
  const shares = sharesOf(ctx.state, target, attack);
  const total = shares.reduce((amount, { value }) => Math.floor((amount * value) / 100), damage.total);
  const change = hurt(ctx, target.id, total, actor.id);
  ctx.tell({
    ...told,
    text: `${actor.name} hits ${target.name} for ${total}, ${weapon}`,
    aside: change.text,
    breakdown: [
      lines,
      [...damage.lines, ...shares.map(({ label, value }) => ({ label, value: `${value}%` })), change.line],
    ].filter((each) => each.length > 0),
  });
  settleHarm(ctx, target.id);
  return roll;
}

/** Checks the options that all the attacks of one action share. */
export function checkAttackOptions(
  ctx: StepContext<Sheet>,
  grips: readonly Grip[],
  { type, outcome }: AttackOptions,
): void {
  const types = grips.flatMap(({ weapon }) => weapon.types);
  if (type && !grips.some(({ weapon }) => weapon.types.length === 0) && !types.includes(type))
    refuse(`A ${grips[0]?.weapon.name.toLowerCase()} does no ${type} damage.`);
  if (outcome) decree(ctx);
}
