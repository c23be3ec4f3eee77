import { upperFirst } from 'es-toolkit';
import type { RawFields } from '../../forms/values';
import { abilityKey } from '../../rules/abilities';
import type { Action } from '../../rules/system/actions';
import type { Abilities } from '../../rules/system/sheet';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { ATTRIBUTE_NAMES } from './attributes';
import { CATEGORIES, categoryName, difficultyField, KIT, kitTerm } from './difficulty';
import { readBands, resultAt } from './margins';
import { OWN_SKILL_FIELDS, readOwnSkill } from './own-skill-form';
import type { Sheet } from './sheet';
import { skillAction, skillOptions } from './skill-action';
import { SKILLS } from './skills';

function actionFor(raw: RawFields): Action<Sheet> {
  const skill = readOwnSkill(raw);
  const { name, attribute, requires, examples, kit, results = '' } = skill;
  if (name === '') refuse('The skill needs a name.');
  if (SKILLS.some((known) => normalized(known.name) === normalized(name)))
    refuse(`${name} is on every sheet already.`);
  const bands = readBands(results);
  const card = [
    { label: 'Attribute', text: attribute ? ATTRIBUTE_NAMES[attribute] : 'None' },
    { label: 'Requires', text: requires ?? '' },
    ...CATEGORIES.map((category) => ({ label: categoryName(category), text: examples[category] ?? '' })),
    ...bands.map(({ margin, result }) => ({ label: `Margin ${margin}`, text: result })),
  ].filter(({ text }) => text);
  const rule = {
    skill,
    key: abilityKey(name),
    help: `Rolls 3d8 against the target number, less the rank in ${name}.`,
    card: () => card,
    sequel: (margin: number) => upperFirst(resultAt(bands, margin) ?? ''),
  };
  if (!kit) return skillAction({ ...rule, options: skillOptions({ difficulty: difficultyField(examples) }) });
  return skillAction({
    ...rule,
    options: skillOptions({ kit: { ...KIT, blank: 'none' } }),
    against: ({ options }) => [kitTerm(options.kit ?? 'none')],
  });
}

export const OWN_SKILLS: Abilities<Sheet> = {
  noun: 'skill',
  fields: OWN_SKILL_FIELDS,
  example: 'Ogre Climb attribute=ag rank=6 easy="a tree" hard="a wet wall"',
  phrases: [],
  of: ({ ownSkills }) => ownSkills,
  with: (sheet, ownSkills) => ({ ...sheet, ownSkills }),
  actionFor,
};
