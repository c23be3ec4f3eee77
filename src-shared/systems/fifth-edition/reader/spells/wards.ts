/** Reads shields that strike back, auras that guard the caster's side, and healing that is shared out. */

import type { Part } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { ANY_NUMBER } from '../../words/settings';
import { modifierPart } from '../sentences/modifiers';
import { CONDITION, DAMAGE_TYPE, DICE, IT, KIND, several, wordsIn } from '../sentences/phrases';
import { conditionPart } from '../sentences/predicates';
import { kindsIn, provided } from '../sentences/provisos';
import { resistance } from './spell-clauses';
import type { SpellDraft } from './spell-draft';
import { adds, hasOwn, readerOf, type WholeSentence } from './whole-sentences';

const onYou = (part: Part): Part => ({ ...part, self: true });
const ifChosen = (word: string, part: Part): Part => provided(onYou(part), `if chosen ${word}`);

const GRANTS = `the <[a-z]+> shield grants you resistance to <${DAMAGE_TYPE}> damage`;
const HURTS = `<${DICE}> <${DAMAGE_TYPE}> damage from an? <[a-z]+> shield`;

const SHIELDS: readonly WholeSentence[] = [
  [
    `${GRANTS} and ${GRANTS}`,
    (draft, first, type, second, other) =>
      adds(draft, 'effect', ifChosen(first, resistance(type)), ifChosen(second, resistance(other))),
  ],
  [
    'whenever a creature within 5 feet of you hits you with a melee attack( roll)? the [a-z]+ (erupts|flares) with [a-z]+',
    (draft) => (draft.strikesBack = draft.header.isOnSelf && draft.isPlayed),
  ],
  [
    `the attacker takes ${HURTS} or ${HURTS}`,
    (draft, dice, type, first, otherDice, otherType, second) =>
      draft.strikesBack &&
      adds(
        draft,
        'effect',
        ifChosen(first, ownPart('burns attackers', dice, type)),
        ifChosen(second, ownPart('burns attackers', otherDice, otherType)),
      ),
  ],
];

/** An area that spreads from the caster leaves the caster out, who therefore gets each part apart. */
function guard(draft: SpellDraft, line: 'zone' | 'effect', ...parts: Part[]): boolean {
  if (!draft.header.isOnSelf || !draft.shape || draft.activity.test) return false;
  if (draft.shape.kind === 'circle') draft.shape = { kind: 'radius', size: draft.shape.size };
  draft.isInArea = true;
  draft.aimAt({ catches: 'allies' });
  draft.add(line, ...parts);
  return adds(draft, 'effect', ...parts.map(onYou));
}

const guardMore = (draft: SpellDraft, part: Part): boolean =>
  draft.aim.catches === 'allies' && guard(draft, draft.activity.zone ? 'zone' : 'effect', part);

const FAVOURED =
  'have advantage on all saves and other creatures have disadvantage on attack rolls against them';
const favours = (): Part[] => [
  modifierPart('saves', { edge: 'advantage' }),
  modifierPart('attacks against it', { edge: 'disadvantage' }),
];

const AURAS: readonly WholeSentence[] = [
  [`while in the aura creatures of your choice ${FAVOURED}`, (draft) => guard(draft, 'zone', ...favours())],
  [
    `each creature of your choice in that radius when you cast the spell (sheds? dim light in a \\d+ feet radius and )?${FAVOURED} for the duration`,
    (draft) => guard(draft, 'effect', ...favours()),
  ],
  [
    `when <${several(`an? ${KIND}`, 'or')}> hits an affected creature with a melee attack( roll| the aura flashes with [a-z ]{1,20})? the attacker must succeed on a con save or (be blinded for the duration|have the blinded condition <until the end of its next turn>)`,
    (draft, kinds, isBrief) =>
      guardMore(draft, ownPart(isBrief ? 'blinds attackers briefly' : 'blinds attackers', kindsIn(kinds))),
  ],
  [
    `while in the aura you and your allies have resistance to <${DAMAGE_TYPE}> damage< and your hp maximums cant be reduced>?`,
    (draft, type, isSteady) =>
      guard(draft, 'zone', resistance(type), ...(isSteady ? [conditionPart('steady maximum')] : [])),
  ],
  [
    'if an ally with 0 hp starts its turn in the aura that ally regains # hp',
    (draft, hp) => draft.aim.catches === 'allies' && adds(draft, 'zone', ownPart('rouses', hp)),
  ],
  [
    'you can take the disengage action as a bonus action for the duration',
    (draft) => adds(draft, 'effect', onYou(conditionPart('quick to disengage'))),
  ],
];

function shareOut(draft: SpellDraft, hp: string): boolean {
  draft.aimAt({ targets: ANY_NUMBER });
  return adds(draft, 'effect', ownPart('shares out', hp));
}

const cure = (draft: SpellDraft, ...names: string[]): boolean =>
  hasOwn(draft, 'shares out') &&
  adds(draft, 'effect', ...names.map((name): Part => ({ kind: 'clear', name })));

const HEALING: readonly WholeSentence[] = [
  ['you restore up to # hp divided as you choose among any number of creatures within range', shareOut],
  [
    `creatures healed by the spell are cured of all diseases and any effect making them <${several(CONDITION)}>`,
    (draft, list) => cure(draft, 'diseased', ...wordsIn(list, CONDITION)),
  ],
  [
    `creatures healed by the spell have the <${several(CONDITION)}> conditions? removed from them`,
    (draft, list) => cure(draft, ...wordsIn(list, CONDITION)),
  ],
  [
    `if ${IT} has the prone condition it can use its reaction to stand up`,
    (draft) => draft.isPlayed && adds(draft, draft.line, ownPart('may stand')),
  ],
];

export const readWard = readerOf([...SHIELDS, ...AURAS, ...HEALING]);
