/** The stat blocks that an adventure prints, where the game reads those. */

import { uniqBy } from 'es-toolkit';
import { plainTraits } from '../../features/roster/foe-sheet';
import { readName } from '../../features/roster/roster';
import type { Foe } from '../../model/foe';
import { foeIndexOf } from '../../prep/bestiary';
import type { Campaign } from '../../prep/binder';
import { readSources } from '../../prep/pasting/blocks';
import { spellsOf } from '../../prep/spells';
import { normalized } from '../../util/text';

export interface Appendix {
  /** Those that the bestiary lacks. Their ids hold only until they are stored. */
  foes: Foe[];
  warnings: string[];
}

/** The reader takes all the prose around a stat block for that foe's note, so no note is kept. */
export function appendixOf(campaign: Campaign, text: string): Appendix {
  const { system } = campaign;
  const blocks = readSources(system, [{ name: '', text }], spellsOf(campaign)).blocks.filter(
    ({ kind }) => kind === 'foe',
  );
  const appendix: Appendix = { foes: [], warnings: [] };
  for (const { design, problem, key } of uniqBy(blocks, ({ design }) => normalized(design.name))) {
    if (problem) appendix.warnings.push(`The stat block of ${design.name} stays text. ${problem}`);
    else if (foeIndexOf(campaign).named(design.name))
      appendix.warnings.push(`The bestiary has ${design.name} already, so its stat block stays text.`);
    else {
      const traits = plainTraits(system, design.traits);
      const foe = { ...design, name: readName(design.name), traits, id: key, archived: false, ours: false };
      appendix.foes.push(foe);
    }
  }
  return appendix;
}
