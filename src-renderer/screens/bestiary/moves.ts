import { addCommandFor } from '#shared/features/roster/foe-sheet';
import { copiesOf, updateCommandFor } from '#shared/features/roster/foe-update';
import { MOST_CREATURES } from '#shared/features/roster/roster';
import { arrivingHidden } from '#shared/features/secrecy/arrivals';
import { foesAsCsv } from '#shared/formats/csv-export';
import { readNumber } from '#shared/forms/fields';
import type { Foe } from '#shared/model/foe';
import { archiveFoe, duplicateFoe } from '#shared/prep/bestiary-edits';
import type { Command } from '#shared/rules/registered';
import { attempt } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import type { Desk } from '../../state/table-ui.svelte';
import type { Shelf } from './shelf.svelte';

/** Goes to the table, where the step is seen and Undo takes it back. */
function play(desk: Desk, command: Command): void {
  const { revision } = desk.session;
  desk.send(command);
  if (desk.session.revision !== revision || desk.session.pending) desk.focus.goTo('table');
}

export function addToTable(desk: Desk, foe: Foe, typedCount: string): void {
  const count = attempt(() => readNumber('The number to add', typedCount, 1, MOST_CREATURES));
  if (count.kind === 'refusal') desk.say(count.reason);
  else play(desk, arrivingHidden(addCommandFor(foe, count.value), desk.session.state));
}

export function updateAtTable(desk: Desk, foe: Foe): void {
  const copies = copiesOf(desk.session.state, foe).map(({ id }) => id);
  if (copies.length === 0) desk.say(`No ${foe.name} from the bestiary is at the table.`);
  else play(desk, updateCommandFor([foe], copies));
}

export function duplicate(desk: Desk, shelf: Shelf, foe: Foe): void {
  let id = foe.id;
  desk.say(desk.session.prep.change((campaign) => (id = duplicateFoe(campaign, foe))));
  shelf.reveal(id);
}

export function toggleArchived(desk: Desk, shelf: Shelf, foe: Foe): void {
  shelf.picked = foe.id;
  desk.say(desk.session.prep.change((campaign) => archiveFoe(campaign, foe, !foe.archived)));
}

/** Saves those that a filter has left, or else all, the archived too. */
export async function exportCsv(desk: Desk, { isFiltered, found, index }: Shelf): Promise<void> {
  const foes = isFiltered ? found : [...found, ...index.find('', { archived: true })];
  const saved = await window.retcon.saveFile('csv', 'Bestiary', foesAsCsv(desk.session.prep.campaign, foes));
  if (saved) desk.say(saved.problem ?? `Exported ${counted(foes.length, 'foe')}.`);
}
