export interface Options {
  seed: number;
  kills: number;
  /** For each reader that is fuzzed. */
  seconds: number;
  /** The one case of a fuzzer to run. */
  only?: number;
}

export interface Result {
  figures: Record<string, number>;
  summary: string;
  /** This machine cannot run it, and the summary says why. */
  skipped?: boolean;
  /** `repeat` is what the command needs, beside the trial's name and the seed, to meet it again. */
  failures: { what: string; repeat?: string }[];
}

export type Trial = (options: Options) => Promise<Result>;
