/**
 * Input that cannot be taken, with the reason in the DM's words. It is thrown inside a parser or a rule and becomes
 * a value at their boundary, so any other error that escapes is a bug.
 */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly overrulable: boolean = false,
  ) {
    super(reason);
  }
}

export interface Refused {
  kind: 'refusal';
  reason: string;
  /** True where a rule objects; false where the input makes no sense, so that there is nothing to force. */
  overrulable: boolean;
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export function asRefused(error: unknown): Refused {
  if (!(error instanceof Refusal)) throw error;
  return { kind: 'refusal', reason: error.message, overrulable: error.overrulable };
}

export function attempt<T>(work: () => T): { kind: 'value'; value: T } | Refused {
  try {
    return { kind: 'value', value: work() };
  } catch (error) {
    return asRefused(error);
  }
}

/** The reason why `work` refuses, or null where it does not. */
export function reasonAgainst(work: () => unknown): string | null {
  const outcome = attempt(work);
  return outcome.kind === 'refusal' ? outcome.reason : null;
}
