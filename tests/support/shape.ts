import type { Bundle } from '#shared/prep/sharing/bundle';

const POINTERS = new Set([
  'id',
  'foe',
  'wave',
  'to',
  'on',
  'dungeon',
  'level',
  'parcels',
  'locked',
  'replaces',
]);

/** Ids become numbers in the order of their first use, so two bundles are equal where the same things point at the same. */
export function shapeOf({ contents }: Bundle) {
  const seen: string[] = [];
  const numbered = (id: unknown) =>
    typeof id === 'string' ? (seen.includes(id) ? seen.indexOf(id) : seen.push(id) - 1) : id;
  return JSON.stringify(contents, (key, value: unknown) =>
    POINTERS.has(key) ? (Array.isArray(value) ? value.map(numbered) : numbered(value)) : value,
  ).replace(/ \(2\)"/g, '"');
}
