import { FOG_MODES } from '../features/exploration/fog';
import { roomTitle } from '../features/rooms/rooms';
import { DUNGEON_CHECK_FIELDS } from '../features/traps/dungeon-checks';
import { choicesOf } from '../forms/fields';
import { tileText } from '../grid/geometry';
import type { PlayState } from '../model/state';
import type { Command, CommandOf } from '../rules/registered';
import { firstTile, InputBuilder, targetsInput, textField, type Input } from './input-builder';

/** With nobody named it is the whole party, which needs no line. */
function whoGoes(state: PlayState, command: CommandOf<'march' | 'search'>): Input {
  const input = targetsInput(command, state);
  return { ...input, field: { ...input.field, label: 'Only some heroes' }, optional: true };
}

export function exploringInputs(state: PlayState, command: Command): Input[] {
  const on = <C extends Command>(narrowed: C): InputBuilder<C> => new InputBuilder(narrowed, state);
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
        ...on(command).options('options', DUNGEON_CHECK_FIELDS),
      ];
    case 'search':
      return [whoGoes(state, command), ...on(command).options('options', DUNGEON_CHECK_FIELDS)];
    case 'fogBrush':
      return [on(command).toggle('lifted', 'Fog lifts')];
    case 'fogRoom':
      return [on(command).choice('room', 'Room', rooms), on(command).toggle('lifted', 'Fog lifts')];
    case 'fogMode':
      return [on(command).choice('fogMode', 'Fog lifts', choicesOf(FOG_MODES))];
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
