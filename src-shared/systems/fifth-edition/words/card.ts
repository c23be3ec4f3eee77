/** The words of an activity's card, as a stat block would have them. */

import { compact, lowerFirst, upperFirst } from 'es-toolkit';
import type { Shape } from '../../../grid/areas';
import type { Activity } from '../../../model/activity';
import type { Recovery } from '../../../model/resource';
import { distanceText } from '../../../rules/activity-text/distances';
import type { Card } from '../../../rules/system/designs';
import type { Terms, Unit } from '../../../rules/system/terms';
import { signed } from '../../../util/text';
import { ABILITY_NAMES, FEET_A_TILE, type Score } from './scores';
import { ANY_NUMBER, costOf, COSTS, settingsOf } from './settings';

type Line = Card['lines'][number];

export const FEET: Unit = { perTile: FEET_A_TILE, name: 'feet', short: 'ft.' };

const feet = (tiles: number): string => distanceText({ unit: FEET }, tiles);

function area(shape: Shape): string {
  const sized = (tiles: number, noun: string): string => {
    const size = tiles * FEET_A_TILE;
    return `${/^8\d?$/.test(String(size)) ? 'an' : 'a'} ${size}-foot ${noun}`;
  };
  const within = 'within' in shape && shape.within ? ` within ${feet(shape.within)}` : '';
  switch (shape.kind) {
    case 'radius':
      return sized(shape.size, 'emanation');
    case 'circle':
      return sized(shape.size, 'sphere') + (within || ' around you');
    case 'area':
      return sized(shape.size, 'cube') + within;
    case 'cone':
      return sized(shape.length, 'cone');
    default:
      return shape.kind === 'blast' && shape.width === shape.length
        ? sized(shape.length, 'cube')
        : sized(shape.length, 'line') + (shape.width > 1 ? `, ${feet(shape.width)} wide` : '');
  }
}

const PERIODS: Partial<Record<Recovery, string>> = { 'long rest': 'day', rest: 'short rest' };

function usage({ uses }: Activity): string {
  if (!uses) return '';
  const { max, back, rechargeOn } = uses;
  if (back === 'recharge') return `Recharge ${rechargeOn}${rechargeOn === 6 ? '' : '–6'}`;
  return back ? `${max}/${PERIODS[back] ?? back}` : `${max} in all`;
}

const targetsText = (most: number = 1): string | false =>
  most > 1 && (most === ANY_NUMBER ? 'any number of targets' : `up to ${most} targets`);

function attackLine(activity: Activity): Line {
  const { bonus, stat, range, area: shape } = activity;
  const { ranged, normal, reach, spell, rays, targets } = settingsOf(activity);
  const score = stat && (ABILITY_NAMES[stat as Score] ?? 'your spellcasting ability');
  const toHit = score
    ? `by ${compact([score, bonus && signed(bonus)]).join(' ')}`
    : bonus !== undefined && `${signed(bonus)} to hit`;
  const ranges = range && `range ${normal ? `${normal * FEET_A_TILE}/` : ''}${feet(range)}`;
  const reaches = ranged ? [reach && `reach ${feet(reach)}`, ranges] : [`reach ${feet(range ?? 1)}`];
  return {
    label: `${ranged ? (reach ? 'Melee or ranged' : 'Ranged') : 'Melee'} ${spell === undefined ? '' : 'spell '}attack`,
    text: compact([
      toHit,
      shape ? `in ${area(shape)}` : compact(reaches).join(' or '),
      rays && `${rays} times`,
      targetsText(targets),
    ]).join(', '),
  };
}

function aim(activity: Activity, usual: string | undefined): Line | undefined {
  const { test, against = '', dc, sequence } = activity;
  if (test === 'attack') return attackLine(activity);
  const { targets, rays } = settingsOf(activity);
  const whom = compact([usual, targetsText(targets), rays && `${rays} times`]).join(', ');
  if (test !== 'save') return whom && !sequence ? { label: 'Target', text: whom } : undefined;
  const label = compact([dc !== undefined && `DC ${dc}`, ABILITY_NAMES[against as Score], 'save']).join(' ');
  return { label: upperFirst(label), text: lowerFirst(whom) };
}

function kind(activity: Activity): string {
  const { spell, school } = settingsOf(activity);
  if (spell === undefined)
    return activity.passive ? 'Trait' : activity.test === 'attack' ? 'Attack' : 'Ability';
  const of = school?.toLowerCase();
  return upperFirst(spell === 0 ? compact([of, 'cantrip']).join(' ') : `Level ${spell} ${of ?? 'spell'}`);
}

function timing(activity: Activity): string | undefined {
  if (activity.trigger && costOf(activity) !== 'bonus')
    return activity.trigger.timing === 'automatic' ? 'Automatic' : 'Reaction';
  return COSTS.find(({ value }) => value === costOf(activity))?.label;
}

/** Leaves out the lines that have nothing to say. */
export const filledLines = (texts: Record<string, string | false | undefined>): Line[] =>
  Object.entries(texts).flatMap(([label, text]) => (text ? { label, text } : []));

function lines(activity: Activity): { before: Line[]; after: Line[] } {
  const { castingTime, printedRange, components, duration, classes, ...rest } = settingsOf(activity);
  const { upcast, upcastEvery, upcastTargets, grows, again } = rest;
  const more = compact([upcast && `${upcast} more`, upcastTargets && 'one more target']).join(' and ');
  return {
    before: filledLines({
      'Casting time': /^(1 )?(bonus )?action$/i.test(castingTime ?? '') ? undefined : castingTime,
      Spell: compact([printedRange, components, duration]).join(' · '),
    }),
    after: filledLines({
      'Higher slot':
        more && `${more} for ${upcastEvery ? `every ${upcastEvery} levels` : 'each level'} above`,
      'Levels 5, 11 and 17': grows && `One more ${grows === 'dice' ? 'die' : 'ray'}`,
      'While it lasts': again && `Can be used again for ${again === 'bonus' ? 'a bonus' : 'an'} action`,
      Classes: classes,
    }),
  };
}

function terms(activity: Activity): string[] {
  const { slotless, castAt, mastery, limbs, forms } = settingsOf(activity);
  return compact([
    slotless && !activity.uses && 'At will',
    castAt && `Cast at level ${castAt}`,
    mastery && `Mastery: ${upperFirst(mastery)}`,
    limbs && `Holds ${limbs} at a time`,
    forms && `${upperFirst(forms)} form only`,
  ]);
}

export const CARD: Terms['card'] = { saysPlayed: true, kind, usage, timing, terms, area, aim, lines };
