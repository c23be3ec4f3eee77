/** Reads a sheet's resistances, vulnerabilities and immunities, as stat blocks print them or as "fire half". */

import type { Creature } from '../../../model/creature';
import type { Resistance } from '../../../model/modifier';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import type { Sheet } from '../sheet/sheet';
import { DAMAGE_TYPES } from '../words/kinds';
import { has } from './statuses';
import { traitOf } from './traits';

/** Its `type` may be "all", or a condition. */
export interface Defence extends Resistance {
  /** The tags of a blow that get past it. */
  unless: readonly string[];
  /** The tag that a blow must have to meet it. */
  only?: string;
}

export const WEAPON_TYPES: readonly string[] = ['bludgeoning', 'piercing', 'slashing'];

const QUALIFIER =
  /\bnon[- ]?(?:magic|silver|adamant)|\b(?:from|that|which|except|not|while|when|with|by|in|against|unless)\b|\(/;
const NONMAGICAL = /\bnon[- ]?magic|\b(?:not|aren't|isn't|except)\b.*\bmagic/;
/** What only the DM can judge, such as "wielded by good creatures". */
const CIRCUMSTANCE = /\b(?:wielded|while|when|good|evil|light|darkness|sunlight|underwater)\b/;
const SHARED_FORM = /^(\p{L}+)[ :=]*?(\d{1,4}|(?<=[ :=])(?:half|all|double))$/u;
const FILLER = ['damage', 'and', 'or', 'the', 'to', 'condition', 'attacks', 'weapons'];

const isWeaponWord = (word: string): boolean => WEAPON_TYPES.includes(word);

/** Undefined where the rules cannot tell when it counts. */
function limitsIn(clause: string): Pick<Defence, 'unless' | 'only'> | undefined {
  const metals = [
    ...(/silver/.test(clause) ? ['silvered'] : []),
    ...(/adamant/.test(clause) ? ['adamantine'] : []),
  ];
  if (CIRCUMSTANCE.test(clause)) return undefined;
  if (NONMAGICAL.test(clause))
    return { unless: ['magical', ...metals, ...(/attack|weapon/.test(clause) ? ['save'] : [])] };
  if (metals.length > 0)
    return /\b(?:non|not|aren't|isn't|except)/.test(clause)
      ? { unless: metals }
      : { unless: [], only: metals[0] };
  if (/\bspells?\b/.test(clause)) return { unless: [], only: 'spell' };
  return /\bmagic/.test(clause) ? { unless: [], only: 'magical' } : undefined;
}

const wordsIn = (text: string): string[] =>
  text.split(/[^\p{L}]+/u).filter((word) => word && !FILLER.includes(word));

function readEntry(entry: string, by: Defence['by']): Defence[] {
  const [, type, share] = SHARED_FORM.exec(entry.trim()) ?? [];
  if (type && share)
    return [
      {
        type,
        by: share === 'half' || share === 'all' || share === 'double' ? share : Number(share),
        unless: [],
      },
    ];
  return wordsIn(entry).map((word) => ({ type: word, by, unless: [] }));
}

/** Such as "cold, fire, and bludgeoning, piercing, and slashing from nonmagical attacks". */
function readClause(clause: string, by: Defence['by']): Defence[] {
  const at = clause.search(QUALIFIER);
  const before = (at < 0 ? clause : clause.slice(0, at)).split(',').flatMap((entry) => readEntry(entry, by));
  if (at < 0) return before;
  const rest = clause.slice(at);
  const after = wordsIn(rest.replace(/\(.*?\)/g, '')).filter((word) =>
    DAMAGE_TYPES.some((type) => type === word),
  );
  const all = [...before, ...after.map((type): Defence => ({ type, by, unless: [] }))];
  const limits = limitsIn(rest);
  // A remark in brackets, such as "(with a spell)", takes nothing away.
  if (rest.startsWith('(') && (!limits || limits.only) && !CIRCUMSTANCE.test(rest))
    return [...before, ...readClause(rest.replace(/^\(+[^)]*\)*/, ''), by)];
  // Where a list has lost its semicolon, the limit is still only on the types of weapons.
  const hasWeapons = all.some(({ type }) => isWeaponWord(type));
  const isLimited = ({ type }: Defence): boolean => !hasWeapons || isWeaponWord(type);
  const implied = limits?.only ? ['all'] : WEAPON_TYPES;
  const named = all.length > 0 ? all : implied.map((type): Defence => ({ type, by, unless: [] }));
  return named.flatMap((each) => (isLimited(each) ? (limits ? { ...each, ...limits } : []) : each));
}

const readDefences = (printed: string, by: Defence['by']): Defence[] =>
  normalized(printed)
    .split(/;|,(?= (?:damage )?from spells)/)
    .flatMap((clause) => readClause(clause, by));

export const defencesOf = onceFor(
  ({ resists = '', vulnerable = '', immune = '' }: Sheet): readonly Defence[] => [
    ...readDefences(resists, 'half'),
    ...readDefences(immune, 'all'),
    ...readDefences(vulnerable, 'double').map((each) => ({ ...each, weakness: true })),
  ],
);

/** Stat blocks spell these in several ways. */
const SPELLINGS: Readonly<Record<string, string>> = { exhausted: 'exhaustion', paralysed: 'paralyzed' };

/** An effect that makes its bearer immune to a condition holds that as a resistance to all of it. */
export function isImmune(creature: Creature<Sheet>, condition: string): boolean {
  const name = normalized(condition);
  const stops = ({ type, by, weakness }: Resistance): boolean =>
    by === 'all' && !weakness && (type === name || SPELLINGS[type] === name);
  return (
    defencesOf(creature.sheet).some(stops) ||
    creature.effects.some(({ resistances }) => resistances?.some(stops)) ||
    !!traitOf(creature, 'immune to')?.values[0]?.split(' or ').includes(name) ||
    (name === 'poisoned' && has(creature, 'petrified'))
  );
}
