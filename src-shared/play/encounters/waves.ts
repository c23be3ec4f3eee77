import { isInside } from '../../field/battlefield';
import { squareAt } from '../../field/geometry';
import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import { makeRoom } from '../exploration/party';
import { joinOrder } from '../initiative';
import { addFoesAt } from '../roster';
import type { Ruling } from '../ruling';
import { stageOf } from '../state';
import type { Band, Wave } from './model';

/** Brings a band to the table, and gives each member its creature's id. */
export function bringOn<Sheet>(
  ruling: Ruling<Sheet>,
  { members, traits, ...kind }: Band,
): { id: string; surprised: boolean }[] {
  if (members.length === 0) return [];
  const { field } = ruling.state;
  const places = members.map(({ at }) => (at && field && isInside(field, squareAt(at)) ? at : undefined));
  // Where some hide, all join hidden, so that the log's line counts none.
  const joinHidden = members.some(({ hidden }) => hidden);
  const joining = {
    ...kind,
    near: places.find(Boolean),
    traits: { ...traits, hidden: joinHidden ? 'on' : 'off' },
  };
  const ids = addFoesAt(ruling, joining, places, ({ id }, nth) => {
    if (joinHidden && !members[nth]?.hidden)
      ruling.emit({ type: 'creatureChanged', creature: id, changes: { hidden: false } });
  });
  makeRoom(ruling, [...ids.filter((_id, nth) => places[nth]), ...ids.filter((_id, nth) => !places[nth])]);
  return ids.map((id, nth) => ({ id, surprised: members[nth]?.surprised ?? false }));
}

function arrive<Sheet>(ruling: Ruling<Sheet>, { id, bands }: Wave): string[] {
  ruling.emit({ type: 'waveSpent', wave: id });
  return bands.flatMap((band) => bringOn(ruling, band).map((member) => member.id));
}

/** Runs just before a round begins, so that whoever comes on it has a turn in it. */
export function bringWavesDue<Sheet>(ruling: Ruling<Sheet>, round: number): void {
  for (const wave of ruling.state.encounter?.waves ?? []) {
    if (wave.round === null || wave.round > round) continue;
    const ids = arrive(ruling, wave);
    // As a fight starts, its initiative may be settled while its position is not recorded yet.
    if (stageOf(ruling.state) === 'setup') for (const id of ids) joinOrder(ruling, ruling.creature(id));
  }
}

export function cueWave<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'wave'>): void {
  if (stageOf(ruling.state) === 'ended') refuse('The fight is over.');
  const wave =
    ruling.state.encounter?.waves.find(({ id }) => id === command.wave) ?? refuse('No such wave is waiting.');
  if (command.calledOff) {
    ruling.announce(`“${wave.name}” is called off`);
    ruling.emit({ type: 'secret' });
    ruling.emit({ type: 'waveSpent', wave: wave.id });
  } else {
    ruling.name(`Bring on “${wave.name}”`);
    arrive(ruling, wave);
  }
}
