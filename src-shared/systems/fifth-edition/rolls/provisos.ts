/** Whether each of the game's provisos holds. `words/provisos.ts` lists their forms. */

import { areEnemies, isBloodied, type Creature } from '../../../model/creature';
import { stageOf, type PlayState } from '../../../model/state';
import type { ActivityUse, Landing } from '../../../rules/system/activities';
import { edgeOf } from '../../../rules/test-dice';
import { onceFor, remembering } from '../../../util/memo';
import { searchWords } from '../../../util/text';
import { isImmune } from '../creature/defences';
import { effectsGiving, has } from '../creature/statuses';
import { sizeOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { SIZES, type Size } from '../words/kinds';
import { choicesIn } from '../words/provisos';
import { attackTestOf } from './attack-test';
import { isMelee } from './blow';
import { hasCharged } from './charge';
import { natureKey, NATURES } from './natures';

type Holds = (
  state: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
  target: Creature<Sheet>,
  landing: Landing,
) => boolean;

const typeWordsOf = onceFor(({ type = 'humanoid' }: Sheet): string[] => searchWords(type));

/** A word is a condition, or one of the words of a creature's type. */
function is(creature: Creature<Sheet>, word: string): boolean {
  if (word === 'bloodied') return isBloodied(creature);
  if (word === 'wounded') return creature.hp < creature.maxHp;
  return has(creature, word) || typeWordsOf(creature.sheet).includes(word);
}

/** The odds know no roll yet, so they ask what the attack would be rolled with. */
const hadAdvantage: Holds = (state, use, target, { test }) =>
  use.activity.test === 'attack' && edgeOf(test ?? attackTestOf(state, use, target)) === 'advantage';

/** Each form without its "if" or "unless", and its rule for what fills the blank. */
const FORMS: readonly (readonly [RegExp, (blank: string) => Holds])[] = [
  [
    /^(\w+) or smaller$/,
    (size) => (_state, _use, target) => SIZES.indexOf(sizeOf(target)) <= SIZES.indexOf(size as Size),
  ],
  [
    /^two-handed$/,
    () =>
      (_state, { options }) =>
        options['two-handed'] === true,
  ],
  [/^in melee$/, () => (_state, use, target) => isMelee(use, target)],
  [/^at range$/, () => (_state, use, target) => !isMelee(use, target)],
  [/^with advantage$/, () => hadAdvantage],
  [
    /^(\w+) by you$/,
    (name) =>
      (_state, { actor }, target) =>
        effectsGiving(target, name).some(({ source }) => source === actor.id),
  ],
  [
    /^you hold (\d+)$/,
    (count) =>
      ({ creatures }, { actor }, target) =>
        creatures.filter(
          (each) =>
            each.id !== target.id &&
            effectsGiving(each, 'grappled').some(({ source }) => source === actor.id),
        ).length >= Number(count),
  ],
  [
    /^failed by (\d+)$/,
    (by) =>
      (_state, _use, _target, { saveMargin = 0 }) =>
        saveMargin <= -Number(by),
  ],
  [
    /^you charged (\d+) feet$/,
    (feet) => (state, use, target) => hasCharged(state, use, target, Number(feet)),
  ],
  [
    /^at most (\d+) hp$/,
    (most) =>
      (_state, _use, { hp }) =>
        hp <= Number(most),
  ],
  [
    /^fighting you$/,
    () =>
      (state, { actor }, target) =>
        stageOf(state) === 'fighting' && areEnemies(actor, target),
  ],
  [
    /^int at most (\d+)$/,
    (most) =>
      (_state, _use, { sheet }) =>
        sheet.int <= Number(most),
  ],
  [
    /^yourself$/,
    () =>
      (_state, { actor }, target) =>
        actor.id === target.id,
  ],
  [
    new RegExp(`^(${Object.keys(NATURES).join('|')})$`),
    (nature) =>
      (_state, { options }, target) =>
        !!(options[natureKey(nature, target)] ?? NATURES[nature]?.guess(target.sheet)),
  ],
  [/^immune to (\w+)$/, (name) => (_state, _use, target) => isImmune(target, name)],
  [
    /^chosen (\w+)$/,
    (word) =>
      (_state, { activity, options }) =>
        word === (options.choice ?? choicesIn(activity)[0]),
  ],
  [
    /^you are (\w+)$/,
    (word) =>
      (_state, { actor }) =>
        is(actor, word),
  ],
];

const ruleFor = remembering((proviso: string): Holds => {
  const clause = proviso.slice(proviso.indexOf(' ') + 1);
  const [pattern, make] = FORMS.find(([form]) => form.test(clause)) ?? [];
  const words = clause.split(' or ');
  const rule: Holds =
    make?.(pattern?.exec(clause)?.[1] ?? '') ??
    ((_state, _use, target) => words.some((word) => is(target, word)));
  return proviso.startsWith('unless ') ? (...given) => !rule(...given) : rule;
});

export const holds = (
  state: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
  proviso: string,
  target: Creature<Sheet>,
  landing: Landing,
): boolean => ruleFor(proviso)(state, use, target, landing);
