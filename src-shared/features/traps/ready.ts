import type { RawFields } from '../../forms/values';
import type { DesignBody } from '../../model/design';
import type { Aimed, Grade, Hazards, Scale } from '../../rules/system/hazards';
import type { RuleSystem } from '../../rules/system/system';
import type { Trigger } from './form';
import { withKeysRead } from './typed-keys';

/** A trap in no game's figures. */
interface Pattern {
  name: string;
  flavour: string;
  trigger: Trigger;
  notice: Grade;
  disarm: Grade;
  attack?: [Grade, Aimed];
  damage?: keyof Scale['damage'];
  condition?: keyof Scale['condition'] | 'prone';
  rest?: RawFields;
}

const PATTERNS: readonly Pattern[] = [
  {
    name: 'Pit trap',
    flavour: 'A hinged flagstone tips, and there is nothing under it.',
    trigger: 'plate',
    notice: 'medium',
    disarm: 'easy',
    damage: 'light',
    rest: { fall: '10' },
  },
  {
    name: 'Spiked pit',
    flavour: 'Painted canvas tears over a shaft set with iron stakes.',
    trigger: 'area',
    notice: 'medium',
    disarm: 'hard',
    damage: 'heavy',
    rest: { fall: '20', type: 'piercing' },
  },
  {
    name: 'Dart volley',
    flavour: 'Carved faces along the wall spit darts, and a ratchet winds them again.',
    trigger: 'plate',
    notice: 'medium',
    disarm: 'medium',
    attack: ['medium', 'missile'],
    damage: 'light',
    rest: { type: 'piercing', resets: 'on' },
  },
  {
    name: 'Scything blade',
    flavour: 'A crescent of steel sweeps out at waist height and swings back into its slot.',
    trigger: 'tripwire',
    notice: 'medium',
    disarm: 'hard',
    attack: ['hard', 'blade'],
    damage: 'heavy',
    rest: { type: 'cutting', resets: 'on' },
  },
  {
    name: 'Falling rubble',
    flavour: 'A prop is jerked away, and a cartload of stone comes through the ceiling.',
    trigger: 'tripwire',
    notice: 'easy',
    disarm: 'medium',
    attack: ['medium', 'missile'],
    damage: 'heavy',
    condition: 'prone',
    rest: { area: '1' },
  },
  {
    name: 'Weighted net',
    flavour: 'Tarred rope, hemmed with lead, drops out of the dark.',
    trigger: 'tripwire',
    notice: 'easy',
    disarm: 'easy',
    attack: ['hard', 'missile'],
    condition: 'held',
    rest: { area: '1' },
  },
  {
    name: 'Iron jaws',
    flavour: 'Toothed hoops leap out of the litter and shut on an ankle.',
    trigger: 'plate',
    notice: 'easy',
    disarm: 'easy',
    attack: ['hard', 'blade'],
    damage: 'light',
    condition: 'held',
  },
  {
    name: 'Fire vent',
    flavour: 'Flint scrapes, and burning oil fans up through a grating.',
    trigger: 'plate',
    notice: 'hard',
    disarm: 'medium',
    attack: ['medium', 'body'],
    damage: 'heavy',
    rest: { type: 'fire', area: '1', resets: 'on' },
  },
  {
    name: 'Choking spores',
    flavour: 'Grey puffballs burst underfoot and fill the air.',
    trigger: 'area',
    notice: 'medium',
    disarm: 'hard',
    attack: ['medium', 'body'],
    damage: 'slight',
    condition: 'reeling',
    rest: { type: 'poison', area: '2', rounds: '2' },
  },
  {
    name: 'String of bells',
    flavour: 'Goat bells and old spoons clatter all down the passage.',
    trigger: 'tripwire',
    notice: 'easy',
    disarm: 'easy',
    rest: { alarm: 'on' },
  },
  {
    name: 'Wailing mask',
    flavour: 'A bronze face draws breath through hidden bellows, and screams.',
    trigger: 'area',
    notice: 'hard',
    disarm: 'medium',
    attack: ['easy', 'mind'],
    condition: 'reeling',
    rest: { area: '2', rounds: '1', alarm: 'on', resets: 'on' },
  },
  {
    name: 'Crossbow behind the door',
    flavour: 'A cord runs from the latch to a crossbow lashed to a stool.',
    trigger: 'door',
    notice: 'hard',
    disarm: 'easy',
    attack: ['hard', 'missile'],
    damage: 'heavy',
    rest: { type: 'piercing' },
  },
  {
    name: 'Quicklime over the lintel',
    flavour: 'A pail tips from above the door in a burning white cloud.',
    trigger: 'door',
    notice: 'medium',
    disarm: 'easy',
    attack: ['medium', 'body'],
    damage: 'slight',
    condition: 'blinded',
    rest: { area: '1', rounds: '3' },
  },
  {
    name: 'Poisoned needle',
    flavour: 'A wet needle darts from beside the keyhole.',
    trigger: 'chest',
    notice: 'hard',
    disarm: 'medium',
    attack: ['hard', 'body'],
    damage: 'slight',
    rest: { type: 'poison', affliction: 'Adder Venom' },
  },
  {
    name: 'Powder chest',
    flavour: 'Lifting the lid drags a match across a keg of black powder.',
    trigger: 'chest',
    notice: 'medium',
    disarm: 'hard',
    attack: ['medium', 'missile'],
    damage: 'heavy',
    rest: { type: 'fire', area: '2', alarm: 'on' },
  },
  {
    name: 'Murder hole',
    flavour: 'Someone upstairs has kept a cauldron of sand hot for this.',
    trigger: 'hand',
    notice: 'easy',
    disarm: 'hard',
    damage: 'light',
    rest: { type: 'fire', area: '1' },
  },
];

const typedFor = ({ notice, disarm, scale }: Hazards<unknown>): RawFields[] =>
  PATTERNS.map(({ name, flavour, trigger, attack, damage, condition, rest, ...grades }) => ({
    name,
    flavour,
    trigger,
    notice: String(notice.usual[grades.notice]),
    disarm: String(disarm.usual[grades.disarm]),
    ...(attack && { attack: String(scale.attack[attack[0]]), vs: scale.defence[attack[1]] }),
    ...(damage && { damage: scale.damage[damage] }),
    ...(condition && { condition: condition === 'prone' ? condition : scale.condition[condition] }),
    ...rest,
  }));

export const readyTraps = (system: RuleSystem): DesignBody[] =>
  typedFor(system.combat.hazards).map((raw) => withKeysRead(system, { raw }));
