/** A creature's abilities as its stat block prints them. */

import { compact } from 'es-toolkit';
import { formulaText } from '../dice/notation';
import { LINES, type Activity, type Part } from '../model/activity';
import type { Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { attempt } from '../util/refusal';
import { actionFor } from './abilities';
import { cardLinesOf } from './activity-text/card';
import { damageIn, PLAINLY, planAmount, planDamage } from './activity/plans';
import { useOn } from './activity/use';
import { plannedFormula } from './breakdown';
import { repertoireOf } from './repertoire';
import type { Action } from './system/actions';
import type { RuleSystem } from './system/system';

export interface BlockEntry {
  activity: Activity;
  action: Action<unknown>;
  /** Such as "Recharge 5+ · Standard action". */
  terms: string;
  lines: { label: string; text: string }[];
}

/** An activity with the dice that this creature would roll in place of `1[W]` and of the name of a stat. */
function withOwnDice(system: RuleSystem, state: PlayState, creature: Creature, activity: Activity): Activity {
  const use = useOn(system, state, activity, {
    actor: creature,
    targets: [],
    scenery: [],
    tiles: [],
    options: {},
  });
  function resolved(part: Part, line: readonly Part[]): Part {
    if (!('amount' in part) || !(part.amount.weapons ?? part.amount.stat)) return part;
    const roll =
      part.kind === 'damage' && !part.self && !part.times
        ? planDamage(system, state, use, part, damageIn(line), PLAINLY).roll
        : planAmount(system, state, use, part.amount);
    return { ...part, amount: { formula: formulaText(plannedFormula(roll)) } };
  }
  const lines = LINES.flatMap((name) => {
    const line = activity[name];
    return line ? [[name, line.map((part) => resolved(part, line))] as const] : [];
  });
  return { ...activity, ...Object.fromEntries(lines) };
}

/** All that a creature has of its own and from its gear. */
export function blockEntriesOf(system: RuleSystem, state: PlayState, creature: Creature): BlockEntry[] {
  const { abilities, passives, triggered } = repertoireOf(system, creature.sheet);
  const activities = new Set([...abilities, ...passives, ...triggered.map(({ activity }) => activity)]);
  return [...activities].map((activity) => {
    // The rules refuse to plan some uses, such as one of an empty hand. Those are printed as they are written.
    const own = attempt(() => withOwnDice(system, state, creature, activity));
    const [head, ...lines] = cardLinesOf(
      system.combat.activities.terms,
      own.kind === 'value' ? own.value : activity,
    );
    const terms = compact([head?.label, head?.text]).join(' · ');
    return { activity, action: actionFor(system, activity), terms, lines };
  });
}
