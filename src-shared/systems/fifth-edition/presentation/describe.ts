/** A creature's figures, in the order of a stat block. */

import { compact, upperFirst } from 'es-toolkit';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { repertoireOf } from '../../../rules/repertoire';
import type { GlanceFigure, SheetSection } from '../../../rules/system/presentation';
import { signed, withCommas } from '../../../util/text';
import { WIELDING } from '../gear/wielding';
import { acOf, passiveOf } from '../rolls/d20';
import {
  challengeOf,
  proficiencyOf,
  saveBonus,
  scoreBonus,
  sizeOf,
  skillBonus,
  spellAttackOf,
  spellDcOf,
} from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { ABILITY_NAMES, SCORES, type Skill } from '../words/scores';
import { settingsOf } from '../words/settings';

type Figure = SheetSection['figures'][number];

const OTHER_SPEEDS = ['fly', 'swim', 'climb', 'burrow'] as const;

const filled = (texts: Record<string, string | false | undefined>): Figure[] =>
  Object.entries(texts).flatMap(([label, value]) => (value ? { label, value } : []));

const takesCastersFigures = (activity: Activity): boolean =>
  settingsOf(activity).spell !== undefined &&
  !!activity.test &&
  (activity.dc ?? activity.bonus) === undefined;

/** One who has only learnt some spells counts too, so that the DM sees what they are cast with. */
const isCaster = ({ casting, spellDc, abilities = [] }: Sheet): boolean =>
  (casting ?? spellDc) !== undefined || abilities.some(takesCastersFigures);

const passivePerception = (sheet: Sheet): number => sheet.passive ?? 10 + skillBonus(sheet, 'perception');

function vitals(creature: Creature<Sheet>): SheetSection {
  const { sheet } = creature;
  const challenge = challengeOf(sheet);
  const ac = acOf(creature);
  const kind = `${upperFirst(sizeOf(creature))} ${sheet.type ?? 'humanoid'}`;
  const calling = compact([sheet.level && `level ${sheet.level}`, sheet.class]).join(' ');
  return {
    title: compact([kind, sheet.alignment, calling]).join(', '),
    vital: true,
    figures: [
      {
        label: 'AC',
        value: String(ac),
        ...(ac !== sheet.ac && {
          why: `${sheet.ac} on its sheet, and ${signed(ac - sheet.ac)} from the rest.`,
        }),
      },
      ...filled({
        Speed: `${sheet.speed} ft.`,
        ...Object.fromEntries(
          OTHER_SPEEDS.map((key) => [upperFirst(key), sheet[key] ? `${sheet[key]} ft.` : '']),
        ),
        Challenge: challenge && `${challenge.text} (${withCommas(sheet.worth ?? challenge.xp)} XP)`,
      }),
    ],
  };
}

const d20Plus = (bonus: number): string => `1d20${bonus < 0 ? '' : '+'}${bonus}`;

const scores = (sheet: Sheet): SheetSection => ({
  title: 'Scores',
  scores: true,
  grid: { columns: SCORES.map(upperFirst), rows: ['Score', 'Check', 'Save'] },
  figures: [
    ...SCORES.map((score) => ({ label: ABILITY_NAMES[score], value: String(sheet[score]) })),
    ...SCORES.map((score) => ({
      label: `${ABILITY_NAMES[score]} check`,
      value: signed(scoreBonus(sheet, score)),
      roll: { dice: d20Plus(scoreBonus(sheet, score)), check: { ability: score } },
    })),
    ...SCORES.map((score) => ({
      label: `${ABILITY_NAMES[score]} save`,
      value: signed(saveBonus(sheet, score)),
      roll: { dice: d20Plus(saveBonus(sheet, score)), save: score },
    })),
  ],
});

function details(sheet: Sheet): SheetSection {
  const skills = Object.keys(sheet.skills ?? {}) as Skill[];
  return {
    title: 'Defences, skills and senses',
    prose: true,
    figures: filled({
      Immune: sheet.immune,
      Initiative: sheet.initiative !== undefined && signed(sheet.initiative),
      Skills: skills.map((skill) => `${upperFirst(skill)} ${signed(skillBonus(sheet, skill))}`).join(', '),
      Senses: compact([sheet.senses, `passive Perception ${passivePerception(sheet)}`]).join(', '),
      Languages: sheet.languages,
      Experience: sheet.experience !== undefined && withCommas(sheet.experience),
      Spells: isCaster(sheet) && `save DC ${spellDcOf(sheet)}, ${signed(spellAttackOf(sheet))} to hit`,
    }),
  };
}

const ARMED = { combat: { activities: WIELDING } };

function usualAttack(sheet: Sheet): SheetSection {
  if (!sheet.damage && repertoireOf(ARMED, sheet).abilities.some(({ test }) => test === 'attack'))
    return {
      title: 'Attack',
      attack: true,
      figures: filled({ Uses: 'the best attack in range', Attacks: sheet.attacks?.toString() }),
    };
  return {
    title: 'Attack',
    attack: true,
    figures: filled({
      'To hit': signed(sheet.attack ?? proficiencyOf(sheet) + scoreBonus(sheet, 'str')),
      Damage: sheet.damage
        ? compact([sheet.damage, sheet.damageType]).join(' ')
        : `${Math.max(0, 1 + scoreBonus(sheet, 'str'))} bludgeoning`,
      ...(sheet.range ? { Range: `${sheet.range} ft.` } : { Reach: '5 ft.' }),
      Attacks: sheet.attacks?.toString(),
    }),
  };
}

export function describe(creature: Creature<Sheet>): SheetSection[] {
  const { sheet } = creature;
  return [vitals(creature), scores(sheet), details(sheet), usualAttack(sheet)];
}

export const glance = (creature: Creature<Sheet>, state: PlayState<Sheet>): GlanceFigure[] => [
  { head: 'AC', help: 'Armour class', value: String(acOf(creature)) },
  {
    head: 'Perc',
    help: 'Passive Perception, to notice what is hidden',
    value: String(passiveOf(state, creature, 'perception')),
  },
  {
    head: 'Ins',
    help: 'Passive Insight, to notice a lie',
    value: String(passiveOf(state, creature, 'insight')),
  },
  {
    head: 'DC',
    help: 'Spell save DC',
    value: isCaster(creature.sheet) ? String(spellDcOf(creature.sheet)) : '–',
  },
];
