import { readFields } from '../../../forms/fields';
import type { RawFields } from '../../../forms/values';
import type { Shape } from '../../../grid/areas';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import type { Cost } from '../economy';
import type { Defence, Scaling } from '../sheet';
import type { Skill } from '../skills';
import {
  ABILITY_FIELDS,
  KEYWORDS,
  LINES,
  readShape,
  SKILL_WORDS,
  type Keyword,
  type TARGETS,
  type Trigger,
  type USAGES,
} from './fields';
import { readLasts, readLine, type Lasts, type Part } from './phrases';

export type Ability = Record<keyof typeof LINES, Part[]> & {
  raw: RawFields;
  name: string;
  /** What its uses and answers are kept under, whatever name it plays under. */
  key: string;
  usage: keyof typeof USAGES;
  uses: number;
  recharge: number;
  cost: Cost;
  /** What it costs once its uses are spent, where it can still be used. */
  later: Cost | null;
  target: keyof typeof TARGETS;
  /** Null for the weapon's own. */
  range: number | null;
  needs: 'melee' | 'ranged' | 'object' | null;
  area: Shape | null;
  catches: 'foes' | 'allies' | 'everyone';
  /** Null where nothing is rolled. */
  attack: Scaling | 'weapon' | null;
  vs: Defence | 'difficulty' | null;
  trigger: Trigger | null;
  timing: 'action' | 'reaction';
  inStance: string | null;
  zoneLasts: Lasts;
  keywords: Keyword[];
  /** The keywords that its player made up. */
  coined: string[];
  /** The non-combat stat that it rolls in place of `attack`. */
  skill: Skill | null;
  isFeature: boolean;
  isNonCombat: boolean;
};

export const partsOf = (ability: Ability): Part[] =>
  (Object.keys(LINES) as (keyof typeof LINES)[]).flatMap((line) => ability[line]);

function usualTarget(rolls: boolean, effect: readonly Part[]): Ability['target'] {
  const aimed = effect.filter(({ self, kind }) => !self && kind !== 'shift' && kind !== 'reminder');
  if (rolls || aimed.some(({ kind }) => kind !== 'heal' && kind !== 'modifier')) return 'foe';
  return aimed.length > 0 ? 'anyone' : 'self';
}

function read(raw: RawFields): Ability {
  const values = readFields(ABILITY_FIELDS, raw);
  const given = <T>(key: string, otherwise: T): T => (values[key] as T | undefined) ?? otherwise;
  const line = (key: string): Part[] => readLine(given(key, ''));
  const keywords = (Object.keys(KEYWORDS) as Keyword[]).filter((keyword) => values[keyword]);
  const usage = given<Ability['usage']>(
    'usage',
    values.recharge ? 'recharge' : values.uses ? 'encounter' : 'at-will',
  );
  const skill = SKILL_WORDS[given('attack', '')] ?? null;
  const isNonCombat = values['non-combat'] === true || skill !== null;
  const usualAttack = values.hit || values.solid || values.miss ? (isNonCombat ? 'none' : 'weapon') : null;
  const attack = skill ? 'none' : given<Ability['attack']>('attack', usualAttack);
  const vs = given<Ability['vs']>('vs', isNonCombat && attack ? 'difficulty' : null);
  const coined = given<string>('keywords', '')
    .split(',')
    .flatMap((word) => word.trim() || []);
  const effect = [...line('effect'), ...(attack ? [] : line('rider'))];
  if (skill && vs !== 'difficulty')
    refuse('A non-combat stat is rolled against a difficulty, not a defence.');
  if (values.rider && coined.length === 0) refuse('Give a keyword of your own for the rider to stand under.');
  const inward = usage === 'passive' || keywords.includes('stance') || vs === 'difficulty';
  if (usage === 'recharge' && !values.recharge) refuse('Say what it recharges on, from 1 to 6.');
  if (values.zone && !values.area) refuse('A zone needs an area.');
  if (values.trigger && vs === 'difficulty')
    refuse('An immediate ability cannot be rolled against a difficulty.');
  const isStanding = usage === 'passive' || keywords.includes('stance');
  if (isStanding && effect.some(({ kind, proviso }) => kind === 'modifier' && proviso)) {
    refuse('The modifiers of a passive or a stance always count. Put “note:” before one that has an “if”.');
  }
  const ability: Ability = {
    raw,
    name: given('name', '') || refuse('The ability needs a name.'),
    key: normalized(given('name', '')),
    usage,
    uses: given('uses', 1),
    recharge: given('recharge', 0),
    cost: given<Cost>('cost', values.trigger ? 'free' : 'standard'),
    later: given('later', null),
    target: given('target', inward ? 'self' : usualTarget(attack !== null, effect)),
    range: given('range', null),
    needs: given('needs', null),
    area: values.area ? readShape(String(values.area)) : null,
    catches: given('catches', 'foes'),
    attack,
    vs,
    trigger: given('trigger', null),
    timing: given('timing', 'reaction'),
    inStance: given('in-stance', null),
    zoneLasts: values.lasts ? readLasts(String(values.lasts)) : { kind: 'fight' },
    keywords,
    coined,
    skill,
    isFeature: values.feature === true,
    isNonCombat,
    first: line('first'),
    hit: [...line('hit'), ...(attack ? line('rider') : [])],
    solid: line('solid'),
    miss: line('miss'),
    effect,
    zone: line('zone'),
  };
  const isAlwaysOn = usage === 'passive' && !ability.inStance;
  const traits = partsOf(ability).filter(({ kind }) => kind === 'trait' || kind === 'added stat');
  if (traits.some((part) => !(isAlwaysOn && effect.includes(part))))
    refuse(
      'A resistance, a vulnerability, an unarmed die or an added stat counts only in the Effect of a passive that needs no stance.',
    );
  if (traits.some(({ kind, lasts, proviso }) => kind === 'added stat' && (lasts || proviso)))
    refuse('An added stat always counts. Put “note:” before one that has an “if” or a duration.');
  return ability;
}

const alreadyRead = new WeakMap<RawFields, Ability>();

/** The one way that any ability is made, the book's general ones too. */
export function readAbility(raw: RawFields): Ability {
  const ability = alreadyRead.get(raw) ?? read(raw);
  alreadyRead.set(raw, ability);
  return ability;
}

/** A copy that reads as the same ability under another name. */
export function lentAs(raw: RawFields, name: string): RawFields {
  const copy = { ...raw };
  alreadyRead.set(copy, { ...readAbility(raw), name });
  return copy;
}
