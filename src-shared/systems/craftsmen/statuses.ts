/** Abnormal status effects: the rulebook's list, and which of them a creature has. */

import { mapValues } from 'es-toolkit';
import { isBloodied, type Creature, type Life } from '../../model/creature';
import type { Effect } from '../../model/effect';
import { conditionsFrom } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import type { Status } from '../../rules/system/combat';
import { onceFor } from '../../util/memo';

const OUT_COLD = ['unconscious', 'prone', 'helpless'];

export const STATUSES: readonly Status[] = [
  { name: 'dazed', help: 'Gets no move action. Every attacker has advantage.' },
  { name: 'prone', help: 'Melee attackers have advantage. Standing up takes a move action.' },
  {
    name: 'marked',
    exclusive: true,
    help: 'Has −2 accuracy unless it attacks its marker. A new mark replaces the old.',
  },
  { name: 'slowed', help: 'Speed is halved, rounded down, and it cannot shift.' },
  { name: 'stunned', help: 'Takes no actions. Every attacker has advantage.' },
  { name: 'helpless', defeats: true, help: 'Takes no actions. Every attacker has advantage.' },
  { name: 'grappled', help: 'Takes no move actions, and has 2 less Armor evasion and mitigation.' },
  { name: 'grappling', implies: ['slowed'], help: 'Is slowed, and drags its captive along.' },
  {
    name: 'stealthed',
    help: 'Has advantage, and foes cannot target it. Rolls to stay so whenever it moves or attacks.',
  },
  { name: 'unconscious', implies: ['prone', 'helpless'], leaves: 'prone', help: 'Is prone and helpless.' },
  { name: 'exposed', help: 'Every attacker has advantage, as after First Aid.' },
  { name: 'feinted', exclusive: true, help: 'Whoever feinted has advantage against it.' },
  {
    name: 'hiding',
    leaves: 'stealthed',
    help: 'Becomes stealthed as its turn ends, unless it fails a stealth roll first.',
  },
  { name: 'bloodied', derived: true, help: 'Is at half its hit points or fewer.' },
  {
    name: 'fleeing the light',
    derived: true,
    implies: OUT_COLD,
    help: 'Is unconscious, and rolls a d6 each turn: 1 to 3 loses a hit point, 6 gains one.',
  },
  { name: 'dead', derived: true, implies: OUT_COLD, help: 'Neither loses nor regains hit points.' },
];

const STATUS_OF_LIFE: Record<Life, string[]> = {
  up: [],
  down: ['unconscious'],
  dying: ['fleeing the light'],
  dead: ['dead'],
};

export const derivedStatuses = ({ life, hp, maxHp }: Creature): string[] => [
  ...STATUS_OF_LIFE[life],
  ...(isBloodied({ hp, maxHp }) ? ['bloodied'] : []),
];

const withImplied = (names: readonly string[], effects: readonly Effect[]): string[] =>
  conditionsFrom(STATUSES, names, effects).map(({ name }) => name);

const NAMES_OF_LIFE = mapValues(STATUS_OF_LIFE, (names) => withImplied(names, []));

/** A creature is a new object at every step that it takes, while its list of effects seldom changes. */
const namesOfEffects = onceFor((effects: readonly Effect[]) => withImplied([], effects));

export function has(creature: Creature, name: string): boolean {
  const { life, effects } = creature;
  return (
    (life !== 'up' && NAMES_OF_LIFE[life].includes(name)) ||
    (effects.length > 0 && namesOfEffects(effects).includes(name)) ||
    (name === 'bloodied' && isBloodied(creature))
  );
}

/** The first of these statuses that the creature has. Being bloodied is not one to ask about here. */
export function statusAmong(creature: Creature, names: readonly string[]): string | undefined {
  const { life, effects } = creature;
  if (life === 'up' && effects.length === 0) return undefined;
  const given = namesOfEffects(effects);
  for (const name of names)
    if (given.includes(name) || (life !== 'up' && NAMES_OF_LIFE[life].includes(name))) return name;
  return undefined;
}

/** Whether the creature has an effect of this name that the other creature gave it. */
export function hasFrom({ effects }: Creature, name: string, source: string): boolean {
  for (const effect of effects) if (effect.name === name && effect.source === source) return true;
  return false;
}

const INCAPACITIES = ['dead', 'unconscious', 'stunned', 'helpless'];

/** Why the creature can take no action at all, if that is so. */
export const incapacityOf = (creature: Creature): string | undefined => statusAmong(creature, INCAPACITIES);

/** Forbids a creature that can take no action at all, and says whether the DM overruled that. */
export function requireAble(ctx: StepContext, actor: Creature): boolean {
  const incapacity = incapacityOf(actor);
  if (incapacity) ctx.forbid(`${actor.name} is ${incapacity}, and can take no actions.`);
  return incapacity !== undefined;
}
