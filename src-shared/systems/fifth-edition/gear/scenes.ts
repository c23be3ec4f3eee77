import { startCase } from 'es-toolkit';
import type { SceneRules, Suggestion } from '../../../rules/system/scenes';
import type { Sheet } from '../sheet/sheet';
import type { Skill } from '../words/scores';

const checks = (...skills: Skill[]): Suggestion[] =>
  skills.map((skill) => ({ label: startCase(skill), options: { of: skill } }));

export const SCENES: SceneRules<Sheet> = {
  suggested: {
    diplomatic: checks('persuasion', 'deception', 'intimidation', 'insight'),
    obstacle: checks('athletics', 'acrobatics', 'stealth', 'survival', 'thieves tools'),
    puzzle: checks('investigation', 'perception', 'arcana', 'history', 'religion', 'nature'),
  },
};
