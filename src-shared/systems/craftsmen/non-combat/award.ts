import { defineFields } from '../../../forms/define';
import { capitalised, choice, int, text } from '../../../forms/specs';
import { defineAction, type Action } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { counted, fromTo, namesOf } from '../../../util/text';
import type { Sheet } from '../sheet';
import { abilitiesEarned, skillCalled, skillName, skillOf } from '../skills';
import { HIGHEST_STAT, POINTS_PER_ABILITY } from '../terms';
import { SKILL_WORDS } from '../terms';

export const award: Action<Sheet> = defineAction({
  key: 'award',
  label: 'Award points',
  help: `Raises a non-combat stat for a task well done. Every ${POINTS_PER_ABILITY} points earn a non-combat ability.`,
  shortcut: 'Shift+A',
  targeted: true,
  collective: true,
  betweenFights: true,
  outsideCombat: true,
  relevant: () => false,
  options: defineFields({
    stat: choice('Stat', capitalised(SKILL_WORDS), { blank: 'choose one' }),
    points: int('Points', 1, 20, { default: 1, blank: '1' }),
    for: text('For', 200, { blank: 'what earned it', wide: true }),
  }),
  perform(ctx, { targets, scenery, options }) {
    if (scenery.length > 0) refuse('Scenery earns no points.');
    const skill = skillCalled(options.stat ?? refuse('Say which stat the points go into.'));
    const { points } = options;
    ctx.name(`Award ${namesOf(targets)} ${counted(points, 'point')}`);
    for (const { id, name, sheet } of targets) {
      if (skill === 'professionRank' && !sheet.profession) ctx.forbid(`${name} has no profession.`);
      const was = skillOf(sheet, skill);
      if (was + points > HIGHEST_STAT)
        refuse(`${name}’s ${skillName(sheet, skill)} cannot pass ${HIGHEST_STAT}.`);
      const raised = { ...sheet, [skill]: was + points, awarded: (sheet.awarded ?? 0) + points };
      ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet: raised } });
      ctx.tell({
        text: `${name}’s ${skillName(sheet, skill)} rises${options.for ? ` for ${options.for}` : ''}`,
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
});
