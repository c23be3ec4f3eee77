/** Reads a spell's attack, its rays and darts, and how they are shared among targets. */

import { tiles } from '../sentences/aims';
import { damagePart } from '../sentences/damage';
import { AMOUNT, COUNT, countOf, DAMAGE_TYPE, IT } from '../sentences/phrases';
import { readCallForSave } from '../sentences/saves';
import { Scanner, type Rule } from '../sentences/scanner';
import { takeOpening } from './describing';
import type { SpellReader } from './spell-draft';

const ATTACK = /\b(?:you (?:can )?)?makes? (?:a|one) (melee|ranged) spell attack(?: roll)?\b ?/;
const FOR_AN_ACTION = /^(?:as an action|you can use an action to) $/;
const AS_IT_APPEARS = /^when the [a-z]+ appears /;

/** "Make a ranged spell attack against the target." */
export const readAttack: SpellReader = ({ text }, draft) => {
  const found = draft.isPlayed ? null : ATTACK.exec(text);
  if (!found) return undefined;
  const before = text.slice(0, found.index);
  const after = new Scanner(text.slice(found.index + found[0].length));
  const [each] =
    after.take(
      `against (${IT}|(a|one) (creature|target))( of your choice)?( within (range|(your )?reach|5 feet of (it|the [a-z]+))| you can reach)?( to [a-z]+ it with [a-z ]+)?|<for each> [a-z]+|with the [a-z ]+`,
    ) ?? [];
  const isLater = FOR_AN_ACTION.test(before);
  if (!after.isDone || (each && !draft.missiles)) return undefined;
  if (!isLater && !takeOpening(draft, before.replace(AS_IT_APPEARS, ''))) return undefined;
  draft.activity = { ...draft.activity, test: 'attack' };
  draft.aimAt(draft.header.isOnSelf && found[1] === 'melee' ? { range: 1 } : {});
  draft.line = 'hit';
  if (found[1] === 'ranged') draft.settings.ranged = true;
  if (each) draft.settings.rays = draft.missiles;
  if (isLater && draft.header.cost !== 'action') draft.settings.waits = true;
  if (isLater) draft.settings.again = 'action';
  return 'whole';
};

/** "You can take an action to hurl fire at a creature within 60 feet of you", before the attack that this is. */
export const readHurling: SpellReader = (scanner, draft) => {
  const [isLater, feet] =
    scanner.take(
      '(<for the duration you can use an action to>|when you cast the spell or as an action on a later turn you can) (hurl|throw) [a-z ]{1,20} at a creature within # feet of you$',
    ) ?? [];
  if (!feet || draft.isPlayed) return undefined;
  draft.aimAt({ range: tiles(feet) });
  if (isLater) Object.assign(draft.settings, { waits: true, again: 'action' });
  return 'whole';
};

export const readHitOrMiss: SpellReader = (scanner, draft) => {
  if (draft.activity.test !== 'attack') return undefined;
  if (scanner.take('on a hit')) {
    const understood = draft.hasLostTheSave ? undefined : draft.readInto('hit', scanner);
    if (understood === 'part' && !draft.isUnsure && scanner.sees('and'))
      return readCallForSave(scanner, draft, { printed: '', plain: scanner.text }) ?? understood;
    // The engine weakens all of a creature's weapon attacks, since a stat block does not say which use Strength.
    return understood && scanner.text.includes('that use str') ? 'part' : understood;
  }
  if (!scanner.take('on a miss [a-z ]{0,60}half damage( only| and no damage at the end of its next turn)?$'))
    return undefined;
  draft.add('miss', { kind: 'half' });
  return 'whole';
};

/** Darts that never miss, and the ways of saying that several can be shared out. */
export const readMissiles: SpellReader = (scanner, draft) => {
  const SHARED = [
    'you can (hurl|project|direct) (them|the [a-z]+s) (at|on|to hit) (one (target within range|creature)? ?or (at )?(several|more targets)|the same target or at different ones)',
    'the [a-z]+s all strike simultaneously and you can direct them to hit one creature or several',
    'make a separate attack roll for each [a-z]+',
    'each [a-z]+ (hits|strikes) a creature of your choice within range',
  ];
  if (!draft.missiles && draft.settings.grows !== 'rays') return undefined;
  if (scanner.take(`(${SHARED.join('|')})$`)) return 'whole';
  const [dice, type] =
    scanner.take(`(a|each) [a-z]+ deals <${AMOUNT}> <${DAMAGE_TYPE}> damage( to its target)?$`) ?? [];
  if (!dice || draft.isPlayed || draft.isUnsure) return undefined;
  draft.add('effect', damagePart(dice, type));
  draft.settings.rays = draft.missiles;
  return 'whole';
};

const SEVERAL: readonly Rule<[count: number, feet: string]>[] = [
  [
    `${COUNT} [a-z]+s leap from that target to as many as <${COUNT}> other targets( of your choice)? each of which must be within # feet of the first target$`,
    (count, feet) => [countOf(count) + 1, feet],
  ],
  [
    `choose one creature within range or choose <${COUNT}> creatures within range that are within # feet of each other$`,
    (count, feet) => [countOf(count), feet],
  ],
  ['the [a-z]+s must be within # feet of each other( when you target them)?$', (feet) => [0, feet]],
];

/** Targets that must stand near each other. */
export const readSpread: SpellReader = (scanner, draft) => {
  const [targets, feet] = scanner.first(SEVERAL) ?? [];
  if (!feet) return undefined;
  if (targets) draft.aimAt({ targets });
  draft.settings.spread = tiles(feet);
  return 'whole';
};
