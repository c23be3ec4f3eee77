/** A creature's abilities as its stat block prints them. */

import { compact, pick } from 'es-toolkit';
import { formulaText } from '../dice/notation';
import { LINES, type Activity, type Part } from '../model/activity';
import type { Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { attempt } from '../util/refusal';
import { actionFor } from './abilities';
import { cardLinesOf } from './activity-text/card';
import { playedOf } from './activity-text/played';
import { damageIn, PLAINLY, planAmount, planDamage } from './activity/plans';
import { changedUse, useOn } from './activity/use';
import { plannedFormula } from './breakdown';
import { repertoireOf } from './repertoire';
import type { Action } from './system/actions';
import type { AbilityGroup } from './system/presentation';
import type { RuleSystem } from './system/system';

export interface BlockEntry {
  activity: Activity;
  /** The activity with this creature's own figures in it. */
  own: Activity;
  action: Action<unknown>;
  /** Such as "Recharge 5+ · Standard action". */
  terms: string;
  lines: { label: string; text: string }[];
}

/** An activity with the dice that this creature would roll, its weapon, stats and modifiers counted in. */
function withOwnDice(system: RuleSystem, state: PlayState, creature: Creature, written: Activity): Activity {
  const use = useOn(system, state, written, {
    actor: creature,
    targets: [],
    scenery: [],
    tiles: [],
    options: {},
  });
  // The game may have filled in its user's figures, such as a caster's DC.
  const activity = { ...written, ...pick(use.activity, ['dc', 'bonus', ...LINES]) };
  const incidental = changedUse(use, { isIncidental: true });
  function resolved(part: Part, name: (typeof LINES)[number]): Part {
    if (!('amount' in part)) return part;
    const played = name === 'zone' || activity.trigger?.timing === 'automatic' ? incidental : use;
    // One part of a line gains its user's bonuses, and the critical line is played as more of the hit.
    const line = [...((name === 'critical' && activity.hit) || []), ...(activity[name] ?? [])];
    const roll =
      part.kind === 'damage'
        ? planDamage(system, state, played, part, part.self ? [] : damageIn(line), PLAINLY).roll
        : planAmount(system, state, played, part.amount);
    return { ...part, amount: { formula: formulaText(plannedFormula(roll)) } };
  }
  const lines = LINES.flatMap((name) => {
    const line = activity[name];
    return line ? [[name, line.map((part) => resolved(part, name))] as const] : [];
  });
  return { ...activity, ...Object.fromEntries(lines) };
}

/** All that a creature has of its own and from its gear. */
export function blockEntriesOf(system: RuleSystem, state: PlayState, creature: Creature): BlockEntry[] {
  const { abilities, passives, triggered } = repertoireOf(system, creature.sheet);
  const activities = new Set([...abilities, ...passives, ...triggered.map(({ activity }) => activity)]);
  return [...activities].map((activity) => {
    // The rules refuse to plan some uses, such as one of an empty hand. Those are printed as they are written.
    const planned = attempt(() => withOwnDice(system, state, creature, activity));
    const rolled = planned.kind === 'value' ? planned.value : activity;
    const own = system.presentation.printed?.(rolled, creature, state.house) ?? rolled;
    const [head, ...lines] = cardLinesOf(system.combat.activities.terms, own);
    // What a heading says of all that stand under it, such as "Bonus actions", is not said again.
    const heading = system.presentation.groups?.of(activity).title;
    const terms = compact([head?.label, ...(head?.text.split(' · ') ?? [])])
      .filter((term) => `${term}s` !== heading)
      .join(' · ');
    return { activity, own, action: actionFor(system, activity), terms, lines };
  });
}

/** The printed words, where they read better than the lines: for a trait, or an ability that is only text. */
export function printedInstead(activity: Activity): string | undefined {
  const { text, passive } = activity;
  return passive || playedOf(activity) === 'text' ? text : undefined;
}

/** Entries under the game's headings, without the empty ones. A game with no headings has one group with no title. */
export function underHeadings<Entry extends { activity: Activity }>(
  { presentation: { groups } }: RuleSystem,
  entries: readonly Entry[],
): (AbilityGroup & { entries: readonly Entry[] })[] {
  if (!groups) return [{ title: '', entries }];
  return groups.all
    .map((group) => ({ ...group, entries: entries.filter(({ activity }) => groups.of(activity) === group) }))
    .filter((group) => group.entries.length > 0);
}
