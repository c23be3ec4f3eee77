/** A test at the sample table: its exact odds, and a throw of it by the real rules. */

import { sumBy } from 'es-toolkit';
import type { DiceSource } from '../../dice/die';
import { decide } from '../../engine/decide';
import { saveDifficultyField, saveKindField } from '../../features/actions/saving';
import { findField, readFields, type FormField } from '../../forms/fields';
import type { RawFields, Values } from '../../forms/values';
import type { LogEntry } from '../../model/log-entry';
import { OUTCOMES, succeeds, type Outcome } from '../../model/outcome';
import { lineFor } from '../../rules/activity/attack';
import { damageOdds } from '../../rules/activity/damage-odds';
import { attackTest } from '../../rules/activity/plans';
import { BASIC_ATTACK, declaredOn, useOn } from '../../rules/activity/use';
import { logEntriesOf } from '../../rules/facts';
import type { Command } from '../../rules/registered';
import { DM_MODIFIER, EDGE, readSave, saveTest } from '../../rules/saves';
import type { Landing } from '../../rules/system/activities';
import type { Test } from '../../rules/system/tests';
import { verdictOf } from '../../rules/test';
import { forecastOf, landingsOf } from '../../rules/test-odds';
import { refuse } from '../../util/refusal';
import { readableIn, type SampleTable } from './sample-table';

export type TestKind = Test['kind'];

type Chance = Landing & { chance: number };

export interface TestOdds {
  /** Such as "1d20+5 against defence 12". */
  summary: string;
  /** The best first. Null where the dice are too unwieldy for exact odds. */
  outcomes: { outcome: Outcome; name: string; chance: number }[] | null;
  /** What a hit takes off its target on average, after armour. Null where that is not known. */
  meanHarm: number | null;
}

/** What the DM can choose for a test of this kind. */
export function testFieldsOf({ system }: Pick<SampleTable, 'system'>, kind: TestKind): FormField[] {
  const { actions, check, activities } = system.combat;
  const difficulty = saveDifficultyField(system);
  const withKeys = (fields: readonly FormField[] = [], ...keys: string[]): FormField[] =>
    keys.flatMap((key) => findField(fields, key) ?? []);
  if (kind === 'attack')
    return withKeys(actions.find(({ key }) => key === 'attack')?.options, 'with', 'mod', 'edge');
  const stat =
    kind === 'check'
      ? withKeys(check.fields, 'with')
      : activities.terms.saves.length > 0
        ? [saveKindField(system)]
        : [];
  return [...stat, difficulty, DM_MODIFIER, EDGE];
}

/** The chosen options as the test's command takes them, and which save it is. */
function optionsOf(table: SampleTable, kind: TestKind, typed: RawFields): { raw: RawFields; save?: string } {
  const { save, dc, ...others } = readableIn(testFieldsOf(table, kind), typed);
  const difficulty = dc ?? String(table.system.combat.activities.terms.usualDifficulty);
  const raw = kind === 'attack' ? others : { ...others, [kind === 'check' ? 'target' : 'dc']: difficulty };
  return { raw, save };
}

/** A critical that needs a second roll stands as often as that roll hits, and is otherwise a plain hit. */
function onceConfirmed(landings: readonly Chance[]): Chance[] {
  const hits = sumBy(landings, ({ outcome, chance }) => (succeeds(outcome) ? chance : 0));
  return landings.flatMap((landing): Chance[] =>
    landing.outcome === 'critical'
      ? [
          { ...landing, chance: landing.chance * hits },
          { ...landing, outcome: 'success', chance: landing.chance * (1 - hits) },
        ]
      : [landing],
  );
}

function oddsFrom(test: Test, landings: readonly Chance[] | null): TestOdds {
  const outcomes = OUTCOMES.toReversed().flatMap((outcome) => {
    const chance = sumBy(landings ?? [], (each) => (each.outcome === outcome ? each.chance : 0));
    return chance > 0 ? { outcome, name: verdictOf({ test, outcome }), chance } : [];
  });
  const summary = test.isSure ? 'No roll' : forecastOf(test).summary;
  return { summary, outcomes: landings && outcomes, meanHarm: null };
}

function attackOdds(
  { definable, definition, system, state, hero, foe }: SampleTable,
  options: Values,
): TestOdds {
  const use = useOn(system, state, BASIC_ATTACK, declaredOn(hero, foe, options));
  const test = attackTest(system, state, use, foe);
  const thrown = landingsOf(test);
  const landings = thrown && definable.confirmsCriticals(definition) ? onceConfirmed(thrown) : thrown;
  const odds = oddsFrom(test, landings);
  const hits = (landings ?? []).filter(({ outcome }) => succeeds(outcome));
  if (hits.length === 0 || !definable.dealsDamage(definition, hero)) return odds;
  let harm = 0;
  for (const hit of hits) {
    const amounts = damageOdds(system, state, use, foe, lineFor(BASIC_ATTACK, hit.outcome), hit);
    if (!amounts) return odds;
    harm += hit.chance * sumBy([...amounts], ([amount, chance]) => amount * chance);
  }
  return { ...odds, meanHarm: harm / sumBy(hits, ({ chance }) => chance) };
}

export function testOdds(table: SampleTable, kind: TestKind, typed: RawFields): TestOdds {
  const { definable, definition, system, state, hero } = table;
  const { raw, save } = optionsOf(table, kind, typed);
  const options = readFields(kind === 'check' ? system.combat.check.fields : testFieldsOf(table, kind), raw);
  if (kind === 'attack') return attackOdds(table, options);
  const test =
    kind === 'check'
      ? definable.checkOf(definition, hero, options)
      : saveTest(
          system,
          state,
          hero,
          readSave(system.combat.activities.terms, save, Number(options.dc)),
          options,
        );
  return oddsFrom(test, landingsOf(test));
}

function commandFor(table: SampleTable, kind: TestKind, typed: RawFields): Command {
  const { raw: options, save } = optionsOf(table, kind, typed);
  const actor = table.hero.id;
  if (kind === 'check') return { type: 'check', actor, options };
  if (kind === 'save') return { type: 'save', targets: [actor], against: save, options };
  // No fight has begun at this table, which the rules would object to.
  return { type: 'act', actor, action: 'attack', targets: [table.foe.id], options, overrule: { note: '' } };
}

/** Gives the lines that the log would have. */
export function throwTest(
  table: SampleTable,
  kind: TestKind,
  typed: RawFields,
  dice: DiceSource,
): LogEntry[] {
  const decision = decide(table.system, table.state, 'test', commandFor(table, kind, typed), dice);
  if (decision.kind === 'refusal') refuse(decision.reason);
  return logEntriesOf(decision.kind === 'step' ? decision.step.facts : decision.facts);
}
