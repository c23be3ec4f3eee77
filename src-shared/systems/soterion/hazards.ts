import type { PlayState } from '../../model/state';
import { totalOf } from '../../rules/breakdown';
import { type DungeonCheck, type Hazards } from '../../rules/system/hazards';
import type { Bonus } from '../../rules/system/rolls';
import { normalized } from '../../util/text';
import type { Attribute } from './attributes';
import { whyNotByStrength } from './bodily-skills';
import { TARGET_NUMBERS } from './difficulty';
import { knows, skillsOf } from './ranks';
import type { Character, Sheet } from './sheet';
import { BRUTE_FORCE } from './skill-tables';
import { skillOf } from './skills';
import { attributeTerm, diceOf, skillTerms, THREE_TWOS } from './task';

const { easy, average, difficult, hard, heroic } = TARGET_NUMBERS;

/** The book has no entry for these skills, so a creature rolls the attribute, or its own skill of that name if higher. */
const check = (name: string, attribute: Attribute, skills: string[]): DungeonCheck<Sheet> => ({
  name,
  houseDefault: true,
  usual: { easy: difficult, medium: hard, hard: heroic },
  plan: (state, actor) => ({
    dice: diceOf(state.house),
    bonuses: skillsOf(actor.sheet)
      .filter((skill) => skills.includes(normalized(skill.name)))
      .map((skill) => skillTerms(state, actor, skill))
      .reduce(
        (best, terms) => (totalOf(terms) > totalOf(best) ? terms : best),
        [attributeTerm(actor, attribute)],
      ),
  }),
});

const BASH = skillOf('bash');

const bashTerms = (state: PlayState, actor: Character): Bonus[] =>
  knows(actor.sheet, BASH, state.house)
    ? skillTerms(state, actor, BASH)
    : [attributeTerm(actor, 'ps'), { label: 'Without the skill', value: -BRUTE_FORCE.penalty }];

export const hazards: Hazards<Sheet> = {
  notice: check('Cognizance or Search', 'cg', ['search', 'spot']),
  disarm: check('Manual Dexterity or Disarm Trap', 'madx', ['disarm trap', 'disarm traps']),
  pick: check('Manual Dexterity or Pick Lock', 'madx', ['pick lock', 'pick locks']),
  bash: {
    name: BASH.name,
    houseDefault: false,
    usual: { easy, medium: average, hard },
    plan: (state, actor) => ({ dice: diceOf(state.house), bonuses: bashTerms(state, actor) }),
    objection: (state, actor, difficulty) =>
      knows(actor.sheet, BASH, state.house)
        ? undefined
        : whyNotByStrength(actor, difficulty - totalOf(bashTerms(state, actor))),
  },
  revealsKind: true,
  botch: THREE_TWOS,
  scale: {
    attack: { easy: 3, medium: 6, hard: 9 },
    damage: { slight: '1', light: '3', heavy: '7' },
    defence: { blade: 'defense', missile: 'armor', body: 'unarmored', mind: 'unarmored' },
    condition: { held: 'prone', reeling: 'dizzy', blinded: 'blind' },
  },
};
