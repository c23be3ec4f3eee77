import type { RawFields } from '../../forms/values';
import type { DesignBody } from '../../model/design';
import type { Aimed, Grade, Hazards, Scale, Withstood } from '../../rules/system/hazards';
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
  /** The save that takes the place of its attack, in a game whose traps call for saves. */
  save?: Withstood;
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
    save: 'dodge',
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
    save: 'dodge',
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
    save: 'dodge',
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
    save: 'dodge',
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
    save: 'body',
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
    save: 'mind',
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
    save: 'body',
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
    save: 'body',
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
    save: 'dodge',
    damage: 'heavy',
    rest: { type: 'fire', area: '2', alarm: 'on' },
  },
  {
    name: 'Murder hole',
    flavour: 'Someone upstairs has kept a cauldron of sand hot for this.',
    trigger: 'hand',
    notice: 'easy',
    disarm: 'hard',
    save: 'dodge',
    damage: 'light',
    rest: { type: 'fire', area: '1' },
  },
];

function rollOf({ saves, ...scale }: Scale, { attack, save, damage, rest }: Pattern): RawFields {
  if (!saves || !save)
    return attack ? { attack: String(scale.attack[attack[0]]), vs: scale.defence[attack[1]] } : {};
  const dc = String(saves.dc[attack?.[0] ?? 'medium']);
  return { save: saves.against[save], dc, ...(damage && rest?.area && { saved: 'half damage' }) };
}

function damageOf({ damage: dice, types, leavesFalls }: Scale, { damage, rest }: Pattern): RawFields {
  if (!damage) return {};
  const type = rest?.type === 'cutting' ? types?.cutting : (rest?.type ?? types?.usual);
  const isLeft = leavesFalls && rest?.fall && !rest.type;
  return { ...(!isLeft && { damage: dice[damage] }), ...(type && { type }) };
}

const typedFor = ({ notice, disarm, scale }: Hazards<unknown>): RawFields[] =>
  PATTERNS.map((pattern) => {
    const { name, flavour, trigger, condition, rest } = pattern;
    return {
      name,
      flavour,
      trigger,
      notice: String(notice.usual[pattern.notice]),
      disarm: String(disarm.usual[pattern.disarm]),
      ...rollOf(scale, pattern),
      ...(condition && { condition: condition === 'prone' ? condition : scale.condition[condition] }),
      ...rest,
      ...damageOf(scale, pattern),
    };
  });

export const readyTraps = (system: RuleSystem): DesignBody[] =>
  typedFor(system.combat.hazards).map((raw) => withKeysRead(system, { raw }));
