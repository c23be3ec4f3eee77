/** Makes a stock hero's sheet from a class and a level. */

import { pickBy } from 'es-toolkit';
import { formOf } from '../../../forms/fields';
import type { Activity } from '../../../model/activity';
import { readActivity } from '../../../rules/activity-text/typed';
import { keyOf } from '../../../rules/repertoire';
import { readySpells } from '../content/packs';
import { weaponActivity } from '../gear/weapons';
import { scoreBonus } from '../sheet/numbers';
import { SHEET, type Sheet } from '../sheet/sheet';
import { slotCounter } from '../sheet/slots';
import type { ClassName } from '../words/kinds';
import { modifierOf } from '../words/scores';
import { settingsOf } from '../words/settings';
import { TERMS } from '../words/terms';
import { bestScoreAt, BUILDS, constitutionAt } from './classes';
import { reached } from './progress';

const LESSER_SCORES = [14, 12, 10, 8];

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

function spellsFor({ slots = [] }: Sheet, names: readonly string[]): Activity[] {
  const highest = slots.at(-1)?.name ?? slotCounter(0);
  return names
    .flatMap((name) => readySpells().find((spell) => lettersOf(spell.name) === lettersOf(name)) ?? [])
    .filter((spell) => slotCounter(settingsOf(spell).spell ?? 0) <= highest);
}

function stockSheet(name: ClassName, level: number): Sheet {
  const { hitDie, scores, traits, weapons, features, spells = [] } = BUILDS[name];
  const best = bestScoreAt(level);
  const sheet = SHEET.read(
    formOf({
      ...Object.fromEntries(scores.map((score, place) => [score, LESSER_SCORES[place - 1] ?? best])),
      con: constitutionAt(level),
      'hit-dice': `d${hitDie}`,
      ...traits(level, modifierOf(best)),
    }),
  );
  // Most heroes have found a magic weapon by the time that monsters call for one.
  const plus = reached(level, 7, 13, 18);
  const abilities = [
    ...weapons.map((weapon) => weaponActivity(weapon, { scores: sheet, plus, mastery: !!sheet.mastery })),
    ...(features?.(level) ?? []).flatMap(([from, typed]) =>
      level >= from ? readActivity(TERMS, formOf(typed)) : [],
    ),
    ...spellsFor(sheet, spells),
  ];
  return { ...sheet, abilities };
}

/** A change of class or level makes the hero afresh. She keeps her gear, her experience and any abilities that the DM gave her. */
export function stockTemplate(typed: Sheet, before: Sheet): Sheet | undefined {
  const { class: name, level = 1 } = typed;
  if (!name || (name === before.class && typed.level === before.level)) return undefined;
  const stock = stockSheet(name, level);
  const old = before.class ? stockSheet(before.class, before.level ?? 1) : SHEET.blank;
  const taken = [...(old.abilities ?? []), ...(stock.abilities ?? [])].map(keyOf);
  const own = (before.abilities ?? []).filter((each) => !taken.includes(keyOf(each)));
  const kept = pickBy(before, (_value, key) => !(key in old));
  return { ...kept, ...stock, class: name, level, abilities: [...(stock.abilities ?? []), ...own] };
}

/** The first hit die counts in full, and each later one as its average, rounded up. */
export function stockHp(sheet: Sheet): number | null {
  const { class: name, level = 1 } = sheet;
  if (!name) return null;
  const { hitDie } = BUILDS[name];
  return Math.max(level, hitDie + (level - 1) * (hitDie / 2 + 1) + level * scoreBonus(sheet, 'con'));
}

/** The classes that have no icon of their own name. */
const ICONS: Partial<Record<ClassName, string>> = {
  druid: 'elf',
  fighter: 'knight',
  paladin: 'guard',
  ranger: 'archer',
  sorcerer: 'witch',
};

export const stockIcon = ({ class: name }: Sheet): string | undefined => name && (ICONS[name] ?? name);
