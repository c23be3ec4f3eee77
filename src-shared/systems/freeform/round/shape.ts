/** The choices of a definition that shape its round machine. */

import { isWithParty, type Creature } from '../../../model/creature';
import type { Definition, EntryOf } from '../../../model/definition';

type Phase = EntryOf<'phases'>;

export interface RoundShape extends Pick<Definition['round'], 'order' | 'surprise'> {
  /** Empty for a round that is only turns. Otherwise at least one has turns. */
  phases: readonly Pick<Phase, 'name' | 'kind' | 'who' | 'help'>[];
  /** Upkeep has work to do, and no phase of its own. */
  endsInUpkeep: boolean;
  /** A whole round can go by with no turn and no pause, so the machine needs somewhere else to rest. */
  hasVigil: boolean;
}

const TURNS: Phase = { name: 'Turns', kind: 'turns', who: 'everyone', help: '' };

export function shapeOf({ round, phases, health }: Definition, hasUpkeep: boolean): RoundShape {
  const has = (kind: Phase['kind']): boolean => phases.some((phase) => phase.kind === kind);
  const first = phases.filter(({ kind }) => kind === 'turns');
  const rest: Phase[] =
    first.length === 0
      ? [TURNS]
      : first.length === 1 && first[0]?.who !== 'everyone'
        ? [{ ...TURNS, name: 'Everyone else', who: first[0]?.who === 'party' ? 'foes' : 'party' }]
        : [];
  // Phases are added one at a time, so those who have none yet take their turns before any closing upkeep.
  const place = phases.findLastIndex(({ kind }) => kind !== 'upkeep') + 1;
  return {
    order: round.order,
    surprise: round.surprise,
    phases: phases.length === 0 ? [] : phases.toSpliced(place, 0, ...rest),
    endsInUpkeep: hasUpkeep && !has('upkeep'),
    hasVigil: !health.downTurns && !has('pause'),
  };
}

/** The name of a phase's state. */
export const phaseKey = (place: number): string => `phase${place + 1}`;

export const lastTurnsIn = ({ phases }: RoundShape): number =>
  phases.findLastIndex(({ kind }) => kind === 'turns');

/** The place of the phase in which a creature has its turn, or -1 in a round without phases. */
export function phaseOf(shape: RoundShape, creature: Pick<Creature, 'side'>): number {
  const side = isWithParty(creature) ? 'party' : 'foes';
  const place = shape.phases.findIndex(
    ({ kind, who }) => kind === 'turns' && (who === 'everyone' || who === side),
  );
  return place < 0 ? lastTurnsIn(shape) : place;
}

export const hasSidePhases = (shape: RoundShape): boolean =>
  phaseOf(shape, { side: 'party' }) !== phaseOf(shape, { side: 'foes' });
