/** The hit procedure for one attack: hit modifiers, the reroll, critical hits and damage modifiers. */
import { formulaText, parseFormula, plainDice } from '../../dice/notation';
import { dice } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Activity, PartOf } from '../../model/activity';
import type { Line } from '../../model/log-entry';
import type { Modifier } from '../../model/modifier';
import { succeeds, type Outcome } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { play } from '../../rules/activity/perform';
import { planDamage } from '../../rules/activity/plans';
import { bonusLines, diceLine, planned, totalOf } from '../../rules/breakdown';
import type { RollRequest, StepContext } from '../../rules/context';
import { rollAmount } from '../../rules/health';
import { modifiedTest, modifiersOf } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import { modifiersIn } from '../../rules/saves';
import type { ActivityUse, DamagePlan, Landing } from '../../rules/system/activities';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import type { Test, TestResult } from '../../rules/system/tests';
import { arithmeticOf, decreedBy, diceLinesOf, judgeTest, rollTest } from '../../rules/test';
import { formatNumber, signed } from '../../util/text';
import { armourClassParts, damageReductionOf, normalAcParts } from './armour-class';
import { damageDiceOf, ratingOf, type Grip } from './fighting-style';
import { HOUSE } from './house';
import { bonusesOn, orElse, type Fighter, type Sheet } from './sheet';
import { launchOf } from './tables/weapons';
import { ATTRIBUTES, type Attribute } from './terms';

export const D20 = plainDice(1, 20);
export const TYPED_DAMAGE = dice('Damage', { key: 'damage' });

const WEAPON_DAMAGE: PartOf<'damage'> = { kind: 'damage', amount: { formula: '0', weapons: 1 } };
export const ATTACK: Activity = { name: 'Attack', test: 'attack', hit: [WEAPON_DAMAGE] };
export const TOUCH: Activity = { name: 'Touch', test: 'attack' };

/** A single attack among those of a round. */
export interface Strike {
  /** Tells its dice from those of the step's other attacks. */
  key: string;
  /** Such as "Primary". */
  role: string;
  /** The DM's extra damage, which a critical hit does not raise. */
  extra?: string | undefined;
  mayReroll?: boolean;
  /** These two are set as it is played. */
  wasRerolled?: boolean;
  hits?: boolean;
}

export interface Played extends ActivityUse<Sheet> {
  /** The weapon with which it is made, if there is one. */
  grip?: Grip | undefined;
  strike?: Strike;
  /** Bonuses to hit, as for overbearing. */
  situation?: Bonus[];
  /** Those that the DM has typed for a spell or an item. They are given as one effect. */
  modifiers?: Modifier[];
}

/** A use on just these creatures, whose legality has been judged already. */
export function playedOn(activity: Activity, actor: Fighter, targets: Fighter[], options: Values): Played {
  const declared = { actor, targets, scenery: [], tiles: [], options };
  return { ...declared, activity, declared, range: null, reach: 'melee', aimedAt: [], area: null };
}

export const attributeBonus = ({ sheet }: Fighter, attribute: string): Bonus => ({
  label: ATTRIBUTES[attribute as Attribute],
  value: sheet[attribute as Attribute],
});

const ownHitBonuses = (actor: Fighter, attribute: string, grip?: Grip): Bonus[] => [
  { label: 'Level', value: actor.sheet.level },
  attributeBonus(actor, attribute),
  ...(grip
    ? [
        { label: 'Expertise', value: actor.sheet.expertise[0] },
        { label: 'Weapon magic', value: grip.magic[0] },
        { label: 'Crossbow', value: launchOf(grip.weapon).isCrossbow ? 1 : 0 },
      ]
    : []),
];

const ownDamageBonuses = ({ sheet }: Fighter, { weapon, magic }: Grip): Bonus[] => [
  launchOf(weapon).isBow
    ? { label: 'Damage rating', value: ratingOf(sheet, weapon) }
    : { label: 'Strength', value: orElse(sheet.strDamage, sheet.str) },
  { label: 'Expertise', value: sheet.expertise[1] },
  { label: 'Weapon magic', value: magic[1] },
];

export const hitBonuses = (actor: Fighter, grip: Grip): Bonus[] => [
  ...ownHitBonuses(actor, grip.weapon.launch ? 'dex' : 'str', grip),
  ...bonusesOn(actor, 'to hit'),
];

export const damageBonuses = (actor: Fighter, grip: Grip): Bonus[] => [
  ...ownDamageBonuses(actor, grip),
  ...bonusesOn(actor, 'damage'),
];

/** A natural 20 always hits, and is a critical hit where 19 would have hit too. A natural 1 always misses. */
function judge(over: number, [face]: readonly number[]): Outcome {
  if (face === 20) return over >= 1 ? 'critical' : 'success';
  return face !== 1 && over >= 0 ? 'success' : 'failure';
}

const score = ({ dice }: TestResult): string | undefined =>
  dice?.own.total === 1 || dice?.own.total === 20 ? `natural ${dice.own.total}` : undefined;

export const rollToHit = (bonuses: Bonus[], ac: number): Test => ({
  kind: 'attack',
  roll: { dice: D20, bonuses: bonuses.filter(({ value }) => value !== 0) },
  against: { label: 'AC', value: ac },
  judge,
  score,
});

export function attackOn(state: PlayState<Sheet>, use: Played, target: Fighter): Test {
  const { activity, actor, grip, reach, strike, situation = [], options } = use;
  const armour =
    activity === TOUCH
      ? normalAcParts(target, state.house)
      : armourClassParts(target, state.house, damageReductionOf(state, target) !== undefined, grip?.weapon);
  const { stat, bonus, name } = activity;
  const own =
    bonus === undefined || stat
      ? ownHitBonuses(actor, stat ?? (reach === 'melee' ? 'str' : 'dex'), grip)
      : [];
  const test = modifiedTest(
    [...modifiersOf(PLAIN_OWNERS, actor, 'to hit'), ...modifiersIn(options)],
    (more) => rollToHit([...own, { label: name, value: bonus ?? 0 }, ...situation, ...more], totalOf(armour)),
  );
  const explain = (result: TestResult): Line[] => [
    ...arithmeticOf(result, strike && `${strike.role} attack`),
    { label: armour.map(({ label, value }) => `${label} ${formatNumber(value)}`).join(', ') },
  ];
  return { ...test, decree: decreedBy(options.outcome), explain: options.outcome ? undefined : explain };
}

export const needOf = ({ against, roll }: Test): string =>
  formatNumber(against.value - totalOf(roll.bonuses));

const stakesOf = (test: Test): string =>
  `Needs ${needOf(test)} on the die: AC ${formatNumber(test.against.value)}, at ${signed(totalOf(test.roll.bonuses))}.`;

export const requestOf = ({ id, name }: Fighter, purpose: string, what: string): RollRequest => ({
  purpose,
  subject: id,
  label: `${name}’s ${what}`,
});

/** Plays one attack on its one target, with dice that are keyed apart from those of the step's other attacks. */
export function playStrike(ctx: StepContext<Sheet>, given: Played, strike: Strike): void {
  const [target] = given.targets;
  const request = requestOf(given.actor, `attack ${strike.key}`, `${strike.role.toLowerCase()} attack`);
  const detail = target && ctx.isWorded ? stakesOf(attackOn(ctx.state, given, target)) : undefined;
  const use: Played = { ...given, strike, requestFor: () => ({ ...request, detail }) };
  play(ctx, use);
}

export function reroll(ctx: StepContext<Sheet>, { actor, strike }: Played, first: TestResult): TestResult {
  if (!strike?.mayReroll || !first.dice || succeeds(first.outcome)) return first;
  strike.wasRerolled = true;
  const explain = (second: TestResult): Line[] => {
    const rerolled = diceLinesOf(second, 'Reroll');
    const arithmetic = first.test.explain?.(second).slice(rerolled.length) ?? [];
    return [...diceLinesOf(first, `${strike.role} attack`), ...rerolled, ...arithmetic];
  };
  const test = { ...first.test, explain };
  const request = { ...requestOf(actor, `reroll ${strike.key}`, 'reroll'), detail: stakesOf(test) };
  return judgeTest(ctx, test, rollTest(ctx, test, request));
}

export function weaponDamage(_state: PlayState<Sheet>, { actor, grip, options }: Played): PlannedRoll {
  const formula = parseFormula(String(options.damage ?? ((grip && damageDiceOf(grip)) || 0)));
  const { dice, bonuses } = planned(formula, grip?.weapon.name);
  return { dice, bonuses: grip ? [...bonuses, ...ownDamageBonuses(actor, grip)] : bonuses };
}

/** Asks for the damage of a weapon that has no figure, and plans it afresh. */
function askDamage(ctx: StepContext<Sheet>, use: Played, { weapon }: Grip, landing: Landing): DamagePlan {
  const damage = ctx.ask({
    key: `damage ${use.actor.id} ${weapon.name}`,
    label: `What damage does ${use.actor.name} do?`,
    detail: `The book gives no figure for ${weapon.name.toLowerCase()}. One on the sheet saves asking.`,
    open: TYPED_DAMAGE,
    choices: [{ value: '0', label: 'Only the modifiers' }],
  });
  const told = { ...use, options: { ...use.options, damage } };
  return planDamage(ctx.system, ctx.state, told, WEAPON_DAMAGE, [WEAPON_DAMAGE], landing);
}

/** A strike rolls its extra damage apart from the weapon's, and deals at least the house's least damage. */
export function rollDamage(
  ctx: StepContext<Sheet>,
  use: Played,
  plan: DamagePlan,
  landing: Landing,
): { total: number; lines: Line[] } | undefined {
  const { actor, grip, strike, options } = use;
  if (!strike || !grip) return undefined;
  const { dice, bonuses } = (
    (options.damage ?? damageDiceOf(grip)) ? plan : askDamage(ctx, use, grip, landing)
  ).roll;
  const request = { ...requestOf(actor, `damage ${strike.key}`, 'damage'), bonus: () => totalOf(bonuses) };
  const rolled = dice.dice.length > 0 ? ctx.roll(dice, request) : undefined;
  const extra = rollAmount(
    ctx,
    strike.extra ?? '0',
    requestOf(actor, `extra damage ${strike.key}`, 'extra damage'),
  );
  const total = (rolled?.total ?? 0) + totalOf(bonuses) + extra.total;
  return {
    total: Math.max(houseValue(ctx.state.house, HOUSE.leastDamage), total),
    lines: [
      ...(rolled ? [diceLine(`${grip.weapon.name}, ${formulaText(dice)}`, rolled)] : []),
      ...bonusLines(bonuses),
      ...(extra.lines.length > 0 ? extra.lines : bonusLines([{ label: 'Extra damage', value: extra.total }])),
    ],
  };
}
