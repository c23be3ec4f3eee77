import { formulaText, parseFormula, type Formula } from '../../dice/notation';
import { choicesOf, readFields, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import { DAY, readTime } from '../../model/time';
import { givenStatusesOf } from '../../rules/conditions';
import { readAmount } from '../../rules/health';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { normalized, oneOf } from '../../util/text';

export const SORTS = { disease: 'Disease', infection: 'Infection', poison: 'Poison', venom: 'Venom' };
export const SPREADS = { nursing: 'To whoever nurses it', company: 'To companions, at each course roll' };
const STAGES = [1, 2, 3, 4, 5];

export interface AfflictionStage {
  signs: string;
  does: string;
  statuses: string[];
  modifiers: { what: string; amount: number }[];
  /** Taken on reaching the stage, and at each course roll that ends in it. */
  damage: string | null;
  fatal: boolean;
}

export interface Affliction {
  name: string;
  sort: keyof typeof SORTS;
  flavour: string;
  level: number;
  /** Seconds between course rolls. */
  speed: number;
  dice: Formula;
  spreads: keyof typeof SPREADS | null;
  /** Any other way that it is caught, which is the DM's to watch for. */
  caught: string;
  stages: AfflictionStage[];
}

function readEffects(system: RuleSystem, does: string): Omit<AfflictionStage, 'signs'> {
  const stage: Omit<AfflictionStage, 'signs'> = {
    does,
    statuses: [],
    modifiers: [],
    damage: null,
    fatal: false,
  };
  const modifiable = system.combat.afflictions?.modifiable;
  for (const phrase of does.split(/[,;]/).map(normalized).filter(Boolean)) {
    const [, damage] = /^(.+?)(?: true)? damage$/.exec(phrase) ?? [];
    const [, amount, what = ''] = /^([+-]\d{1,2}) (.+)$/.exec(phrase.replace(/^[−–]/, '-')) ?? [];
    if (amount && modifiable?.(what)) stage.modifiers.push({ what, amount: Number(amount) + 0 });
    else if (damage && !amount) stage.damage = formulaText(readAmount(damage));
    else if (phrase === 'death' || phrase === 'dies') stage.fatal = true;
    else if (givenStatusesOf(system).includes(phrase)) stage.statuses.push(phrase);
    else {
      const examples = ['1d4 damage', ...(modifiable ? ['-1 accuracy'] : []), 'a condition’s name', 'death'];
      refuse(`A stage cannot do “${phrase}”. Write ${oneOf(examples)}, and anything else under Signs.`);
    }
  }
  return stage;
}

const text = (key: string, label: string, blank: string): FormField & { kind: 'text' } => ({
  key,
  label,
  blank,
  kind: 'text',
  longest: 400,
});

export const afflictionFields = (system: RuleSystem): (FormField & { group?: string })[] => [
  { key: 'name', label: 'Name', kind: 'text', longest: 40 },
  { key: 'sort', label: 'Sort', kind: 'choice', choices: choicesOf(SORTS), blank: 'disease' },
  {
    key: 'level',
    label: 'Level',
    help: 'A course roll above it improves the affliction, and one below it worsens it.',
    kind: 'number',
    min: -99,
    max: 99,
  },
  {
    ...text('speed', 'Speed', '1 day'),
    help: 'The time between course rolls.',
    check: (typed) => void readTime(typed),
  },
  { key: 'roll', label: 'Course roll', kind: 'dice', blank: '1d6' },
  { ...text('flavour', 'Description', 'what it is'), wide: true },
  {
    key: 'spreads',
    label: 'Spreads',
    kind: 'choice',
    choices: choicesOf(SPREADS),
    blank: 'not by itself',
    group: 'Catching it',
  },
  { ...text('caught', 'Caught from', 'a bite, foul water'), group: 'Catching it' },
  ...STAGES.flatMap((stage) => [
    { ...text(`signs-${stage}`, `Stage ${stage} signs`, 'what can be seen'), group: 'Stages' },
    {
      ...text(`stage-${stage}`, `Stage ${stage} does`, 'nothing'),
      check: (typed: string) => void readEffects(system, typed),
      group: 'Stages',
    },
  ]),
];

export function readAffliction(system: RuleSystem, raw: RawFields): Affliction {
  const values = readFields(afflictionFields(system), raw);
  const given = (key: string): string => String(values[key] ?? '');
  const last = STAGES.findLast((stage) => given(`signs-${stage}`) || given(`stage-${stage}`)) ?? 1;
  return {
    name: given('name') || refuse('The affliction needs a name.'),
    sort: (given('sort') || 'disease') as Affliction['sort'],
    flavour: given('flavour'),
    level: Number(values.level ?? refuse('Give its level: the course roll at which it holds steady.')),
    speed: values.speed ? readTime(given('speed')) : DAY,
    dice: parseFormula(given('roll') || '1d6'),
    spreads: (given('spreads') || null) as Affliction['spreads'],
    caught: given('caught'),
    stages: STAGES.slice(0, last).map((stage) => ({
      signs: given(`signs-${stage}`),
      ...readEffects(system, given(`stage-${stage}`)),
    })),
  };
}
