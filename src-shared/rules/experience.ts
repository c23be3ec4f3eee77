/** Experience points, for a game in which all who were there share them equally. */

import { sumBy } from 'es-toolkit';
import { defineFields, type Read } from '../forms/define';
import { int, toggle } from '../forms/specs';
import { isFoeWithToken, type Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { refuse } from '../util/refusal';
import { namesOf, withCommas } from '../util/text';
import { defineAction, type Action } from './system/actions';
import type { SheetRules } from './system/sheet';

export const MOST_EXPERIENCE = 9_999_999;

interface Ledger<Sheet> {
  /** The experience at which each level is reached, from the second. */
  levels: readonly number[];
  most?: number;
  of(sheet: Sheet): number;
  with(sheet: Sheet, experience: number): Sheet;
  worthOf(foe: Creature<Sheet>): number;
}

/** Marks a foe whose experience has been given. */
const PAID = 'experience given';

/** A hidden foe is left out, since the sum would give it away. */
const unpaidIn = <Sheet>({ creatures }: PlayState<Sheet>): Creature<Sheet>[] =>
  creatures.filter((each) => isFoeWithToken(each) && !each.hidden && !each.counters[PAID]);

const FIELDS = defineFields({
  amount: int('Experience', 1, MOST_EXPERIENCE, { blank: 'the foes’ worth' }),
  each: toggle('That much each'),
});

/** The action that gives experience, and the sheet's rules that name it. */
export function sharedExperience<Sheet>(ledger: Ledger<Sheet>): {
  award: Action<Sheet>;
  rules: SheetRules<Sheet>['experience'];
} {
  const { levels, most = MOST_EXPERIENCE } = ledger;
  const levelAt = (experience: number): number => levels.findLastIndex((least) => experience >= least) + 2;
  const ofFoes = (state: PlayState<Sheet>): number => sumBy(unpaidIn(state), (foe) => ledger.worthOf(foe));
  const award = defineAction<Sheet, Read<typeof FIELDS>>({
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
        amount ?? (ofFoes(ctx.state) || refuse('Say how much: no foe at the table has any left to give.'));
      const share = Math.floor(total / (each ? 1 : targets.length));
      ctx.name(`Experience for ${namesOf(targets)}`);
      if (amount === undefined) for (const foe of unpaidIn(ctx.state)) ctx.setCounter(foe, PAID, 1);
      for (const { id, name, sheet } of targets) {
        const before = ledger.of(sheet);
        const experience = Math.max(before, Math.min(most, before + share));
        ctx.emit({
          type: 'creatureChanged',
          creature: id,
          changes: { sheet: ledger.with(sheet, experience) },
        });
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
  return {
    award,
    rules: { action: award.key, each: (amount) => ({ amount: String(amount), each: 'on' }), ofFoes },
  };
}
