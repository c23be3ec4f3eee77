import type { Retcon } from './retcon';

/** One line of the ability editor, such as "Hit". */
export const lineOf = ({ page }: Retcon, line: string) =>
  page.getByRole('group', { name: line, exact: true });

/** Adds parts to a line by typing them as phrases. */
export async function typePhrases(retcon: Retcon, line: string, phrases: string) {
  await retcon.field(`Add to ${line}`).selectOption('Type phrases');
  await lineOf(retcon, line).getByRole('textbox', { name: 'Phrases' }).fill(phrases);
  await retcon.press('Enter');
}
