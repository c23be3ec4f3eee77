import { visitOf } from '#shared/features/rooms/rooms';
import type { Scenery } from '#shared/grid/battlefield';
import type { Stair } from '#shared/model/dungeon';
import { takingStairs } from '#shared/prep/encounters/visiting';
import { attempt } from '#shared/util/refusal';
import type { TableUi } from '../../../state/table-ui.svelte';

export function openChest(table: TableUi, { id }: Scenery): void {
  const [by] = table.selection.heroIds;
  table.send({ type: 'openChest', chest: id, ...(by && { by }) });
}

export function takeStairs(table: TableUi, stair: Stair): void {
  const { prep, state } = table.session;
  const taking = attempt(() => takingStairs(prep.campaign, visitOf(state), stair));
  if (taking.kind === 'value') table.send(taking.value);
  else table.notices.say(taking.reason);
}

export function search(table: TableUi): void {
  const targets = table.session.active
    ? table.selection.subjects.map(({ id }) => id)
    : table.selection.heroIds;
  table.send({ type: 'search', targets, options: {} });
}
