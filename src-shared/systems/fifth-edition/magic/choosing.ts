/** Leaves of a spell only the parts that its caster has chosen. */

import { omit } from 'es-toolkit';
import { LINES, type Activity, type Part } from '../../../model/activity';
import { provisosIn } from '../../../rules/activity/plans';
import { memoize } from '../../../util/memo';

function ifChosen(part: Part, word: string): Part[] {
  const provisos = part.only ? provisosIn(part.only) : [];
  const choice = provisos.find((each) => each.startsWith('if chosen '));
  if (!choice) return [part];
  const only = provisos.filter((each) => each !== choice).join(' and ');
  return choice === `if chosen ${word}` ? [{ ...(omit(part, ['only']) as Part), ...(only && { only }) }] : [];
}

export const asChosen = memoize((spell: Activity, word: string): Activity => {
  const chosen = { ...spell };
  for (const line of LINES)
    if (spell[line]) chosen[line] = spell[line].flatMap((part) => ifChosen(part, word));
  return chosen;
}, String);
