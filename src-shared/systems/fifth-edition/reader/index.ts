/** The game's reader. The layouts find the blocks and their figures, and the grammars read their sentences. */

import { pickBy } from 'es-toolkit';
import { LINES, type Activity } from '../../../model/activity';
import { checkActivity } from '../../../rules/activity-text/check';
import type { FindSpell, Reader, ReadFoe, Reading } from '../../../rules/system/reader';
import { attempt, reasonAgainst } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { TERMS } from '../words/terms';
import { readEntries } from './entries/entries';
import { figuresOf } from './figures';
import { draftsInRows } from './layouts/data/rows';
import { leftOut, type Draft, type Drafts } from './layouts/draft/draft';
import { blockOf } from './layouts/draft/figures';
import { checkCount } from './layouts/draft/limits';
import { draftsIn } from './layouts/layouts';
import { iconFor, tagsOf } from './looks';
import { SECTIONS } from './printed';
import { readSpell } from './spells/spell';

/** A typed line has one note, at its end, so only an ability of that shape comes back from an export as it was. */
function withNotesJoined(activity: Activity): Activity {
  const lines = LINES.flatMap((line) => {
    const parts = activity[line] ?? [];
    const text = parts
      .flatMap((part) => (part.kind === 'note' ? part.text : []))
      .join(' ')
      .replace(/\s+/g, ' ');
    return text ? [[line, [...parts.filter(({ kind }) => kind !== 'note'), { kind: 'note', text }]]] : [];
  });
  return lines.length > 0 ? { ...activity, ...Object.fromEntries(lines) } : activity;
}

/** An ability that the engine would refuse stays as text, so that one odd sentence does not cost the whole monster. */
function playable(activity: Activity, warnings: string[]): Activity {
  const reason = reasonAgainst(() => checkActivity(TERMS, activity));
  if (reason === null) return activity;
  const { name, key, text, cost, passive, own } = activity;
  warnings.push(`${name} is kept as text. ${reason}`);
  return pickBy({ name, key, text, cost, passive, own }, (value) => value !== undefined) as Activity;
}

function readFoe(draft: Draft, findSpell: FindSpell): ReadFoe {
  const block = blockOf(draft);
  const { name, source, note } = block;
  const { abilities, entries, traits, warnings } = readEntries(block, findSpell);
  const icon = iconFor(name, block.traits);
  return {
    design: {
      name,
      traits: { ...block.traits, ...traits, ...(icon && { icon }) },
      abilities: abilities.map((ability) => playable(withNotesJoined(ability), warnings)),
      tags: tagsOf(block.traits, draft.tags),
    },
    source,
    entries,
    note,
    warnings: [...block.warnings, ...warnings],
  };
}

/** The spells come first, so that the monsters of the same text find them. */
export function readDrafts(drafts: Drafts, findSpell: FindSpell): Reading {
  checkCount(drafts.blocks.length + drafts.spells.length);
  const warnings = [...drafts.warnings];
  function each<Item extends { name: string; place: string }, Read>(
    items: readonly Item[],
    read: (item: Item) => Read,
  ): Read[] {
    return items.flatMap((item) => {
      const outcome = attempt(() => read(item));
      if (outcome.kind === 'value') return [outcome.value];
      warnings.push(leftOut(item.place, item.name, outcome.reason));
      return [];
    });
  }
  const spells = each(drafts.spells, readSpell).map((spell) => ({
    ...spell,
    activity: withNotesJoined(spell.activity),
  }));
  const own = new Map<string, Activity>(spells.map(({ activity }) => [normalized(activity.name), activity]));
  const foes = each(drafts.blocks, (draft) =>
    readFoe(draft, (name) => own.get(normalized(name)) ?? findSpell(name)),
  );
  return { foes, spells, warnings, unreadFoes: drafts.blocks.length - foes.length };
}

export const READER: Reader = {
  traitsHeading: SECTIONS.trait,
  figuresOf,
  readText: (text, findSpell) => readDrafts(draftsIn(text), findSpell),
  readRows: (rows, findSpell) => readDrafts(draftsInRows(rows), findSpell),
};
