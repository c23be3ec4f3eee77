/**
 * Every attack, general ability and enchantment is an `Ability`. This module reads one from its fields and fills in what
 * was left blank; `action.ts` makes it an action, and `perform.ts` plays it.
 */

import type { RawFields } from '../../../forms/values';
import { onceFor } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import type { Cost } from '../economy';
import { isSkillWord, skillCalled, type Skill } from '../skills';
import type { Defence, Scaling } from '../terms';
import { ABILITY_FIELDS, type AbilityFields, type LINES, type TARGETS, type USAGES } from './fields';
import type { Part } from './phrases';

type AsGiven =
  'recharge' | 'later' | 'range' | 'needs' | 'area' | 'catches' | 'trigger' | 'timing' | 'inStance';

export interface Ability
  extends
    Pick<AbilityFields, AsGiven | 'zoneLasts' | 'keywords' | 'ownKeywords' | 'isFeature'>,
    Record<keyof typeof LINES, Part[]> {
  raw: RawFields;
  name: string;
  /** Uses and answers are kept under this key, even while the ability plays under another name. */
  key: string;
  usage: keyof typeof USAGES;
  uses: number;
  cost: Cost;
  target: keyof typeof TARGETS;
  /** Null where nothing is rolled. */
  attack: Scaling | 'weapon' | null;
  vs: Defence | 'difficulty' | null;
  /** The non-combat stat that it rolls in place of `attack`. */
  skill: Skill | null;
  isNonCombat: boolean;
  /** Set for the basic attack, and for Insight, which finds traps. A creature's own ability of that name counts too. */
  role: 'basic attack' | 'insight' | null;
}

export const partsOf = ({ first, hit, solid, miss, effect, zone }: Ability): Part[] =>
  first.concat(hit, solid, miss, effect, zone);

export const usesWeapon = (ability: Ability): boolean =>
  ability.attack === 'weapon' ||
  ability.needs !== null ||
  partsOf(ability).some((part) => part.kind === 'damage' && part.amount.weapons > 0);

function usualTarget(rolls: boolean, effect: readonly Part[]): Ability['target'] {
  const aimed = effect.filter(({ self, kind }) => !self && kind !== 'shift' && kind !== 'reminder');
  if (rolls || aimed.some(({ kind }) => kind !== 'heal' && kind !== 'modifier')) return 'foe';
  return aimed.length > 0 ? 'anyone' : 'self';
}

function requirePlayable(ability: Ability): void {
  const { usage, keywords, effect, inStance } = ability;
  if (
    (usage === 'passive' || keywords.stance) &&
    effect.some(({ kind, proviso }) => kind === 'modifier' && proviso)
  )
    refuse('The modifiers of a passive or a stance always count. Put “note:” before one that has an “if”.');
  if (!ability.name) refuse('The ability needs a name.');
  const traits = partsOf(ability).filter(({ kind }) => kind === 'trait' || kind === 'added stat');
  if (traits.some((part) => usage !== 'passive' || inStance || !effect.includes(part)))
    refuse(
      'A resistance, a vulnerability, an unarmed die or an added stat counts only in the Effect of a passive that needs no stance.',
    );
  if (traits.some(({ kind, lasts, proviso }) => kind === 'added stat' && (lasts || proviso)))
    refuse('An added stat always counts. Put “note:” before one that has an “if” or a duration.');
}

export function abilityFrom(given: AbilityFields, raw: RawFields): Ability {
  const { name = '', recharge, later, range, needs, area, catches, trigger, timing, inStance } = given;
  const { first = [], hit = [], solid = [], miss = [], zone = [], rider = [], keywords, ownKeywords } = given;
  const usage = given.usage ?? (recharge ? 'recharge' : given.uses ? 'encounter' : 'at-will');
  const skill = isSkillWord(given.attack) ? skillCalled(given.attack) : null;
  const isNonCombat = given.nonCombat || skill !== null;
  const usualAttack = given.hit || given.solid || given.miss ? (isNonCombat ? 'none' : 'weapon') : null;
  const attack = isSkillWord(given.attack) ? 'none' : (given.attack ?? usualAttack);
  const vs = given.vs ?? (isNonCombat && attack ? 'difficulty' : null);
  const effect = [...(given.effect ?? []), ...(attack ? [] : rider)];
  const isOnSelf = usage === 'passive' || keywords.stance || vs === 'difficulty';
  if (skill && vs !== 'difficulty')
    refuse('A non-combat stat is rolled against a difficulty, not a defence.');
  if (given.rider && ownKeywords.length === 0)
    refuse('Give a keyword of your own for the rider to stand under.');
  if (usage === 'recharge' && !recharge) refuse('Say what it recharges on, from 1 to 6.');
  if (given.zone && !area) refuse('A zone needs an area.');
  if (trigger && vs === 'difficulty') refuse('An immediate ability cannot be rolled against a difficulty.');
  // Every key is spelt out, so that all abilities have one shape and the forecast reads them fast.
  const ability: Ability = {
    raw,
    name,
    key: normalized(name),
    usage,
    uses: given.uses ?? 1,
    recharge,
    cost: given.cost ?? (trigger ? 'free' : 'standard'),
    later,
    target: given.target ?? (isOnSelf ? 'self' : usualTarget(attack !== null, effect)),
    range,
    needs,
    area,
    catches,
    attack,
    vs,
    trigger,
    timing,
    inStance,
    zoneLasts: given.zoneLasts,
    keywords,
    ownKeywords,
    skill,
    isFeature: given.isFeature,
    isNonCombat,
    role: name === 'Attack' ? 'basic attack' : name === 'Insight' ? 'insight' : null,
    first,
    hit: attack ? [...hit, ...rider] : hit,
    solid,
    miss,
    effect,
    zone,
  };
  requirePlayable(ability);
  return ability;
}

/** The ability behind each copy that `lentAs` has made. */
const lent = new WeakMap<RawFields, Ability>();

/** Parses an ability as it is stored, once. */
export const readAbility = onceFor(
  (raw: RawFields): Ability => lent.get(raw) ?? abilityFrom(ABILITY_FIELDS.read(raw), raw),
);

/** A copy that reads as the same ability under another name. */
export function lentAs(raw: RawFields, name: string): RawFields {
  const copy = { ...raw };
  lent.set(copy, { ...readAbility(raw), name, role: null });
  return copy;
}
