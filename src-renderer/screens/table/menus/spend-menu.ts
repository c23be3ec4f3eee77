import { upperFirst } from 'es-toolkit';
import type { Creature } from '#shared/model/creature';
import { repertoireOf } from '#shared/rules/repertoire';
import { countersOf, usesLeft, type StandingCounter } from '#shared/rules/resources';
import { isBurden } from '#shared/rules/tracks';
import type { TableUi } from '../../../state/table-ui.svelte';
import { menus } from '../../../ui/menu.svelte';
import { withSubjects } from '../commands/fight';

const MOST_NUMBER_KEYS = 9;

export const changeCount = (table: TableUi, { id }: Creature, name: string, amount: '+1' | '-1'): void =>
  table.send({ type: 'count', targets: [id], name, amount, options: {} });

/** Lists the counters and the limited abilities of the creature in focus, each with a digit that spends one. */
export const openSpendMenu = (table: TableUi): void =>
  withSubjects(table, (_ids, creatures) => {
    const creature = creatures.at(-1);
    if (!creature) return;
    const { limited } = repertoireOf(table.session.system, creature.sheet);
    const all: StandingCounter[] = [
      ...countersOf(creature).filter(({ max }) => max !== 0),
      ...limited.map(({ activity }) => ({ name: activity.name, left: usesLeft(creature, activity) })),
    ];
    if (all.length === 0) return table.notices.say(`${creature.name} has no counters to spend.`);
    const entries = all.map(({ name, left, ...counter }, place) => ({
      label: `${upperFirst(name)}, ${left} ${isBurden(counter) ? 'so far' : 'left'}`,
      keys: place < MOST_NUMBER_KEYS ? String(place + 1) : undefined,
      run: () => changeCount(table, creature, name, isBurden(counter) ? '+1' : '-1'),
    }));
    const middle = new DOMRect(innerWidth / 2, innerHeight / 3);
    menus.openBy(
      { getBoundingClientRect: () => middle },
      { title: `${creature.name} spends one`, groups: [entries] },
    );
  });
