import type { CommandOf } from '../play/commands';
import { choicesOf, findField, type Field } from '../play/fields';
import { groupActionsOf } from '../play/scenes/group';
import { SCENE_KINDS, SCENE_TEXT } from '../play/scenes/model';
import { findCreature, type PlayState } from '../play/state';
import type { RuleSystem } from '../play/system';
import { Lister, textField, type Input } from './lister';

type SceneCommand = CommandOf<'scene' | 'changeScene' | 'endScene' | 'group'>;

function creaturesInput<C extends SceneCommand>(
  list: Lister<C>,
  key: keyof C & string,
  label: string,
  ids: readonly string[],
): Input {
  const field: Field = { key, label, kind: 'choice', choices: list.creatures, blank: 'nobody' };
  const change = (text: string): Partial<C> => ({ [key]: text.split(' ').filter(Boolean) }) as Partial<C>;
  return list.of(field, ids.join(' '), change, { shape: 'creatures' });
}

function groupInputs(system: RuleSystem, state: PlayState, command: CommandOf<'group'>): Input[] {
  const list = new Lister(command, state);
  const action = groupActionsOf(system).find(({ key }) => key === command.action);
  const fields = action?.options ?? system.check.fields;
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
    const list = new Lister(command, state);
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
  const list = new Lister(command, state);
  return [
    list.text('title', 'Title'),
    list.choice('kind', 'Kind', choicesOf(SCENE_KINDS)),
    list.text('difficulty', 'Difficulty', 'given each time'),
    creaturesInput(list, 'npcs', 'NPCs', command.npcs),
    list.of(SCENE_TEXT, command.text, (text) => ({ text }), { rare: true }),
  ];
}
