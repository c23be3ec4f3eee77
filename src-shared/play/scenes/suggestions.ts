import { forecastsOf } from '../actions';
import type { CommandOf, Typed } from '../commands';
import { findField, type Field } from '../fields';
import { SECRET } from '../secrecy/secret';
import type { Creature, PlayState } from '../state';
import type { Action, Forecast, RuleSystem } from '../system';
import type { Suggestion } from './rules';
import { npcsIn } from './staging';

/** One thing to try in the open scene. */
export interface Approach {
  label: string;
  /** Without one it is the game's own check. */
  action: Action<unknown> | undefined;
  against: string[];
  options: Typed;
}

export function difficultyAmong(fields: readonly Field[]): Field | undefined {
  const field = findField(fields, 'difficulty') ?? findField(fields, 'target');
  return field?.kind === 'number' ? field : undefined;
}

/** The scene's difficulty as an option of whatever has these fields, if that takes one as a number. */
export function sceneOptions({ scene }: PlayState, fields: readonly Field[]): Typed {
  const field = difficultyAmong(fields);
  return typeof scene?.difficulty === 'number' && field ? { [field.key]: String(scene.difficulty) } : {};
}

/** The prepared ones come first. `chosen` narrows the listeners, where it holds any of the scene's NPCs. */
export function approachesIn(
  system: RuleSystem,
  state: PlayState,
  chosen: readonly string[],
  secret: boolean,
): Approach[] {
  const awake = npcsIn(state).flatMap(({ id, life }) => (life === 'up' ? id : []));
  const picked = awake.filter((id) => chosen.includes(id));
  const listeners = picked.length > 0 ? picked : awake;
  const suggested: readonly Suggestion[] = state.scene
    ? (system.scenes?.suggested?.[state.scene.kind] ?? [{}])
    : [];
  const prepared = state.scene?.prepared?.approaches ?? [];
  const others = suggested.filter(
    ({ action }) => !action || !prepared.some((each) => each.action === action),
  );
  return [...prepared, ...others].map(({ action: key, label, options }) => {
    const action = system.actions.find((each) => each.key === key);
    const hasDifficulty = options?.[difficultyAmong(action?.options ?? [])?.key ?? ''] !== undefined;
    const against =
      action?.targeted && !hasDifficulty ? listeners.slice(0, action.manyListeners ? undefined : 1) : [];
    return {
      label: label ?? action?.label ?? 'Check',
      action,
      against,
      options: {
        ...(against.length === 0 && sceneOptions(state, action?.options ?? system.check.fields)),
        ...options,
        ...(secret && { [SECRET.key]: 'on' }),
      },
    };
  });
}

export const attemptBy = (
  { id: actor }: Pick<Creature, 'id'>,
  { action, against, options }: Omit<Approach, 'label' | 'action'> & { action?: { key: string } },
): CommandOf<'act' | 'check'> =>
  action
    ? { type: 'act', action: action.key, actor, targets: against, options }
    : { type: 'check', actor, options };

/** One roll must beat every listener, so its odds are those against the hardest. */
export function oddsOf(
  system: RuleSystem,
  state: PlayState,
  command: CommandOf<'act' | 'check'>,
): Forecast | undefined {
  return forecastsOf(system, state, command).toSorted((a, b) => (a.chance ?? 0) - (b.chance ?? 0))[0];
}
