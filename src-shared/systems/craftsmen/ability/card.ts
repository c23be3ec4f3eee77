import { shapeText } from '../../../field/areas';
import { capitalised, folded } from '../../../text';
import { impliesTarget } from './deed';
import { keywordLabel, LINES, TARGETS, TRIGGERS, USAGES, type Ability } from './form';
import { hasManoeuvre } from './phrases';

const NEEDS = { melee: 'a melee weapon', ranged: 'a ranged weapon', object: 'an object to throw' };

/** The one-word phrases, which would tell a reader nothing as they are written. */
const SPELT_OUT: Record<string, string> = {
  grapple: 'it is grappled and marked by you',
  release: 'you let go',
  'break free': 'you break free',
  disarm: 'it drops its weapons on a random free tile beside it',
  stumble: 'it stumbles to a random free tile, provoking all but you',
  charge: 'you move up to your speed + 2 to it, then attack, trip or grapple',
  leap: 'you move up to your speed over gaps, ledges and low scenery',
  climb: 'you move by your margin, up to your speed − 1, over any ledge',
  fall: 'you take a fall’s true damage',
  lift: 'you lift it, if your Strength allows',
  vacate: 'whoever is under a large object shifts clear',
  'push by strength': 'it is pushed 1 + half your Strength',
};

const lineText = (line: string): string =>
  capitalised(
    line
      .split(',')
      .map((phrase) => (Object.hasOwn(SPELT_OUT, folded(phrase)) ? SPELT_OUT[folded(phrase)] : phrase.trim()))
      .join(', '),
  );

function targetText({ area, catches, target, range, needs, effect }: Ability): string {
  const whom = area ? `${capitalised(catches)} in ${shapeText(area)}` : TARGETS[target];
  const reach =
    area || impliesTarget({ target }) || hasManoeuvre(effect, 'charge')
      ? ''
      : range === null
        ? ', in the weapon’s range'
        : `, within ${range}`;
  return whom + reach + (needs ? `, with ${NEEDS[needs]}` : '');
}

/** An ability as the book would print it. */
export function cardOf(ability: Ability): { label: string; text: string }[] {
  const { usage, uses, recharge, cost, later, trigger, timing, attack, vs, keywords, inStance, written } =
    ability;
  const how = trigger
    ? `Immediate ${timing}`
    : `${capitalised(cost)} action${later ? `, and then ${later}` : ''}`;
  const heading = [
    ...(usage === 'passive' ? [] : [how]),
    ...(uses > 1 ? [`${uses} uses`] : []),
    ...keywords.map(keywordLabel),
    ...(inStance ? [`In ${inStance}`] : []),
  ];
  const against = vs === 'difficulty' ? 'a difficulty' : vs ? capitalised(vs) : 'Armor, or Reflex at range';
  const lineLabel = (line: string, label: string): string =>
    (vs === 'difficulty' && { hit: 'Success', miss: 'Failure' }[line]) || label;
  return [
    { label: usage === 'recharge' ? `Recharge ${recharge}+` : USAGES[usage], text: heading.join(' · ') },
    ...(trigger ? [{ label: 'Trigger', text: TRIGGERS[trigger] }] : []),
    ...(ability.target === 'self' && !ability.area ? [] : [{ label: 'Target', text: targetText(ability) }]),
    ...(attack
      ? [
          {
            label: 'Roll',
            text: `${attack === 'weapon' ? 'The weapon’s stat' : capitalised(attack)} against ${against}`,
          },
        ]
      : []),
    ...Object.entries(LINES).flatMap(([line, label]) =>
      written[line] ? { label: lineLabel(line, label), text: lineText(written[line]) } : [],
    ),
    ...(written.lasts ? [{ label: 'Lasts', text: capitalised(written.lasts) }] : []),
  ];
}
