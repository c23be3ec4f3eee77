/** Reads what a spell does to its own caster as it is cast. */

import { conditionPart } from '../sentences/predicates';
import { damagePart } from '../sentences/damage';
import { DAMAGE_TYPE, DICE, SCORE } from '../sentences/phrases';
import { callFor } from '../sentences/saves';
import type { SpellReader } from './spell-draft';

/** The most that a part can move its user, in tiles. */
const LONGEST_SHIFT = 99;

export const readOnTheCaster: SpellReader = (scanner, draft) => {
  const { range, isOnSelf } = draft.header;
  if (draft.isPlayed) {
    const isEnded =
      scanner.take(
        'the [a-z]+ lasts for the duration but the invisibility ends (if you|after you make an) attack',
      ) && draft.changeParts((part) => part.kind === 'condition' && { ...part, endsOn: 'attack' });
    return isEnded ? 'part' : undefined;
  }
  if (
    range &&
    scanner.take(
      'you teleport (yourself from your current location )?to (a|any other) (location|spot) within range$',
    )
  ) {
    draft.add('effect', { kind: 'shift', tiles: Math.min(range, LONGEST_SHIFT) });
    return range > LONGEST_SHIFT ? 'part' : 'whole';
  }
  if (scanner.take('you (become invisible|gain the invisible condition) at the same time that')) {
    draft.add('effect', { ...conditionPart('invisible'), self: true });
    return 'part';
  }
  const [dc, against] = scanner.take(`when you cast the spell make a dc # <${SCORE}> save$`) ?? [];
  if (!against || !isOnSelf || !callFor(draft, { against, dc: Number(dc) })) return undefined;
  draft.isOwnSave = true;
  return 'whole';
};

/** What failing the caster's own save costs. */
export const readMishap: SpellReader = (scanner, draft) => {
  const [dice, type] =
    (draft.isOwnSave && scanner.take(`on a failure you take <${DICE}> <${DAMAGE_TYPE}> damage(?= and|$)`)) ||
    [];
  if (!dice) return undefined;
  draft.add('hit', damagePart(dice, type));
  return scanner.isDone ? 'whole' : 'part';
};
