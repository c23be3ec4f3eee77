import { z } from 'zod';
import type { FormField } from '#shared/forms/fields';
import { verbsOf } from '#shared/language/verbs';
import { dungeonSchema } from '#shared/model/dungeon';
import { bestiaryOf } from '#shared/prep/bestiary';
import { createFoe } from '#shared/prep/bestiary-edits';
import { keepDesign } from '#shared/prep/designs';
import { addDungeon } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes, withWave } from '#shared/prep/encounters/foes';
import { blankEncounter, encounterSchema } from '#shared/prep/encounters/model';
import { startTable } from '#shared/prep/loot/tables';
import { noteIdOn, noteSchema, notesOf } from '#shared/prep/notes';
import { parcelsOf, preparedParcelSchema } from '#shared/prep/parcels';
import { kindsOf } from '#shared/prep/workshop';
import { reasonAgainst } from '#shared/util/refusal';
import { barrow } from './barrow';
import { tableOf, type Table } from './table';

/** Gives the text for a field, in at most `longest` characters. */
export type Writer = (what: string, longest?: number) => string;

/** The strings of a document that no one types. Any other, even one that is added later, is written in. */
const NOT_TYPED = new Set(
  'id foe to on wave action parcels locked table ground heights activities'.split(' '),
);

function raw<Value>(schema: z.ZodType<Value>, value: Value, write: Writer, what: string): Value {
  const walk = (part: unknown, held: unknown, path: string): unknown => {
    if (held === null || NOT_TYPED.has(path.split('.').at(-1)!)) return held;
    if (part instanceof z.ZodString) return write(path);
    if (part instanceof z.ZodOptional || part instanceof z.ZodNullable)
      return walk(part.unwrap(), held, path);
    if (held === undefined) return held;
    if (part instanceof z.ZodArray) return (held as unknown[]).map((each) => walk(part.element, each, path));
    if (!(part instanceof z.ZodObject)) return held;
    const entries = Object.entries(part.shape).map(([key, inner]) => [
      key,
      walk(inner, (held as Record<string, unknown>)[key], `${path}.${key}`),
    ]);
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
  };
  return walk(schema, value, what) as Value;
}

const textsOf = (fields: readonly FormField[] = []) => fields.filter((field) => field.kind === 'text');

/** A design of every kind, with as many of its texts written as it will take. */
function designEverything({ game, state }: Table, write: Writer) {
  for (const kind of kindsOf(game.system)) {
    const { activities = kind.activities?.least ? [{ name: '' }] : [] } = kind.ready[0] ?? {};
    let typed = { ...(kind.key === 'enchantment' && { 'fits-weapon': 'on' }), ...kind.ready[0]?.raw };
    for (const { key, longest } of textsOf(kind.fields)) {
      const tried = { ...typed, [key]: write(`${kind.key}.${key}`, longest) };
      if (key === 'name' || !reasonAgainst(() => kind.card(tried, state.house, activities))) typed = tried;
    }
    reasonAgainst(() =>
      keepDesign(game, kind, state.house, {
        raw: typed,
        activities: activities.map((each) => ({ ...each, name: typed.name })),
      }),
    );
  }
}

function prepare(table: Table, write: Writer) {
  const { game } = table;
  designEverything(table, write);
  const design = { name: write('foe.name'), traits: { hp: '9' }, abilities: [] };
  const foe = bestiaryOf(game).get(
    createFoe(game, { ...design, tags: [write('foe.tag', 30)] }, write('foe.notes')),
  )!;
  const note = { id: 'note', title: '', text: '', about: null };
  notesOf(game).put('Write a note', raw(noteSchema, note, write, 'note'));
  startTable(game, write('table.name'), `2: ${write('table.item', 20)} | ${write('table.note', 20)}`);

  const item = {
    id: 'idol',
    kind: 'precious',
    name: '',
    note: '',
    count: 1,
    worth: 50,
    rarity: 'common',
  } as const;
  const blank = { id: 'parcel', name: '', items: [item], level: 1, locked: [], stocked: false };
  const parcel = raw(preparedParcelSchema, { ...blank, size: 'small' }, write, 'parcel');
  parcelsOf(game).put('Start a parcel', parcel);

  const [fight, scene] = (['fight', 'diplomatic'] as const).map((kind) => {
    const id = encountersOf(game).add((id, newId) => {
      const bare = withFoes(blankEncounter(id, '', kind), foe, 1, null, newId);
      const approaches = [{ id: newId(), label: '', action: null, options: { target: '8' } }];
      const full = kind === 'fight' ? withWave(bare, newId()) : { ...bare, approaches };
      return { ...raw(encounterSchema, full, write, kind), groups: full.groups, parcels: [parcel.id] };
    });
    return encountersOf(game).get(id)!;
  });

  const dungeon = raw(dungeonSchema, barrow(), write, 'dungeon');
  for (const room of dungeon.levels[0].rooms)
    room.foes = room.foes.map((roomFoe) => ({ ...roomFoe, foe: foe.id, name: foe.name }));
  dungeon.levels[0].traps[0].raw = { ...barrow().levels[0].traps[0].raw, name: write('pit.name') };
  addDungeon(game, dungeon);
  return { foe, parcel, fight, scene, dungeon };
}

/** Plays each verb's own example with each of its texts. A text that has a form of its own is refused. */
function useEveryVerb(table: Table, write: Writer) {
  for (const { word, example, fields } of verbsOf(table.game.system)) {
    if (['add', 'set', 'scene', 'trap'].includes(word)) continue;
    for (const { key, longest } of textsOf(fields?.(table.game.system)).filter(({ key }) => key !== 'icon'))
      table.attempt(`overrule ${example} ${key}="${write(`${word}.${key}`, longest)}"`);
  }
}

/** A campaign that has something in every lane, with `write`'s words wherever a DM can put her own. */
export function wordyCampaign(system: string, write: Writer) {
  const table = tableOf(
    system,
    'add Maren party hp=300\nadd Ada party hp=300\nadd Ogre foes hp=300\nadd 2 Goblin foes hp=300',
  );
  const { game } = table;
  const prepared = prepare(table, write);
  const [hero, rival] = [write('hero.name'), write('creature.name')];
  table.play(`add "${hero}" party hp=300\nadd "${rival}" foes hp=300`);
  const { id } = table.state.creatures.find(({ name }) => name === hero)!;
  const about = { place: 'party', id, name: hero };
  const backstory = { id: noteIdOn(about, 'Backstory'), title: 'Backstory', text: write('backstory'), about };
  notesOf(game).put('Write a backstory', backstory);

  for (const { key, longest } of textsOf(game.system.sheet.fields))
    table.attempt(`set "${hero}" ${key}="${write(`sheet.${key}`, longest)}"`);
  for (const { key, longest } of textsOf(game.system.houseRules))
    table.attempt(`house ${key} "${write(`house.${key}`, longest)}"`);
  for (const kind of kindsOf(game.system).filter(({ slots }) => slots))
    table.attempt(`gain "${hero}" "${write(`${kind.key}.name`, 40)}"`);
  const grounds = (what: string) => `because ${write(`${what}.reason`)} tags=${write(`${what}.tag`, 30)}`;
  table.play(`gain "${hero}" "${write('item.name')}"
    afflict "${hero}" "${write('affliction.name', 40)}"
    offer "${prepared.parcel.name}"
    scene obstacle "${write('scene.title')}" text="${write('scene.text')}"
    scene won
    start
    condition "${hero}" "${write('condition.name')}"
    note ${write('log.note')}
    publicly note ${write('log.public-note')}
    damage "${rival}" 3`);
  const step = game.steps.length;
  const idle = table.report.active === 'Ada' ? 'Maren' : 'Ada';
  table.play(`amend ${step} damage "${rival}" 4 ${grounds('amendment')}
    contest ${step} ${grounds('contest')}
    contest ${step - 1}
    uphold ${step - 1} ${grounds('upholding')}
    overrule attack "${idle}" Ogre ${grounds('overruling')}`);
  useEveryVerb(table, write);
  return { table, hero, ...prepared };
}
