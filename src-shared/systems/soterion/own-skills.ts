import { upperFirst } from 'es-toolkit';
import { readFields, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import { abilityKey } from '../../rules/abilities';
import type { Action } from '../../rules/system/actions';
import type { Abilities } from '../../rules/system/sheet';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { ATTRIBUTE_CHOICES, ATTRIBUTE_NAMES } from './attributes';
import { readBands, resultAt } from './bands';
import { CATEGORIES, categoryName, difficultyField, kitField, type Examples } from './difficulty';
import { HIGHEST_RANK, numberField } from './fields';
import { kitTerm } from './kit-skills';
import { ownSkill } from './ranks';
import type { Sheet } from './sheet';
import { skillAction } from './skill-action';
import { SKILLS } from './skills';

const line = (key: string, label: string, blank: string): FormField => ({
  key,
  label,
  kind: 'text',
  longest: 80,
  blank,
});

const FIELDS: readonly FormField[] = [
  { key: 'name', label: 'Name', kind: 'text', longest: 40 },
  { key: 'attribute', label: 'Related attribute', kind: 'choice', choices: ATTRIBUTE_CHOICES, blank: 'none' },
  numberField('rank', 'Rank', 0, HIGHEST_RANK, 'not set'),
  line('requires', 'Requirements', 'none'),
  ...CATEGORIES.map((category) => line(category, categoryName(category), 'an example')),
  { key: 'kit', label: 'Goes by a kit', kind: 'toggle' },
  {
    key: 'results',
    label: 'Results by margin',
    kind: 'text',
    longest: 400,
    wide: true,
    blank: '0: a rumour; 5: a name',
    check: (text) => void readBands(text),
  },
];

function actionFor(raw: RawFields): Action<Sheet> {
  const values = readFields(FIELDS, raw);
  const name = String(values.name ?? refuse('The skill needs a name.'));
  if (SKILLS.some((known) => normalized(known.name) === normalized(name)))
    refuse(`${name} is on every sheet already.`);
  const skill = ownSkill({ ...raw, name });
  const described = CATEGORIES.filter((category) => values[category]);
  const examples: Examples = Object.fromEntries(described.map((category) => [category, values[category]]));
  const bands = readBands(String(values.results ?? ''));
  const card = [
    { label: 'Attribute', text: skill.attribute ? ATTRIBUTE_NAMES[skill.attribute] : 'None' },
    ...(values.requires ? [{ label: 'Requires', text: String(values.requires) }] : []),
    ...described.map((category) => ({ label: categoryName(category), text: String(values[category]) })),
    ...bands.map(({ margin, result }) => ({ label: `Margin ${margin}`, text: result })),
  ];
  return {
    ...skillAction({
      skill,
      help: `Rolls 3d8 against the target number, less the rank in ${name}.`,
      options: [values.kit ? kitField('none') : difficultyField(examples)],
      ...(values.kit && { against: ({ options }) => [kitTerm(options.kit ?? 'none')] }),
      sequel: (margin) => upperFirst(resultAt(bands, margin) ?? ''),
    }),
    key: abilityKey(name),
    card: () => card,
  };
}

export const OWN_SKILLS: Abilities<Sheet> = {
  noun: 'skill',
  fields: FIELDS,
  example: 'Ogre Climb attribute=ag rank=6 easy="a tree" hard="a wet wall"',
  phrases: [],
  of: ({ ownSkills }) => ownSkills,
  with: (sheet, ownSkills) => ({ ...sheet, ownSkills }),
  actionFor,
};
