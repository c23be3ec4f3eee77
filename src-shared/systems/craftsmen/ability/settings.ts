/** What an ability can be in this game alone: its keywords, the weapon that it needs, its stance and so on. */

import { defineFields, sharing, type Read } from '../../../forms/define';
import { choice, text, toggle } from '../../../forms/specs';
import type { Activity, Part } from '../../../model/activity';
import { partsOf } from '../../../rules/repertoire';
import { onceFor } from '../../../util/memo';
import { COSTS, isSkillWord, type Cost } from '../terms';

const KEYWORD = { keyword: true, default: false } as const;

export const SETTINGS = defineFields({
  isFeature: toggle('Class feature', {
    key: 'feature',
    default: false,
    help: 'It is not counted against the level table.',
  }),
  nonCombat: toggle('Non-combat', { default: false, help: 'Any roll is against a difficulty.' }),
  needs: choice(
    'Needs',
    { melee: 'Melee weapon', ranged: 'Ranged weapon', object: 'Thrown object' },
    { default: null, blank: 'nothing', group: 'Aim' },
  ),
  ...sharing(
    { group: 'When' },
    {
      inStance: text('Only in stance', 80, { default: null, blank: 'any' }),
      later: choice('Once spent', COSTS, {
        default: null,
        blank: 'unusable',
        help: 'The action that it costs once its uses are gone.',
      }),
    },
  ),
  ...sharing(
    { group: 'Keywords' },
    {
      stance: toggle('Stance', {
        ...KEYWORD,
        help: 'Its modifiers last until another stance, or the end of the fight.',
      }),
      opportunity: toggle('Opportunity', { ...KEYWORD, help: 'It can serve as an attack of opportunity.' }),
      straights: toggle('Critical straights', {
        ...KEYWORD,
        help: 'Three rising faces in a row, such as 2, 3, 4, are a critical hit.',
      }),
      once: toggle('Once a target', {
        ...KEYWORD,
        help: 'No creature can be its target twice in one fight.',
      }),
      withAdvantage: toggle('Needs advantage', {
        ...KEYWORD,
        help: 'Its trigger counts only against a foe over whom you have advantage.',
      }),
    },
  ),
});

export const settingsOf = onceFor((ability: Activity): Read<typeof SETTINGS> =>
  SETTINGS.from(ability.own ?? {}),
);

export const isNonCombat = (ability: Activity): boolean =>
  settingsOf(ability).nonCombat || isSkillWord(ability.stat);

/** Insight finds traps. A creature's own ability of that name counts too. */
export const isInsight = ({ name }: Activity): boolean => name === 'Insight';

export const usualCostOf = ({ cost, trigger, anyTime }: Activity): Cost =>
  (cost as Cost | undefined) ?? ((trigger ?? anyTime) ? 'free' : 'standard');

export const hasManoeuvre = (parts: readonly Part[] | undefined, name: string): boolean =>
  !!parts?.some((part) => part.kind === 'own' && part.name === name);

/** What is written in the blanks of each of the game's own parts of one name. */
export const valuesIn = (parts: readonly Part[] | undefined, name: string): string[][] =>
  (parts ?? []).flatMap((part) => (part.kind === 'own' && part.name === name ? [part.values ?? []] : []));

export const usesWeapon = onceFor(
  (ability: Activity): boolean =>
    ((ability.test === 'attack' || ability.test === 'check') &&
      ability.stat === undefined &&
      ability.bonus === undefined) ||
    settingsOf(ability).needs !== null ||
    partsOf(ability).some((part) => part.kind === 'damage' && part.amount.weapons !== undefined),
);
