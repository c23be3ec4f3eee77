/** Makes a monster's own copies of the spells that it casts. */

import { omit, range } from 'es-toolkit';
import type { Activity } from '../../../../model/activity';
import type { FindSpell } from '../../../../rules/system/reader';
import { settingsOf, withSettings } from '../../words/settings';
import type { Score } from '../../words/scores';
import { SCORE } from '../sentences/phrases';
import { plainOf } from '../sentences/plain';
import { anywhere } from '../sentences/scanner';
import { fitted } from './heading';

export interface Caster {
  ability?: Score;
  dc?: number;
  bonus?: number;
  level?: number;
}

const ABILITY = anywhere(`ability (score )?is <${SCORE}>|(using|uses) <${SCORE}> as|^<${SCORE}>(?= dc)`);
const DC = anywhere('dc #');
const BONUS = anywhere('<[+-]\\d{1,2}> (to hit|to spell attack)|spell attack( bonus)? <[+-]\\d{1,2}>');
const LEVEL = anywhere('#(st|nd|rd|th) level (spellcaster|caster)|level # spellcaster');

export function casterIn(plain: string): Caster {
  const [ability, dc, bonus, level] = [ABILITY, DC, BONUS, LEVEL].map((pattern) =>
    pattern.exec(plain)?.slice(1).find(Boolean),
  );
  return {
    ...(ability && { ability: ability as Score }),
    ...(dc && { dc: Number(dc) }),
    ...(bonus && { bonus: Number(bonus) }),
    ...(level && { level: Number(level) }),
  };
}

export interface Listed {
  name: string;
  castAt?: number;
  isOnSelf?: boolean;
  /** It takes an action, whatever the spell itself says. */
  isQuick?: boolean;
  /** What its brackets say that is not played. */
  limit?: string;
}

const CAST_AT =
  /^(?:(?:cast )?(?:as|at) (?:an? )?)?(?:level (\d)|(\d)(?:st|nd|rd|th) level)(?: version| spell)?$/;

const titled = (name: string): string =>
  name.replace(/(?<=^|[ /-])(?!(?:of|and|the|from|with|to|without) )\p{Ll}/gu, (letter) =>
    letter.toUpperCase(),
  );

/** Reads one item of a list, such as "fireball (level 5 version)" or "mage armor*". */
export function readListed(printed: string): Listed {
  const [, name = '', remark = ''] = /^([^(]*)(?:\(([^)]*))?/.exec(printed) ?? [];
  const plain = plainOf(remark);
  const [, one, other] = CAST_AT.exec(plain) ?? [];
  const castAt = Number(one ?? other);
  const isOnSelf = plain === 'self only' || plain === 'self';
  const isQuick = plain === 'as an action';
  return {
    name: titled(name.replace(/[*†‡_.]/g, '').trim()),
    ...(castAt > 0 && { castAt }),
    ...(isOnSelf && { isOnSelf }),
    ...(isQuick && { isQuick }),
    ...(plain &&
      !castAt &&
      !isOnSelf &&
      !isQuick &&
      plain !== 'included in ac' && { limit: `${remark.trim()}.` }),
  };
}

/** Splits at the commas that are not in brackets. */
export const itemsIn = (list: string): string[] =>
  (list.replace(/\) (?=\p{L})/gu, '), ').match(/(?:\([^()]{0,200}\)|[^,;])+/g) ?? [])
    .map((item) => item.trim().replace(/^(?:and|or) /, ''))
    .filter((item) => /\p{L}/u.test(item));

const LONGEST_SPELL_NAME_IN_WORDS = 6;

/** Some files have lost their commas. A name that is no spell's is split where known ones stand in it. */
export function spellsIn(listed: Listed, findSpell: FindSpell): Listed[] {
  const words = listed.name.split(' ');
  if (words.length < 3 || findSpell(listed.name)) return [listed];
  const names: string[] = [];
  for (let at = 0; at < words.length;) {
    const said = (length: number): string => words.slice(at, at + length).join(' ');
    const length = range(1, LONGEST_SPELL_NAME_IN_WORDS + 1).findLast((each) => findSpell(said(each)));
    if (!length) return [listed];
    names.push(said(length));
    at += length;
  }
  return names.map((name, place) => (place === names.length - 1 ? { ...listed, name } : { name }));
}

/** `slot` is the level of the slot that a list gives it. Without one, it needs none. */
export function copyOf(
  findSpell: FindSpell,
  { name, castAt, isOnSelf, isQuick, limit }: Listed,
  { dc, bonus }: Caster,
  slot?: number,
): Activity {
  const known = findSpell(name);
  const text = `${name} is not among the campaign’s spells.`;
  const spell: Activity = known
    ? omit(known, ['key'])
    : { name: fitted(name), text, effect: [{ kind: 'note', text }] };
  const level = settingsOf(spell).spell ?? slot ?? castAt;
  const copy: Activity = {
    ...spell,
    ...(dc !== undefined && known && (spell.test === 'save' || spell.thenSave) && { dc }),
    ...(dc !== undefined && spell.thenSave && { thenSave: { ...spell.thenSave, dc } }),
    ...(bonus !== undefined && spell.test === 'attack' && { bonus }),
    ...(isOnSelf && !spell.test && !spell.area && { target: 'self' }),
    ...(limit && { effect: [...(spell.effect ?? []), { kind: 'note', text: limit }] }),
  };
  if (isQuick) delete copy.cost;
  if (copy.test !== 'save') delete copy.dc;
  return withSettings(copy, {
    ...(level !== undefined && { spell: level }),
    ...(slot === undefined && level && { slotless: true }),
    ...(castAt && level && castAt > level && { castAt }),
  });
}
