/** The stat blocks within notes, as foes for the bestiary. */

import { once } from 'es-toolkit';
import { dequal } from 'dequal';
import { plainTraits } from '../../features/roster/foe-sheet';
import { readName } from '../../features/roster/roster';
import type { Foe } from '../../model/foe';
import { bestiaryOf } from '../../prep/bestiary';
import { importsOf } from '../../prep/note-imports';
import { problemWith } from '../../prep/pasting/blocks';
import type { FindSpell, ReadFoe } from '../../rules/system/reader';
import { LONGEST_NAME } from '../../rules/traits';
import { attempt } from '../../util/refusal';
import { normalized } from '../../util/text';
import { spellFinder } from '../stat-blocks';
import { Merger } from './merger';
import type { FileNote } from './model';
import type { Planner } from './plan-notes';
import { fingerprint, type Fate } from './versions';

const STATBLOCK_FENCE = /^[> ]*(?:```|~~~) ?statblock/m;

const versionOf = ({ traits, tags, abilities }: Foe): string => fingerprint([traits, tags, abilities]);

export class FoePlanner {
  readonly merger: Merger<Foe>;
  readonly #spells: () => FindSpell;

  constructor(private readonly planner: Planner) {
    const { campaign } = planner.holdings;
    this.#spells = once(() => spellFinder(campaign));
    this.merger = new Merger<Foe>({
      lane: bestiaryOf(campaign),
      origins: importsOf(campaign).flatMap(({ origins }) => origins.foes),
      longestName: LONGEST_NAME,
      newId: planner.newId,
      versionsOf: (foe) => [versionOf(foe)],
      updated: (old, { traits, tags, abilities }) => ({ ...old, traits, tags, abilities }),
    });
  }

  /** The blocks of a note that the campaign's game reads and can store. */
  blocksIn({ source, note }: FileNote, warn: (warning: string) => void): ReadFoe[] {
    const { system } = this.planner.holdings.campaign;
    const { reader } = system.content;
    if (source === undefined || note.about) return [];
    const isFenced = STATBLOCK_FENCE.test(source);
    if (!reader) {
      if (isFenced) warn(`Its stat block stays as text, since Retcon reads none for ${system.name}.`);
      return [];
    }
    const read = attempt(() => reader.readText(source, this.#spells()));
    if (read.kind === 'refusal') {
      if (isFenced) warn(`Its stat block stays as text. ${read.reason}`);
      return [];
    }
    const { foes, warnings } = read.value;
    if (isFenced || foes.length > 0) warnings.forEach(warn);
    return foes.filter(({ design, warnings }) => {
      const problem = problemWith(system, 'foe', design);
      for (const warning of problem ? [`It is left out. ${problem}`] : warnings)
        warn(`${design.name}: ${warning}`);
      return !problem;
    });
  }

  /** A block takes the place of a built-in foe of its name, as a pasted one does, but never of one that the DM made. */
  take(noteId: string, { design }: ReadFoe): { fate: Fate; entry: Foe } {
    const { system } = this.planner.holdings.campaign;
    const name = readName(design.name);
    const traits = plainTraits(system, design.traits);
    const namesake = this.merger.named(name);
    const isBuiltIn =
      namesake && system.content.foes?.ready?.some((foe) => foe.id === namesake.id && dequal(foe, namesake));
    return this.merger.merge({
      key: `${noteId}|${normalized(name)}`,
      entry: { ...design, name, traits, id: '', archived: false, ours: false },
      id: namesake?.id,
      shared: isBuiltIn ? [versionOf(namesake)] : [],
    });
  }
}
