import { commandTypeOf } from '#shared/engine/step';
import { fightAround } from '#shared/history/span';
import type { Session } from '../session.svelte';
import type { TableUi } from '../table-ui.svelte';

export const SPEEDS = [0.5, 1, 2, 4, 8];
const MS_PER_STEP = 1200;

/** Moves the table through the past. It writes nothing. */
export class Replay {
  speed: number = $state(1);
  #timer: ReturnType<typeof setTimeout> | null = $state(null);

  constructor(
    private readonly session: Session,
    private readonly table: TableUi,
  ) {}

  /** How many steps the table shows. */
  get count(): number {
    const { past, steps } = this.session;
    return past ?? steps.length;
  }

  get isPlaying(): boolean {
    return this.#timer !== null;
  }

  seek(count: number): void {
    this.pause();
    this.#show(count);
    const { session } = this;
    const shown = session.past;
    if (count <= session.first)
      void session.earlier.read().then(() => session.past === shown && this.#show(count));
  }

  leave(): void {
    this.pause();
    this.session.past = null;
  }

  /** Plays the fight that is showing from its first round or, where it has had none yet, the fight before. */
  start(): void {
    const { steps, first } = this.session;
    const { from, to } = fightAround(steps, this.count - 1);
    const opening = steps.slice(first, to).findLastIndex((step) => commandTypeOf(step) === 'start');
    this.seek((opening < 0 ? from : first + opening) + 1);
    this.#playOn();
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else if (this.count < this.session.steps.length) this.#playOn();
    else this.start();
  }

  changeSpeed(by: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  pause(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
  }

  #show(count: number): void {
    if (!this.session.isPast) this.table.close();
    this.session.past = Math.max(this.session.first + 1, Math.min(this.session.steps.length, count));
  }

  #playOn(): void {
    const { past, steps } = this.session;
    if (past === null || past >= steps.length) return this.pause();
    this.#timer = setTimeout(() => {
      if (this.session.isPast) this.#show(this.count + 1);
      this.#playOn();
    }, MS_PER_STEP / this.speed);
  }
}
