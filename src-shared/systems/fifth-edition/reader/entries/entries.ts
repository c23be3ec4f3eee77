/** Turns the entries of a stat block into abilities. */

import type { RawFields } from '../../../../forms/values';
import type { Activity } from '../../../../model/activity';
import type { FindSpell, ReadEntry } from '../../../../rules/system/reader';
import { SECTIONS, type PrintedBlock } from '../printed';

export interface ReadEntries {
  abilities: Activity[];
  entries: ReadEntry[];
  /** What the entries add to the sheet, such as spell slots and the counter of legendary actions. */
  traits: RawFields;
  warnings: string[];
}

export function readEntries(block: PrintedBlock, _findSpell: FindSpell): ReadEntries {
  const named = block.entries.filter(({ name }) => name);
  return {
    abilities: named.map(({ name, text }) => ({ name, text, effect: [{ kind: 'note', text }] })),
    entries: named.map(({ section, name, text }) => ({
      section: SECTIONS[section],
      name,
      text,
      abilities: [name],
    })),
    traits: {},
    warnings: [],
  };
}
