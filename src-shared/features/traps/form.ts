import type { Formula } from '../../dice/notation';
import { choicesOf, readFields, under, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import { findStatus } from '../../rules/conditions';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount } from '../../rules/health';
import type { DungeonCheck } from '../../rules/system/hazards';
import type { RuleSystem } from '../../rules/system/system';
import { memoize } from '../../util/memo';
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

export interface Trap {
  name: string;
  flavour: string;
  trigger: Trigger;
  notice: number;
  disarm: number;
  resets: boolean;
  /** Null where it lands without a roll. */
  attack: { bonus: number; defence: string } | null;
  damage: Formula | null;
  type: string;
  /** How many tiles beyond its own it reaches. */
  area: number;
  /** In feet. */
  fall: number;
  condition: string;
  rounds: number | null;
  affliction: string;
  alarm: boolean;
}

/** The keys under which a laid trap holds a copy of the affliction that it names. */
export const CARRIED = 'affliction.';

const difficulty = (
  key: string,
  label: string,
  { name, usual, houseDefault }: DungeonCheck<unknown>,
): FormField => ({
  key,
  label,
  kind: 'number',
  min: -99,
  max: 999,
  blank: String(usual.medium),
  help: `${name}${houseDefault ? ', by house default' : ''}: ${usual.easy} is easy, ${usual.medium} medium and ${usual.hard} hard.`,
});

export const trapFields = ({
  combat: { hazards, statuses },
}: RuleSystem): (FormField & { group?: string })[] => [
  { key: 'name', label: 'Name', kind: 'text', longest: 40 },
  { key: 'flavour', label: 'Description', kind: 'text', longest: 400, blank: 'what happens', wide: true },
  ...under(
    'Setting it off',
    {
      key: 'trigger',
      label: 'Trigger',
      kind: 'choice',
      blank: 'pressure plate',
      choices: choicesOf(
        Object.fromEntries(Object.entries(TRIGGERS).map(([key, { label }]) => [key, label])),
      ),
    },
    difficulty('notice', 'To notice', hazards.notice),
    difficulty('disarm', 'To disarm', hazards.disarm),
    { key: 'resets', label: 'Resets itself', kind: 'toggle' },
  ),
  ...under(
    'What it does',
    { key: 'attack', label: 'Attack bonus', kind: 'number', min: -99, max: 99, blank: 'always lands' },
    {
      key: 'vs',
      label: 'Against',
      kind: 'choice',
      choices: hazards.defences,
      blank: hazards.defences[0]?.label ?? '',
    },
    { key: 'damage', label: 'Damage', kind: 'dice', blank: 'none' },
    { key: 'type', label: 'Kind of damage', kind: 'text', longest: 20, blank: 'physical' },
    {
      key: 'area',
      label: 'Reach in tiles',
      help: 'How far beyond its own tiles it strikes.',
      kind: 'number',
      min: 0,
      max: 20,
      blank: '0',
    },
    {
      key: 'fall',
      label: 'Fall in feet',
      help: 'Whoever falls lands prone, and takes the damage whole.',
      kind: 'number',
      min: 5,
      max: 500,
      blank: 'none',
    },
    {
      key: 'condition',
      label: 'Condition',
      kind: 'text',
      longest: LONGEST_CONDITION_NAME,
      blank: 'none',
      check(text) {
        if (findStatus(statuses, normalized(text))?.derived)
          refuse(`“${text}” follows from hit points, so a trap cannot give it.`);
      },
    },
    { key: 'rounds', label: 'Rounds it lasts', kind: 'number', min: 1, max: 99, blank: 'until ended' },
    {
      key: 'affliction',
      label: 'Affliction',
      help: 'The name of one in the Workshop.',
      kind: 'text',
      longest: 40,
      blank: 'none',
    },
    { key: 'alarm', label: 'Raises the alarm', kind: 'toggle' },
  ),
];

function read(system: RuleSystem, raw: RawFields): Trap {
  const { hazards, statuses } = system.combat;
  const own = Object.entries(raw).filter(([key]) => !key.startsWith(CARRIED));
  const values = readFields(trapFields(system), Object.fromEntries(own));
  const text = (key: string): string => String(values[key] ?? '');
  return {
    name: text('name') || refuse('The trap needs a name.'),
    flavour: text('flavour'),
    trigger: (values.trigger ?? 'plate') as Trigger,
    notice: Number(values.notice ?? hazards.notice.usual.medium),
    disarm: Number(values.disarm ?? hazards.disarm.usual.medium),
    resets: values.resets === true,
    attack:
      values.attack === undefined
        ? null
        : { bonus: Number(values.attack), defence: String(values.vs ?? hazards.defences[0]?.value) },
    damage: values.damage ? readAmount(text('damage')) : null,
    type: normalized(text('type')) || 'physical',
    area: Number(values.area ?? 0),
    fall: Number(values.fall ?? 0),
    condition: findStatus(statuses, normalized(text('condition')))?.name ?? text('condition'),
    rounds: values.rounds === undefined ? null : Number(values.rounds),
    affliction: text('affliction'),
    alarm: values.alarm === true,
  };
}

const readOnce = memoize((raw: RawFields, system: RuleSystem) => read(system, raw));

/** Refuses one that cannot be read. */
export const readTrap = (system: RuleSystem, raw: RawFields): Trap => readOnce(raw, system);
