/** Experience points, which all who were there share equally. */
import { sum } from 'es-toolkit';
import { defineFields, type Read } from '../../forms/define';
import { int, toggle } from '../../forms/specs';
import { isFoeWithToken } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { defineAction } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { namesOf, withCommas } from '../../util/text';
import { changeSheet, levelledUp, MOST_EXPERIENCE, type Sheet } from './sheet';
import { experienceFor } from './tables/levels';

/** A creature that was made at a higher level has the experience that goes with it. */
export const experienceOf = ({ experience, level }: Sheet): number =>
  Math.max(experience, experienceFor(level));

export const worthOfFoes = ({ creatures }: PlayState<Sheet>): number =>
  sum(creatures.filter(isFoeWithToken).map(({ sheet }) => sheet.worth));

const FIELDS = defineFields({
  amount: int('Experience', 1, MOST_EXPERIENCE, { blank: 'the foes’ worth' }),
  each: toggle('That much each'),
  percent: int('Percent of it', 1, 1000, {
    default: 100,
    blank: '100',
    rare: true,
    help: 'More for a party of lower level, and less for a higher.',
  }),
});

export const experience = defineAction<Sheet, Read<typeof FIELDS>>({
  key: 'xp',
  label: 'Experience',
  help: 'Shares experience equally among all who were there. Left empty, it is what the foes at the table are worth.',
  shortcut: 'Shift+X',
  targeted: true,
  collective: true,
  betweenFights: true,
  relevant: () => false,
  options: FIELDS,
  card: () => [
    {
      label: 'For',
      text: 'encounters however they were overcome, objectives, and play that served the group',
    },
  ],
  perform(ctx, { targets, options: { amount, each, percent } }) {
    const worth = worthOfFoes(ctx.state);
    const total = amount ?? (worth || refuse('Say how much: no foe at the table has any left to give.'));
    const share = Math.floor((total * percent) / 100 / (each ? 1 : targets.length));
    ctx.name(`Experience for ${namesOf(targets)}`);
    for (const { id, sheet } of amount === undefined ? ctx.state.creatures.filter(isFoeWithToken) : []) {
      // A foe pays out once.
      if (sheet.worth > 0) changeSheet(ctx, id, { ...sheet, worth: 0 });
    }
    for (const { id, name, sheet } of targets) {
      const now = Math.min(MOST_EXPERIENCE, experienceOf(sheet) + share);
      const after = levelledUp({ ...sheet, experience: now });
      changeSheet(ctx, id, after);
      ctx.tell({
        text: `${name} gains ${withCommas(share)} experience`,
        aside: withCommas(now),
        about: [id],
      });
      if (after.level > sheet.level)
        ctx.tell({
          text: `${name} reaches level ${after.level}`,
          aside: 'its HP are yours to raise',
          tone: 'heal',
          about: [id],
        });
    }
  },
});
