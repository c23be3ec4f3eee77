import { mapValues } from 'es-toolkit';
import { defineFields, sharing } from '../../forms/define';
import { choice, int, text, toggle, type FieldSpec } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import type { DungeonCheck } from '../../rules/system/hazards';
import type { RuleSystem } from '../../rules/system/system';
import { memoize, onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';

/** `seen` is all that a hero learns of it in a game where noticing does not show the kind. */
export const TRIGGERS = {
  plate: { label: 'Pressure plate', seen: 'a pressure plate', underfoot: true },
  tripwire: { label: 'Tripwire', seen: 'a tripwire', underfoot: true },
  area: { label: 'Entering its area', seen: 'a rigged stretch of ground', underfoot: true },
  door: { label: 'Rigged door', seen: 'a rigged door', underfoot: false },
  chest: { label: 'Rigged chest', seen: 'a rigged chest', underfoot: false },
  hand: { label: 'By hand', seen: 'a hidden mechanism', underfoot: false },
} as const;
export type Trigger = keyof typeof TRIGGERS;

/** A trap's own fields. What it does to whoever it catches is its activity, for which see `blow.ts`. */
export interface Trap {
  name: string;
  flavour: string;
  trigger: Trigger;
  notice: number;
  disarm: number;
  resets: boolean;
  /** How many tiles beyond its own it reaches. */
  area: number;
  /** The depth of the fall, in feet. */
  fall: number;
  /** The type of the campaign's own damage for that fall. */
  fallType: string;
  affliction: string;
  alarm: boolean;
}

/** The keys under which a laid trap holds a copy of the affliction that it names. */
export const CARRIED = 'affliction.';

const difficulty = (
  label: string,
  { name, usual, houseDefault }: DungeonCheck<unknown>,
): FieldSpec & { kind: 'number' } =>
  int(label, -99, 999, {
    blank: String(usual.medium),
    help: `${name}${houseDefault ? ', by house default' : ''}: ${usual.easy} is easy, ${usual.medium} medium and ${usual.hard} hard.`,
  });

export const trapFields = onceFor(({ combat: { hazards } }: RuleSystem) => {
  const settingOff = {
    trigger: choice(
      'Trigger',
      mapValues(TRIGGERS, ({ label }) => label),
      { blank: 'pressure plate' },
    ),
    notice: difficulty('To notice', hazards.notice),
    disarm: difficulty('To disarm', hazards.disarm),
    resets: toggle('Resets itself'),
  };
  const effects = {
    area: int('Reach in tiles', 0, 20, { help: 'How far beyond its own tiles it strikes.', blank: '0' }),
    fall: int('Fall in feet', 5, 500, {
      help: 'Whoever falls lands prone, and takes the damage whole.',
      blank: 'none',
    }),
    'fall-type': text('Fall’s damage type', 20, {
      help: 'Where the trap has no dice, and the game gives a fall its damage.',
      blank: 'none',
    }),
    affliction: text('Affliction', 40, { help: 'The name of one in the Workshop.', blank: 'none' }),
    alarm: toggle('Raises the alarm'),
  };
  return defineFields({
    name: text('Name', 40),
    flavour: text('Description', 400, { blank: 'what happens', wide: true }),
    ...sharing({ group: 'Setting it off' }, settingOff),
    ...sharing({ group: 'When it springs' }, effects),
  });
});

function read(system: RuleSystem, raw: RawFields): Trap {
  const { hazards } = system.combat;
  const own = Object.entries(raw).filter(([key]) => !key.startsWith(CARRIED));
  const given = trapFields(system).read(Object.fromEntries(own));
  return {
    name: given.name ?? refuse('The trap needs a name.'),
    flavour: given.flavour ?? '',
    trigger: given.trigger ?? 'plate',
    notice: given.notice ?? hazards.notice.usual.medium,
    disarm: given.disarm ?? hazards.disarm.usual.medium,
    resets: given.resets ?? false,
    area: given.area ?? 0,
    fall: given.fall ?? 0,
    fallType: normalized(given['fall-type'] ?? ''),
    affliction: given.affliction ?? '',
    alarm: given.alarm ?? false,
  };
}

const readOnce = memoize((raw: RawFields, system: RuleSystem) => read(system, raw));

/** Reads a trap's own fields, and refuses them where they cannot be read. */
export const readTrap = (system: RuleSystem, raw: RawFields): Trap => readOnce(raw, system);
