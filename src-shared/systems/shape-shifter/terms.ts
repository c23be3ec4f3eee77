import { upperFirst } from 'es-toolkit';
import { defineFields } from '../../forms/define';
import { choice } from '../../forms/specs';
import { findStatus } from '../../rules/conditions';
import { partsOf } from '../../rules/repertoire';
import type { Terms } from '../../rules/system/terms';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { SHORTHAND } from './shorthand';
import { STATUSES } from './statuses';
import { forEachTiming, windowOf, WINDOWS } from './timing';

const STATS = [
  { value: 'dexterity', label: 'Dexterity', aliases: ['dex'] },
  { value: 'strength', label: 'Strength', aliases: ['str'] },
];

const ON_ITS_TURN = 'On its turn';

export const TERMS: Terms = {
  example: 'Ogre Rage uses=1 self hit=2 bonus=3 rounds=3',
  costs: [],
  defences: [{ value: 'ac', label: 'AC' }],
  saves: STATS,
  usualDifficulty: 15,
  stats: STATS,
  figures: { attack: 'to hit', save: 'saves', damage: 'damage', others: ['AC', 'initiative', 'speed'] },
  conditions: ['prone', 'disarmed'],
  settings: defineFields({
    when: choice(
      'Window',
      { ...forEachTiming((timing) => upperFirst(WINDOWS[timing])), turn: ON_ITS_TURN },
      {
        group: 'When',
        aliases: ['window'],
        blank: 'before action, or on its turn if rolled',
        wide: true,
      },
    ),
  }),
  shorthand: SHORTHAND,
  check(activity) {
    const { passive, trigger, anyTime, own } = activity;
    if (own?.when && (passive ?? trigger ?? anyTime))
      refuse('A passive, a reaction or an ability for anyone’s turn has no window.');
    for (const part of partsOf(activity))
      if (part.kind === 'condition' && findStatus(STATUSES, normalized(part.name))?.derived)
        refuse(`${upperFirst(normalized(part.name))} follows from hit points, so no ability can give it.`);
  },
  card: {
    timing(activity) {
      const timing = windowOf(activity);
      return timing ? upperFirst(WINDOWS[timing]) : activity.trigger ? undefined : ON_ITS_TURN;
    },
  },
};
