/** The words in which this game's abilities are typed and printed. */
import { defineFields } from '../../forms/define';
import { choice, int, toggle } from '../../forms/specs';
import type { Activity } from '../../model/activity';
import type { Terms } from '../../rules/system/terms';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';

export const ATTRIBUTES = { dex: 'Dexterity', str: 'Strength', int: 'Intelligence' };
export type Attribute = keyof typeof ATTRIBUTES;
const STATS = Object.entries(ATTRIBUTES).map(([value, label]) => ({ value, label, aliases: [label] }));

const ATTACKS = { primary: 'A primary attack', secondary: 'A secondary attack' };
export const TAKES = choice('In place of', ATTACKS, { blank: 'all attacks' });

const SETTINGS = defineFields({
  rounds: int('Casting time', 1, 99, { blank: 'at once', help: 'It ends in segment 0 of the last round.' }),
  takes: { ...TAKES, help: 'For an item.' },
  touch: toggle('By touch', { help: 'On a friend who is in melee, it needs a hit.' }),
});

export const settingsOf = ({ own = {} }: Activity): typeof SETTINGS.blank => SETTINGS.from(own);

/** Reactions and abilities that are used out of turn take no combat option. */
export const costOf = ({ cost = 'attack', anyTime, trigger }: Activity): string =>
  anyTime || trigger ? 'free' : cost;

export const TERMS: Terms = {
  example: 'Ogre Sweep recharge=5 area="cone 2" hit="1[W] damage, prone"',
  costs: [
    { value: 'attack', label: 'Attack', aliases: ['combat'] },
    { value: 'spell', label: 'Spell', aliases: ['cast'] },
    { value: 'item', label: 'Item' },
    { value: 'free', label: 'Free' },
  ],
  defences: [{ value: 'ac', label: 'AC' }],
  saves: STATS,
  stats: STATS,
  usualDifficulty: 15,
  figures: { attack: 'to hit', save: 'saves', damage: 'damage', others: ['AC', 'initiative', 'speed'] },
  conditions: ['prone', 'immobile'],
  settings: SETTINGS.map((field) => ({ ...field, group: 'Spells and items' })),
  check(activity) {
    const { rounds, takes, touch } = settingsOf(activity);
    if (rounds && costOf(activity) !== 'spell')
      refuse('Only a spell that is cast in turn has a casting time. Give it cost=spell.');
    if (takes && costOf(activity) !== 'item')
      refuse('Only an item that is used in turn takes the place of one attack. Give it cost=item.');
    if (touch && (activity.test ?? activity.area ?? activity.range))
      refuse('A touch has no range, area, attack or save. Put what it does under Effect.');
  },
  card: {
    kind: ({ cost }) => (cost === 'spell' ? 'Spell' : cost === 'item' ? 'Item' : undefined),
    terms(activity) {
      const { rounds, takes, touch } = settingsOf(activity);
      return [
        ...(rounds ? [`${counted(rounds, 'round')} to cast`] : []),
        ...(takes ? [`In place of a ${takes} attack`] : []),
        ...(touch ? ['By touch'] : []),
      ];
    },
  },
};
