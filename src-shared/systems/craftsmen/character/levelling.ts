import { upperFirst } from 'es-toolkit';
import type { FormField } from '../../../forms/fields';
import type { Course, Page, Pick, ReadPlan } from '../../../rules/system/builder';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import type { Sheet } from '../sheet';
import { COMBAT_STATS, type CombatStat } from './ancestry';
import {
  againstTheAwards,
  againstTheTable,
  COMBAT,
  HIGHEST_LEVEL,
  LAST_TABLED_LEVEL,
  levelOf,
  NON_COMBAT,
} from './levels';
import { picked } from './making';

const stat = (key: string, label: string): FormField => ({
  key,
  label,
  kind: 'choice',
  blank: 'none',
  choices: COMBAT_STATS.map((value) => ({ value, label: upperFirst(value), aliases: [value.slice(0, 3)] })),
});

const MOVE = [stat('from', 'Take a point from'), stat('to', 'Give it to')];
const REPLACE: FormField = { key: 'replace', label: 'Give up', kind: 'text', longest: 40, blank: 'nothing' };

const moveIn = ({ choices }: ReadPlan): { from?: CombatStat; to?: CombatStat } => choices;

function abilitiesAfter({ abilities }: Sheet, plan: ReadPlan): Sheet['abilities'] {
  const replaced = normalized(String(plan.choices.replace ?? ''));
  return [
    ...abilities.filter(({ name = '' }) => normalized(name) !== replaced),
    ...picked(plan, COMBAT, NON_COMBAT),
  ];
}

function follow(sheet: Sheet, plan: ReadPlan): Sheet {
  const { from, to } = moveIn(plan);
  const { replace } = plan.choices;
  if (levelOf(sheet) >= HIGHEST_LEVEL) refuse(`The highest level is ${HIGHEST_LEVEL}.`);
  if (!from !== !to) refuse('Say both where the point comes from and where it goes.');
  if (replace && !sheet.abilities.some(({ name = '' }) => normalized(name) === normalized(String(replace))))
    refuse(`There is no ability called “${String(replace)}” to give up.`);
  return {
    ...sheet,
    ...(from && to && from !== to && { [from]: sheet[from] - 1, [to]: sheet[to] + 1 }),
    level: levelOf(sheet) + 1,
    abilities: abilitiesAfter(sheet, plan),
  };
}

function replacementWarnings(level: number, { choices, picks }: ReadPlan): string[] {
  const gained = picks[COMBAT.key]?.length ?? 0;
  if (level <= LAST_TABLED_LEVEL)
    return choices.replace ? [`The rulebook replaces abilities only after level ${LAST_TABLED_LEVEL}.`] : [];
  return gained > 1 || gained !== Number(Boolean(choices.replace))
    ? [`After level ${LAST_TABLED_LEVEL}, one new ability a level may take the place of an old one.`]
    : [];
}

function pages(sheet: Sheet, plan: ReadPlan): Page[] {
  const level = levelOf(sheet) + 1;
  const { from } = moveIn(plan);
  const abilities = abilitiesAfter(sheet, plan);
  const table = againstTheTable(level, abilities);
  const isTabled = level <= LAST_TABLED_LEVEL;
  const unknown = (pick: Pick): Pick => ({
    ...pick,
    suits: (raw) => pick.suits?.(raw) !== false && !abilities.some(({ name }) => name === raw.name),
  });
  return [
    {
      title: 'Move a point',
      help: 'One combat stat point can be moved at each level. Leave both empty to keep the stats as they are.',
      fields: MOVE,
      picks: [],
      counts: [],
      warnings: from && sheet[from] <= 0 ? [`${upperFirst(from)} has no point to give.`] : [],
    },
    {
      title: COMBAT.label,
      help: isTabled
        ? `Add what level ${level} brings. The counts include what the character already has.`
        : `After level ${LAST_TABLED_LEVEL} there are no more, but one new ability can replace an old one.`,
      fields: [
        {
          ...REPLACE,
          kind: 'choice',
          choices: sheet.abilities.map(({ name = '' }) => ({ value: name, label: name })),
        },
      ],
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

export const LEVELLING: Course<Sheet> = {
  example: 'from=str to=con abilities=Riposte',
  fields: [...MOVE, REPLACE],
  picks: [COMBAT, NON_COMBAT],
  pages,
  follow,
};
