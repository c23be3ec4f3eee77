// What can be done with foes of a kind, for the keys, the menus and the buttons.

import type { Creature } from '#shared/model/creature';
import { kinOf, orderRowOf, pluralKindOf, sharesInitiative } from '#shared/model/order-rows';
import { isOut } from '#shared/rules/rounds/turns';
import type { Session } from '../../../state/session.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';
import type { MenuEntry } from '../../../ui/menu.svelte';
import { KEYS } from '../controls/keys';
import AllAttackPanel from '../panels/AllAttackPanel.svelte';
import { withSubjects } from './fight';

/** Those who stand in the row that has the turn, where they are several. */
function attackersIn({ state, active, isPast }: Session): Creature[] {
  const row = active && !isPast ? orderRowOf(state, active.id).filter((each) => !isOut(each)) : [];
  return row.length > 1 ? row : [];
}

export function beginAllAttack(table: TableUi): void {
  const { active } = table.session;
  if (active && attackersIn(table.session).length > 0) table.open(AllAttackPanel, { member: active.id });
  else table.notices.say('All can attack at once when a row of several foes has the turn.');
}

/** Only for one of the row that has the turn. */
export const allAttackEntry = (table: TableUi, { id, name }: Creature): MenuEntry | false =>
  attackersIn(table.session).some((each) => each.id === id) && {
    label: 'All of them attack',
    help: `The ${pluralKindOf(name)} each attack in their own turn, as one step`,
    keys: KEYS.allAttack,
    run: () => beginAllAttack(table),
  };

export const toggleSharing = (table: TableUi): void =>
  withSubjects(table, (targets, creatures) =>
    table.send({
      type: 'together',
      targets,
      shared: !creatures.every((each) => sharesInitiative(table.session.state, each)),
    }),
  );

export function sharingEntry(table: TableUi, creature: Creature): MenuEntry | false {
  const { state, stage } = table.session;
  const checked = sharesInitiative(state, creature);
  return (
    stage !== 'ended' &&
    (checked || kinOf(state, creature).length > 1) && {
      label: `${pluralKindOf(creature.name)} share an initiative`,
      keys: KEYS.together,
      checked,
      run: () => toggleSharing(table),
    }
  );
}
