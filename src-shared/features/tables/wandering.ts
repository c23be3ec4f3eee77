/** A dungeon's checks for wandering monsters. They fall on the clock's own multiples, so the state keeps no count. */

import { omit } from 'es-toolkit';
import { plainDice } from '../../dice/notation';
import type { LevelCopy } from '../../model/level';
import type { Line } from '../../model/log-entry';
import { stageOf } from '../../model/state';
import { dateText } from '../../model/calendar';
import { diceLine } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import type { Schedule } from '../../rules/schedule';
import { refuse } from '../../util/refusal';
import { counted, withCommas } from '../../util/text';
import { plainResult, rollTable } from './rolling';

const MOST_CHECKS = 1000;
const MOST_MISSES_LISTED = 24;

/** The checks of one stretch of time. Their lines are for the DM alone, even in a step that players are told of. */
export class WanderingChecks implements Schedule {
  /** The clock at the next check. */
  next: number = Infinity;
  readonly #wandering: LevelCopy['wandering'];
  readonly #misses: Line[] = [];
  #count = 0;

  constructor(private readonly ctx: StepContext) {
    const { state } = ctx;
    this.#wandering = stageOf(state) === 'fighting' ? undefined : state.exploration.visit?.wandering;
    const seconds = (this.#wandering?.minutes ?? 0) * 60;
    if (seconds > 0) this.next = state.clock - (state.clock % seconds) + seconds;
  }

  /** Rolls the next check, and on a hit the table. Says whether it hit. */
  play(): boolean {
    const { ctx, next: moment } = this;
    if (!this.#wandering) return false;
    const { minutes, chance, outOf, tables } = this.#wandering;
    if (++this.#count > MOST_CHECKS)
      refuse(
        `That would take over ${withCommas(MOST_CHECKS)} checks for wandering monsters. Let less time pass at once.`,
      );
    this.next += minutes * 60;
    const label = `Wandering check, ${dateText(ctx.state, moment)}`;
    const check = ctx.roll(plainDice(1, outOf), { purpose: 'wandering check', subject: null, label });
    const line = { ...diceLine(label, check), value: `${chance} in ${outOf}` };
    if (check.total > chance) {
      this.#misses.push(line);
      return false;
    }
    this.finish();
    const rolled = rollTable(tables, (formula, request) => ctx.roll(formula, request), 'wandering');
    ctx.emit({ type: 'tableRolled', ...omit(rolled, ['lines']), isWandering: true });
    ctx.tell({
      text: `${rolled.table.name}: ${plainResult(rolled.text)}`,
      aside: dateText(ctx.state, moment),
      about: [],
      breakdown: [[line, ...rolled.lines]],
      isPrivate: true,
    });
    return true;
  }

  /** A run of misses is one line. */
  finish(): void {
    const misses = this.#misses.splice(0);
    if (misses.length === 0) return;
    this.ctx.tell({
      text: 'Nothing wanders by',
      aside: counted(misses.length, 'check'),
      about: [],
      breakdown: [misses.slice(-MOST_MISSES_LISTED)],
      isPrivate: true,
    });
  }
}
