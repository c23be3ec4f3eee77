import { omit } from 'es-toolkit';
import { fieldNamed, typedForm, type FormField } from '../../forms/fields';
import type { RawFields, Values } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { Foe, FoeDesign } from '../../model/foe';
import { withAbilities } from '../../rules/abilities';
import { averageHp, hitDiceIn } from '../../rules/hit-dice';
import type { CommandOf } from '../../rules/registered';
import { abilitiesOn } from '../../rules/repertoire';
import type { RuleSystem } from '../../rules/system/system';
import { JOINING_FIELDS, maxHpOf, readTraits } from '../../rules/traits';
import { abilityDamageOf } from './ability-damage';
import { withoutMisfits } from './misfits';
import { readName } from './roster';

/** The fields that a foe has in every game, beside its sheet. */
export const FOE_FIELDS: readonly FormField[] = ['hp', 'icon', 'size', 'picture', 'tokenless', 'init'].map(
  (key) => fieldNamed(JOINING_FIELDS, key),
);

/** The traits that turn a blank sheet into this one. */
export function sheetTraits(system: RuleSystem, sheet: unknown): RawFields {
  const own = system.sheet.fields.filter(
    (field) => field.group && field.get(sheet) !== field.get(system.sheet.blank),
  );
  return Object.fromEntries(own.map((field) => [field.key, typedForm(field.get(sheet))]));
}

/**
 * The same traits with no shorthand and nothing that a blank sheet has, so that each can be changed by itself. A game that
 * the DM defines keeps all that were given, since a default may change and a removed stat may come back.
 */
export function plainTraits(system: RuleSystem, traits: RawFields): RawFields {
  const { common, sheet, given } = readTraits(system, FOE_FIELDS, system.sheet.blank, traits);
  const kept = system.definable ? given.filter(({ field, value }) => 'set' in field && value !== '') : [];
  return Object.fromEntries([
    ...FOE_FIELDS.filter(({ key }) => common[key] && !(key === 'size' && common[key] === 1)).map(
      ({ key }) => [key, typedForm(common[key] ?? '')],
    ),
    ...kept.map(({ field, value }) => [field.key, typedForm(value)]),
    ...Object.entries(sheetTraits(system, sheet)),
  ]);
}

/** The same for traits that were stored. Those that no longer fit the game are left as they are. */
export function plainStoredTraits(system: RuleSystem, traits: RawFields): RawFields {
  const fitting = withoutMisfits(system, traits);
  return { ...omit(traits, Object.keys(fitting)), ...plainTraits(system, fitting) };
}

/** A foe as it would stand at the table. It refuses one that `add` would. */
export function specimenOf<Sheet>(system: RuleSystem<Sheet>, foe: Omit<FoeDesign, 'tags'>): Creature<Sheet> {
  const name = readName(foe.name);
  const { common, sheet: bare } = readTraits(
    system,
    JOINING_FIELDS,
    system.sheet.blank,
    withoutMisfits(system, foe.traits),
  );
  const sheet = foe.abilities.length > 0 ? withAbilities(system, bare, foe.abilities) : bare;
  const tokenless = common.tokenless ? true : undefined;
  const typedHp = tokenless ? undefined : common.hp;
  const givenHp = averageHp(typedHp);
  const hitDice = hitDiceIn(typedHp);
  const maxHp = maxHpOf(system, { name, side: 'foes', tokenless }, sheet, givenHp);
  return {
    id: '',
    name,
    side: 'foes',
    icon: String(common.icon ?? '') || null,
    picture: String(common.picture ?? '') || null,
    size: Number(common.size) || 1,
    at: null,
    counters: {},
    hidden: false,
    ...(tokenless && { tokenless }),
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
const USUAL_CHANCE_TO_LAND = 0.5;
const WORTH_OF_AN_ABILITY = 0.06;
const MOST_ABILITIES_COUNTED = 5;

/**
 * A rough measure of any creature at full health. Strengths add up: within one game, two sides with the same total are
 * about even. It is the root of the damage that it deals in a round times the damage that it takes to fell it.
 */
export function strengthOf(system: RuleSystem, creature: Creature, house: Values): number {
  const measured = system.content.foes?.measure(creature, house) ?? { deals: 1, takes: 1 };
  if ('strength' in measured) return Math.max(1, Math.round(measured.strength));
  const { lands = USUAL_CHANCE_TO_LAND, takes } = measured;
  const abilities = abilitiesOn(creature.sheet);
  const deals = lands * abilityDamageOf(abilities, measured.deals / lands);
  const plain = Math.sqrt((Math.max(LEAST_DEALT, deals) * creature.maxHp) / Math.max(LEAST_TAKEN, takes));
  const worth = WORTH_OF_AN_ABILITY * Math.min(MOST_ABILITIES_COUNTED, abilities.length);
  return Math.max(1, Math.round(plain * (1 + worth)));
}

/** `traits` are laid over the foe's own, as `hidden` is for an ambush. */
export function addCommandFor(
  foe: Foe,
  count: number = 1,
  { traits = {}, near }: { traits?: RawFields; near?: Tile } = {},
): CommandOf<'add'> {
  const own = Object.entries(foe.traits).filter(([key]) => !(key in traits));
  return {
    type: 'add',
    name: foe.name,
    count,
    side: 'foes',
    traits: { ...Object.fromEntries(own), ...traits },
    ...(foe.abilities.length > 0 && { abilities: foe.abilities }),
    origin: foe.id,
    ...(near && { near }),
  };
}
