/** Reads "makes two claw attacks and uses Roar" into the steps of a sequence. */

import { compact, uniq } from 'es-toolkit';
import { MOST_IN_A_SEQUENCE, type Activity } from '../../../../model/activity';
import { settingsOf } from '../../words/settings';
import { COUNT, countOf } from '../sentences/phrases';
import type { Scanner } from '../sentences/scanner';
import type { Context } from './context';
import { copyOf } from './spell-copies';

/** The first of the names is played, and any other may take its place. */
export interface Step {
  names: string[];
  times: number;
}

export const totalOf = (steps: readonly Step[]): number => steps.reduce((all, { times }) => all + times, 0);

export const sequenceOf = (steps: readonly Step[]): NonNullable<Activity['sequence']> =>
  steps.map(({ names, times }) => {
    const [name = '', ...or] = uniq(names);
    return { name, times, ...(or.length > 0 && { or: or.slice(0, MOST_IN_A_SEQUENCE) }) };
  });

const namesOf = (abilities: readonly Activity[]): string[] => abilities.map(({ name }) => name);

/** The attacks that "a melee attack" or "an attack" can be. */
export function attacksOf({ roster }: Context, kind: string): string[] {
  return namesOf(
    roster.abilities.filter((ability) => {
      const { ranged, reach, spell } = settingsOf(ability);
      if (ability.test !== 'attack' || ability.cost || spell !== undefined) return false;
      return kind === 'melee' ? !ranged || !!reach : kind !== 'ranged' || !!ranged;
    }),
  );
}

/** Reads the spell after "Spellcasting to cast". At another level than its list's, it is a copy of its own. */
function readSpellName(scanner: Scanner, { roster, findSpell, caster }: Context): Activity[] | undefined {
  const [listed] = roster.readName(scanner) ?? [];
  const [level] = scanner.take('level <\\d> version') ?? [];
  const { spell = 0, castAt = spell } = listed ? settingsOf(listed) : {};
  if (!listed || !level || Number(level) === castAt || !findSpell(listed.name)) return listed && [listed];
  const name = `${listed.name} (level ${level})`;
  const copy = { ...copyOf(findSpell, { name: listed.name, castAt: Number(level) }, caster), name };
  return compact([roster.abilities.find((each) => each.name === name) ?? roster.add(copy, 'spell')]);
}

function readOneName(scanner: Scanner, context: Context): string[] | undefined {
  return scanner.attempt(() => {
    scanner.take('(a|b|c)(?= )');
    scanner.take('(with )?(its|your|their|the)');
    const isSpell = scanner.take('spellcasting to cast');
    const found = isSpell ? readSpellName(scanner, context) : context.roster.readName(scanner);
    return found && namesOf(found);
  });
}

const WHEN_IT_CAN = 'if (it is |its )?(available|able|possible)|if it can|when available';

/** Such as "its claws or its glaive". */
export function readNames(scanner: Scanner, context: Context, joint: string = 'or'): string[] | undefined {
  scanner.take('either');
  const names = scanner.list(() => readOneName(scanner, context), joint)?.flat();
  if (names) scanner.take(WHEN_IT_CAN);
  return names;
}

const TIMES = `<once|twice|thrice>|<${COUNT}> times`;

function readTimes(scanner: Scanner): number | undefined {
  const word = scanner.take(TIMES)?.find(Boolean);
  return word ? countOf(word) : undefined;
}

/** Such as "two with its claws" or "twice with its claws". */
function readShare(scanner: Scanner, context: Context): Step | undefined {
  const times = readTimes(scanner) ?? countOf(scanner.take(`<${COUNT}>( attacks?)?`)?.[0] ?? '');
  const names = times && scanner.take('with|to|using') ? readNames(scanner, context) : undefined;
  return names && { names, times };
}

function readShares(scanner: Scanner, context: Context): Step[] | undefined {
  return scanner.list(() => readShare(scanner, context), 'and');
}

/** What follows "three attacks": with what they are made, if that is said. */
function readMeans(scanner: Scanner, context: Context, times: number, kind: string): Step[] | undefined {
  const shares = scanner.attempt(() => {
    const steps = readShares(scanner, context);
    return steps && totalOf(steps) === times ? steps : undefined;
  });
  if (shares) return shares;
  const names = scanner.attempt(() => {
    if (!scanner.take('(either )?with|using|in any combination of')) return undefined;
    const isMixed = scanner.rest.includes('in any combination');
    const found = readNames(scanner, context, isMixed ? 'or|and' : 'or');
    scanner.take('in any combination');
    return found;
  });
  if (names) return [{ names, times }];
  const attacks = attacksOf(context, kind);
  const [once] =
    scanner.attempt(
      () => scanner.take('only one of which can be( an?| with)?') && readNames(scanner, context),
    ) ?? [];
  if (once) scanner.take('attack');
  const others = attacks.filter((name) => name !== once);
  if (others.length === 0 || scanner.sees(`${COUNT} with|with|using`)) return undefined;
  if (scanner.take('each (one )?with a different weapon'))
    return attacks.length < times
      ? undefined
      : attacks.slice(0, times).map((name) => ({ names: [name, ...attacks.slice(times)], times: 1 }));
  return once && times > 1
    ? [
        { names: [once, ...others], times: 1 },
        { names: others, times: times - 1 },
      ]
    : [{ names: others, times }];
}

/** "Two claw attacks", "three melee attacks: two with …" and the like. */
function readAttacks(scanner: Scanner, context: Context): Step[] | undefined {
  const [count] = scanner.take(`<${COUNT}>`) ?? [];
  const times = countOf(count ?? '');
  if (!times) return undefined;
  const [kind] = scanner.take('(other )?(<melee|ranged> )?(weapon )?attacks?') ?? [];
  if (kind !== undefined) return readMeans(scanner, context, times, kind);
  const names = readNames(scanner, context, '(attacks? )?or');
  scanner.take('attacks?');
  return names && [{ names, times }];
}

/** Such as "with its claws twice" or "with its beak and claws". */
function readWeapons(scanner: Scanner, context: Context): Step[] | undefined {
  const readOne = (): Step | undefined => {
    const names = readNames(scanner, context);
    return names && { names, times: readTimes(scanner) ?? 1 };
  };
  return scanner.take('with') && scanner.list(readOne, 'and( with)?');
}

/** A choice among the spells that take an action, those with a roll first. */
function oneSpellOf({ roster }: Context, fits: (level: number | undefined) => boolean): Step[] | undefined {
  const spells = roster.abilities.filter((each) => fits(settingsOf(each).spell) && !each.cost);
  const names = namesOf(spells.toSorted((a, b) => Number(!a.test) - Number(!b.test)));
  return names.length > 0 ? [{ names, times: 1 }] : undefined;
}

function readDeed(scanner: Scanner, context: Context): Step[] | undefined {
  scanner.take(WHEN_IT_CAN);
  scanner.take('you|it|they');
  scanner.take('can');
  if (scanner.take('casts? a cantrip')) return oneSpellOf(context, (level) => level === 0);
  if (scanner.take('casts? (a|one) spell( from its list of prepared spells using a spell slot as normal)?$'))
    return oneSpellOf(context, (level) => level !== undefined);
  if (scanner.take('attacks?(?= )'))
    return (
      readShares(scanner, context) ??
      scanner.attempt(() => readWeapons(scanner, context)) ??
      scanner.attempt(() => {
        const [names, times] = [attacksOf(context, ''), readTimes(scanner)];
        return times && scanner.isDone && names.length > 0 ? [{ names, times }] : undefined;
      })
    );
  if (scanner.take('uses?|casts?')) {
    const names = readNames(scanner, context);
    scanner.take('attack|action|ability');
    const times = readTimes(scanner) ?? 1;
    scanner.take(WHEN_IT_CAN);
    return names && [{ names, times }];
  }
  scanner.take('(makes?|throws?|hurls?)( either)?');
  return scanner.attempt(() => readAttacks(scanner, context)) ?? readShares(scanner, context);
}

/** Reads one or more whole alternatives, each of them a list of steps. */
export function readAlternatives(scanner: Scanner, context: Context): Step[][] | undefined {
  const readOne = (): Step[] | undefined => scanner.list(() => readDeed(scanner, context), 'and')?.flat();
  const first = readOne();
  if (!first) return undefined;
  const all = [first];
  for (;;) {
    const next = scanner.attempt(() => scanner.take('or') && readOne());
    if (!next) return all;
    all.push(next);
  }
}
