/** What is wrong with the stats, figures and counters of a definition, beyond their fields one by one. */

import { parseFormula } from '../../../dice/notation';
import type { Definition } from '../../../model/definition';
import { refuse } from '../../../util/refusal';
import { aliasesOf, NAMED_SECTIONS, whyNoWord, type Named } from '../base/names';
import { choicesOf, readStat, type Stat } from '../base/stats';
import type { Checks } from './checks';
import { checkNoCircle } from './formula-check';

const everyNamed = (definition: Definition): Named['entry'][] =>
  NAMED_SECTIONS.flatMap((section): readonly Named['entry'][] => definition[section]);

function checkWord(definition: Definition, entry: Named['entry'], word: string): void {
  const reason = whyNoWord(word);
  if (reason) refuse(reason);
  const earlier = everyNamed(definition).slice(0, everyNamed(definition).indexOf(entry));
  if (earlier.some((other) => other.name === word)) refuse(`Something else is called “${word}” already.`);
}

const nameCheck =
  (section: Named['section']) =>
  (entry: Named['entry'], definition: Definition): void => {
    checkWord(definition, entry, entry.name);
    // Foes in the bestiary hold their values under the name that a stat had when they were made.
    const former = definition.names.find((each) => each.section === section && each.name === entry.name)?.key;
    const siblings: readonly Named['entry'][] = definition[section];
    const heir = siblings.find((other) => other !== entry && other.key === former);
    if (heir && former !== entry.key)
      refuse(
        `“${entry.name}” was the name of ${heir.name}, and foes or abilities may still go by it. Choose another.`,
      );
    if (heir) refuse(`${entry.name} and ${heir.name} were once the same, so only one of them can stay.`);
    if (former !== entry.key)
      refuse(`“${entry.name}” was removed, and its values are kept. Add it again, or choose another name.`);
  };

function checkChoices(stat: Stat): void {
  if (stat.kind !== 'choice') return;
  const choices = choicesOf(stat);
  if (choices.length === 0) refuse('List the choices, such as knife=1d4, sword=1d8.');
  for (const [place, { value, worth }] of choices.entries()) {
    if (value === '') refuse('Each choice needs a name.');
    if (choices.findIndex((other) => other.value === value) < place) refuse(`“${value}” is listed twice.`);
    if (worth) parseFormula(worth);
  }
}

export const SHEET_CHECKS: Checks = {
  stats: {
    name: nameCheck('stats'),
    choices: checkChoices,
    default: (stat) => void readStat(stat, stat.default),
    max({ min, max }) {
      if (min !== '' && max !== '' && max < min) refuse('The most cannot be less than the least.');
    },
    aliases(stat, definition) {
      for (const alias of aliasesOf(stat)) checkWord(definition, stat, alias);
    },
  },
  figures: { name: nameCheck('figures'), formula: (figure, definition) => checkNoCircle(definition, figure) },
  counters: { name: nameCheck('counters') },
};
