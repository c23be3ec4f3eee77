/**
 * Counts how much of a reading is right and how much is played. What should have been found is told by plain patterns
 * that share nothing with the grammar, so that a sentence which the grammar cannot read still counts against it.
 */

import { roughMean } from '../../../dice/mean';
import type { Activity } from '../../../model/activity';
import { playedOf, playedOfAll, type Played } from '../../../rules/activity-text/played';
import { partsOf } from '../../../rules/repertoire';
import type { Reading, ReadingFigures, Share } from '../../../rules/system/reader';
import { valuesOf } from '../words/own-parts';
import { SECTIONS } from './printed';
import { isCombatSpell } from './spells/combat-spell';

const TO_HIT = /([+-] ?\d{1,2}) to hit(?! with spell)|attack roll: ?([+-] ?\d{1,2})/;
const DAMAGE = /(\d{1,4})(?: \((\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?)\))? [a-z]+ damage/;
const SAVE = /\bdc (\d{1,2}) [a-z]+ sav(?:ing throw|e)|saving throw: ?dc (\d{1,2})/;

const averageOf = (formula: string): number => Math.floor(roughMean(formula));

/** The bonus and the first damage are as printed, and the dice come to the printed average. */
function isAttackRight(text: string, abilities: readonly Activity[]): boolean | undefined {
  const toHit = TO_HIT.exec(text);
  const [, average, dice] = (toHit && DAMAGE.exec(text.slice(toHit.index))) ?? [];
  if (!toHit || !average) return undefined;
  const bonus = Number((toHit[1] ?? toHit[2] ?? '').replace(' ', ''));
  const formula = (dice ?? average).replaceAll(' ', '');
  const deals = (ability: Activity): boolean =>
    partsOf(ability).some(
      (part) =>
        part.kind === 'damage' &&
        part.amount.formula.replace('−', '-').replaceAll(' ', '') === formula &&
        Math.max(1, averageOf(part.amount.formula)) === Math.max(1, Number(average)),
    );
  return abilities.some((ability) => ability.test === 'attack' && ability.bonus === bonus && deals(ability));
}

function isSaveRight(text: string, abilities: readonly Activity[]): boolean | undefined {
  const [found, before, after] = SAVE.exec(text) ?? [];
  if (!found) return undefined;
  return abilities.some((ability) =>
    [ability.dc, ability.thenSave?.dc, ...partsOf(ability).map(({ saveEnds }) => saveEnds?.dc)].includes(
      Number(before ?? after),
    ),
  );
}

/** A charge is played by the attack that it names, so its save is looked for there too. */
function withCharged(own: readonly Activity[], all: readonly Activity[]): readonly Activity[] {
  const isIncluded = own.some((ability) => partsOf(ability).some((part) => valuesOf(part, 'included')));
  return isIncluded
    ? [...own, ...all.filter(({ thenSave }) => thenSave?.only?.includes('you charged'))]
    : own;
}

const shareOf = (answers: readonly (boolean | undefined)[]): Share => ({
  read: answers.filter(Boolean).length,
  of: answers.filter((answer) => answer !== undefined).length,
});

function tallyOf(marks: readonly Played[]): Record<Played, number> {
  const tally = { whole: 0, part: 0, text: 0 };
  for (const mark of marks) tally[mark]++;
  return tally;
}

export function figuresOf({ foes, spells, unreadFoes = 0 }: Reading): ReadingFigures {
  const entries = foes.flatMap(({ design, entries: own }) =>
    own
      .filter(({ name }) => name)
      .map(({ section, text, abilities }) => ({
        all: design.abilities,
        isTrait: section === SECTIONS.trait,
        text: text.toLowerCase().replace(/[−–]/g, '-'),
        abilities: design.abilities.filter(({ name }) => abilities.includes(name)),
      })),
  );
  const marksOf = (areTraits: boolean): Played[] =>
    entries.filter(({ isTrait }) => isTrait === areTraits).map(({ abilities }) => playedOfAll(abilities));
  const combat = spells.filter(({ activity: { text = '' } }) => isCombatSpell({ text }));
  return {
    monsters: { read: foes.filter(({ design }) => design.traits.ac).length, of: foes.length + unreadFoes },
    attacks: shareOf(entries.map(({ text, abilities }) => isAttackRight(text, abilities))),
    saves: shareOf(entries.map(({ text, abilities, all }) => isSaveRight(text, withCharged(abilities, all)))),
    actions: tallyOf(marksOf(false)),
    traits: tallyOf(marksOf(true)),
    combatSpells: tallyOf(combat.map(({ activity }) => playedOf(activity))),
  };
}
