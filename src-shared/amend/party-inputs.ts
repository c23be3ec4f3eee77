import { AFFLICT_FIELDS } from '../features/afflictions/course';
import { afflictionFields } from '../features/afflictions/form';
import { nursingFields } from '../features/afflictions/nursing';
import { REST_FIELDS } from '../features/clock/clock';
import { ITEM_FIELDS } from '../features/inventory/kit';
import { coinFieldsOf } from '../features/inventory/purse';
import type { PlayState } from '../model/state';
import type { Command } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { InputBuilder, type Input } from './input-builder';

/** What can be changed about a command of the time between fights. */
export function partyInputs(system: RuleSystem, state: PlayState, command: Command): Input[] {
  const on = <C extends Command>(narrowed: C): InputBuilder<C> => new InputBuilder(narrowed, state);
  const { creatures } = on(command);
  switch (command.type) {
    case 'time':
      return [
        ...(command.how === 'day' ? [] : [on(command).text('time', 'How long', '8 hours')]),
        ...(command.how === 'wait' ? [] : on(command).options('options', REST_FIELDS)),
      ];
    case 'afflict':
      return [
        ...on(command).options('options', AFFLICT_FIELDS),
        ...on(command)
          .options('affliction', afflictionFields(system))
          .map((input) => ({ ...input, rare: true })),
      ];
    case 'nurse':
      return [
        on(command).choice('actor', 'Nurse', creatures),
        on(command).choice('patient', 'Patient', creatures),
        ...on(command).options('options', nursingFields(system)),
      ];
    case 'gain':
      return on(command).options('options', ITEM_FIELDS);
    case 'lose':
      return [
        on(command).text('item', 'Item'),
        on(command).text('count', 'How many', 'all'),
        on(command).choice('to', 'Handed to', creatures, 'nobody'),
      ];
    case 'equip':
      return command.item === undefined ? [] : [on(command).text('item', 'Item')];
    case 'coins':
      return on(command).options('options', coinFieldsOf(system));
    default:
      return [];
  }
}
