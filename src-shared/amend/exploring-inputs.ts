import { tileText } from '../field/geometry';
import type { Command, CommandOf } from '../play/commands';
import { LIFTINGS } from '../play/exploration/fog';
import { roomTitle } from '../play/exploration/rooms';
import { choicesOf } from '../play/fields';
import type { PlayState } from '../play/state';
import { KNACK_FIELDS } from '../play/traps/knacks';
import { firstTile, Lister, targetsInput, textField, type Input } from './lister';

/** With nobody named it is the whole party, which needs no line. */
function whoGoes(state: PlayState, command: CommandOf<'march' | 'search'>): Input {
  const input = targetsInput(command, state);
  return { ...input, field: { ...input.field, label: 'Only some heroes' }, optional: true };
}

export function exploringInputs(state: PlayState, command: Command): Input[] {
  const on = <C extends Command>(narrowed: C): Lister<C> => new Lister(narrowed, state);
  const { creatures } = on(command);
  const rooms = (state.exploration.visit?.level.rooms ?? []).map((room) => ({
    value: room.id,
    label: roomTitle(room),
  }));
  switch (command.type) {
    case 'march':
      return [
        whoGoes(state, command),
        on(command).of(
          textField('to', 'Goes to'),
          tileText(command.to),
          (text) => ({ to: firstTile(text) }),
          { shape: 'tiles' },
        ),
      ];
    case 'force':
      return [
        on(command).choice('actor', 'Who', creatures),
        on(command).choice('how', 'How', choicesOf({ pick: 'Picks the lock', bash: 'Bashes it' })),
        ...on(command).options('options', KNACK_FIELDS),
      ];
    case 'search':
      return [whoGoes(state, command), ...on(command).options('options', KNACK_FIELDS)];
    case 'fogBrush':
      return [on(command).toggle('lifted', 'Fog lifts')];
    case 'fogRoom':
      return [on(command).choice('room', 'Room', rooms), on(command).toggle('lifted', 'Fog lifts')];
    case 'fogLifting':
      return [on(command).choice('lifting', 'Fog lifts', choicesOf(LIFTINGS))];
    case 'torch':
      return [
        on(command).text('range', 'Range in tiles'),
        on(command).choice('bearer', 'Carried by', creatures, 'everyone'),
      ];
    case 'rouse':
    case 'plunder':
      return [on(command).choice('room', 'Room', rooms)];
    case 'openChest':
      return [on(command).choice('by', 'Opened by', creatures, 'the nearest hero')];
    default:
      return [];
  }
}
