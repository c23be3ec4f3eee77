/** Rolls a formula within a step: gives each die its key, and says what is missing where the DM must be asked. */
import type { DiceSource, Die, DieKey } from './die';
import { evaluate, type Rolled } from './evaluate';
import { poolAfter, readPool, type Pool } from './pool';
import type { DiceTerm, Formula } from './terms';

/** The roll that some missing dice belong to, by which a prompt can take a sum or a final total for them. */
export interface OpenRoll {
  formula: Formula;
  /** What the rules add to the formula afterwards. */
  bonus: number;
  /** The final total may be one that this bonus cannot give. */
  takesAnyTotal?: boolean;
  /** The roll's dice so far. */
  given: Die[];
  /** The missing dice, and those that are thrown with them. */
  pool: Pool;
  /** The keys of those others. Empty where an explosion or a reroll could come between. */
  later: DieKey[];
}

export interface WantedDice {
  dice: DieKey[];
  /** Absent where only faces will do. */
  roll?: OpenRoll;
}

interface Thrower extends Pick<DieKey, 'purpose' | 'subject'> {
  bonus?: () => number;
  takesAnyTotal?: boolean | undefined;
}

/** A called sum uses up the keys of all its dice, so that later dice have the same keys as if it had been faces. */
function keysUsed(
  rolls: readonly DieKey[] | readonly Die[],
  { purpose, subject }: Thrower,
  sides: number,
): number {
  let used = 0;
  for (const die of rolls) {
    if (die.purpose !== purpose || die.subject !== subject) continue;
    const terms = 'called' in die && die.called ? readPool(die.called) : [{ sides: die.sides, count: 1 }];
    for (const term of terms) if (term.sides === sides) used += term.count;
  }
  return used;
}

const keyFor = ({ purpose, subject }: Thrower, { sides, fudge }: DiceTerm, nth: number): DieKey =>
  fudge ? { purpose, subject, sides, fudge, nth } : { purpose, subject, sides, nth };

/** The keys of the dice of these terms, if they are thrown after `earlier`. */
export function keysOf(terms: Pool, thrower: Thrower, earlier: readonly DieKey[]): DieKey[] {
  const keys: DieKey[] = [];
  for (const term of terms) {
    const first = keysUsed([...earlier, ...keys], thrower, term.sides);
    for (let at = 0; at < term.count; at++) keys.push(keyFor(thrower, term, first + at));
  }
  return keys;
}

/** Takes the dice from `source`, and adds them to `rolls`, which holds the step's dice so far. */
export function throwDice(
  formula: Formula,
  thrower: Thrower,
  source: DiceSource,
  rolls: Die[],
  ask: (wanted: WantedDice) => never,
): Rolled {
  const { purpose, subject } = thrower;
  const start = rolls.length;
  return evaluate(formula, (count, sides, term, whole) => {
    const first = keysUsed(rolls, thrower, sides);
    const drawn: Die[] = [];
    const missing: DieKey[] = [];
    for (let at = 0; at < count && !drawn.at(-1)?.called; at++) {
      const nth = first + at;
      const pool = missing.length === 0 ? poolAfter(whole, at) : undefined;
      const die = source({ purpose, subject, sides, fudge: term.fudge, nth, pool });
      if (die) drawn.push(die);
      else missing.push(keyFor(thrower, term, nth));
    }
    for (const die of drawn) rolls.push(die);
    if (missing.length === 0) return drawn;

    const areLast = missing[0]?.nth === first + drawn.length;
    const open = areLast ? poolAfter(whole, drawn.length) : undefined;
    if (!open?.length) return ask({ dice: missing });
    const keysBefore = (end: number): DieKey[] => keysOf(open.slice(1, end), thrower, [...rolls, ...missing]);
    // An amendment may have the later dice of the pool already, and a sum must not replace those.
    const known = open.findIndex((_, at) => {
      const key = at > 0 && keysBefore(at + 1)[keysBefore(at).length];
      return key && source({ ...key, pool: open.slice(at) });
    });
    const pool = known < 0 ? open : open.slice(0, known);
    const canGrow = pool.slice(0, -1).some(({ explode, reroll }) => explode ?? reroll);
    const later = canGrow ? [] : keysBefore(pool.length);
    // Working out the bonus may throw other dice, which are not this roll's.
    const given = rolls.slice(start);
    const roll = { formula, bonus: thrower.bonus?.() ?? 0, given, pool, later };
    return ask({ dice: missing, roll: thrower.takesAnyTotal ? { ...roll, takesAnyTotal: true } : roll });
  });
}
