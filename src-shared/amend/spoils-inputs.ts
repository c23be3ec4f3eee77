import { upperFirst } from 'es-toolkit';
import { itemText } from '../features/inventory/kit';
import { saleFieldsOf } from '../features/spoils/sharing';
import { choicesOf, readNumber } from '../forms/fields';
import { spoilsIn } from '../model/spoils';
import type { PlayState } from '../model/state';
import type { Command, CommandOf } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { InputBuilder, textField, type Input } from './input-builder';

const MOST_OFFERED = 1_000_000_000;
const LEFT_BEHIND = {
  item: 'One thing',
  coins: 'The coins',
  experience: 'The experience',
  bodies: 'The bodies',
  all: 'Everything',
};

/** A thing among the spoils goes by its id, and one that a hero has by its name, or the start of it. */
function thingInput(
  state: PlayState,
  command: CommandOf<'claim' | 'sell' | 'study' | 'identify' | 'abandon'>,
): Input {
  const list = new InputBuilder(command, state);
  const hasOwner = command.type !== 'claim' && command.type !== 'abandon' && command.creature !== undefined;
  if (hasOwner) return list.text('item', 'Thing');
  const choices = spoilsIn(state).items.map((spoil) => ({ value: spoil.id, label: itemText(spoil) }));
  return list.choice('item', 'Thing', choices);
}

function offerInputs(system: RuleSystem, state: PlayState, command: CommandOf<'offer'>): Input[] {
  const list = new InputBuilder(command, state);
  const counts = command.parcels.flatMap((parcel, nth) =>
    parcel.items.map((item, place) =>
      list.of(textField(`count ${nth} ${place}`, upperFirst(item.name)), String(item.count), (text) => {
        const items = parcel.items.with(place, {
          ...item,
          count: readNumber('How many', text, 1, MOST_OFFERED),
        });
        return { parcels: command.parcels.with(nth, { ...parcel, items }) };
      }),
    ),
  );
  const experience = list.of(textField('experience', 'Experience'), String(command.experience), (text) => ({
    experience: readNumber('Experience', text, 0, MOST_OFFERED),
  }));
  return system.sheet.experience ? [...counts, experience] : counts;
}

/** What can be changed about the handing out of loot, beside who shares in it. */
export function spoilsInputs(system: RuleSystem, state: PlayState, command: Command): Input[] {
  const on = <C extends Command>(narrowed: C): InputBuilder<C> => new InputBuilder(narrowed, state);
  switch (command.type) {
    case 'offer':
      return offerInputs(system, state, command);
    case 'claim':
      return [
        on(command).choice('creature', 'Who takes it', on(command).creatures),
        thingInput(state, command),
        on(command).text('count', 'How many', command.slot === undefined ? 'all' : 'one'),
        on(command).of(
          { key: 'slot', label: 'Equips it', kind: 'toggle' },
          command.slot === undefined ? 'off' : 'on',
          (text) => ({ slot: text === 'on' ? (command.slot ?? '') : undefined }),
        ),
      ];
    case 'sell':
      return [thingInput(state, command), ...on(command).options('options', saleFieldsOf(system))];
    case 'study':
      return [thingInput(state, command), on(command).text('time', 'How long', '1 hour')];
    case 'identify':
      return [thingInput(state, command), on(command).toggle('known', 'Known to players')];
    case 'abandon':
      return [
        on(command).choice('what', 'Left behind', choicesOf(LEFT_BEHIND)),
        ...(command.what === 'item' ? [thingInput(state, command)] : []),
      ];
    default:
      return [];
  }
}
