// The menus of the things that are built on the field.

import { upperFirst } from 'es-toolkit';
import { doorAtHand } from '#shared/features/exploration/doorways';
import { explorersOf } from '#shared/features/exploration/party';
import { isExploring, roomOf, roomTitle, visitOf } from '#shared/features/rooms/rooms';
import { chestsOf, isLooted } from '#shared/features/spoils/plunder';
import { trapActionsFor } from '#shared/features/traps/handling';
import type { Door, Scenery } from '#shared/grid/battlefield';
import { doorName } from '#shared/grid/lookup';
import type { LaidTrap } from '#shared/model/trap';
import { commandToStartRoomFight } from '#shared/prep/encounters/running';
import type { TableUi } from '../../../state/table-ui.svelte';
import type { Menu, MenuEntry } from '../../../ui/menu.svelte';
import { EXPLORE_KEYS, KEYS } from '../controls/keys';
import DoorPanel from '../explore/DoorPanel.svelte';
import { tryDoor } from '../explore/exploring';
import { openChest } from '../explore/moves';
import { currentRoom } from '../explore/party-location';
import { attackEntry, damageEntry } from './creature-menu';
import { DEED_LABELS, handlerOf, needsHandler } from '../traps/deeds';
import TrapPanel from '../traps/TrapPanel.svelte';

export function doorMenu(table: TableUi, door: Door): Menu {
  const { state } = table.session;
  const { id, open, locked, secret } = door;
  const actor = table.selection.focused ?? explorersOf(state)[0];
  const alter = (label: string, how: 'lock' | 'unlock' | 'find'): MenuEntry => ({
    label,
    run: () => table.send({ type: 'alterDoor', door: id, how }),
  });
  const force = (label: string, how: 'pick' | 'bash'): MenuEntry | undefined =>
    actor && {
      label: `${label}: ${actor.name}`,
      run: () => table.send({ type: 'force', how, door: id, actor: actor.id, options: {} }),
    };
  const swings = open || (!locked && !secret);
  return {
    title: upperFirst(doorName(door)),
    about: door.note,
    groups: [
      [
        swings && {
          label: open ? 'Shut' : 'Open',
          keys: isExploring(state) && doorAtHand(state)?.id === id ? EXPLORE_KEYS.door : undefined,
          run: () => tryDoor(table, door),
        },
        ...(open || secret
          ? []
          : [locked ? force('Pick the lock', 'pick') : undefined, force('Bash it', 'bash')]),
        { label: 'Odds and options', run: () => table.open(DoorPanel, { id }) },
      ],
      [
        secret ? alter('The party finds it', 'find') : undefined,
        !open && (locked ? alter('Unlock', 'unlock') : alter('Lock', 'lock')),
        swings && {
          label: `It ${open ? 'shuts' : 'opens'} by itself`,
          run: () => table.send({ type: 'swing', door: id, open: !open, byHand: true }),
        },
      ],
    ],
  };
}

export function trapMenu(table: TableUi, trap: LaidTrap): Menu {
  const { session } = table;
  const hero = handlerOf(session, trap);
  const deeds = trapActionsFor(session.system, trap).map((deed): MenuEntry => {
    const handler = needsHandler(deed) ? hero : undefined;
    return {
      label: handler ? `${DEED_LABELS[deed]}: ${handler.name}` : DEED_LABELS[deed],
      disabled: needsHandler(deed) && !handler,
      run: () =>
        table.send({ type: 'trap', deed, trap: trap.id, targets: handler ? [handler.id] : [], options: {} }),
    };
  });
  return {
    title: `${trap.raw.name}, ${trap.status}`,
    groups: [
      deeds,
      [{ label: 'Odds and options', keys: KEYS.traps, run: () => table.open(TrapPanel, { laid: trap.id }) }],
    ],
  };
}

export function sceneryMenu(table: TableUi, scenery: Scenery): Menu {
  const { state } = table.session;
  const { visit } = state.exploration;
  const { id, name, hp, maxHp } = scenery;
  const isChest = visit && chestsOf(visit.level).some((chest) => chest.id === id);
  const damage = damageEntry(table);
  return {
    title: name,
    about: `${hp} / ${maxHp} HP`,
    groups: [
      [
        isChest && !isLooted(state, scenery) && { label: 'Open', run: () => openChest(table, scenery) },
        attackEntry(table, [id]),
        {
          ...damage,
          run() {
            table.selection.select([id]);
            damage.run();
          },
        },
        { label: 'Remove', keys: KEYS.remove, run: () => table.send({ type: 'remove', targets: [id] }) },
      ],
    ],
  };
}

export const roomFogEntries = (table: TableUi, room: string): MenuEntry[] => [
  { label: 'Reveal the room', run: () => table.send({ type: 'fogRoom', room, lifted: true }) },
  { label: 'Cover the room', run: () => table.send({ type: 'fogRoom', room, lifted: false }) },
];

export function roomMenu(table: TableUi, id: string): Menu {
  const { state, prep, stage } = table.session;
  const fight = commandToStartRoomFight(prep.campaign, state, id);
  return {
    title: roomTitle(roomOf(visitOf(state), id)),
    groups: [
      [
        {
          label: 'Read its key',
          keys: currentRoom(state)?.id === id ? EXPLORE_KEYS.key : undefined,
          run: () => table.reader.showRoom(id),
        },
        fight && {
          label: stage === 'fighting' ? 'Its foes join the fight' : 'Begin the encounter',
          run: () => table.send(fight),
        },
      ],
      roomFogEntries(table, id),
    ],
  };
}
