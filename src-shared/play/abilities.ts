import { refuse } from '../refusal';
import { folded, namesOf } from '../text';
import type { CommandOf, Typed } from './commands';
import { tidied } from './fields';
import type { Ruling } from './ruling';
import type { Creature } from './state';
import type { Abilities, Action, RuleSystem } from './system';

const MOST_ABILITIES = 40;

/** The key of a creature's own ability, which no action of the system can have. */
export const abilityKey = (name: string): string => `ability ${folded(name)}`;

export const abilitiesOf = <Sheet>({ abilities, name }: RuleSystem<Sheet>): Abilities<Sheet> =>
  abilities ?? refuse(`Creatures in ${name} have no abilities of their own.`);

export const ownActionsOf = <Sheet>(
  { abilities }: RuleSystem<Sheet>,
  { sheet }: Creature<Sheet>,
): Action<Sheet>[] =>
  abilities
    ? [...abilities.of(sheet), ...(abilities.lent?.(sheet) ?? [])].map((written) =>
        abilities.actionFor(written),
      )
    : [];

/** A sheet with these abilities and no others. It refuses one that cannot be read. */
export function withAbilities<Sheet>(system: RuleSystem<Sheet>, sheet: Sheet, list: readonly Typed[]): Sheet {
  const abilities = abilitiesOf(system);
  if (list.length > MOST_ABILITIES) refuse(`A creature has at most ${MOST_ABILITIES} abilities.`);
  const written = list.map((ability) => tidied(abilities.fields, ability));
  const keys = written.map((ability) => abilities.actionFor(ability).key);
  const twice = written.find((_ability, place) => keys.indexOf(keys[place] ?? '') < place);
  return twice ? refuse(`Two abilities are called “${twice.name}”.`) : abilities.with(sheet, written);
}

const isCalled = (written: Typed, name: string): boolean => folded(written.name ?? '') === folded(name);

function rewrite<Sheet>(ruling: Ruling<Sheet>, { id, sheet }: Creature<Sheet>, list: Typed[]): void {
  ruling.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: abilitiesOf(ruling.system).with(sheet, list) },
  });
}

/** An ability takes the place of one by the same name, or of the one that it is said to replace. */
export function learnAbility<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'learn'>): void {
  const abilities = abilitiesOf(ruling.system);
  const targets = ruling.targets(command.targets);
  const written = tidied(abilities.fields, command.ability);
  const { label } = abilities.actionFor(written);
  ruling.announce(`${label} for ${namesOf(targets)}`, targets);
  for (const target of targets) {
    const known = abilities.of(target.sheet);
    const isReplaced = (old: Typed): boolean =>
      isCalled(old, label) || isCalled(old, command.replacing ?? label);
    const others = known.filter((old) => !isReplaced(old));
    if (others.length >= MOST_ABILITIES) refuse(`A creature has at most ${MOST_ABILITIES} abilities.`);
    const place = known.findIndex(isReplaced);
    rewrite(ruling, target, others.toSpliced(place < 0 ? others.length : place, 0, written));
  }
}

export function forgetAbility<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'forget'>): void {
  const targets = ruling.targets(command.targets);
  ruling.announce(`Take ${command.name} from ${namesOf(targets)}`, targets);
  for (const target of targets) {
    const known = abilitiesOf(ruling.system).of(target.sheet);
    if (!known.some((written) => isCalled(written, command.name)))
      refuse(`${target.name} has no ability called “${command.name}”.`);
    rewrite(
      ruling,
      target,
      known.filter((written) => !isCalled(written, command.name)),
    );
  }
}
