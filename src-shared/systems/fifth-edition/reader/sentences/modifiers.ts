/** Reads advantage, disadvantage, bonuses and penalties, and the rolls that they are for. */

import type { Part } from '../../../../model/activity';
import type { Modifier } from '../../../../model/modifier';
import { SKILLS } from '../../words/scores';
import { CONDITION, DICE, IT, ITS, SCORE, several, wordsIn } from './phrases';
import type { Rule, Scanner } from './scanner';

const SKILL = `(${SKILLS.join('|')})`;
const SCORES = several(SCORE);
const THREAT = `(being |the )?(knocked )?(${CONDITION}( conditions?)?|poison|spells( and (other )?magical effects)?|magic(al effects)?)`;

const threatsIn = (list: string): string[] => [
  ...wordsIn(list, `(${CONDITION}|poison)`),
  ...(/spell|magic/.test(list) ? ['magic'] : []),
];

const ROLLS: readonly Rule<string[]>[] = [
  ['str based d20 tests?', () => ['str attacks', 'str checks', 'str saves']],
  ['d20 tests?', () => ['attacks', 'checks', 'saves']],
  ['str based attack rolls|attack rolls (that use|using) str', () => ['str attacks']],
  ['<melee|ranged|weapon|spell> (attack rolls|attacks)', (kind) => [`${kind} attacks`]],
  ['attack rolls|attacks', () => ['attacks']],
  ['(con )?saves (made )?to maintain (its )?concentration', () => ['concentration saves']],
  ['death saves', () => ['death saves']],
  [
    `saves (against|to (avoid or end|avoid|resist)) <${several(THREAT)}>`,
    (list) => threatsIn(list).map((threat) => `saves against ${threat}`),
  ],
  [`<${SCORES}> <saves|checks>`, (list, what) => wordsIn(list, SCORE).map((score) => `${score} ${what}`)],
  [`(${SCORE} )?<${SKILL}> checks`, (skill) => [`${skill} checks`]],
  ['(ability )?checks', () => ['checks']],
  ['saves', () => ['saves']],
  ['initiative( rolls| checks)?', () => ['initiative']],
  ['damage rolls', () => ['damage']],
  ['ac', () => ['ac']],
];

/** Reads a list such as "attack rolls and Strength saves", and gives the figures. */
export const readRolls = (scanner: Scanner): string[] | undefined =>
  scanner
    .list(() => {
      scanner.take('(on |to )?(all|its|your)|on|to');
      return scanner.first(ROLLS);
    }, 'and|as well as')
    ?.flat();

export const modifierPart = (what: string, change: Partial<Modifier>): Part => ({
  kind: 'modifier',
  modifier: { what, amount: 0, ...change },
});

const edgeOf = (word: string): Partial<Modifier> => ({ edge: word as Modifier['edge'] });

const EDGE = '<advantage|disadvantage>';

const CHANGES: readonly Rule<Partial<Modifier>>[] = [
  [`(has|have|gains?|suffers?) ${EDGE}`, edgeOf],
  [
    '(has|have|gains?|takes?|suffers?) (a )?<[+-]\\d{1,2}>( bonus| penalty)?',
    (by) => ({ amount: Number(by) }),
  ],
  [`(must )?subtracts? <${DICE}> from`, (dice) => ({ dice: `-${dice}` })],
  [`adds? <${DICE}>`, (dice) => ({ dice })],
];

const WHOLE_CLAUSES: readonly Rule<Part[]>[] = [
  [
    `(has|have) ${EDGE} on (the|its|your) (next|first) <attack|save>( roll)?( (it|you) makes?)?`,
    (edge, roll) => [{ ...modifierPart(`${roll}s`, edgeOf(edge)), endsOn: 'roll' }],
  ],
  [
    `(attack rolls|attacks) (made )?against (${IT}|you) (have|are made with) ${EDGE}`,
    (edge) => [modifierPart('attacks against it', edgeOf(edge))],
  ],
  [
    `(${ITS} )?(walking )?speed (is reduced|decreases|is decreased|reduced) by # feet`,
    (feet) => [modifierPart('speed', { amount: -Number(feet) })],
  ],
  [`(${ITS} )?<speed|ac> increases by #( feet)?`, (what, by) => [modifierPart(what, { amount: Number(by) })]],
  ['adds? \\+?# to (its|your) ac', (by) => [modifierPart('ac', { amount: Number(by) })]],
  [
    `rolls <${DICE}> whenever it makes an ability check or attack roll and subtracts the number rolled from the (d20 test|roll)`,
    (dice) => ['checks', 'attacks'].map((what) => modifierPart(what, { dice: `-${dice}` })),
  ],
  [
    `the next attack roll (made )?against ${IT} before the <start|end> of your next turn has advantage`,
    (edge) => [
      {
        ...modifierPart('attacks against it', edgeOf('advantage')),
        endsOn: 'attacked',
        lasts: { kind: 'turn', edge: edge === 'end' ? 'end' : 'start', whose: 'your' },
      },
    ],
  ],
];

export const readModifiers = (scanner: Scanner): Part[] | undefined =>
  scanner.first(WHOLE_CLAUSES) ??
  scanner.attempt(() => {
    const change = scanner.first(CHANGES);
    const rolls = change && readRolls(scanner);
    return rolls?.map((what) => modifierPart(what, { ...change }));
  });
