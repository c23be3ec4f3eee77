import { AFFLICT_FIELDS } from '../play/afflictions/course';
import { afflictionFields } from '../play/afflictions/form';
import { nursingFields } from '../play/afflictions/nursing';
import { REST_FIELDS } from '../play/clock';
import type { Command } from '../play/commands';
import { ITEM_FIELDS } from '../play/kit';
import { coinFieldsOf } from '../play/purse';
import type { PlayState } from '../play/state';
import type { RuleSystem } from '../play/system';
import { Lister, type Input } from './lister';

/** What can be changed about a command of the time between fights. */
export function partyInputs(system: RuleSystem, state: PlayState, command: Command): Input[] {
  const on = <C extends Command>(narrowed: C): Lister<C> => new Lister(narrowed, state);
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
