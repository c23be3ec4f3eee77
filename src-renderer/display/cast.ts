import type { Table } from '../../src-shared/display/message';
import type { SeenCreature } from '../../src-shared/play/players/view';

const heroesOf = ({ combatants }: Table['view']): SeenCreature[] =>
  combatants.filter(({ side }) => side === 'party');

/** In a fight the turn order, and then any hero who has no place in it. Otherwise the heroes, and then whom they see. */
export function castOf(view: Table['view']): SeenCreature[] {
  const { fighting, order, combatants } = view;
  const left = [...combatants];
  const take = (name: string): SeenCreature[] => {
    const at = left.findIndex((creature) => creature.name === name);
    return at < 0 ? [] : left.splice(at, 1);
  };
  return fighting
    ? [...order.flatMap(take), ...left.filter(({ side }) => side === 'party')]
    : [...heroesOf(view), ...combatants.filter(({ side, health }) => side === 'foes' && health !== 'down')];
}
