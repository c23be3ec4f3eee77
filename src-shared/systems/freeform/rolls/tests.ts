/** Makes the kernel's tests from a game's forms for attacks, checks and saves. */

import { lowerFirst } from 'es-toolkit';
import { boundsOf, diceTermsOf, isPlain } from '../../../dice/terms';
import { planned, totalOf } from '../../../rules/breakdown';
import { modifiedTest, modifiersOf } from '../../../rules/modifiers';
import type { Bonus, PlannedRoll } from '../../../rules/system/rolls';
import type { NamedModifier, Opposition, Test } from '../../../rules/system/tests';
import { arithmeticOf } from '../../../rules/test';
import { onceFor } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import { formatNumber, signed } from '../../../util/text';
import { NO_ROLL, worthOfRoll, type Extras, type Subject } from '../base/formulas';
import type { DefinedGame } from '../base/game';
import { wordsIn, type Named } from '../base/names';
import type { Combatant } from '../base/sheet';
import type { Worth } from '../base/stats';
import { ROLLS } from '../base/terms';
import { judgeFor, verdictsOf } from './bands';

/** What a test is rolled with. */
export interface Skill {
  label: string;
  worth: Worth;
  /** The stat or figure that it is, if it is just one. */
  named?: Named | undefined;
}

export interface Roller {
  subject: Subject;
  /** Without one, it is the test's usual. */
  skill?: Skill | undefined;
  bonuses: readonly Bonus[];
  difficulty?: number;
  target?: Subject;
}

interface Form {
  roll: string;
  skill: string;
  against: string;
  isUnder: boolean;
}

/** Whoever rolls where no creature does, as for a trap: a new sheet. */
export const NOBODY: Subject = { sheet: {} };

function skillFrom({ definition, formulas }: DefinedGame, formula: string, subject: Subject): Skill {
  const roll = formulas.roll(formula, subject);
  const [only, other] = roll.bonuses;
  return {
    label: only && !other ? only.label : formulas.labelOf(formula, 'Bonus'),
    worth: worthOfRoll(roll),
    named: wordsIn(definition).get(formula.toLowerCase()),
  };
}

/** A stat that an ability or a save names may have been removed from the game since. */
export const skillCalled = (
  game: DefinedGame,
  word: string | undefined,
  subject: Subject,
): Skill | undefined =>
  word !== undefined && wordsIn(game.definition).has(word) ? skillFrom(game, word, subject) : undefined;

interface Planned {
  roll: PlannedRoll;
  against: Bonus;
  /** What went into the dice or the number, and so has no line of its own in the sum. */
  within: readonly Bonus[];
  skillWithin: Bonus | undefined;
}

/** The skill and the bonuses go where the formulas name them. Otherwise they count in the roller's favour. */
export function plan(game: DefinedGame, form: Form, roller: Roller): Planned {
  const { formulas } = game;
  const { subject, bonuses, difficulty, target } = roller;
  const { label, worth, named: stat } = roller.skill ?? skillFrom(game, form.skill, subject);
  const namesSkill = formulas.names(form.roll, 'skill') || formulas.names(form.against, 'skill');
  // A check with might on a roll of 2d6+might must not count it twice.
  const hasSkill =
    namesSkill || (!!stat && (formulas.namesOwn(form.roll, stat) || formulas.namesOwn(form.against, stat)));
  const namesBonus = formulas.names(form.roll, 'bonus') || formulas.names(form.against, 'bonus');
  const extras: Extras = { skill: worth, bonus: totalOf(bonuses), difficulty, target };
  const own =
    hasSkill || typeof worth === 'number' ? formulas.roll(form.roll, subject, extras) : planned(worth);
  const number = formulas.worth(form.against, subject, extras);
  if (typeof number !== 'number') refuse(`The number to roll against cannot be dice, as ${label} is.`);

  const skill = typeof worth === 'number' && worth !== 0 ? [{ label, value: worth }] : [];
  const added = [...(hasSkill ? [] : skill), ...(namesBonus ? [] : bonuses)];
  const named =
    form.against === 'skill'
      ? label === 'Bonus'
        ? 'skill'
        : label
      : formulas.labelOf(form.against, 'target');
  const isSkillApart = form.against === 'skill' || own.bonuses.some((each) => each.label === 'Skill');
  const within = namesBonus ? bonuses : [];
  const skillWithin = namesSkill && !isSkillApart ? skill[0] : undefined;
  const fromDice = own.bonuses.map((each) => (each.label === 'Skill' ? { label, value: each.value } : each));
  return form.isUnder
    ? {
        roll: { dice: own.dice, bonuses: fromDice },
        against: { label: lowerFirst(named), value: number + totalOf(added) },
        within: [...within, ...added],
        skillWithin,
      }
    : {
        roll: { dice: own.dice, bonuses: [...fromDice, ...added] },
        against: { label: lowerFirst(named), value: number },
        within,
        skillWithin,
      };
}

/** One die more means nothing for dice of which only some count already, so those are thrown twice. */
const takesOneMore = onceFor((dice: PlannedRoll['dice']): boolean => {
  const [first] = dice.dice;
  return (
    !first ||
    (first === diceTermsOf(dice)[0] &&
      isPlain({ ...first, success: undefined, fudge: undefined, reroll: undefined }))
  );
});

function testFrom(game: DefinedGame, kind: Test['kind'], form: Form, roller: Roller): Test {
  const { roll, against, within, skillWithin } = plan(game, form, roller);
  const { means, bonus } = game.definition.advantage;
  const test: Test = {
    kind,
    roll,
    against,
    isUnder: form.isUnder,
    edge: means === 'bonus' ? bonus : means === 'twice' || !takesOneMore(roll.dice) ? 'twice' : undefined,
    bands: judgeFor(game, kind, form.isUnder, roller.subject),
    verdicts: verdictsOf(game, kind),
    rollsUnderDecree: kind !== 'save',
    handicap: kind === 'check' ? roll.bonuses.find(({ label }) => label === 'Difficulty') : undefined,
  };
  if (skillWithin || within.length > 0)
    test.explain = (result) => [
      ...(skillWithin && result.dice
        ? [{ label: `With ${skillWithin.label} ${formatNumber(skillWithin.value)}` }]
        : []),
      ...within.flatMap(({ label, value }) =>
        value === 0 || !result.dice ? [] : { label: `With ${label} ${signed(value)}` },
      ),
      ...arithmeticOf(result),
    ];
  return test;
}

const formOf = onceFor(({ goal, roll, skill, against }: { goal: string } & Omit<Form, 'isUnder'>): Form => ({
  roll,
  skill,
  against,
  isUnder: goal === 'under',
}));

export const saveTestOf = (game: DefinedGame, roller: Roller): Test =>
  testFrom(game, 'save', formOf(game.definition.save), roller);

/** A check, with its roller's own modifiers to checks beside the `given` ones. */
export function checkTestOf(game: DefinedGame, roller: Roller, given: readonly NamedModifier[] = []): Test {
  const { subject } = roller;
  const own = subject.effects ? modifiersOf(game.owners, subject, ROLLS.check) : [];
  return modifiedTest([...own, ...given], (more) =>
    testFrom(game, 'check', formOf(game.definition.check), {
      ...roller,
      bonuses: [...roller.bonuses, ...more],
    }),
  );
}

const SURE_HIT: Test = {
  kind: 'attack',
  roll: NO_ROLL,
  against: { label: 'no number', value: 0 },
  isSure: true,
  // Players are shown the dice of the first paragraph, which must not be the target's soak.
  explain: () => [{ label: 'It hits without a roll' }],
  score: () => 'no roll',
};

/** One that is down or helpless stops nothing, and its total is the worst that its dice can give. */
function oppositionOf(game: DefinedGame, target: Combatant): Opposition | undefined {
  const { goal, opposed, defenceName, defenceRoll, defenceAgainst, attackerWinsTies } =
    game.definition.attack;
  if (opposed === 'no') return undefined;
  const isIdle = target.life !== 'up' || game.isHelpless(target);
  if (isIdle && opposed === 'outcomes') return undefined;
  const isUnder = goal === 'under';
  const form = {
    roll: defenceRoll,
    skill: '',
    against: opposed === 'totals' ? '0' : defenceAgainst,
    isUnder,
  };
  const test = testFrom(game, 'save', form, { subject: target, bonuses: [] });
  const bands = opposed === 'outcomes' ? judgeFor(game, 'attack', isUnder, target) : undefined;
  const worst = {
    dice: { dice: [], flat: boundsOf(test.roll.dice)[isUnder ? 'most' : 'least'] },
    bonuses: test.roll.bonuses,
  };
  return {
    by: target.id,
    label: `${target.name}’s ${defenceName}`,
    test: { ...test, bands, ...(isIdle && { roll: worst }) },
    compares: opposed,
    winsTies: !attackerWinsTies,
  };
}

export function attackTestOf(game: DefinedGame, roller: Roller, target: Combatant): Test {
  const { attack } = game.definition;
  if (attack.goal === 'always') return SURE_HIT;
  const { subject, skill, bonuses } = roller;
  const test = testFrom(game, 'attack', formOf(attack), { subject, skill, bonuses, target });
  test.opposition = oppositionOf(game, target);
  return test;
}
