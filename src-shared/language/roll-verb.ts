import { parseFormula } from '../dice/notation';
import { attempt, reasonAgainst, refuse } from '../util/refusal';
import { takeCreature } from './creatures';
import type { OwnVerb } from './verb';
import { joined } from './words';

export const ROLL_VERB = {
  example: 'roll 2d6+3',
  help: 'Rolls any dice: 4d6kh3 keeps the highest three, and 3d8! explodes. A name may come first, and in Freeform the dice can then name its stats.',
  read(words, { system, state }) {
    const formula = joined(words);
    if (reasonAgainst(() => parseFormula(formula)) === null) return { type: 'roll', formula };
    const named = attempt(() => takeCreature(state, words));
    if (named.kind === 'value' && named.value[1].length > 0)
      return { type: 'roll', actor: named.value[0].id, formula: joined(named.value[1]) };
    const stat =
      system.sheet.rollFor &&
      system.sheet.fields.find(({ key }) => formula.split(/[^\p{L}\p{N}_]/u).includes(key));
    return stat
      ? refuse(`Say whose ${stat.key} it is, as in: roll ${state.creatures[0]?.name ?? 'Ada'} ${formula}.`)
      : { type: 'roll', formula };
  },
} satisfies OwnVerb;
