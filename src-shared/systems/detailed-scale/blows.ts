import { bestRoll, diceOnly, formulaText, parseFormula, plainDice } from '../../dice/notation';
import { choicesOf, type FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import { bonusLines, diceLine, totalLine, totalOf } from '../../rules/breakdown';
import { decree } from '../../rules/checks';
import type { StepContext } from '../../rules/context';
import { hurt, rollAmount, settleHarm } from '../../rules/health';
import { houseNumber, houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { clamp } from '../../util/clamp';
import { refuse } from '../../util/refusal';
import { formatNumber, signed } from '../../util/text';
import { armourClassParts } from './armour-class';
import { combatStateOf } from './combat-state';
import { SMALL, TYPE_CHOICES } from './fields';
import { freeTilesAround } from './ground';
import { LEAST_DAMAGE, MISHAP, REDUCTION, RESISTED, WEAKNESS } from './house';
import { boonsOf, orElse, type Fighter, type Sheet } from './sheet';
import { damageDiceOf, ratingOf, type Grip } from './style';

const D20 = plainDice(1, 20);
const HIGHEST_NEED_FOR_A_CRITICAL = 19;
export const VERDICTS = { miss: 'Miss', hit: 'Hit', critical: 'Critical hit' };
type Outcome = keyof typeof VERDICTS;

export const MODIFIER: FormField = {
  key: 'mod',
  aliases: ['modifier'],
  label: 'Modifier',
  ...SMALL,
  blank: 'none',
};
export const OUTCOME: FormField = {
  key: 'outcome',
  label: 'Outcome',
  kind: 'choice',
  blank: 'roll for it',
  choices: choicesOf(VERDICTS),
  rare: true,
  help: 'For one who cannot resist, or a blow that cannot land.',
};

export const BLOW_OPTIONS: readonly FormField[] = [
  MODIFIER,
  { key: 'extra', label: 'Extra damage', kind: 'dice', blank: 'none' },
  {
    key: 'type',
    label: 'Kind of damage',
    kind: 'choice',
    choices: TYPE_CHOICES,
    blank: 'not stated',
    rare: true,
  },
  { key: 'damage', label: 'Weapon’s damage', kind: 'dice', blank: 'its own', rare: true },
  OUTCOME,
];

/** One attack of a round's several. */
export interface Blow {
  actor: string;
  target: string;
  grip: Grip;
  /** Tells its dice from those of the step's other attacks. */
  key: string;
  /** Such as "Primary". */
  role: string;
  options: Values;
  /** From the situation, such as overbearing. */
  bonuses?: Bonus[];
}

export function hitBonuses(
  actor: Fighter,
  { weapon, magic }: Grip,
  options: Values,
  more: readonly Bonus[] = [],
): Bonus[] {
  const { sheet } = actor;
  return [
    { label: 'Level', value: sheet.level },
    weapon.launch ? { label: 'Dexterity', value: sheet.dex } : { label: 'Strength', value: sheet.str },
    { label: 'Expertise', value: sheet.expertise[0] },
    { label: 'Weapon magic', value: magic[0] },
    { label: 'Crossbow', value: weapon.launch?.endsWith('crossbow') ? 1 : 0 },
    ...boonsOf(actor, 'to hit'),
    ...more,
    { label: 'DM’s modifier', value: Number(options.mod ?? 0) },
  ].filter(({ value }) => value !== 0);
}

export function damageBonuses(actor: Fighter, { weapon, magic }: Grip): Bonus[] {
  const { sheet } = actor;
  return [
    weapon.launch?.endsWith('bow')
      ? { label: 'Damage rating', value: ratingOf(sheet, weapon) }
      : { label: 'Strength', value: orElse(sheet.strDamage, sheet.str) },
    { label: 'Expertise', value: sheet.expertise[1] },
    { label: 'Weapon magic', value: magic[1] },
    ...boonsOf(actor, 'damage'),
  ].filter(({ value }) => value !== 0);
}

/** The percentage that a parry takes off in place of its bonus, where it cannot or will not give way. */
export function reductionOf(state: PlayState<Sheet>, target: Fighter): number | undefined {
  const { arms, ground } = combatStateOf(target);
  if (arms !== 'parrying' || target.life !== 'up') return undefined;
  const isHemmedIn = target.at !== null && freeTilesAround(state, target).length === 0;
  return ground ?? (isHemmedIn ? houseNumber(state.house, REDUCTION) : undefined);
}

export const armourAgainst = (state: PlayState<Sheet>, target: Fighter, { weapon }: Grip): Bonus[] =>
  armourClassParts(target, state.house, reductionOf(state, target) !== undefined, weapon);

/** `need` is what the die must show. */
export function outcomeOf(face: number, need: number): Outcome {
  if (face === 20) return need <= HIGHEST_NEED_FOR_A_CRITICAL ? 'critical' : 'hit';
  return face !== 1 && face >= need ? 'hit' : 'miss';
}

export const chanceToHit = (need: number): number => clamp(21 - need, 1, 19) / 20;

export interface HitRoll {
  outcome: Outcome;
  rerolled: boolean;
  score: string;
  lines: Line[];
}

export function rollToHit(
  ctx: StepContext<Sheet>,
  { actor, key, role, options }: Pick<Blow, 'actor' | 'key' | 'role' | 'options'>,
  bonuses: Bonus[],
  armour: Bonus[],
  mayReroll: boolean,
): HitRoll {
  if (options.outcome)
    return { outcome: options.outcome as Outcome, rerolled: false, score: 'by decree', lines: [] };
  const { name } = ctx.creature(actor);
  const [ac, bonus] = [totalOf(armour), totalOf(bonuses)];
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
  const [outcome, total] = [outcomeOf(face, ac - bonus), face + bonus];
  ctx.emit({ type: 'rolled', roll: { total, success: outcome !== 'miss', margin: total - ac } });
  return {
    outcome,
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
  { actor, grip, key, options }: Blow,
  critical: boolean,
): { total: number; lines: Line[] } {
  const fighter = ctx.creature(actor);
  const { name } = grip.weapon;
  const dice = String(options.damage ?? damageDiceOf(grip));
  const formula = parseFormula(
    dice ||
      ctx.ask({
        key: `damage ${actor} ${name}`,
        label: `What damage does ${fighter.name} do?`,
        detail: `The book gives no figure for ${name.toLowerCase()}. One on the sheet saves asking.`,
        open: { key: 'damage', label: 'Damage', kind: 'dice' },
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
  const text = formulaText(diceOnly(formula));
  const extra = options.extra
    ? rollAmount(ctx, String(options.extra), {
        purpose: `extra damage ${key}`,
        subject: actor,
        label: `${fighter.name}’s extra damage`,
      })
    : undefined;
  return {
    total: Math.max(
      houseNumber(ctx.state.house, LEAST_DAMAGE),
      base + totalOf(bonuses) + (extra?.total ?? 0),
    ),
    lines: [
      ...(formula.dice.length === 0
        ? []
        : [
            rolled
              ? diceLine(`${name}, ${text}`, rolled)
              : { label: `${name}, ${text} at its maximum`, value: String(base) },
          ]),
      ...bonusLines(bonuses),
      ...(extra?.lines.length
        ? extra.lines
        : bonusLines([{ label: 'Extra damage', value: extra?.total ?? 0 }])),
    ],
  };
}

/** The shares of its damage that a blow does to this target, as percentages. */
function sharesOf(state: PlayState<Sheet>, target: Fighter, { grip: { weapon }, options }: Blow): Bonus[] {
  const claimed =
    weapon.types.find((type) => type === options.type) ??
    (weapon.types.length === 0 ? options.type : undefined);
  const type = claimed ?? (weapon.types.length === 1 ? weapon.types[0] : undefined);
  const reduction = weapon.launch ? undefined : reductionOf(state, target);
  return [
    ...(type === target.sheet.resists
      ? [{ label: `Resists ${type}`, value: houseNumber(state.house, RESISTED) }]
      : []),
    ...(type === target.sheet.weakness
      ? [{ label: `Weak to ${type}`, value: houseNumber(state.house, WEAKNESS) }]
      : []),
    ...(reduction ? [{ label: 'Holds its ground', value: 100 - reduction }] : []),
  ];
}

/** Rolls one attack and its damage, and tells of it. */
export function strike(ctx: StepContext<Sheet>, blow: Blow, mayReroll: boolean): HitRoll {
  const { grip, options } = blow;
  const [actor, target] = [ctx.creature(blow.actor), ctx.creature(blow.target)];
  const bonuses = hitBonuses(actor, grip, options, blow.bonuses);
  const roll = rollToHit(ctx, blow, bonuses, armourAgainst(ctx.state, target, grip), mayReroll);
  const { outcome, score, lines } = roll;
  const told = { verdict: VERDICTS[outcome], about: [actor.id, target.id] };
  const weapon = grip.weapon.name.toLowerCase();
  if (outcome === 'miss') {
    ctx.tell({
      ...told,
      text: `${actor.name} misses ${target.name}, ${weapon}`,
      aside: score,
      breakdown: [lines],
    });
    const mishap = score === 'natural 1' && houseValue(ctx.state.house, MISHAP);
    if (mishap) ctx.tell({ text: `${actor.name}’s natural 1: ${mishap}`, about: [actor.id] });
    return roll;
  }
  const damage = rollDamage(ctx, blow, outcome === 'critical');
  const shares = sharesOf(ctx.state, target, blow);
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

/** Checks what is common to all the attacks of one action. */
export function checkBlowOptions(
  ctx: StepContext<Sheet>,
  grips: readonly Grip[],
  { type, outcome }: Values,
): void {
  const types = grips.flatMap(({ weapon }) => weapon.types);
  if (type && !grips.some(({ weapon }) => weapon.types.length === 0) && !types.some((each) => each === type))
    refuse(`A ${grips[0]?.weapon.name.toLowerCase()} does no ${type} damage.`);
  if (outcome) decree(ctx);
}
