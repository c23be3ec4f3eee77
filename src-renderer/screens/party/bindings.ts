import type { Component } from 'svelte';
import type { Creature } from '#shared/model/creature';
import type { Focus } from '../../state/focus.svelte';
import { REVIEW_KEYS, stepBindings } from '../../state/review/keys';
import type { Review } from '../../state/review/review.svelte';
import type { PropsArgument, TableUi } from '../../state/table-ui.svelte';
import { bind, type Binding } from '../../ui/keys';
import { clockBindings } from '../table/clock/bindings';
import { KEYS } from '../table/controls/keys';
import AbilityList from '../table/panels/AbilityList.svelte';
import AddPanel from '../table/panels/AddPanel.svelte';
import AmountPanel from '../table/panels/AmountPanel.svelte';
import ConditionPanel from '../table/panels/ConditionPanel.svelte';
import EditPanel from '../table/panels/EditPanel.svelte';
import RollPanel from '../table/panels/RollPanel.svelte';

export const BUILD_KEYS = { character: 'N', level: 'L' } as const;
export type Build = keyof typeof BUILD_KEYS;

/** Opens one of the Table's panels with the hero selected. */
export function openFor<Props extends object>(
  table: TableUi,
  hero: Creature | undefined,
  component: Component<Props>,
  ...props: PropsArgument<NoInfer<Props>>
): void {
  table.selection.select(hero ? [hero.id] : []);
  table.open(component, ...props);
}

export function editHero(table: TableUi, { id }: Creature): void {
  table.selection.select([id]);
  table.openFor(id, EditPanel);
}

export const partyBindings = (
  { table, review, focus }: { table: TableUi; review: Review; focus: Focus },
  hero: Creature | undefined,
  step: (by: 1 | -1) => void,
  build: (what: Build) => void,
): Binding[] => [
  ...(table.session.system.sheet.builder
    ? [
        bind(BUILD_KEYS.character, 'New character', () => build('character')),
        bind(BUILD_KEYS.level, 'Level up', () => hero && build('level')),
      ]
    : []),
  bind([KEYS.add, '='], 'Add a hero', () => table.open(AddPanel, { side: 'party' })),
  bind('ArrowDown', 'The next hero', () => step(1)),
  bind('ArrowUp', 'The hero before', () => step(-1)),
  bind('Escape', 'Cancel', () => table.escape()),
  bind(
    KEYS.typeNext,
    'Type the next roll in',
    () => (table.session.typeNextRoll = !table.session.typeNextRoll),
  ),
  bind(KEYS.roll, 'Roll dice, or make a check', () => openFor(table, hero, RollPanel)),
  ...stepBindings(review),
  bind(REVIEW_KEYS.replay, 'Replay the fight', () => (focus.goTo('table'), review.replay.start())),
  ...clockBindings(table).map((binding): Binding => ({
    ...binding,
    run: (event) => (table.selection.select(hero ? [hero.id] : []), binding.run(event)),
  })),
  ...(hero
    ? [
        bind(KEYS.edit, 'Edit the sheet', () => editHero(table, hero)),
        bind(KEYS.damage, 'Damage', () => openFor(table, hero, AmountPanel, { type: 'damage' })),
        bind(KEYS.heal, 'Heal', () => openFor(table, hero, AmountPanel, { type: 'heal' })),
        bind(KEYS.condition, 'Give or end a condition', () => openFor(table, hero, ConditionPanel)),
        bind(KEYS.abilities, 'All abilities and actions', () => openFor(table, hero, AbilityList)),
      ]
    : []),
];
