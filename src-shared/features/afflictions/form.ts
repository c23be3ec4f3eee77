import { parseFormula, type Formula } from '../../dice/notation';
import { partition } from 'es-toolkit';
import { defineFields, sharing } from '../../forms/define';
import { listed } from '../../forms/lists';
import { choice, dice, int, text, type FieldSpec, type SpecDetails } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { DAY, readTime } from '../../model/time';
import type { RuleSystem } from '../../rules/system/system';
import { onceFor } from '../../util/memo';
import { reasonAgainst, refuse } from '../../util/refusal';
import { readStage, type StageEffects } from './stage';

export const SORTS = { disease: 'Disease', infection: 'Infection', poison: 'Poison', venom: 'Venom' };
export const SPREADS = { nursing: 'To whoever nurses it', company: 'To companions, at each course roll' };
const STAGES = [1, 2, 3, 4, 5] as const;
type StageKey = `${'signs' | 'stage'}-${(typeof STAGES)[number]}`;

export interface AfflictionStage extends StageEffects {
  signs: string;
}

export interface Affliction {
  name: string;
  sort: keyof typeof SORTS;
  flavour: string;
  level: number;
  /** Seconds between course rolls. */
  speed: number;
  dice: Formula;
  /** The game's save that is rolled in place of the dice. */
  save: string | undefined;
  spreads: keyof typeof SPREADS | null;
  /** Any other way that it is caught, which is the DM's to watch for. */
  caught: string;
  stages: AfflictionStage[];
}

const LONGEST_LINE = 400;

const line = (
  label: string,
  blank: string,
  more?: SpecDetails & { check?(text: string): void },
): FieldSpec & { kind: 'text' } => text(label, LONGEST_LINE, { blank, ...more });

export const afflictionFields = onceFor((system: RuleSystem) => {
  const stages = STAGES.flatMap((stage) => [
    [`signs-${stage}`, line(`Stage ${stage} signs`, 'what can be seen')],
    [
      `stage-${stage}`,
      line(`Stage ${stage} does`, 'nothing', { check: (typed) => void readStage(system, typed) }),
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
    roll: dice('Course roll', { blank: system.combat.afflictions?.save ? 'a save' : '1d6' }),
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
    save: given.roll === undefined ? system.combat.afflictions?.save : undefined,
    spreads: given.spreads ?? null,
    caught: given.caught ?? '',
    stages: STAGES.slice(0, last).map((stage) => ({
      signs: given[`signs-${stage}`] ?? '',
      ...readStage(system, given[`stage-${stage}`] ?? ''),
    })),
  };
}

/**
 * An affliction that is in play. A game that the DM defines may since have lost a stat or a condition that a stage names.
 * That phrase then stands among the signs, for the DM to judge.
 */
export function afflictionInPlay(system: RuleSystem, stored: RawFields): Affliction {
  const raw = { ...stored };
  for (const stage of system.definable ? STAGES : []) {
    const [lost, kept] = partition(
      listed(stored[`stage-${stage}`] ?? ''),
      (phrase) => reasonAgainst(() => readStage(system, phrase)) !== null,
    );
    if (lost.length === 0) continue;
    raw[`stage-${stage}`] = kept.join(',');
    raw[`signs-${stage}`] = [stored[`signs-${stage}`] ?? [], lost].flat().join(', ').slice(0, LONGEST_LINE);
  }
  return readAffliction(system, raw);
}
