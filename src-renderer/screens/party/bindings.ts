import type { Creature } from '#shared/model/creature';
import { REVIEW_KEYS, stepBindings } from '../../state/review/keys';
import type { Desk, Panel } from '../../state/table-ui.svelte';
import { bind, type Binding } from '../../ui/keys';
import { clockBindings } from '../table/clock/bindings';
import { KEYS } from '../table/controls/keys';

export const BUILD_KEYS = { character: 'N', level: 'L' } as const;
export type Build = keyof typeof BUILD_KEYS;

/** Opens one of the Table's panels for a hero. */
export function openFor(desk: Desk, hero: Creature | undefined, panel: Panel): void {
  desk.select(hero ? [hero.id] : []);
  desk.open(panel);
}

export const partyBindings = (
  desk: Desk,
  hero: Creature | undefined,
  step: (by: 1 | -1) => void,
  build: (what: Build) => void,
): Binding[] => [
  ...(desk.session.system.sheet.builder
    ? [
        bind(BUILD_KEYS.character, 'New character', () => build('character')),
        bind(BUILD_KEYS.level, 'Level up', () => hero && build('level')),
      ]
    : []),
  bind([KEYS.add, '='], 'Add a hero', () => desk.open({ kind: 'add', side: 'party' })),
  bind('ArrowDown', 'The next hero', () => step(1)),
  bind('ArrowUp', 'The hero before', () => step(-1)),
  bind('Escape', 'Cancel', () => desk.escape()),
  bind(
    KEYS.typeNext,
    'Type the next roll in',
    () => (desk.session.typeNextRoll = !desk.session.typeNextRoll),
  ),
  bind(KEYS.roll, 'Roll dice, or make a check', () => openFor(desk, hero, { kind: 'roll' })),
  ...stepBindings(desk),
  bind(REVIEW_KEYS.replay, 'Replay the fight', () => (desk.focus.goTo('table'), desk.review.replay.start())),
  ...clockBindings(desk).map((binding): Binding => ({
    ...binding,
    run: (event) => (desk.select(hero ? [hero.id] : []), binding.run(event)),
  })),
  ...(hero
    ? [
        bind(KEYS.edit, 'Edit the sheet', () => openFor(desk, hero, { kind: 'edit', creature: hero.id })),
        bind(KEYS.damage, 'Damage', () => openFor(desk, hero, { kind: 'amount', type: 'damage' })),
        bind(KEYS.heal, 'Heal', () => openFor(desk, hero, { kind: 'amount', type: 'heal' })),
        bind(KEYS.condition, 'Give or end a condition', () => openFor(desk, hero, { kind: 'condition' })),
        bind(KEYS.abilities, 'All abilities and actions', () => openFor(desk, hero, { kind: 'abilities' })),
      ]
    : []),
];
