import { readField, type FormField } from '../forms/fields';
import { text } from '../forms/specs';
import type { Effect } from '../model/effect';
import type { PlayState } from '../model/state';
import { refuse } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { normalized } from '../util/text';
import { resistanceOf } from './resistance';
import type { RuleSystem } from './system/system';

/**
 * The types of a game that lists none of its own. Any other word counts as a type once a creature resists it or is weak to it.
 */
export const DAMAGE_TYPES: readonly string[] = [
  'acid',
  'arcane',
  'bludgeoning',
  'cold',
  'crushing',
  'cutting',
  'electric',
  'fire',
  'force',
  'frost',
  'holy',
  'ice',
  'lightning',
  'magic',
  'necrotic',
  'physical',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'shadow',
  'slashing',
  'smashing',
  'sonic',
  'thrusting',
  'thunder',
  'unholy',
];

/** Conditions whose names say what their ongoing damage is. */
const IMPLIED_TYPES: ReadonlyMap<string, string> = new Map([
  ['ablaze', 'fire'],
  ['burning', 'fire'],
  ['freezing', 'cold'],
  ['poisoned', 'poison'],
  ['venom', 'poison'],
]);

export const damageTypesOf = <Sheet>({ combat }: RuleSystem<Sheet>): readonly string[] =>
  combat.activities.terms.damageTypes ?? DAMAGE_TYPES;

export const DAMAGE_TYPE = text('Damage type', 20, { key: 'type', blank: 'none' });

/** The same field, offering the game's types. */
export const damageTypeField = (system: RuleSystem): FormField & { kind: 'text' } => ({
  ...DAMAGE_TYPE,
  suggestions: damageTypesOf(system),
});

/** The damage with which resistance is probed. It is large enough that a percentage does not round to nothing. */
const PROBE_AMOUNT = 100;

export const isDamageType = <Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  word: string,
): boolean =>
  damageTypesOf(system).includes(word) ||
  state.creatures.some((creature) => resistanceOf(system, state, creature, PROBE_AMOUNT, word).length > 0);

/** Any word can be a type, but a mistyped one would slip past resistance unnoticed. An empty text is no type. */
export function readDamageType<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  input: string = '',
): string | undefined {
  const type = normalized(String(readField(DAMAGE_TYPE, input)));
  if (type === '') return undefined;
  if (!/^\p{L}+$/u.test(type)) refuse(`A damage type is one word, such as fire, not “${input}”.`);
  const meant = isDamageType(system, state, type) ? undefined : mistypedWord(type, damageTypesOf(system));
  return meant ? refuse(`“${input}” is not a damage type. Did you mean ${meant}?`) : type;
}

/** The type that an effect was given, or else the one that its name says, as "acid burn" and "burning" do. */
export function ongoingTypeOf<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  { ongoingType, name }: Pick<Effect, 'name' | 'ongoingType'>,
): string | undefined {
  const words = normalized(name).split(' ');
  return (
    ongoingType ??
    words.find((word) => isDamageType(system, state, word)) ??
    words.map((word) => IMPLIED_TYPES.get(word)).find(Boolean)
  );
}

export const damageNoun = (type: string | undefined): string => (type ? `${type} damage` : 'damage');
