import { groupActionsOf } from '../features/scenes/group';
import { choicesOf, findField, type FormField } from '../forms/fields';
import { SCENE_KINDS, SCENE_TEXT } from '../model/scene';
import { findCreature, type PlayState } from '../model/state';
import type { CommandOf } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { InputBuilder, textField, type Input } from './input-builder';

type SceneCommand = CommandOf<'scene' | 'changeScene' | 'endScene' | 'group'>;

function creaturesInput<C extends SceneCommand>(
  list: InputBuilder<C>,
  key: keyof C & string,
  label: string,
  ids: readonly string[],
): Input {
  const field: FormField = { key, label, kind: 'choice', choices: list.creatures, blank: 'nobody' };
  const change = (text: string): Partial<C> => ({ [key]: text.split(' ').filter(Boolean) }) as Partial<C>;
  return list.of(field, ids.join(' '), change, { shape: 'creatures' });
}

function groupInputs(system: RuleSystem, state: PlayState, command: CommandOf<'group'>): Input[] {
  const list = new InputBuilder(command, state);
  const action = groupActionsOf(system).find(({ key }) => key === command.action);
  const fields = action?.options ?? system.combat.check.fields;
  const skillOf = (id: string): Input =>
    list.of(
      textField(`skill ${id}`, `${findCreature(state, id)?.name ?? 'Someone'}’s skill`, 'as the others'),
      command.skills?.[id] ?? '',
      (text) => ({ skills: { ...command.skills, [id]: text } }),
      { optional: true },
    );
  return [
    ...(action?.targeted ? [creaturesInput(list, 'against', 'Against', command.against)] : []),
    ...list.options('options', fields),
    ...(findField(fields, 'skill') ? command.targets.map(skillOf) : []),
  ];
}

export function sceneInputs(system: RuleSystem, state: PlayState, command: SceneCommand): Input[] {
  if (command.type === 'group') return groupInputs(system, state, command);
  if (command.type === 'endScene') {
    const list = new InputBuilder(command, state);
    return [
      list.choice(
        'outcome',
        'It ends',
        choicesOf({ won: 'Won', lost: 'Lost', left: 'Left', fight: 'In a fight' }),
      ),
      command.outcome === 'fight'
        ? creaturesInput(list, 'surprised', 'Surprised', command.surprised)
        : list.toggle('stay', 'The NPCs stay'),
    ];
  }
  const list = new InputBuilder(command, state);
  return [
    list.text('title', 'Title'),
    list.choice('kind', 'Kind', choicesOf(SCENE_KINDS)),
    list.text('difficulty', 'Difficulty', 'given each time'),
    creaturesInput(list, 'npcs', 'NPCs', command.npcs),
    list.of(SCENE_TEXT, command.text, (text) => ({ text }), { rare: true }),
  ];
}
