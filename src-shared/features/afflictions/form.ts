import { formulaText, parseFormula, type Formula } from '../../dice/notation';
import { defineFields, sharing } from '../../forms/define';
import { listed } from '../../forms/lists';
import { choice, dice, int, text, type FieldSpec, type SpecDetails } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { DAY, readTime } from '../../model/time';
import { givenStatusesOf } from '../../rules/conditions';
import { readAmount } from '../../rules/health';
import type { RuleSystem } from '../../rules/system/system';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { normalized, oneOf } from '../../util/text';

export const SORTS = { disease: 'Disease', infection: 'Infection', poison: 'Poison', venom: 'Venom' };
export const SPREADS = { nursing: 'To whoever nurses it', company: 'To companions, at each course roll' };
const STAGES = [1, 2, 3, 4, 5] as const;
type StageKey = `${'signs' | 'stage'}-${(typeof STAGES)[number]}`;

export interface AfflictionStage {
  signs: string;
  does: string;
  statuses: string[];
  modifiers: { what: string; amount: number }[];
  /** The damage that is taken on reaching the stage, and at each course roll that ends in it. */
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
  for (const phrase of listed(does).map(normalized)) {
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

const line = (
  label: string,
  blank: string,
  more?: SpecDetails & { check?(text: string): void },
): FieldSpec & { kind: 'text' } => text(label, 400, { blank, ...more });

export const afflictionFields = onceFor((system: RuleSystem) => {
  const stages = STAGES.flatMap((stage) => [
    [`signs-${stage}`, line(`Stage ${stage} signs`, 'what can be seen')],
    [
      `stage-${stage}`,
      line(`Stage ${stage} does`, 'nothing', { check: (typed) => void readEffects(system, typed) }),
    ],
  ]);
  return defineFields({
    name: text('Name', 40),
    sort: choice('Sort', SORTS, { blank: 'disease' }),
    level: int('Level', -99, 99, {
      help: 'A course roll above it improves the affliction, and one below it worsens it.',
    }),
    speed: line('Speed', '1 day', {
      help: 'The time between course rolls.',
      check: (typed) => void readTime(typed),
    }),
    roll: dice('Course roll', { blank: '1d6' }),
    flavour: line('Description', 'what it is', { wide: true }),
    spreads: choice('Spreads', SPREADS, { blank: 'not by itself', group: 'Catching it' }),
    caught: line('Caught from', 'a bite, foul water', { group: 'Catching it' }),
    ...sharing({ group: 'Stages' }, Object.fromEntries(stages) as Record<StageKey, ReturnType<typeof line>>),
  });
});

export function readAffliction(system: RuleSystem, raw: RawFields): Affliction {
  const given = afflictionFields(system).read(raw);
  const last = STAGES.findLast((stage) => given[`signs-${stage}`] ?? given[`stage-${stage}`]) ?? 1;
  return {
    name: given.name ?? refuse('The affliction needs a name.'),
    sort: given.sort ?? 'disease',
    flavour: given.flavour ?? '',
    level: given.level ?? refuse('Give its level: the course roll at which it holds steady.'),
    speed: given.speed ? readTime(given.speed) : DAY,
    dice: parseFormula(given.roll ?? '1d6'),
    spreads: given.spreads ?? null,
    caught: given.caught ?? '',
    stages: STAGES.slice(0, last).map((stage) => ({
      signs: given[`signs-${stage}`] ?? '',
      ...readEffects(system, given[`stage-${stage}`] ?? ''),
    })),
  };
}
