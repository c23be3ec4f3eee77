/** Two sample creatures at a table of their own, on which a definition can be tried. Nothing of it is stored. */

import { noDice } from '../../dice/rolls';
import { decide } from '../../engine/decide';
import { findField, readField, typedForm, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Creature, Side } from '../../model/creature';
import type { Definition } from '../../model/definition';
import { INITIAL_STATE, type PlayState } from '../../model/state';
import type { Definable } from '../../rules/system/definable';
import type { RuleSystem } from '../../rules/system/system';
import { JOINING_FIELDS, readTraits } from '../../rules/traits';
import { reasonAgainst, refuse } from '../../util/refusal';

/** For a game in which each creature's health is typed. */
const SAMPLE_HP = '10';

export interface SampleTable {
  definable: Definable<unknown>;
  definition: Definition;
  system: RuleSystem;
  state: PlayState;
  hero: Creature;
  foe: Creature;
}

/** The fields of the game's own stats. One that has no name yet has none. */
export const statFieldsOf = ({ sheet }: RuleSystem, { stats }: Definition): RuleSystem['sheet']['fields'] => [
  ...new Set(stats.flatMap(({ name }) => (name && findField(sheet.fields, name)) || [])),
];

/** A creature's stats and health as they would be typed under this definition. */
export const traitsOf = (system: RuleSystem, definition: Definition, creature: Creature): RawFields => ({
  ...Object.fromEntries(
    statFieldsOf(system, definition).map(({ key, get }) => [key, typedForm(get(creature.sheet))]),
  ),
  ...(creature.givenHp !== null && { hp: String(creature.givenHp) }),
});

/** Those of the typed values that these fields can read. The form shows what is wrong with the others. */
export const readableIn = (fields: readonly FormField[], typed: RawFields): RawFields =>
  Object.fromEntries(
    fields.flatMap((field) => {
      const text = typed[field.key]?.trim();
      return text && !reasonAgainst(() => readField(field, text)) ? [[field.key, text]] : [];
    }),
  );

/** It refuses where the rules would, as for a maximum of health that comes to 0. */
export function sampleTable(
  definable: Definable<unknown>,
  definition: Definition,
  typed: { name: string; hero: RawFields; foe: RawFields },
): SampleTable {
  const system = definable.systemOf(definition);
  const fields = [...statFieldsOf(system, definition), ...JOINING_FIELDS];
  let state: PlayState = { ...INITIAL_STATE, definition };
  function add(name: string, side: Side, raw: RawFields): Creature {
    const given = readableIn(fields, raw);
    const { sheet } = readTraits(system, JOINING_FIELDS, system.sheet.blank, given);
    const traits = system.sheet.maxHp(sheet) === null ? { hp: SAMPLE_HP, ...given } : given;
    const decision = decide(system, state, side, { type: 'add', name, count: 1, side, traits }, noDice);
    if (decision.kind === 'refusal') refuse(decision.reason);
    ({ state } = decision);
    return state.creatures.find((each) => each.side === side) ?? refuse(`${name} could not be made.`);
  }
  const hero = add(typed.name, 'party', typed.hero);
  const foe = add('Target', 'foes', typed.foe);
  return { definable, definition, system, state, hero, foe };
}
