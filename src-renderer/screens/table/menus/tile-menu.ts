import { tick } from 'svelte';
import { isExploring, roomAt } from '#shared/features/rooms/rooms';
import { groundAt } from '#shared/grid/battlefield';
import { sameTile, tileText, type Tile } from '#shared/grid/geometry';
import { hasToken } from '#shared/model/creature';
import { findCreature } from '#shared/model/state';
import { covers, fieldOf } from '#shared/rules/space';
import type { TableUi } from '../../../state/table-ui.svelte';
import type { Menu, MenuEntry } from '../../../ui/menu.svelte';
import { EXPLORE_KEYS, KEYS } from '../controls/keys';
import FogPanel from '../explore/FogPanel.svelte';
import ActionPanel from '../panels/ActionPanel.svelte';
import { actCommand } from '../panels/actions';
import AddPanel from '../panels/AddPanel.svelte';
import { briefNamesOf } from '../panels/aiming.svelte';
import TrapPanel from '../traps/TrapPanel.svelte';
import MeasurePanel from '../field/MeasurePanel.svelte';
import { keptOnField, moveActionOf, putNear } from '../field/moves';
import PaintPanel from '../field/PaintPanel.svelte';
import SelectPanel from '../field/SelectPanel.svelte';
import { roomFogEntries } from './thing-menus';
import { zonesOnField } from '../field/zones';

type Entries = Menu['groups'][number];

/** Moves by the rules: the one that is being planned, or else a new one for whoever has the turn. */
function moveEntries(table: TableUi, tile: Tile): Entries {
  const { session } = table;
  const { active } = session;
  const click = (isWaypoint: boolean): void => {
    table.hover = tile;
    table.aim?.ontile?.(tile, isWaypoint);
  };
  if (table.aim?.marks?.reach)
    return [
      { label: 'End the move here', run: () => click(false) },
      { label: 'Add a waypoint here', run: () => click(true) },
    ];
  const action = active?.at && !covers([tile], active) && moveActionOf(table, active)?.action;
  if (!active || !action) return [];
  const tiles = [keptOnField(session, tile, active.size)];
  return [
    {
      label: `Move ${active.name} here`,
      keys: action.shortcut,
      run: () =>
        table.send({ type: 'act', action: action.key, actor: active.id, targets: [], tiles, options: {} }),
    },
    {
      label: `Move ${active.name} by way of here`,
      help: 'Makes this tile a waypoint. Then click where the move ends',
      run() {
        table.open(ActionPanel, { action, firstActor: active.id });
        void tick().then(() => click(true));
      },
    },
  ];
}

function placeEntries(table: TableUi, tile: Tile): Entries {
  const { session, selection } = table;
  const { heroIds } = selection;
  const subjects = selection.subjects.filter(hasToken);
  const walkers = selection.creatures.filter(({ id }) => heroIds.includes(id));
  return [
    isExploring(session.state) && {
      label: `Walk ${walkers.length > 0 ? briefNamesOf(walkers) : 'the party'} here`,
      run: () => table.send({ type: 'march', targets: heroIds, to: tile }),
    },
    subjects.length > 0 && {
      label: `Put ${briefNamesOf(subjects)} here`,
      help: 'It costs nothing, and provokes nobody',
      run: () => putNear(table, subjects, tile),
    },
    { label: 'Add combatants here', keys: KEYS.add, run: () => table.open(AddPanel, { near: tile }) },
    { label: 'Lay a trap here', keys: KEYS.traps, run: () => table.open(TrapPanel, { at: tile }) },
  ];
}

const zoneEntries = (table: TableUi, at: Tile): MenuEntry[] =>
  zonesOnField(table.session)
    .filter(({ tiles }) => covers(tiles, { at }))
    .flatMap(({ id, maker, name, hidden }) => {
      const zone = { targets: [maker], name, effect: id };
      return [
        { label: `End ${name}`, run: () => table.send({ type: 'clear', ...zone }) },
        {
          label: hidden ? `Reveal ${name} to players` : `Hide ${name} from players`,
          run: () => table.send({ type: 'hideCondition', ...zone, hidden: !hidden }),
        },
      ];
    });

function itemEntries(table: TableUi, tile: Tile): Entries {
  const { system, state } = table.session;
  const { focused } = table.selection;
  const items = state.looseItems.filter(({ at }) => at && sameTile(at, tile));
  const retrieve = system.combat.actions.find(({ key }) => key === 'retrieve');
  return [
    items.length > 0 &&
      retrieve &&
      focused && {
        label: `${retrieve.label}: ${focused.name}`,
        help: retrieve.help,
        keys: retrieve.shortcut,
        run: () => table.send(actCommand(retrieve, focused)),
      },
    ...items.map(
      ({ name, owner }) =>
        findCreature(state, owner) && {
          label: `Select the owner of ${name}`,
          run: () => table.selection.select([owner]),
        },
    ),
  ];
}

/** The menu of a tile, with the zones and the loose items that lie on it. */
export function tileMenu(table: TableUi, tile: Tile): Menu {
  const { state } = table.session;
  const { visit } = state.exploration;
  const room = visit && roomAt(visit.level, tile);
  const isRock = groundAt(fieldOf(state), tile) === 'rock';
  return {
    title: `Tile ${tileText(tile)}`,
    groups: [
      isRock ? [] : [...moveEntries(table, tile), ...placeEntries(table, tile)],
      itemEntries(table, tile),
      zoneEntries(table, tile),
      [
        ...(room ? roomFogEntries(table, room.id) : []),
        visit && { label: 'Lift or lay fog', keys: EXPLORE_KEYS.fog, run: () => table.open(FogPanel) },
      ],
      [
        { label: 'Select several', run: () => table.open(SelectPanel) },
        {
          label: 'Measure from here',
          keys: KEYS.measure,
          run: () => table.open(MeasurePanel, { from: tile }),
        },
        { label: 'Paint', keys: KEYS.paint, run: () => table.open(PaintPanel) },
      ],
    ],
  };
}
