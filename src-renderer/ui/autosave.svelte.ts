/** This wait and the write after it take under two seconds, so a crash loses no more than that. */
const LONGEST_WAIT_MS = 1000;

type Job = () => void;

/** The one timer by which everything that is typed gets stored. */
class Autosave {
  /** Whether something has been typed that has not been handed to storage yet. */
  isPending: boolean = $state(false);
  readonly #jobs = new Set<Job>();
  #leaveField: Job | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Runs a job within a second. Asking again does not put it off, so steady typing is stored too. */
  soon(job: Job): void {
    this.#jobs.add(job);
    this.isPending = true;
    this.#timer ??= setTimeout(() => this.flush(), LONGEST_WAIT_MS);
  }

  cancel(job: Job): void {
    this.#jobs.delete(job);
    if (this.#jobs.size === 0) this.flush();
  }

  /** Runs every job now, and any that a job asks for. */
  flush(): void {
    for (const job of this.#jobs) {
      this.#jobs.delete(job);
      try {
        job();
      } catch (error) {
        // A fault in one field must not keep the others from being stored.
        reportError(error);
      }
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.isPending = false;
  }

  /** Registers the job to run when the DM leaves the field that is being typed in. */
  typingIn(leaveField: Job): void {
    if (this.#leaveField !== leaveField) this.#leaveField?.();
    this.#leaveField = leaveField;
  }

  /** Finishes the focused field and stores everything. Call it on leaving a screen, a campaign or the app. */
  finish(): void {
    const leaveField = this.#leaveField;
    this.#leaveField = null;
    leaveField?.();
    this.flush();
  }
}

export const autosave = new Autosave();
