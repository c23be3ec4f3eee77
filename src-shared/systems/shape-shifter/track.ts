import { upperFirst } from 'es-toolkit';
import { inTurnOrder, stageOf, type PlayState } from '../../model/state';
import { nextPlace } from '../../rules/rounds/turns';
import type { Track } from '../../rules/system/presentation';
import { bleedsThisRound } from './dying';
import { bandsOf } from './initiative-bands';
import { VIGIL } from './round';
import type { Sheet } from './sheet';
import { isConscious } from './statuses';
import { openWindow, WINDOWS, type Timing } from './timing';
import { isPersonal, nextToOffer, playableIn } from './windows';

type Cell = Track['cells'][number];

const idsOf = (creatures: readonly { id: string }[]): string[] => creatures.map(({ id }) => id);

/** A window of the whole table has a cell while it is open. A window around one turn stays within that turn's band. */
function windowCell(state: PlayState<Sheet>, ...timings: Timing[]): Cell[] {
  const timing = openWindow(state);
  if (!timing || !timings.includes(timing) || isPersonal(state, timing)) return [];
  const players = inTurnOrder(state).filter(
    (each) => each.id === state.fight.active || playableIn(each, timing).length > 0,
  );
  return [
    {
      label: upperFirst(WINDOWS[timing]),
      help: 'Those who can play in this window.',
      creatures: idsOf(players),
      current: true,
    },
  ];
}

function bandCells(state: PlayState<Sheet>): Cell[] {
  const { initiative, active, beat } = state.fight;
  const timing = openWindow(state);
  const beingCalled = beat === null || (timing !== undefined && isPersonal(state, timing));
  const listed = inTurnOrder(state).filter((creature) => isConscious(creature) || creature.id === active);
  return bandsOf(state.house).map(({ label, lowest }, place, bands) => {
    const above = bands[place - 1]?.lowest ?? Infinity;
    const creatures = idsOf(listed).filter((id) => {
      const total = initiative[id];
      return total !== undefined && total >= lowest && total < above;
    });
    return {
      label,
      help: 'Action: call this band, and hear what those in it do.',
      creatures,
      current: beingCalled && creatures.some((id) => id === active),
    };
  });
}

function onwardOf(state: PlayState<Sheet>): string | undefined {
  const timing = openWindow(state);
  if (timing) return timing === 'before-action' && isPersonal(state, timing) ? 'Take the turn' : 'Pass';
  return nextPlace(state) === undefined && !nextToOffer(state, 'after-action') ? 'End the round' : undefined;
}

export function track(state: PlayState<Sheet>): Track | undefined {
  if (stageOf(state) !== 'fighting') return undefined;
  return {
    title: 'Phases and bands',
    cells: [
      ...windowCell(state, 'pre-encounter', 'before-initiative'),
      { label: 'Initiative', help: 'A d20 plus Dexterity, every round.', creatures: [], current: false },
      ...windowCell(state, 'after-initiative', 'before-action'),
      ...bandCells(state),
      ...windowCell(state, 'after-action'),
      {
        label: 'Resolution',
        help: 'The unattended lose a hit point, and what lasted for the round ends.',
        creatures: idsOf(state.creatures.filter((each) => bleedsThisRound(state, each))),
        current: state.fight.beat === VIGIL,
      },
    ],
    onward: onwardOf(state),
  };
}
