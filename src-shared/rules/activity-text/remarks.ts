/** The remarks in brackets that can end a phrase, such as “(escape 14)”. */

import { compact } from 'es-toolkit';
import type { Part, PartOf } from '../../model/activity';
import { EARLY_END_TEXTS, EARLY_ENDS } from '../../model/duration';

export type Remarks = Pick<PartOf<'condition'>, 'endsOn' | 'escapeDc' | 'implies' | 'ongoingType'> & {
  onDamage?: true;
};

const ON_DAMAGE = 'damage repeats the save';

export const REMARK = new RegExp(
  ` \\((${Object.values(EARLY_END_TEXTS).join('|')}|${ON_DAMAGE}|escape (?:dc )?\\d{1,3}|(?:also|as) [^()]+)\\)$`,
);

/** Reads what `REMARK` has found between the brackets. */
export function readRemark(text: string): Remarks {
  if (text === ON_DAMAGE) return { onDamage: true };
  if (text.startsWith('escape ')) return { escapeDc: Number(text.split(' ').at(-1)) };
  if (text.startsWith('also ')) return { implies: text.slice('also '.length).split(' and ') };
  if (text.startsWith('as ')) return { ongoingType: text.slice('as '.length) };
  return { endsOn: EARLY_ENDS.find((end) => EARLY_END_TEXTS[end] === text) };
}

export function remarksOn(part: Part): string[] {
  const { saveEnds, endsOn, escapeDc } = part;
  const { implies, ongoingType }: Remarks = part.kind === 'condition' ? part : {};
  return compact([
    saveEnds?.onDamage && ON_DAMAGE,
    endsOn && EARLY_END_TEXTS[endsOn],
    escapeDc !== undefined && `escape ${escapeDc}`,
    implies?.length && `also ${implies.join(' and ')}`,
    ongoingType && `as ${ongoingType}`,
  ]).map((remark) => `(${remark})`);
}
