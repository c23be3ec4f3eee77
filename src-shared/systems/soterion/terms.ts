import { defineFields } from '../../forms/define';
import { choicesOf } from '../../forms/fields';
import { toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import type { Activity } from '../../model/activity';
import type { Terms } from '../../rules/system/terms';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { ATTRIBUTE_CHOICES, ATTRIBUTE_NAMES } from './attributes';
import { TARGET_NUMBERS } from './difficulty';
import { STATUSES } from './health';
import { isSkill, SKILL_SETTINGS, skillIn } from './own-skill-settings';
import { SKILLS } from './skills';

/** A name alone is a skill, and so is whatever has a skill's settings and no other roll. */
function expand(raw: RawFields): RawFields {
  const keys = Object.keys(raw);
  const isRolled = ['attack', 'vs', 'save', 'dc'].some((key) => key in raw);
  const isOne = keys.every((key) => key === 'name') || SKILL_SETTINGS.some(({ key }) => key in raw);
  return isOne && !isRolled ? { ...raw, vs: 'difficulty' } : raw;
}

function check(activity: Activity): void {
  const { name, own = {} } = activity;
  const setting = SKILL_SETTINGS.find(({ key }) => key in own);
  if (setting && !isSkill(activity))
    refuse(`Only a skill has “${setting.key}”. For an attack’s own skill, write such as attack=+6.`);
  if (isSkill(activity) && SKILLS.some((known) => normalized(known.name) === normalized(name)))
    refuse(`${name} is on every sheet already.`);
}

export const TERMS: Terms = {
  example: 'Ogre Climb attribute=ag rank=6 easy="a tree" hard="a wet wall"',
  costs: [],
  defences: choicesOf({ defense: 'Armor and Defense', armor: 'Armor alone', unarmored: 'Defense alone' }),
  saves: ATTRIBUTE_CHOICES,
  usualDifficulty: TARGET_NUMBERS.difficult,
  skills: [],
  figures: {
    attack: 'attacks',
    save: 'saves',
    damage: 'damage',
    others: ['armor', 'defense', 'skills', 'initiative', 'speed'],
  },
  conditions: STATUSES.flatMap(({ name, derived }) => (derived ? [] : name)),
  settings: [
    ...defineFields({ nonLethal: toggle('Non-lethal', { group: 'What it does', keyword: true }) }),
    ...SKILL_SETTINGS,
  ],
  shorthand: { fields: [], expand },
  check,
  card: {
    kind: (activity) => (isSkill(activity) ? 'Skill' : undefined),
    roll(activity) {
      if (!isSkill(activity)) return undefined;
      const { attribute, kit } = skillIn(activity);
      const skill = attribute ? `A skill of ${ATTRIBUTE_NAMES[attribute]}` : 'A skill';
      return `${skill}, against ${kit ? 'the kit’s target number' : 'a difficulty'}`;
    },
  },
};
