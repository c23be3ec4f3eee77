import { compact, upperFirst } from 'es-toolkit';
import { conditionTopic } from '#shared/history/why';
import type { Creature } from '#shared/model/creature';
import type { TableUi } from '../state/table-ui.svelte';
import type { Menu } from '../ui/menu.svelte';
import type { Mark } from './creature-marks';

/** Reads a condition: how long it lasts, its rule, and what can be done about it. */
export function markMenu(table: TableUi, creature: Creature, { text, rule, tone, condition }: Mark): Menu {
  const [title = '', ...details] = text.split(' · ');
  const about = compact([upperFirst(details.join(' · ')), rule]).join('\n');
  const heading = { title: `${creature.name}: ${title}`, about };
  if (!condition) return { ...heading, groups: [] };

  const { name, effect } = condition;
  const which = effect && !table.session.isPast && { targets: [creature.id], name, effect: effect.id };
  const isHidden = tone === 'veiled';
  return {
    ...heading,
    groups: [
      [
        which && { label: 'End it', run: () => table.send({ type: 'clear', ...which }) },
        which && {
          label: isHidden ? 'Reveal to players' : 'Hide from players',
          run: () => table.send({ type: 'hideCondition', ...which, hidden: !isHidden }),
        },
        { label: 'Why?', run: () => table.askWhy(creature.id, conditionTopic(name)) },
      ],
    ],
  };
}
