import type { Table } from '#shared/ipc/display/message';
import type { SeenCreature } from '#shared/views/view';

const MOST_ROOMY = 8;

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
  return [...order.flatMap(take), ...left.filter(({ side }) => side === 'party')];
}

export const othersIn = ({ combatants }: Table['view']): SeenCreature[] =>
  combatants.filter(({ side, health }) => side === 'foes' && health !== 'down');

/** A crowd gives up its spacing before the size of its names, which must be read across a room. */
export const isCrowd = (cast: readonly Group[]): boolean =>
  cast.flatMap(({ creatures }) => creatures).length > MOST_ROOMY;

/** Outside a fight the heroes stand apart from those whom they see. */
export function castOf(view: Table['view']): Group[] {
  if (view.fighting) return [{ title: 'Turn order', creatures: inTurn(view) }];
  return [
    { title: 'The party', creatures: view.combatants.filter(({ side }) => side === 'party') },
    { title: 'Also here', creatures: othersIn(view) },
  ].filter(({ creatures }) => creatures.length > 0);
}
