import { isBloodied, type Creature, type Life } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { conditionsFrom } from '../../../rules/conditions';
import type { Status } from '../../../rules/system/combat';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import { BOONS, CIRCUMSTANCES, CONDITIONS, HINDRANCES } from '../words/kinds';
import { EXHAUSTION, exhaustionOf } from './exhaustion';

const INCAPACITATING = ['unconscious', 'paralyzed', 'petrified', 'stunned', 'incapacitated'];

const HELPLESS = 'Does nothing, fails Strength and Dexterity saves, and is attacked with advantage.';
const CRITICALS = 'A hit from within 5 feet is critical.';

const BOOK: Record<(typeof CONDITIONS)[number], Omit<Status, 'name'>> = {
  prone: {
    help: 'Attacks with disadvantage, and crawls. Attackers within 5 feet have advantage, and the rest disadvantage.',
  },
  grappled: { help: 'Its speed is 0. In 2024 it has disadvantage to attack anyone but its grappler.' },
  restrained: {
    help: 'Its speed is 0. It has disadvantage on attacks and Dexterity saves, and is attacked with advantage.',
  },
  poisoned: { help: 'Has disadvantage on attacks and checks.' },
  frightened: {
    help: 'Has disadvantage on attacks and checks while what it fears is in sight, and will not go nearer.',
  },
  blinded: { help: 'Attacks with disadvantage and is attacked with advantage, unless it has blindsight.' },
  charmed: { help: 'Cannot attack or harm its charmer. Give the charmer advantage in talking to it.' },
  deafened: { help: 'Fails any check that needs hearing. You say which do.' },
  incapacitated: { help: 'Takes no actions or reactions, and cannot concentrate.' },
  invisible: {
    help: 'Has advantage against those who cannot see it, and they have disadvantage against it.',
  },
  paralyzed: { implies: ['incapacitated'], help: `${HELPLESS} ${CRITICALS}` },
  petrified: {
    implies: ['incapacitated'],
    defeats: true,
    help: `${HELPLESS} It resists all damage, and cannot be poisoned.`,
  },
  stunned: { implies: ['incapacitated'], help: HELPLESS },
  unconscious: {
    implies: ['incapacitated', 'prone'],
    leaves: 'prone',
    defeats: true,
    help: `${HELPLESS} ${CRITICALS} It wakes prone.`,
  },
};

export const DODGING = 'dodging';
export const HIDING = 'hiding';
export const KNOCKED_OUT = 'knocked out';

export const LETHARGIC = 'lethargic';

const TIES: Readonly<Record<string, Pick<Status, 'implies' | 'leaves' | 'defeats'>>> = {
  banished: { implies: ['incapacitated', 'no speed'] },
  exiled: { implies: ['banished', 'incapacitated', 'no speed'], defeats: true },
  'held down': { implies: ['prone'], leaves: 'prone' },
  'under haste': { implies: ['hasted'], leaves: LETHARGIC },
  [LETHARGIC]: { implies: ['incapacitated', 'no speed'] },
};

export const STATUSES: readonly Status[] = [
  ...CONDITIONS.map((name) => ({ name, ...BOOK[name] })),
  ...Object.entries({ ...HINDRANCES, ...BOONS, ...CIRCUMSTANCES }).map(([name, help]) => ({
    name,
    help,
    ...TIES[name],
  })),
  {
    name: DODGING,
    help: 'Attackers that it sees have disadvantage, and it has advantage on Dexterity saves.',
  },
  { name: HIDING, help: 'Is unseen: it attacks with advantage, and is attacked with disadvantage.' },
  {
    name: 'concentrating',
    help: 'Makes a Constitution save whenever it is hurt, against 10 or half the damage.',
  },
  {
    name: KNOCKED_OUT,
    implies: ['unconscious'],
    leaves: 'prone',
    help: 'Is unconscious until it rests, is healed or gets first aid.',
  },
  {
    name: EXHAUSTION,
    derived: true,
    howToGive: 'Exhaustion has levels, so it is a counter. Give one as in: count Ilse exhaustion +1.',
    help: 'In 2014 its levels bring disadvantage on checks, half speed, disadvantage on attacks and saves, half the maximum HP, and no speed. In 2024 each takes 2 off every d20 and 5 feet off speed. The sixth kills.',
  },
  { name: 'bloodied', derived: true, help: 'Is at half its hit points or fewer.' },
  {
    name: 'dying',
    derived: true,
    help: 'Has no hit points, and makes a death save as each of its turns starts.',
  },
  {
    name: 'stable',
    derived: true,
    help: 'Has no hit points, but makes no death saves. It wakes in 1d4 hours.',
  },
  { name: 'dead', derived: true, help: 'Gets no turns, and regains no hit points.' },
];

const OF_LIFE: Record<Life, readonly string[]> = {
  up: [],
  down: ['stable', 'unconscious'],
  dying: ['dying', 'unconscious'],
  dead: ['dead'],
};

export function derivedStatuses(creature: Creature): string[] {
  const names = [...OF_LIFE[creature.life]];
  if (creature.life === 'up' && isBloodied(creature)) names.push('bloodied');
  if (creature.life !== 'dead' && exhaustionOf(creature) > 0) names.push(EXHAUSTION);
  return names;
}

const namesOn = onceFor(
  (creature: Creature): ReadonlySet<string> =>
    new Set(
      conditionsFrom(STATUSES, derivedStatuses(creature), creature.effects).map(({ name }) =>
        normalized(name),
      ),
    ),
);

/** Most creatures are on their feet with no effect at all, and need no list of conditions. */
const isUnaffected = ({ life, effects }: Creature): boolean => life === 'up' && effects.length === 0;

/** Whether a creature has a condition, be it given, implied by another or derived from its hit points. */
export const has = (creature: Creature, name: string): boolean =>
  (!isUnaffected(creature) || name === 'bloodied' || name === EXHAUSTION) && namesOn(creature).has(name);

/** The first of these conditions that a creature has. None of them may follow from being up. */
export const firstOf = (creature: Creature, names: readonly string[]): string | undefined =>
  isUnaffected(creature) ? undefined : names.find((name) => namesOn(creature).has(name));

/** The effects that give a creature a condition. Each knows its source. */
export const effectsGiving = ({ effects }: Creature, condition: string): Effect[] =>
  effects.filter(({ name, implies }) => normalized(name) === condition || implies?.includes(condition));

/** Why a creature can take no action or reaction, if that is so. */
export const incapacity = (creature: Creature): string | undefined =>
  creature.life === 'dead' ? 'dead' : firstOf(creature, INCAPACITATING);

const DEFENCELESS = INCAPACITATING.slice(0, -1);

/** The condition by which a creature fails Strength and Dexterity saves, and is attacked with advantage. */
export const helplessness = (creature: Creature): string | undefined => firstOf(creature, DEFENCELESS);
