import { upperFirst } from 'es-toolkit';
import type { Action } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { counted, fromTo, namesOf } from '../../../util/text';
import type { Sheet } from '../sheet';
import {
  abilitiesEarned,
  LEISURE_STATS,
  POINTS_PER_ABILITY,
  skillName,
  skillOf,
  type Skill,
} from '../skills';
import { STAT } from '../weapons';

export const award: Action<Sheet> = {
  key: 'award',
  label: 'Award points',
  help: `Raises a non-combat stat for a task well done. Every ${POINTS_PER_ABILITY} points earn a non-combat ability.`,
  shortcut: 'Shift+A',
  targeted: true,
  collective: true,
  atLeisure: true,
  outsideCombat: true,
  relevant: () => false,
  options: [
    {
      key: 'stat',
      label: 'Stat',
      kind: 'choice',
      blank: 'choose one',
      choices: [...LEISURE_STATS, 'profession'].map((value) => ({ value, label: upperFirst(value) })),
    },
    { key: 'points', label: 'Points', kind: 'number', min: 1, max: 20, blank: '1' },
    { key: 'for', label: 'For', kind: 'text', longest: 200, blank: 'what earned it', wide: true },
  ],
  perform(ctx, { targets, scenery, options }) {
    if (scenery.length > 0) refuse('Scenery earns no points.');
    const stat = options.stat ?? refuse('Say which stat the points go into.');
    const skill = (stat === 'profession' ? 'professionRank' : stat) as Skill;
    const points = Number(options.points ?? 1);
    ctx.name(`Award ${namesOf(targets)} ${counted(points, 'point')}`);
    for (const { id, name, sheet } of targets) {
      if (skill === 'professionRank' && !sheet.profession) ctx.forbid(`${name} has no profession.`);
      const was = skillOf(sheet, skill);
      if (was + points > STAT.max) refuse(`${name}’s ${skillName(sheet, skill)} cannot pass ${STAT.max}.`);
      const raised = { ...sheet, [skill]: was + points, awarded: (sheet.awarded ?? 0) + points };
      ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet: raised } });
      ctx.tell({
        text: `${name}’s ${skillName(sheet, skill)} rises${options.for ? ` for ${String(options.for)}` : ''}`,
        aside: fromTo(was, was + points),
        about: [id],
      });
      const earned = abilitiesEarned(raised) - abilitiesEarned(sheet);
      if (earned > 0)
        ctx.tell({
          text: `${name} earns ${counted(earned, 'new non-combat ability', 'new non-combat abilities')}`,
          about: [id],
        });
    }
  },
};
