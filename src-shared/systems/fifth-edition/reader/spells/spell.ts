/** Turns a printed spell into an activity. */

import type { ReadSpell } from '../../../../rules/system/reader';
import { withSettings } from '../../words/settings';
import type { PrintedSpell } from '../printed';

export function readSpell({ name, level, text, source }: PrintedSpell): ReadSpell {
  const activity = withSettings({ name, text, effect: [{ kind: 'note', text }] }, { spell: level });
  return { activity, level, source, warnings: [] };
}
