import { minBy, uniqBy } from 'es-toolkit';
import { noDice } from '../../dice/rolls';
import { decide } from '../../engine/decide';
import { evolve } from '../../engine/evolve';
import { groupActionsOf, groupOdds } from '../../features/scenes/group';
import { approachesIn, attemptBy, difficultyAmong, oddsOf } from '../../features/scenes/suggestions';
import { findField, readField, type FormField } from '../../forms/fields';
import type { Creature } from '../../model/creature';
import { heroesIn, type PlayState } from '../../model/state';
import { SECRET } from '../../rules/secret';
import type { RuleSystem } from '../../rules/system/system';
import { attempt, reasonAgainst, refuse } from '../../util/refusal';
import type { Campaign } from '../binder';
import type { Encounter, PlannedApproach } from './model';
import { commandToRun } from './running';

const MOST_APPROACHES = 12;
const CHECK: SceneRoll = { label: 'Check', action: null, options: {} };

/** Something that can be rolled in a scene. */
type SceneRoll = Omit<PlannedApproach, 'id'>;

/** Identifies a roll by its action and the options that it fixes. */
export const wayKey = ({ action, options }: SceneRoll): string =>
  [action ?? 'check', ...Object.entries(options).flat()].join(' ');

/** The rolls that a scene can offer, with the game's suggestions for this kind of scene first. */
export function sceneRollsIn(system: RuleSystem, kind?: Encounter['kind']): SceneRoll[] {
  const suggested = Object.entries(system.combat.scenes?.suggested ?? {})
    .toSorted(([a], [b]) => Number(b === kind) - Number(a === kind))
    .flatMap(([, suggestions]) => suggestions);
  const others = groupActionsOf(system).map(({ key }): (typeof suggested)[number] => ({ action: key }));
  const ways = [...suggested, ...others].map(({ action, label, options = {} }) => ({
    label: label ?? system.combat.actions.find(({ key }) => key === action)?.label ?? CHECK.label,
    action: action ?? null,
    options,
  }));
  return uniqBy([...ways, CHECK], wayKey);
}

export const wayOf = (system: RuleSystem, { action, options }: PlannedApproach): SceneRoll | undefined =>
  sceneRollsIn(system).find(
    (way) =>
      way.action === action && Object.entries(way.options).every(([key, text]) => options[key] === text),
  );

const allFieldsOf = (
  { combat: { actions, check } }: RuleSystem,
  { action }: SceneRoll,
): readonly FormField[] => actions.find(({ key }) => key === action)?.options ?? check.fields;

/** The options that the DM can set for an approach. Any of them may be left for the table. */
export function approachFields(system: RuleSystem, approach: PlannedApproach): FormField[] {
  const fixed = wayOf(system, approach)?.options ?? {};
  return allFieldsOf(system, approach)
    .filter(({ key, rare }) => !rare && key !== SECRET.key && !(key in fixed))
    .map((field) => ({ ...field, wide: false, blank: field.blank ?? 'none' }));
}

/** How far the likeliest hero is from even odds at the last approach. */
function unevennessOf(campaign: Campaign, state: PlayState, encounter: Encounter): number {
  const odds = attempt(() => oddsOfApproaches(campaign, state, encounter));
  const heroes = (odds.kind === 'value' && odds.value.at(-1)?.heroes) || [];
  return Math.abs(Math.max(0, ...heroes.map(({ chance }) => chance ?? 0)) - 0.5);
}

/**
 * Adds the next roll that suits the scene's kind, at the middling difficulty of whichever of the game's scales suits
 * the party.
 */
export function withApproach(
  campaign: Campaign,
  state: PlayState,
  encounter: Encounter,
  id: string,
): Encounter {
  const { system } = campaign;
  const { approaches, kind, groups } = encounter;
  if (approaches.length >= MOST_APPROACHES) refuse(`A scene has at most ${MOST_APPROACHES} approaches.`);
  const used = approaches.flatMap((approach) => wayOf(system, approach) ?? []).map(wayKey);
  const way = sceneRollsIn(system, kind).find((each) => !used.includes(wayKey(each))) ?? CHECK;
  const isOpposed =
    groups.length > 0 && system.combat.actions.some(({ key, targeted }) => key === way.action && targeted);
  const field = difficultyAmong(allFieldsOf(system, way));
  const withOptions = (options: SceneRoll['options']): Encounter => ({
    ...encounter,
    approaches: [...approaches, { ...way, id, options: { ...way.options, ...options } }],
  });
  const candidates = (system.content.difficulties ?? []).flatMap(({ steps }) => {
    const middling = steps[steps.length >> 1];
    return field && middling && !isOpposed ? withOptions({ [field.key]: `${middling.value}` }) : [];
  });
  return minBy(candidates, (each) => unevennessOf(campaign, state, each)) ?? withOptions({});
}

/** Changes an approach to another roll. It keeps the options that still fit, and its label if the DM wrote that. */
export function withSceneRoll(
  system: RuleSystem,
  approach: PlannedApproach,
  chosen: string,
): PlannedApproach {
  const old = wayOf(system, approach);
  const way = sceneRollsIn(system).find((each) => wayKey(each) === chosen) ?? CHECK;
  const kept = Object.entries(approach.options).flatMap(([key, text]): [string, string][] => {
    const field = findField(allFieldsOf(system, way), key);
    const fits = field && !(old && key in old.options) && !reasonAgainst(() => readField(field, text));
    return fits ? [[field.key, text]] : [];
  });
  return {
    id: approach.id,
    label: approach.label === old?.label ? way.label : approach.label,
    action: way.action,
    options: { ...Object.fromEntries(kept), ...way.options },
  };
}

export interface ApproachOdds {
  heroes: { hero: Creature; chance: number | null; summary?: string }[];
  /** The odds if each hero rolls once. Missing unless every hero's odds are known. */
  together?: ReturnType<typeof groupOdds>;
}

/** The odds that the Table would show, were the scene opened now. They are in the order of its approaches. */
export function oddsOfApproaches(campaign: Campaign, now: PlayState, encounter: Encounter): ApproachOdds[] {
  const { system } = campaign;
  const opening = decide(
    system,
    { ...now, elsewhere: [] },
    'trial',
    commandToRun(campaign, encounter),
    noDice,
  );
  if (opening.kind !== 'step')
    refuse(opening.kind === 'refusal' ? opening.reason : 'The scene cannot be opened now.');
  const state = opening.step.facts.reduce(evolve, now);
  const standing = heroesIn(state).filter(({ life }) => life === 'up');
  return approachesIn(system, state, [], false)
    .slice(0, encounter.approaches.length)
    .map((approach) => {
      const heroes = standing.map((hero) => {
        const { chance = null, summary } = oddsOf(system, state, attemptBy(hero, approach)) ?? {};
        return { hero, chance, summary };
      });
      const chances = heroes.flatMap(({ chance }) => chance ?? []);
      return { heroes, ...(chances.length === heroes.length && { together: groupOdds(chances) }) };
    });
}
