import { compact } from 'es-toolkit';
import { trapAt } from '#shared/features/traps/places';
import { isInside } from '#shared/grid/battlefield';
import { squareAt } from '#shared/grid/geometry';
import { sceneryAt } from '#shared/grid/lookup';
import { fieldOf, occupantsOf } from '#shared/rules/space';
import type { Camera } from '../../../map/camera.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';
import { menus, type Menu, type MenuEntry } from '../../../ui/menu.svelte';
import { KEYS } from '../controls/keys';
import type { Spot } from '../field/gestures.svelte';
import { openCreatureMenu } from './creature-menu';
import { doorMenu, roomMenu, sceneryMenu, trapMenu } from './thing-menus';
import { tileMenu } from './tile-menu';

/** The menus of all that is at a spot but a creature, from the top down. The tile's own is last. */
function menusAt(table: TableUi, camera: Camera, { tile, room, door }: Spot): Menu[] {
  const { state, isPast } = table.session;
  const field = fieldOf(state);
  const fit = { label: 'Fit the field to the window', keys: KEYS.fit, run: () => camera.fit() };
  const isOnField = isInside(field, squareAt(tile));
  if (isPast || (!isOnField && !room && !door)) return [{ title: 'The field', groups: [[fit]] }];
  const scenery = isOnField && sceneryAt(field, tile);
  const trap = state.traps.find(({ on }) => door && on === door.id) ?? trapAt(state, tile);
  return compact([
    room !== undefined && roomMenu(table, room),
    door && doorMenu(table, door),
    scenery && sceneryMenu(table, scenery),
    trap && trapMenu(table, trap),
    isOnField && tileMenu(table, tile),
  ]);
}

/** Opens the menu of the topmost thing under the pointer. It ends with a way to each thing that lies beneath. */
export function openFieldMenu(event: MouseEvent, table: TableUi, camera: Camera, spot: Spot): void {
  const { creature, tile } = spot;
  const all = menusAt(table, camera, spot);
  const linkTo = (menu: Menu): MenuEntry => ({
    label: `${menu.title}…`,
    run: () => menus.openAt(event, menu),
  });
  if (creature) {
    const others = occupantsOf(table.session.state, squareAt(tile), creature.id).map((other): MenuEntry => ({
      label: `${other.name}…`,
      run: () => openCreatureMenu(event, table, other),
    }));
    return openCreatureMenu(event, table, creature, [
      ...others,
      ...(table.session.isPast ? [] : all.map(linkTo)),
    ]);
  }
  const [top, ...beneath] = all;
  if (top) menus.openAt(event, { ...top, groups: [...top.groups, beneath.map(linkTo)] });
}
