import { findField, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { CommandOf } from '../../rules/registered';
import { SECRET } from '../../rules/secret';
import type { Action } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import type { Suggestion } from '../../rules/system/scenes';
import type { RuleSystem } from '../../rules/system/system';
import { forecastsOf } from '../actions/actions';
import { npcsIn } from './staging';

/** One thing to try in the open scene. */
export interface Approach {
  label: string;
  /** An approach without an action is the game's own check. */
  action: Action<unknown> | undefined;
  against: string[];
  options: RawFields;
}

export function difficultyAmong(fields: readonly FormField[]): FormField | undefined {
  const field = findField(fields, 'difficulty') ?? findField(fields, 'target');
  return field?.kind === 'number' ? field : undefined;
}

/** The scene's difficulty as an option of whatever has these fields, if that takes one as a number. */
export function sceneOptions({ scene }: PlayState, fields: readonly FormField[]): RawFields {
  const field = difficultyAmong(fields);
  return typeof scene?.difficulty === 'number' && field ? { [field.key]: String(scene.difficulty) } : {};
}

/**
 * The approaches to the open scene, the prepared ones first. `chosen` narrows the listeners, if it holds any of the
 * scene's NPCs.
 */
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
    ? (system.combat.scenes?.suggested?.[state.scene.kind] ?? [{}])
    : [];
  const prepared = state.scene?.prepared?.approaches ?? [];
  const others = suggested.filter(
    ({ action }) => !action || !prepared.some((each) => each.action === action),
  );
  return [...prepared, ...others].map(({ action: key, label, options }) => {
    const action = system.combat.actions.find((each) => each.key === key);
    const hasDifficulty = options?.[difficultyAmong(action?.options ?? [])?.key ?? ''] !== undefined;
    const against =
      action?.targeted && !hasDifficulty ? listeners.slice(0, action.manyListeners ? undefined : 1) : [];
    return {
      label: label ?? action?.label ?? 'Check',
      action,
      against,
      options: {
        ...(against.length === 0 && sceneOptions(state, action?.options ?? system.combat.check.fields)),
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
