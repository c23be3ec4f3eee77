/** Makes a reader out of a list of whole sentences. */

import type { LineName, Part } from '../../../../model/activity';
import { valuesOf, type OwnPartName } from '../../words/own-parts';
import type { Settings } from '../../words/settings';
import type { SpellDraft, SpellReader } from './spell-draft';

/** A sentence, and what it does to the draft given its captures. That gives false, having changed nothing, to turn it down. */
export type WholeSentence = readonly [
  phrase: string,
  read: (draft: SpellDraft, ...found: string[]) => boolean,
];

export const readerOf =
  (sentences: readonly WholeSentence[]): SpellReader =>
  (scanner, draft) => {
    if (draft.isUnsure) return undefined;
    for (const [phrase, read] of sentences) {
      const found = scanner.take(`(${phrase})$`);
      if (found && read(draft, ...found)) return 'whole';
      scanner.at = 0;
    }
    return undefined;
  };

export function adds(draft: SpellDraft, line: LineName, ...parts: Part[]): true {
  draft.add(line, ...parts);
  return true;
}

export function sets(draft: SpellDraft, settings: Settings): true {
  Object.assign(draft.settings, settings);
  return true;
}

export const hasOwn = (draft: SpellDraft, name: OwnPartName): boolean =>
  draft.parts.some((part) => valuesOf(part, name));

export const gives = (draft: SpellDraft, name: string): boolean =>
  draft.parts.some((part) => part.kind === 'condition' && part.name === name);

/** Has the condition of this name bring others with it. */
export const brings = (draft: SpellDraft, name: string, ...others: string[]): boolean =>
  draft.changeParts(
    (part) =>
      part.kind === 'condition' &&
      part.name === name && { ...part, implies: [...(part.implies ?? []), ...others] },
  );
