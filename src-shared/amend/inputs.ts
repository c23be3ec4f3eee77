import { aimOf } from '../features/actions/actions';
import { DUNGEON_CHECK_FIELDS } from '../features/traps/dungeon-checks';
import { trapFields } from '../features/traps/form';
import { choicesOf, findField, readField, readFields, readNumber, type FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import { tileText } from '../grid/geometry';
import type { ChosenDuration } from '../model/effect';
import { findCreature, type PlayState } from '../model/state';
import { ownActionsOf } from '../rules/abilities';
import { DAMAGE_TYPE } from '../rules/damage-types';
import type { Command, CommandOf } from '../rules/registered';
import { SCENERY_FIELDS } from '../rules/scenery';
import type { Action } from '../rules/system/actions';
import type { RuleSystem } from '../rules/system/system';
import { CREATURE_FIELDS, JOINING_FIELDS, SIDE } from '../rules/traits';
import { attempt } from '../util/refusal';
import { exploringInputs } from './exploring-inputs';
import {
  firstTile,
  InputBuilder,
  readTiles,
  rectInput,
  targetsInput,
  textField,
  type Input,
} from './input-builder';
import { partyInputs } from './party-inputs';
import { planInputs } from './plan-inputs';
import { sceneInputs } from './scene-inputs';
import { spoilsInputs } from './spoils-inputs';

const SPANS = {
  lasting: 'Until it is ended',
  fight: 'Until the fight ends',
  'this-turn': 'Until this turn ends',
  rounds: 'For some rounds',
  time: 'For a length of time',
  start: 'Until a turn starts',
  end: 'Until a turn ends',
};

function actionInputs(system: RuleSystem, state: PlayState, command: CommandOf<'act'>): Input[] {
  const list = new InputBuilder(command, state);
  const actor = findCreature(state, command.actor);
  const actions = [...system.combat.actions, ...(actor ? ownActionsOf(system, actor) : [])];
  const actionCalled = (key: string): Action<unknown> | undefined => actions.find((each) => each.key === key);
  const aimKind = (action: Action<unknown> | undefined, options: RawFields): string | undefined => {
    const aim =
      actor && action && attempt(() => aimOf(state, action, actor, readFields(action.options, options)));
    return aim?.kind === 'value' ? aim.value.kind : undefined;
  };
  const switchTo = (key: string): Partial<CommandOf<'act'>> => {
    if (key === command.action) return {};
    const next = actionCalled(key);
    const options = Object.fromEntries(
      Object.entries(command.options).filter(([each]) => findField(next?.options ?? [], each)),
    );
    const aim = aimKind(next, options);
    return {
      action: key,
      options,
      targets: aim === 'creatures' ? command.targets : [],
      tiles: aim === 'path' || aim === 'area' ? command.tiles : undefined,
    };
  };
  const action = actionCalled(command.action);
  const aim = aimKind(action, command.options);
  const choices = actions.map(({ key, label }) => ({ value: key, label }));
  const tiles = (command.tiles ?? []).map(tileText).join(' ');
  const way = textField('tiles', aim === 'area' ? 'Aimed at' : 'Path', 'such as 4,7');
  return [
    { ...list.choice('actor', 'Who acts', list.creatures), rare: true },
    list.of({ key: 'action', label: 'Action taken', kind: 'choice', choices }, command.action, switchTo, {
      rare: true,
    }),
    ...(aim === 'creatures' || command.targets.length > 0 ? [targetsInput(command, state)] : []),
    ...(aim === 'path' || aim === 'area' || tiles
      ? [list.of(way, tiles, (text) => ({ tiles: readTiles(text) }), { shape: 'tiles' })]
      : []),
    ...list.options('options', action?.options ?? []),
  ];
}

function conditionInputs(state: PlayState, command: CommandOf<'condition'>): Input[] {
  const list = new InputBuilder(command, state);
  const { span } = command;
  const count = 'count' in span ? span.count : 1;
  const spanOf = (text: string): ChosenDuration => {
    if (text === 'start' || text === 'end')
      return { kind: 'turn', edge: text, count, creature: span.kind === 'turn' ? span.creature : null };
    if (text === 'time') return span.kind === 'time' ? span : { kind: 'time', time: '1 minute' };
    return text === 'rounds' ? { kind: 'rounds', count } : ({ kind: text } as ChosenDuration);
  };
  const whose: FormField = {
    key: 'whose',
    label: 'Whose turn',
    kind: 'choice',
    choices: list.creatures,
    blank: 'its own',
  };
  return [
    list.text('name', 'Condition'),
    list.of(
      { key: 'span', label: 'Lasts', kind: 'choice', choices: choicesOf(SPANS) },
      span.kind === 'turn' ? span.edge : span.kind,
      (text) => ({ span: spanOf(text) }),
    ),
    ...(span.kind === 'turn'
      ? [list.of(whose, span.creature ?? '', (text) => ({ span: { ...span, creature: text || null } }))]
      : []),
    ...('count' in span
      ? [
          list.of(textField('count', 'How many'), String(count), (text) => ({
            span: { ...span, count: readNumber('How many', text, 1, 999) },
          })),
        ]
      : []),
    ...(span.kind === 'time'
      ? [list.of(textField('time', 'How long'), span.time, (time) => ({ span: { ...span, time } }))]
      : []),
    { ...list.text('ongoing', 'Damage a turn', 'none'), optional: true },
    { ...list.text('damageType', DAMAGE_TYPE.label, 'by its name'), optional: true },
    { ...list.choice('source', 'Given by', list.creatures, 'whoever has the turn'), optional: true },
  ];
}

function ownInputs(system: RuleSystem, state: PlayState, command: Command): Input[] {
  const on = <C extends Command>(narrowed: C): InputBuilder<C> => new InputBuilder(narrowed, state);
  const { creatures } = on(command);
  const nameOf = (id: string): string => findCreature(state, id)?.name ?? 'Someone';
  switch (command.type) {
    case 'act':
      return actionInputs(system, state, command);
    case 'scene':
    case 'changeScene':
    case 'endScene':
    case 'group':
      return sceneInputs(system, state, command);
    case 'condition':
      return conditionInputs(state, command);
    case 'damage':
      return [
        on(command).text('amount', 'Amount'),
        on(command).text('damageType', DAMAGE_TYPE.label, 'none'),
        on(command).toggle('half', 'Half'),
      ];
    case 'heal':
    case 'temp':
      return [on(command).text('amount', 'Amount')];
    case 'check':
      return [
        on(command).choice('actor', 'Who', creatures, 'nobody'),
        ...on(command).options('options', system.combat.check.fields),
      ];
    case 'add':
      return [
        on(command).text('name', 'Name'),
        on(command).of(textField('count', 'How many'), String(command.count), (text) => ({
          count: readNumber('How many', text, 1, 999),
        })),
        on(command).of(SIDE, command.side, (text) => ({
          side: readField(SIDE, text) as typeof command.side,
        })),
        ...on(command).options('traits', [...JOINING_FIELDS, ...system.sheet.fields]),
      ];
    case 'set':
      return on(command).options('traits', [...CREATURE_FIELDS, ...system.sheet.fields]);
    case 'character':
    case 'levelUp':
      return planInputs(system, state, command);
    case 'learn':
      return on(command).options('ability', system.sheet.abilities?.fields ?? []);
    case 'layTrap':
      return on(command).options('raw', trapFields(system));
    case 'searchTraps':
      return on(command).options('options', DUNGEON_CHECK_FIELDS);
    case 'trap':
      return command.deed === 'disarm' ? on(command).options('options', DUNGEON_CHECK_FIELDS) : [];
    case 'furnish':
      return [on(command).text('name', 'Name'), ...on(command).options('traits', SCENERY_FIELDS)];
    case 'initiative':
      return command.totals.map(({ creature, total }, at) =>
        on(command).of(textField(`total ${at}`, nameOf(creature), 'rolled'), total, (text) => ({
          totals: command.totals.with(at, { creature, total: text }),
        })),
      );
    case 'place':
      return command.places.map(({ creature, at }, place) =>
        on(command).of(
          textField(`place ${place}`, nameOf(creature)),
          tileText(at),
          (text) => ({ places: command.places.with(place, { creature, at: firstTile(text) }) }),
          { shape: 'tiles' },
        ),
      );
    case 'reorder':
      return [
        on(command).choice('creature', 'Who', creatures),
        on(command).choice('place', 'Goes', choicesOf({ before: 'Before', after: 'After' })),
        on(command).choice('other', 'Whom', creatures),
      ];
    case 'next':
      return [
        { ...on(command).choice('to', 'The turn goes to', creatures, 'the next in order'), optional: true },
      ];
    case 'surprise':
      return [on(command).toggle('surprised', 'Surprised')];
    case 'swing':
      return [on(command).toggle('open', 'Open')];
    case 'clear':
      return [
        on(command).of(textField('name', 'Condition'), command.name, (name) => ({ name, effect: undefined })),
      ];
    case 'forget':
      return [on(command).text('name', 'Ability')];
    case 'house': {
      const rule = findField(system.houseRules, command.key);
      return rule ? [on(command).of(rule, command.value, (value) => ({ value }))] : [];
    }
    case 'field':
      return [on(command).text('width', 'Width'), on(command).text('height', 'Height')];
    case 'paint':
      return [on(command).text('brush', 'Ground')];
    case 'elevate':
      return [on(command).text('height', 'Height')];
    case 'round':
      return [on(command).text('round', 'Round')];
    case 'roll':
      return [
        on(command).text('formula', 'Dice'),
        { ...on(command).choice('actor', 'Who', creatures, 'nobody'), rare: true },
      ];
    case 'note':
      return [on(command).text('text', 'Note')];
    default:
      return partyInputs(system, state, command);
  }
}

/** Everything about a command that can be changed, but for its dice and answers. `state` is the table just before it. */
export function inputsFor(system: RuleSystem, state: PlayState, command: Command): Input[] {
  return [
    ...('targets' in command && !['act', 'march', 'search'].includes(command.type)
      ? [targetsInput(command, state)]
      : []),
    ...ownInputs(system, state, command),
    ...exploringInputs(state, command),
    ...spoilsInputs(system, state, command),
    ...('rect' in command ? [rectInput(command, state)] : []),
  ];
}

/** The inputs for what happened within a step, as the rules listed it when they last decided that step. */
export const adjustmentsFor = (
  state: PlayState,
  command: Command,
  adjustable: readonly FormField[],
): Input[] =>
  new InputBuilder(command, state).options('adjustments', [
    ...new Map(adjustable.map((field) => [field.key, field])).values(),
  ]);

/** The options in which two commands differ. An amendment is filed under them unless the DM gives other tags. */
export function changedOptions(was: Command, now: Command): string[] {
  const [old = {}, fresh = {}] = [was, now].map((command): RawFields =>
    'options' in command ? command.options : {},
  );
  return Object.keys({ ...old, ...fresh }).filter((key) => old[key] !== fresh[key]);
}
