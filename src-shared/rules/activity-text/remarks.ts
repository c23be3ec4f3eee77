/** The remarks in brackets that can end a phrase, such as “(escape 14)”. */

import { compact } from 'es-toolkit';
import type { Part, PartOf } from '../../model/activity';
import { EARLY_END_TEXTS, EARLY_ENDS, type Worse } from '../../model/duration';
import { lastsText, splitLasts } from './durations';

export type Remarks = Pick<PartOf<'condition'>, 'endsOn' | 'escapeDc' | 'implies' | 'ongoingType'> & {
  onDamage?: true;
  worse?: Worse;
};

const ON_DAMAGE = 'damage repeats the save';

export const REMARK = new RegExp(
  ` \\((${Object.values(EARLY_END_TEXTS).join('|')}|${ON_DAMAGE}|escape (?:dc )?\\d{1,3}|(?:also|as|worsens to) [^()]+)\\)$`,
);

const WORSENS = 'worsens to ';
const SAVING = ' unless it saves';
const HURT = ' unless it is hurt';

function readWorse(text: string): Worse {
  const { rest, lasts } = splitLasts(text.replace(SAVING, '').replace(HURT, ''));
  return {
    name: rest,
    ...(lasts && { lasts }),
    ...(text.includes(SAVING) && { saveEnds: true }),
    ...(text.includes(HURT) && { damageEnds: true }),
  };
}

const worseText = ({ name, lasts, saveEnds, damageEnds }: Worse): string =>
  compact([WORSENS, name, lasts && ` ${lastsText(lasts)}`, saveEnds && SAVING, damageEnds && HURT]).join('');

/** Reads what `REMARK` has found between the brackets. */
export function readRemark(text: string): Remarks {
  if (text === ON_DAMAGE) return { onDamage: true };
  if (text.startsWith(WORSENS)) return { worse: readWorse(text.slice(WORSENS.length)) };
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
    saveEnds?.worse && worseText(saveEnds.worse),
    endsOn && EARLY_END_TEXTS[endsOn],
    escapeDc !== undefined && `escape ${escapeDc}`,
    implies?.length && `also ${implies.join(' and ')}`,
    ongoingType && `as ${ongoingType}`,
  ]).map((remark) => `(${remark})`);
}
