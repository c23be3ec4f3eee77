// The Table's menus. Each entry does what its key does, to the same selection.

import { upperFirst } from 'es-toolkit';
import { HP_TOPIC } from '#shared/history/why';
import { hasHp, type Creature } from '#shared/model/creature';
import { healthWords } from '#shared/rules/health-words';
import { concentrationOf } from '#shared/rules/sustained';
import { REVIEW_KEYS } from '../../../state/review/keys';
import type { TableUi } from '../../../state/table-ui.svelte';
import { menus, type Menu, type MenuEntry } from '../../../ui/menu.svelte';
import { KEYS } from '../controls/keys';
import {
  editSubject,
  giveTurn,
  removeSubjects,
  shiftInOrder,
  toggleHidden,
  toggleSurprise,
} from '../commands/fight';
import { allAttackEntry, sharingEntry } from '../commands/rows';
import { actCommand, basicAttackOf, improvise } from '../panels/actions';
import { briefNamesOf } from '../panels/aiming.svelte';
import AmountPanel from '../panels/AmountPanel.svelte';
import CastPanel from '../panels/CastPanel.svelte';
import ConditionPanel from '../panels/ConditionPanel.svelte';
import CounterPanel from '../panels/CounterPanel.svelte';
import SavePanel from '../panels/SavePanel.svelte';

export const damageEntry = (table: TableUi): MenuEntry => ({
  label: 'Damage',
  keys: KEYS.damage,
  run: () => table.open(AmountPanel, { type: 'damage' }),
});

export const healEntry = (table: TableUi): MenuEntry => ({
  label: 'Heal',
  keys: KEYS.heal,
  run: () => table.open(AmountPanel, { type: 'heal' }),
});

export const hitPointEntries = (table: TableUi): MenuEntry[] => [
  damageEntry(table),
  healEntry(table),
  {
    label: `Temporary ${healthWords(table.session.system).label}`,
    keys: KEYS.temp,
    run: () => table.open(AmountPanel, { type: 'temp' }),
  },
];

/** The basic attack of whoever has the turn, played at once. */
export function attackEntry(table: TableUi, targets: string[]): MenuEntry | undefined {
  const { active, system } = table.session;
  const attack = basicAttackOf(system);
  return (
    attack &&
    active && {
      label: `Attack with ${active.name}`,
      keys: attack.shortcut,
      run: () => table.send(actCommand(attack, active, targets)),
    }
  );
}

export const conditionEntry = (table: TableUi): MenuEntry => ({
  label: 'Condition',
  keys: KEYS.condition,
  run: () => table.open(ConditionPanel),
});

/** The menu for the selected creatures, of which `creature` is the one that was clicked. */
export function creatureMenu(table: TableUi, creature: Creature): Menu {
  const { session, selection } = table;
  const { system, state, active, stage } = session;
  const { id } = creature;
  const { ids, creatures } = selection;
  const title = briefNamesOf(creatures);
  const why = {
    label: 'Why has it these numbers?',
    keys: REVIEW_KEYS.why,
    run: () => table.askWhy(id, HP_TOPIC),
  };
  if (session.isPast) return { title, groups: [[why]] };

  const { surprise } = system.round;
  const isAlone = ids.length === 1;
  const { spells } = system.content;
  return {
    title,
    groups: [
      [
        active && !ids.includes(active.id) && hasHp(creature) && attackEntry(table, ids),
        allAttackEntry(table, creature),
        {
          label: active && !ids.includes(active.id) ? `Improvise with ${active.name}` : 'Improvise',
          keys: KEYS.improvise,
          run: () => improvise(table, active ?? creature),
        },
        ...(creatures.some(hasHp) ? hitPointEntries(table) : []),
        conditionEntry(table),
        { label: 'Roll a save', run: () => table.open(SavePanel, { targets: ids }) },
        isAlone &&
          spells && { label: 'Cast or learn a spell', run: () => table.open(CastPanel, { firstActor: id }) },
        isAlone &&
          spells &&
          concentrationOf(creature) && {
            label: spells.stopConcentrating.label,
            run: () => table.send(actCommand(spells.stopConcentrating, creature)),
          },
      ],
      [
        stage === 'setup' &&
          surprise && {
            label: upperFirst(surprise.marked),
            keys: KEYS.surprise,
            checked: ids.every((each) => state.fight.surprised.includes(each)),
            run: () => toggleSurprise(table, ids),
          },
        isAlone &&
          active &&
          active.id !== id && { label: 'Give it the turn', keys: KEYS.giveTurn, run: () => giveTurn(table) },
        sharingEntry(table, creature),
        isAlone && { label: 'Earlier in the order', keys: KEYS.up, run: () => shiftInOrder(table, -1) },
        isAlone && { label: 'Later in the order', keys: KEYS.down, run: () => shiftInOrder(table, 1) },
      ],
      [
        {
          label: creatures.every((each) => each.hidden) ? 'Reveal to players' : 'Hide from players',
          keys: KEYS.hide,
          run: () => toggleHidden(table),
        },
        isAlone && { label: 'Edit', keys: KEYS.edit, run: () => editSubject(table) },
        isAlone && { label: 'Counters', run: () => table.openFor(id, CounterPanel) },
        isAlone && why,
        { label: 'Remove', keys: KEYS.remove, run: () => removeSubjects(table) },
      ],
    ],
  };
}

/** Selects a creature for its menu. A creature that is one of several selected keeps the others with it. */
export function selectForMenu({ selection }: TableUi, { id }: Creature): void {
  selection.select(selection.ids.includes(id) ? selection.ids : [id]);
}

/** What a click with Shift would have done to the selection, as it was before the right click. */
function selectionEntry({ selection }: TableUi, { id, name }: Creature): MenuEntry | false {
  const before = selection.targets.map((each) => each.id);
  const others = before.filter((each) => each !== id);
  return (
    others.length > 0 &&
    (before.includes(id)
      ? { label: `Take ${name} out of the selection`, run: () => selection.select(others) }
      : { label: 'Add to the selection', run: () => selection.select([...others, id]) })
  );
}

/** A right click on a creature's token or row. `more` are entries for the end of the menu. */
export function openCreatureMenu(
  event: MouseEvent,
  table: TableUi,
  creature: Creature,
  more: MenuEntry[] = [],
): void {
  const selecting = selectionEntry(table, creature);
  selectForMenu(table, creature);
  const menu = creatureMenu(table, creature);
  menus.openAt(event, { ...menu, groups: [...menu.groups, [selecting, ...more]] });
}
