/** Things that fall due as the clock runs, such as reminders and checks for wandering monsters. One is made for each stretch of time. */
export interface Schedule {
  /** The clock at which the next thing falls due, or Infinity. */
  readonly next: number;
  /** Plays that thing, and says whether it cuts a wait or a rest short. It leaves the clock alone. */
  play(): boolean;
  /** Tells what it has held back, once the clock has stopped. */
  finish(): void;
}
