import type { Amendment } from '#shared/amend/amendment';
import type { Row } from '#shared/amend/rows';
import { headlineOf } from '#shared/history/outcome';
import { titleOf } from '#shared/rules/facts';

/** The heading of a row in the amendment's preview. */
export function headlineIn({ edit, edited, rows }: Amendment, row: Row): string {
  const { played, amended, fate } = row;
  const isEdited = row === rows[0];
  if (amended && !(isEdited && edit.kind === 'remove')) return headlineOf(amended);
  if (played) return fate === 'skipped' ? titleOf(played.facts) : headlineOf(played);
  return isEdited && edited.kind === 'question' ? titleOf(edited.facts) : 'A turn that is passed';
}
