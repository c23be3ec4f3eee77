/** Finds the monsters and spells in parsed data, however they are wrapped: a list, a page of an API or a whole export. */

import { attempt, refuse } from '../../../../../util/refusal';
import { leftOut, noDrafts, type Drafts } from '../draft/draft';
import { checkCount, DEEPEST_NESTING } from '../draft/limits';
import { AC_KEYS, CHALLENGE_KEYS, HP_KEYS, monsterIn, NAME_KEYS } from './monster';
import { TOO_DEEP } from './parse';
import { CASTING_TIME_KEYS, SPELL_NAME_KEYS, spellIn } from './spell';
import { Fields, isData, listOf, type Data } from './values';

/** Fantasy Statblocks has layouts for these too. */
const OTHER_GAMES = /pathfinder|pf2|13th age|fate|daggerheart|bunkers/i;

/** Adds a record to the drafts, and says whether it was a monster or a spell at all. */
export function addRecord(drafts: Drafts, record: Data, place: string, sourceOf: () => string): boolean {
  checkCount(drafts.blocks.length + drafts.spells.length);
  const fields = new Fields(record);
  const signs = [NAME_KEYS, AC_KEYS, HP_KEYS, CHALLENGE_KEYS].filter((keys) => fields.has(...keys));
  const layout = fields.text('layout');
  if (OTHER_GAMES.test(layout))
    drafts.warnings.push(leftOut(place, fields.text('name'), `Its layout, “${layout}”, is another game’s.`));
  else if (signs.length >= 2) drafts.blocks.push(monsterIn(fields, place, sourceOf()));
  else if (fields.has(...CASTING_TIME_KEYS) || (fields.has('level') && fields.has('school'))) {
    const spell = attempt(() => spellIn(fields, sourceOf()));
    if (spell.kind === 'value') drafts.spells.push({ ...spell.value, place });
    else drafts.warnings.push(leftOut(place, fields.text(...SPELL_NAME_KEYS), spell.reason));
  } else return false;
  return true;
}

/** Open5e's fixtures keep a creature's actions and traits as records of their own, which name it as their parent. */
function withChildren(items: readonly unknown[]): unknown[] {
  const fixtures = items.flatMap((item) =>
    isData(item) && isData(item.fields)
      ? { key: item.pk, model: String(item.model), fields: { ...item.fields } }
      : [],
  );
  if (fixtures.length < items.length) return [...items];
  const byKey = new Map(fixtures.map(({ key, fields }) => [key, fields]));
  return fixtures.flatMap(({ model, fields }) => {
    const parent = fields.parent === undefined ? undefined : byKey.get(fields.parent);
    if (!parent) return fields;
    const key = /creature(action|trait)$/.exec(model)?.[1];
    if (key) {
      const children = listOf(parent[`${key}s`]);
      children.push(fields);
      parent[`${key}s`] = children;
    }
    return [];
  });
}

/** `where` is the place of the whole of the data, where that is one block among others. */
export function draftsInData(data: unknown, where?: { place: string; source: string }): Drafts {
  const drafts = noDrafts();
  const unknown: string[] = [];
  let count = 0;

  function visit(value: unknown, depth: number): void {
    if (depth > DEEPEST_NESTING) refuse(TOO_DEEP);
    if (Array.isArray(value)) for (const item of withChildren(value)) visit(item, depth + 1);
    if (!isData(value)) return;
    const place = where?.place ?? `Entry ${count + 1}`;
    const sourceOf = (): string => (where && depth === 0 ? where.source : JSON.stringify(value, null, 2));
    if (addRecord(drafts, value, place, sourceOf)) return void count++;
    const before = count;
    const fields = new Fields(value);
    const warned = unknown.length;
    for (const field of fields.unread) visit(field.value, depth + 1);
    const name = fields.has(...NAME_KEYS) && count === before ? fields.text(...NAME_KEYS) : '';
    if (!name) return;
    unknown.length = warned;
    unknown.push(leftOut(place, name, 'It has no armour class, hit points or casting time.'));
    count++;
  }

  visit(data, 0);
  const isOurs = where !== undefined || drafts.blocks.length + drafts.spells.length > 0;
  return isOurs ? { ...drafts, warnings: [...drafts.warnings, ...unknown] } : drafts;
}
