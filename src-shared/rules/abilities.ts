import { tidied } from '../forms/fields';
import type { RawFields } from '../forms/values';
import type { Creature } from '../model/creature';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import type { Action } from './system/actions';
import type { Abilities } from './system/sheet';
import type { RuleSystem } from './system/system';

export const MOST_ABILITIES = 40;

/** The key of a creature's own ability, which no action of the system can have. */
export const abilityKey = (name: string): string => `ability ${normalized(name)}`;

export const abilitiesOf = <Sheet>({ sheet: { abilities }, name }: RuleSystem<Sheet>): Abilities<Sheet> =>
  abilities ?? refuse(`Creatures in ${name} have no abilities of their own.`);

export const ownActionsOf = <Sheet>(
  { sheet: { abilities } }: RuleSystem<Sheet>,
  { sheet }: Creature<Sheet>,
): Action<Sheet>[] =>
  abilities
    ? [...abilities.of(sheet), ...(abilities.lent?.(sheet) ?? [])].map((raw) => abilities.actionFor(raw))
    : [];

/** A sheet with these abilities and no others. It refuses one that cannot be read. */
export function withAbilities<Sheet>(
  system: RuleSystem<Sheet>,
  sheet: Sheet,
  list: readonly RawFields[],
): Sheet {
  const abilities = abilitiesOf(system);
  if (list.length > MOST_ABILITIES) refuse(`A creature has at most ${MOST_ABILITIES} abilities.`);
  const raw = list.map((ability) => tidied(abilities.fields, ability));
  const keys = raw.map((ability) => abilities.actionFor(ability).key);
  const twice = raw.find((_ability, place) => keys.indexOf(keys[place] ?? '') < place);
  return twice ? refuse(`Two abilities are called “${twice.name}”.`) : abilities.with(sheet, raw);
}
