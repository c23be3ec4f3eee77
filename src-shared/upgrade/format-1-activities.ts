/** Format 1 stored abilities, zones and enchantments as they were typed. Format 2 stores them as activities. */

import { isPlainObject } from 'es-toolkit';
import { rawFieldsSchema, type RawFields } from '../forms/values';
import type { Activity } from '../model/activity';
import { readActivity } from '../rules/activity-text/typed';
import type { Terms } from '../rules/system/terms';
import { attempt } from '../util/refusal';

type Thing = Record<string, unknown>;

export const isRaw = (value: unknown): value is RawFields => rawFieldsSchema.safeParse(value).success;

/** Should today's reader refuse what format 1 took, its text is kept as a note, so that the campaign opens whole. */
export function activityFrom(terms: Terms, raw: RawFields): Activity {
  const read = attempt(() => readActivity(terms, raw));
  if (read.kind === 'value') return read.value;
  const { name = '', ...rest } = raw;
  const text = Object.entries(rest)
    .map(([key, typed]) => `${key}: ${typed}`)
    .join('; ');
  return { name, effect: [{ kind: 'note', text }] };
}

/** When each of an enchantment's lines was played. */
const MOMENTS: Readonly<Record<string, RawFields>> = {
  effect: { usage: 'passive' },
  hit: { trigger: 'hits', timing: 'automatic' },
  solid: { trigger: 'solid-hit', timing: 'automatic' },
  fell: { trigger: 'fells', timing: 'automatic' },
  struck: { trigger: 'struck', timing: 'automatic' },
  turn: { trigger: 'turn-starts', timing: 'automatic' },
};

function upgradeEnchantment(terms: Terms, enchantment: unknown): unknown {
  if (!isPlainObject(enchantment)) return enchantment;
  const { lines = {}, grants, ...rest } = enchantment as Thing;
  const { name } = rest;
  if (!isRaw(lines) || typeof name !== 'string') return enchantment;
  const typed = [
    ...Object.entries(lines).map(([moment, effect]) => ({ name, ...MOMENTS[moment], effect })),
    ...(isRaw(grants) ? [grants] : []),
  ];
  return typed.length > 0 ? { ...rest, activities: typed.map((raw) => activityFrom(terms, raw)) } : rest;
}

const OLD_USES = 'ability ';

/**
 * The keys under which the uses of an ability are counted now. Format 1's key did not say when they come back, so they are
 * counted under both of those that it can have meant. The one that the ability does not read is cleared in its time.
 */
export const usesKeysFor = (key: string): string[] =>
  key.startsWith(OLD_USES)
    ? ['used ', 'rested '].map((prefix) => prefix + key.slice(OLD_USES.length))
    : [key];

function upgradeEntry(terms: Terms, key: string, value: unknown): [string, unknown] {
  if ((key === 'abilities' || key === 'ownSkills') && Array.isArray(value) && value.every(isRaw))
    return ['abilities', value.map((raw) => activityFrom(terms, raw))];
  if (key === 'enchantments' && Array.isArray(value))
    return [key, value.map((each) => upgradeEnchantment(terms, each))];
  if (!isPlainObject(value)) return [key, withActivities(terms, value)];
  const { rule, ...zone } = value as Thing;
  if (key === 'zone' && isRaw(rule)) return [key, { ...zone, activity: activityFrom(terms, rule) }];
  if (key === 'counters')
    return [
      key,
      Object.fromEntries(
        Object.entries(value).flatMap(([old, count]) => usesKeysFor(old).map((each) => [each, count])),
      ),
    ];
  // A character's plan has its own upgrade, since only some of its picks are abilities.
  return [key, key === 'picks' ? value : withActivities(terms, value)];
}

/** Upgrades them at any depth, since a sheet or a foe can be in a command, a fact, a dungeon or an encounter. */
export function withActivities(terms: Terms, data: unknown): unknown {
  if (Array.isArray(data)) return data.map((each) => withActivities(terms, each));
  if (!isPlainObject(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => upgradeEntry(terms, key, value)));
}
