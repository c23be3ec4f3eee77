/** The game's reader. The layouts find the blocks and their figures, and the grammars read their sentences. */

import type { Activity } from '../../../model/activity';
import type { FindSpell, Reader, ReadFoe, Reading } from '../../../rules/system/reader';
import { attempt } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { readEntries } from './entries/entries';
import { figuresOf } from './figures';
import { draftsInRows } from './layouts/data/rows';
import { leftOut, type Draft, type Drafts } from './layouts/draft/draft';
import { blockOf } from './layouts/draft/figures';
import { checkCount } from './layouts/draft/limits';
import { draftsIn } from './layouts/layouts';
import { iconFor, tagsOf } from './looks';
import { SECTIONS } from './printed';
import { withNotesJoined } from './sentences/draft';
import { readSpell } from './spells/spell';

function readFoe(draft: Draft, findSpell: FindSpell): ReadFoe {
  const block = blockOf(draft);
  const { name, source, note } = block;
  const { abilities, entries, traits, warnings } = readEntries(block, findSpell);
  const icon = iconFor(name, block.traits);
  return {
    design: {
      name,
      traits: { ...block.traits, ...traits, ...(icon && { icon }) },
      abilities,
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
