import { withAbilities } from './abilities';
import type { Typed } from './commands';
import { fieldNamed, typedForm, type Field } from './fields';
import type { FoeDesign } from './foes';
import { averageHp, hitDiceIn } from './hit-dice';
import { readName } from './roster';
import type { Creature, Values } from './state';
import type { RuleSystem } from './system';
import { JOINING_FIELDS, maxHpOf, readTraits } from './traits';

/** What a foe has in every game, beside its sheet. */
export const FOE_FIELDS: readonly Field[] = ['hp', 'icon', 'size', 'picture'].map((key) =>
  fieldNamed(JOINING_FIELDS, key),
);

/** The traits that turn a blank sheet into this one. */
export function sheetTraits(system: RuleSystem, sheet: unknown): Typed {
  const own = system.sheetFields.filter(
    (field) => field.group && field.get(sheet) !== field.get(system.blankSheet),
  );
  return Object.fromEntries(own.map((field) => [field.key, typedForm(field.get(sheet))]));
}

/** The same traits with no shorthand and nothing that a blank sheet has, so that each can be changed by itself. */
export function plainTraits(system: RuleSystem, traits: Typed): Typed {
  const { common, sheet } = readTraits(system, FOE_FIELDS, system.blankSheet, traits);
  return Object.fromEntries([
    ...FOE_FIELDS.filter(({ key }) => common[key] && !(key === 'size' && common[key] === 1)).map(
      ({ key }) => [key, String(common[key])],
    ),
    ...Object.entries(sheetTraits(system, sheet)),
  ]);
}

/** A foe as it would stand at the table. It refuses one that `add` would. */
export function specimenOf<Sheet>(system: RuleSystem<Sheet>, foe: Omit<FoeDesign, 'tags'>): Creature<Sheet> {
  const name = readName(foe.name);
  const { common, sheet: bare } = readTraits(system, JOINING_FIELDS, system.blankSheet, foe.traits);
  const sheet = foe.abilities.length > 0 ? withAbilities(system, bare, foe.abilities) : bare;
  const givenHp = averageHp(common.hp);
  const hitDice = hitDiceIn(common.hp);
  const maxHp = maxHpOf(system, name, sheet, givenHp);
  return {
    id: '',
    name,
    side: 'foes',
    icon: String(common.icon ?? '') || null,
    picture: String(common.picture ?? '') || null,
    size: Number(common.size) || 1,
    at: null,
    tallies: {},
    hidden: false,
    hp: maxHp,
    maxHp,
    givenHp,
    ...(hitDice && { hitDice }),
    tempHp: 0,
    life: 'up',
    effects: [],
    sheet,
  };
}

const LEAST_DEALT = 0.5;
const LEAST_TAKEN = 0.05;
const WORTH_OF_AN_ABILITY = 0.06;
const MOST_ABILITIES_COUNTED = 5;

/**
 * A rough measure of any creature at full health. Strengths add up: within one game, two sides with the same total are
 * about even. It is the root of the damage that it deals in a round times the damage that it takes to fell it.
 */
export function strengthOf<Sheet>(
  system: RuleSystem<Sheet>,
  creature: Creature<Sheet>,
  house: Values,
): number {
  const { deals, takes } = system.foes?.measure(creature, house) ?? { deals: 1, takes: 1 };
  const abilities = Math.min(MOST_ABILITIES_COUNTED, system.abilities?.of(creature.sheet).length ?? 0);
  const plain = Math.sqrt((Math.max(LEAST_DEALT, deals) * creature.maxHp) / Math.max(LEAST_TAKEN, takes));
  return Math.max(1, Math.round(plain * (1 + WORTH_OF_AN_ABILITY * abilities)));
}
