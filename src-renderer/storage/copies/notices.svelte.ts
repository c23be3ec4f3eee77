import { causeOf } from '../database';
import type { Notice } from './wording';

/** The topic of notices about the outcome of a backup, a restore or showing a folder. */
export const OUTCOME_TOPIC = 'asked';

const topicOf = ({ topic, text }: Notice): string => topic ?? text;

/** What the DM is told about the second copy and the backups. */
export class CopyNotices {
  list: Notice[] = $state.raw([]);

  add(notice: Notice | null): void {
    if (notice) this.list = [...this.list.filter((each) => topicOf(each) !== topicOf(notice)), notice];
  }

  dismiss(notice: Notice): void {
    this.list = this.list.filter((each) => each !== notice);
  }

  dismissOutcome(): void {
    this.list = this.list.filter(({ topic }) => topic !== OUTCOME_TOPIC);
  }

  /** Says whether the work succeeded. If it did not, a notice gives `failure` and the cause. */
  attempt(failure: string, work: () => Promise<unknown>): Promise<boolean> {
    return work().then(
      () => true,
      async (error: unknown) => {
        this.add({ topic: OUTCOME_TOPIC, isFailure: true, text: `${failure} ${await causeOf(error)}` });
        return false;
      },
    );
  }
}
