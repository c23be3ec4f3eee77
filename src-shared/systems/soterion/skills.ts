import { normalized } from '../../util/text';
import type { Attribute } from './attributes';

export interface Skill {
  key: string;
  name: string;
  /** Its related attribute. Missing where the book does not say. */
  attribute?: Attribute;
}

const NAMED = {
  attack: { name: 'Weapon', attribute: 'ag' },
  defense: { name: 'Defense' },
  second: { name: 'Second Attack', attribute: 'ag' },
  third: { name: 'Third Attack' },
  backstab: { name: 'Backstab', attribute: 'ag' },
  empathy: { name: 'Animal Empathy', attribute: 'cg' },
  handling: { name: 'Animal Handling', attribute: 'cg' },
  appraise: { name: 'Appraise', attribute: 'kng' },
  balance: { name: 'Balance', attribute: 'ag' },
  bash: { name: 'Bash Door', attribute: 'ps' },
  bluff: { name: 'Bluff', attribute: 'pl' },
  intimidate: { name: 'Intimidate', attribute: 'pl' },
  disguise: { name: 'Disguise' },
  craft: { name: 'Craft' },
  aid: { name: 'First Aid' },
} satisfies Record<string, Omit<Skill, 'key'>>;
export type SkillKey = keyof typeof NAMED;

export const skillOf = (key: SkillKey): Skill => ({ key, ...NAMED[key] });

export const SKILLS: readonly Skill[] = (Object.keys(NAMED) as SkillKey[]).map(skillOf);

export const HIGHEST_RANK = 999;

export const COMBAT_SKILLS: readonly string[] = ['attack', 'defense', 'second', 'third', 'backstab'];

export const itemsIn = (list: string): string[] =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');

export const isListed = ({ key, name }: Skill, list: string): boolean =>
  itemsIn(list).some((item) => [key, normalized(name)].includes(normalized(item)));
