/** Experience points, which all who were there share equally. */

import { sumBy } from 'es-toolkit';
import { defineFields, type Read } from '../../../forms/define';
import { int, toggle } from '../../../forms/specs';
import { isFoeWithToken, type Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { defineAction } from '../../../rules/system/actions';
import type { SheetRules } from '../../../rules/system/sheet';
import { refuse } from '../../../util/refusal';
import { namesOf, withCommas } from '../../../util/text';
import { challengeOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';

const MOST_EXPERIENCE = 9_999_999;

/** The experience at which each level is reached, from level 1. */
const LEVELS = [
  0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000,
  195_000, 225_000, 265_000, 305_000, 355_000,
];

const levelAt = (experience: number): number => LEVELS.findLastIndex((least) => experience >= least) + 1;

/** A hero who was entered at a higher level has the experience that goes with it. */
const experienceOf = ({ experience = 0, level = 1 }: Sheet): number =>
  Math.max(experience, LEVELS[level - 1] ?? 0);

/** Undefined for a creature with neither a worth nor a challenge rating. */
export const worthOf = (sheet: Sheet): number | undefined => sheet.worth ?? challengeOf(sheet)?.xp;

/** Marks a foe whose experience has been given. */
const PAID = 'experience given';

/** A hidden foe is left out, since the sum would give it away. */
const unpaidIn = ({ creatures }: PlayState<Sheet>): Creature<Sheet>[] =>
  creatures.filter((each) => isFoeWithToken(each) && !each.hidden && !each.counters[PAID]);

const worthOfFoes = (state: PlayState<Sheet>): number =>
  sumBy(unpaidIn(state), ({ sheet }) => worthOf(sheet) ?? 0);

const FIELDS = defineFields({
  amount: int('Experience', 1, MOST_EXPERIENCE, { blank: 'the foes’ worth' }),
  each: toggle('That much each'),
});

export const award = defineAction<Sheet, Read<typeof FIELDS>>({
  key: 'xp',
  label: 'Experience',
  help: 'Shares experience equally. Left empty, it is what the foes at the table are worth.',
  shortcut: 'Shift+X',
  targeted: true,
  collective: true,
  betweenFights: true,
  relevant: () => false,
  options: FIELDS,
  perform(ctx, { targets, options: { amount, each } }) {
    const total =
      amount ?? (worthOfFoes(ctx.state) || refuse('Say how much: no foe at the table has any left to give.'));
    const share = Math.floor(total / (each ? 1 : targets.length));
    ctx.name(`Experience for ${namesOf(targets)}`);
    if (amount === undefined) for (const foe of unpaidIn(ctx.state)) ctx.setCounter(foe, PAID, 1);
    for (const { id, name, sheet } of targets) {
      const before = experienceOf(sheet);
      const experience = Math.min(MOST_EXPERIENCE, before + share);
      ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet: { ...sheet, experience } } });
      ctx.tell({
        text: `${name} gains ${withCommas(share)} experience`,
        aside: withCommas(experience),
        about: [id],
      });
      // Players own their characters, so the level on the sheet is left for the DM to raise with the rest.
      if (levelAt(experience) > levelAt(before))
        ctx.tell({ text: `${name} reaches level ${levelAt(experience)}`, tone: 'heal', about: [id] });
    }
  },
});

export const EXPERIENCE: SheetRules<Sheet>['experience'] = {
  action: award.key,
  each: (amount) => ({ amount: String(amount), each: 'on' }),
  ofFoes: worthOfFoes,
};
