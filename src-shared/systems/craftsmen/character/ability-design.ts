import { abilityTypeFor } from '../../../features/roster/ability-type';
import type { RawFields } from '../../../forms/values';
import type { DesignType } from '../../../rules/system/designs';
import { TERMS } from '../ability/vocabulary';
import type { Sheet } from '../sheet';

const STARTERS: RawFields[] = [
  {
    name: 'Lunge',
    flavour: 'One long step, and the point is already there.',
    needs: 'melee',
    first: 'you shift 1',
    hit: '1[W] damage',
  },
  {
    name: 'Drive Back',
    flavour: 'You put your shoulder behind the blow.',
    needs: 'melee',
    hit: '1[W] damage, push 1',
  },
  {
    name: 'Pinning Shot',
    flavour: 'You aim for the boot.',
    needs: 'ranged',
    hit: '1[W] damage',
    solid: 'slowed until the end of its next turn',
  },
  {
    name: 'Spark',
    flavour: 'A thread of light snaps from your fingers.',
    keywords: 'Magic',
    range: '8',
    attack: 'intelligence',
    vs: 'reflex',
    hit: '1d6 lightning damage',
  },
  {
    name: 'Light Feet',
    flavour: 'You were moving before anyone said to.',
    usage: 'passive',
    effect: '+1 speed, +1 initiative',
  },
  {
    name: 'Thick Hide',
    flavour: 'You have been hit harder than that.',
    usage: 'passive',
    effect: '+1 melee mitigation',
  },
  {
    name: 'Second Breath',
    flavour: 'You spit, straighten, and go on.',
    usage: 'encounter',
    cost: 'minor',
    effect: 'you heal 1d8',
  },
  {
    name: 'Riposte',
    flavour: 'A miss is an invitation.',
    usage: 'encounter',
    trigger: 'is-missed',
    needs: 'melee',
    hit: '1[W] damage',
  },
  {
    name: 'Felling Blow',
    flavour: 'All that you have, in one swing.',
    usage: 'daily',
    needs: 'melee',
    hit: '3[W] damage, prone',
    miss: 'half damage',
  },
  {
    name: 'Hard Knuckles',
    flavour: 'You have never needed a blade.',
    usage: 'passive',
    feature: 'on',
    effect: 'unarmed die 1d6',
  },
  {
    name: 'Conviction',
    flavour: 'Where learning runs out, you push on regardless.',
    usage: 'passive',
    feature: 'on',
    effect: 'add strength to intelligence rolls',
  },
  {
    name: 'Read the Room',
    flavour: 'You watch who they look at before they speak.',
    'non-combat': 'on',
    usage: 'encounter',
    attack: 'interpersonality',
    hit: 'note: You learn who is really in charge.',
  },
  {
    name: 'Honest Face',
    flavour: 'People want to believe you.',
    'non-combat': 'on',
    usage: 'passive',
    effect: '+1 trickery',
  },
  {
    name: 'Weather Eye',
    flavour: 'Your knee is never wrong.',
    'non-combat': 'on',
    usage: 'daily',
    attack: 'survival',
    hit: 'note: You know tomorrow’s weather.',
  },
];

export const ABILITY: DesignType<Sheet> = abilityTypeFor(TERMS, STARTERS);
