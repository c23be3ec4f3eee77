import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { traitsOf } from './ability/passives';
import type { Sheet } from './sheet';

/** Reads "fire 5, cold half" into how much of a given amount each type adds or takes off. */
export function readSusceptibilities(text: string): Map<string, (amount: number) => number> {
  const entries = text
    .split(/[,;]/)
    .filter((entry) => entry.trim() !== '')
    .map(normalized)
    .map((entry): [string, (amount: number) => number] => {
      const [, type, by] = /^(\p{L}+)[ :=]*?(\d{1,4}|(?<=[ :=])(?:half|all|double))$/u.exec(entry) ?? [];
      if (!type || !by)
        refuse(`“${entry}” needs a type and then a number, half, all or double, as in “fire 5”.`);
      return [
        type,
        (amount) =>
          by === 'half' ? Math.ceil(amount / 2) : by === 'all' || by === 'double' ? amount : Number(by),
      ];
    });
  return new Map(entries);
}

/** What resistance takes off damage of one type, and what vulnerability adds. */
export function susceptibilityOf(sheet: Sheet, type: string, amount: number): Bonus[] {
  if (amount <= 0) return [];
  // Two of one type do not add up: the greater counts.
  const share = (own: string, what: 'resist' | 'vulnerable'): number =>
    Math.max(
      ...[own, ...traitsOf(sheet, what)].map((text) => readSusceptibilities(text).get(type)?.(amount) ?? 0),
    );
  return [
    { label: `Resists ${type}`, value: -Math.min(amount, share(sheet.resists, 'resist')) },
    { label: `Vulnerable to ${type}`, value: share(sheet.vulnerable, 'vulnerable') },
  ];
}
