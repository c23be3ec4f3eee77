import { AFTER_A_CRASH } from '#shared/ipc/bridge';
import type { BackupReason, CampaignEntry } from '#shared/ipc/mirror';
import { withCommas } from '#shared/util/text';
import type { Finding } from './reconciler';

export interface Notice {
  text: string;
  /** A later notice on the same topic takes its place. */
  topic?: string;
  isFailure?: boolean;
  /** Something was put in the folder for damaged files. */
  setAside?: boolean;
}

export const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const REASONS: Record<BackupReason, string> = {
  automatic: 'Automatic',
  'asked-for': 'Made by you',
  'before-restore': 'Before a restore',
};

export const CRASH_NOTICES: Record<string, Notice> = {
  [AFTER_A_CRASH.resume]: { text: 'The window crashed, and is back at the last saved step.' },
  [AFTER_A_CRASH.shelf]: {
    text: 'The window crashed three times running, so no campaign has been opened. Every saved step is safe. If one campaign does this again, restore a backup of it.',
  },
};

export const steps = (count: number): string => `${withCommas(count)} ${count === 1 ? 'step' : 'steps'}`;

/** One notice for all the recovered campaigns, since a lost database loses them all at once. */
export function recoveryNotice(recovered: readonly { name: string; records: number }[]): Notice {
  const list = recovered.map(({ name, records }) => `${name} (${steps(records)})`).join(', ');
  const [were, have, their] = recovered.length === 1 ? ['was', 'has', 'its'] : ['were', 'have', 'the'];
  return {
    topic: 'recovery',
    text: `${list} ${were} not in Retcon’s database, and ${have} been brought back from ${their} second copy.`,
  };
}

export function noticeOf({ name }: CampaignEntry, finding: Exclude<Finding, { kind: 'recovered' }>): Notice {
  switch (finding.kind) {
    case 'filled':
      return {
        text: `Retcon’s database lacked ${steps(finding.records)} of ${name}, now brought back from the second copy.`,
      };
    case 'mended':
      return {
        text: `The second copy of ${name} was damaged, and has been written again. The damaged file is set aside.`,
        setAside: true,
      };
    case 'cut-short':
      return {
        text: `The second copy of ${name} is damaged at step ${withCommas(finding.from)}, and what it held from there on could not be brought back. The whole file is set aside.`,
        setAside: true,
      };
    case 'stranded':
      return {
        text: `Retcon’s database lost the start of ${name}. It had later steps that do not follow on from the second copy, and these are set aside.`,
        setAside: true,
      };
  }
}
