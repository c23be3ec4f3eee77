import type { Table } from '#shared/ipc/display/message';
import { isHero, isWithParty } from '#shared/model/creature';
import type { SeenCreature } from '#shared/views/view';

const MOST_BEFORE_CROWDED = 8;

export interface Group {
  title: string;
  creatures: SeenCreature[];
}

/** The turn order, and then any hero who has no place in it. */
function inTurn({ order, combatants }: Table['view']): SeenCreature[] {
  const left = [...combatants];
  const take = (name: string): SeenCreature[] => {
    const at = left.findIndex((creature) => creature.name === name);
    return at < 0 ? [] : left.splice(at, 1);
  };
  return [...order.flatMap(take), ...left.filter(isHero)];
}

export const othersIn = ({ combatants }: Table['view']): SeenCreature[] =>
  combatants.filter((each) => !isWithParty(each) && each.health !== 'down');

/** A long list is drawn with less spacing before its names are shrunk, since they must be read across a room. */
export const isCrowd = (groups: readonly Group[]): boolean =>
  groups.flatMap(({ creatures }) => creatures).length > MOST_BEFORE_CROWDED;

/** The creatures to list. Outside a fight, the party and the others are separate groups. */
export function groupsOf(view: Table['view']): Group[] {
  if (view.fighting) return [{ title: 'Turn order', creatures: inTurn(view) }];
  return [
    { title: 'The party', creatures: view.combatants.filter(isWithParty) },
    { title: 'Also here', creatures: othersIn(view) },
  ].filter(({ creatures }) => creatures.length > 0);
}
