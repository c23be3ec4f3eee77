/** The keys with which a command says what a trap does. They are read into its activity, and not stored beside it. */

import { omit, pick } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import { defineFields, type Read } from '../../forms/define';
import type { FormField } from '../../forms/fields';
import { choice, dice, int, text, type FieldSpec } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import type { Activity, Part, PartOf } from '../../model/activity';
import { bodyOf, type DesignBody } from '../../model/design';
import { LONGEST_TEXT } from '../../rules/activity-text/check';
import { trimmed } from '../../rules/activity-text/typed';
import { readLine } from '../../rules/activity-text/phrases';
import { findStatus } from '../../rules/conditions';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount } from '../../rules/health';
import { readSaveName } from '../../rules/saves';
import type { RuleSystem } from '../../rules/system/system';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { mainLineOf } from './blow';
import { trapFields } from './form';

const blank = 'as designed';

const blowFields = onceFor(({ combat: { activities } }: RuleSystem) => {
  const { terms } = activities;
  const line = (label: string, aliases: string[]): FieldSpec & { kind: 'text' } =>
    text(label, LONGEST_TEXT, { blank, aliases, check: (typed: string) => void readLine(terms, typed) });
  return defineFields({
    attack: int('Attack bonus', -99, 99, { blank }),
    vs: choice('Against', terms.defences, { blank }),
    save: text('Save', 20, { blank, check: (typed: string) => void readSaveName(terms, typed) }),
    dc: int('Save difficulty', -999, 999, { blank }),
    hit: line('Hit or failed save', ['failed']),
    saved: line('Miss or successful save', ['miss']),
    damage: dice('Damage', { blank }),
    type: text('Kind of damage', 20, { blank }),
    condition: text('Condition', LONGEST_CONDITION_NAME, { blank }),
    rounds: int('Rounds it lasts', 1, 99, { blank }),
  });
});
type Given = Read<ReturnType<typeof blowFields>>;

/** Every key that a trap can be typed with. */
export const trapKeys = onceFor((system: RuleSystem): FormField[] => [
  ...trapFields(system),
  ...blowFields(system),
]);

/** A key that is typed with no value takes away what the design had. */
function rollIn(system: RuleSystem, old: Activity, typed: RawFields, given: Given): Partial<Activity> {
  const { terms } = system.combat.activities;
  const { attack, vs, save, dc } = given;
  if (attack !== undefined && save !== undefined)
    refuse('A trap attacks or calls for a save, not both. For a hit that a save ends, write “(save ends)”.');
  const kept = old.test && !(old.test in typed) ? old.test : undefined;
  const asked = attack !== undefined ? 'attack' : save !== undefined ? 'save' : kept;
  const test = asked ?? (dc === undefined ? undefined : 'save');
  const against = test === old.test ? old.against : undefined;
  return {
    test,
    bonus: test === 'attack' ? (attack ?? old.bonus) : undefined,
    against:
      test === 'attack'
        ? (('vs' in typed ? vs : against) ?? terms.defences[0]?.value)
        : test && (save === undefined ? against : readSaveName(terms, save)),
    dc: 'dc' in typed ? dc : old.dc,
  };
}

/** Changes, adds or takes away the first part of one kind. */
function withFirst<Kind extends Part['kind']>(
  line: readonly Part[],
  kind: Kind,
  change: (old: PartOf<Kind> | undefined) => Part | undefined,
): Part[] {
  const old = line.find((part): part is PartOf<Kind> => part.kind === kind);
  const changed = change(old) ?? [];
  return old ? line.flatMap((part) => (part === old ? changed : part)) : line.concat(changed);
}

function lineIn(system: RuleSystem, line: readonly Part[], typed: RawFields, given: Given): Part[] {
  const { damage, type, condition, rounds } = given;
  const withDamage = withFirst(line, 'damage', (old) => {
    const amount = 'damage' in typed ? damage && { formula: formulaText(readAmount(damage)) } : old?.amount;
    const kind = 'type' in typed ? type && normalized(type) : old?.type;
    const rest = old && omit(old, ['type']);
    return amount ? { ...rest, kind: 'damage', amount, ...(kind && { type: kind }) } : undefined;
  });
  return withFirst(withDamage, 'condition', (old) => {
    const status =
      condition && (findStatus(system.combat.statuses, normalized(condition))?.name ?? condition);
    const name = 'condition' in typed ? status : old?.name;
    const turns =
      rounds && ({ kind: 'turn', edge: 'end', whose: 'its', ...(rounds > 1 && { count: rounds }) } as const);
    const lasts = 'rounds' in typed ? turns : old?.lasts;
    const rest = old && omit(old, ['lasts']);
    return name ? { ...rest, kind: 'condition', name, ...(lasts && { lasts }) } : undefined;
  });
}

/** A trap as it is stored: these keys are taken out of its fields, and change its activity. */
export function withKeysRead(system: RuleSystem, { raw: all, activities = [] }: DesignBody): DesignBody {
  const fields = blowFields(system);
  const keys = fields.map(({ key }) => key);
  const typed = pick(all, keys);
  const raw: RawFields = omit(all, keys);
  const given = fields.read(typed);
  const name = raw.name ?? '';
  const old: Activity = activities[0] ?? { name };
  const read = (phrases: string = ''): Part[] => readLine(system.combat.activities.terms, phrases);

  const roll = rollIn(system, old, typed, given);
  const line = lineIn(system, 'hit' in typed ? read(given.hit) : (old[mainLineOf(old)] ?? []), typed, given);
  // A fall with no dice of its own has no part to hold the type.
  if (given.type && raw.fall && !line.some(({ kind }) => kind === 'damage')) raw['fall-type'] = given.type;
  const always = old.test ? (old.effect ?? []) : [];
  const activity = trimmed({
    ...old,
    ...roll,
    name,
    hit: roll.test && line,
    critical: roll.test === 'attack' ? old.critical : undefined,
    miss: 'saved' in typed ? read(given.saved) : roll.test && old.miss,
    effect: roll.test ? always : [...line, ...always],
  });
  const doesAnything = Object.keys(activity).length > 1;
  return bodyOf({ raw, activities: doesAnything ? [activity, ...activities.slice(1)] : [] });
}
