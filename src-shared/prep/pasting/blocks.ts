/** What a reader found in pasted texts and dropped files, as one list for the DM to look over. */

import { z } from 'zod';
import { plainTraits, specimenOf } from '../../features/roster/foe-sheet';
import type { Activity, Played } from '../../model/activity';
import type { FoeDesign } from '../../model/foe';
import { playedOfAll } from '../../rules/activity-text/played';
import type { ReadEntry, Reading } from '../../rules/system/reader';
import type { RuleSystem } from '../../rules/system/system';
import { attempt, reasonAgainst } from '../../util/refusal';
import { normalized } from '../../util/text';
import { kindsOf } from '../workshop';

/** A text or a spreadsheet's cells. `name` is its file's, or empty. One that was too long to keep in a draft has neither. */
export const sourceSchema = z.object({
  name: z.string(),
  text: z.string().optional(),
  rows: z.array(z.array(z.string())).optional(),
});
export type Source = z.infer<typeof sourceSchema>;

/** A foe, or a spell in the shape of a foe with that one ability. */
export interface Block {
  /** The same whenever the same sources are read. */
  key: string;
  kind: 'foe' | 'spell';
  design: FoeDesign;
  source: string;
  /** `places` are those of the entry's abilities in the design's list, which a change of name leaves alone. */
  entries: (Omit<ReadEntry, 'abilities'> & { places: number[] })[];
  note: string;
  warnings: string[];
  /** Why it cannot be stored. */
  problem: string | null;
}

export interface Blocks {
  blocks: Block[];
  warnings: string[];
}

export function problemWith(system: RuleSystem, kind: Block['kind'], design: FoeDesign): string | null {
  const type = kindsOf(system).find(({ key }) => key === system.content.spells?.designType);
  return reasonAgainst(() =>
    kind === 'foe' ? specimenOf(system, design) : type?.card({ name: design.name }, {}, design.abilities),
  );
}

export function blocksIn(system: RuleSystem, { foes, spells }: Reading): Omit<Block, 'key' | 'problem'>[] {
  return [
    ...foes.map(({ design, entries, ...rest }) => {
      const plain = attempt(() => plainTraits(system, design.traits));
      const placeOf = (name: string): number => design.abilities.findIndex((each) => each.name === name);
      return {
        ...rest,
        kind: 'foe' as const,
        design: plain.kind === 'value' ? { ...design, traits: plain.value } : design,
        entries: entries.map(({ abilities, ...entry }) => ({
          ...entry,
          places: abilities.map(placeOf).filter((place) => place >= 0),
        })),
      };
    }),
    ...spells.map(({ activity, source, warnings }) => ({
      kind: 'spell' as const,
      design: { name: activity.name, traits: {}, tags: [], abilities: [activity] },
      entries: [{ section: '', name: activity.name, text: activity.text ?? '', places: [0] }],
      note: '',
      source,
      warnings,
    })),
  ];
}

/** `spells` are the campaign's. A monster can also list those of an earlier source. */
export function readSources(
  system: RuleSystem,
  sources: readonly Source[],
  spells: readonly Activity[],
): Blocks {
  const { reader } = system.content;
  const known = new Map(spells.map((spell) => [normalized(spell.name), spell]));
  const findSpell = (name: string): Activity | undefined => known.get(normalized(name));
  const seen = new Map<string, number>();
  const all: Blocks = { blocks: [], warnings: [] };
  for (const { name, text, rows } of sources) {
    const read = attempt(() =>
      rows ? reader?.readRows(rows, findSpell) : reader?.readText(text ?? '', findSpell),
    );
    const reading = read.kind === 'value' ? read.value : { foes: [], spells: [], warnings: [read.reason] };
    if (!reading) continue;
    if (reading.foes.length + reading.spells.length === 0)
      all.warnings.push(`No stat block or spell was found in ${name ? `“${name}”` : 'the pasted text'}.`);
    all.warnings = all.warnings.concat(reading.warnings);
    for (const { activity } of reading.spells) known.set(normalized(activity.name), activity);
    for (const block of blocksIn(system, reading)) {
      const stem = `${block.kind} ${normalized(block.design.name)}`;
      const nth = seen.get(stem) ?? 0;
      seen.set(stem, nth + 1);
      all.blocks.push({
        ...block,
        key: `${nth} ${stem}`,
        problem: problemWith(system, block.kind, block.design),
      });
    }
  }
  return all;
}

export function playedOfEntry(
  { abilities }: FoeDesign,
  { places }: Block['entries'][number],
): Played | undefined {
  const own = places.flatMap((place) => abilities[place] ?? []);
  return own.length > 0 ? playedOfAll(own) : undefined;
}
