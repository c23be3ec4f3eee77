/** Leveling up: moving a stat point, and gaining or replacing abilities. */

import { upperFirst } from 'es-toolkit';
import { defineFields } from '../../../forms/define';
import { capitalised, choice, text } from '../../../forms/specs';
import type { BuildPath, DesignPick, Page, ReadPlan } from '../../../rules/system/builder';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import type { Sheet } from '../sheet';
import { COMBAT_STATS, HIGHEST_LEVEL } from '../terms';
import { againstTheAwards, againstTheTable, COMBAT, LAST_TABLED_LEVEL, levelOf, NON_COMBAT } from './levels';
import { pickedAbilities } from './making';

const STAT_CHOICES = capitalised(COMBAT_STATS, (stat) => [stat.slice(0, 3)]);

const MOVE = {
  from: choice('Take a point from', STAT_CHOICES, { blank: 'none' }),
  to: choice('Give it to', STAT_CHOICES, { blank: 'none' }),
};
const REPLACE = text('Give up', 40, { key: 'replace', default: '', blank: 'nothing' });
const FIELDS = defineFields({ ...MOVE, replace: REPLACE });

function abilitiesAfter({ abilities }: Sheet, plan: ReadPlan): Sheet['abilities'] {
  const replaced = normalized(FIELDS.from(plan.choices).replace);
  return [
    ...abilities.filter(({ name }) => normalized(name) !== replaced),
    ...pickedAbilities(plan, COMBAT, NON_COMBAT),
  ];
}

function follow(sheet: Sheet, plan: ReadPlan): Sheet {
  const { from, to, replace } = FIELDS.from(plan.choices);
  if (levelOf(sheet) >= HIGHEST_LEVEL) refuse(`The highest level is ${HIGHEST_LEVEL}.`);
  if (!from !== !to) refuse('Say both where the point comes from and where it goes.');
  if (replace && !sheet.abilities.some(({ name }) => normalized(name) === normalized(replace)))
    refuse(`There is no ability called “${replace}” to give up.`);
  return {
    ...sheet,
    ...(from && to && from !== to && { [from]: sheet[from] - 1, [to]: sheet[to] + 1 }),
    level: levelOf(sheet) + 1,
    abilities: abilitiesAfter(sheet, plan),
  };
}

function replacementWarnings(level: number, { choices, picks }: ReadPlan): string[] {
  const { replace } = FIELDS.from(choices);
  const gained = picks[COMBAT.key]?.length ?? 0;
  if (level <= LAST_TABLED_LEVEL)
    return replace ? [`The rulebook replaces abilities only after level ${LAST_TABLED_LEVEL}.`] : [];
  return gained > 1 || gained !== Number(Boolean(replace))
    ? [`After level ${LAST_TABLED_LEVEL}, one new ability a level may take the place of an old one.`]
    : [];
}

function pages(sheet: Sheet, plan: ReadPlan): Page[] {
  const level = levelOf(sheet) + 1;
  const { from } = FIELDS.from(plan.choices);
  const abilities = abilitiesAfter(sheet, plan);
  const known = sheet.abilities.map(({ name }) => ({ value: name, label: name }));
  const table = againstTheTable(level, abilities);
  const isTabled = level <= LAST_TABLED_LEVEL;
  const unknown = (pick: DesignPick): DesignPick => ({
    ...pick,
    suits: (design) =>
      pick.suits?.(design) !== false && !abilities.some(({ name }) => name === design.raw.name),
  });
  return [
    {
      title: 'Move a point',
      help: 'One combat stat point can be moved at each level. Leave both empty to keep the stats as they are.',
      fields: defineFields(MOVE),
      picks: [],
      counts: [],
      warnings: from && sheet[from] <= 0 ? [`${upperFirst(from)} has no point to give.`] : [],
    },
    {
      title: COMBAT.label,
      help: isTabled
        ? `Add what level ${level} brings. The counts include what the character already has.`
        : `After level ${LAST_TABLED_LEVEL} there are no more, but one new ability can replace an old one.`,
      fields: [{ ...REPLACE, kind: 'choice', choices: known }],
      picks: [unknown(COMBAT)],
      counts: table.counts,
      warnings: [...(isTabled ? table.warnings : []), ...replacementWarnings(level, plan)],
    },
    {
      title: NON_COMBAT.label,
      help: 'These come from awards and not from levels: one for every 3 non-combat points since creation.',
      fields: [],
      picks: [unknown(NON_COMBAT)],
      ...againstTheAwards({ ...sheet, abilities }),
    },
  ];
}

export const LEVELLING: BuildPath<Sheet> = {
  example: 'from=str to=con abilities=Riposte',
  fields: FIELDS,
  picks: [COMBAT, NON_COMBAT],
  pages,
  follow,
};
