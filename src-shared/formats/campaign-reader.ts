import { PLAY_LANE } from '../engine/step';
import { Checkpointer, type CampaignCheckpoint } from '../history/checkpoints';
import { Lane } from '../log/lane';
import { FORMAT, type LogRecord } from '../log/records';
import { checkPatches } from '../prep/patch-check';
import type { RuleSystem } from '../rules/system/system';
import { systemOf } from '../systems/registry';
import { Refusal, refuse } from '../util/refusal';
import {
  headerSchema,
  parseJson,
  pictureSchema,
  RecordChecker,
  type Header,
  type StoredPicture,
} from './campaign-lines';
import { whereToImport } from './share-file';

const NOT_A_CAMPAIGN = 'This is not a Retcon campaign file.';

/** `json` is the original line, unless checking or upgrading changed the record. */
export type CampaignLine = StoredPicture | { record: LogRecord; json: string };

export interface CampaignSummary {
  name: string;
  system: string;
  records: number;
  /** The first record that a newer Retcon wrote, if any. */
  firstNewer: number | null;
  checkpoints: CampaignCheckpoint[];
}

/** Checks a campaign file a line at a time, and rebuilds the game as it goes. It refuses at the first fault. */
export class CampaignReader {
  #begun: { header: Header; checker: RecordChecker; checkpointer: Checkpointer } | undefined;
  #records = 0;
  #pictures = 0;
  #firstNewer: number | null = null;
  /** These check that each lane's undos and redos follow one another. */
  readonly #otherLanes = new Map<string, Lane<null, unknown>>();

  /** The reader keeps at least `reach` steps in memory, and throws `OutOfReach` at a record that goes further back. */
  constructor(private readonly reach: number) {}

  /** The campaign's game, once its header has been read. */
  get system(): RuleSystem | undefined {
    return this.#begun?.checkpointer.game.system;
  }

  /** Names the line that is expected next, for a refusal. */
  get next(): string {
    if (!this.#begun) return 'The header';
    const { records, pictures = 0 } = this.#begun.header;
    const isPicture = this.#records >= records && this.#pictures < pictures;
    return isPicture ? `Picture ${this.#pictures + 1}` : `Record ${this.#records + 1}`;
  }

  /** Refuses a line that cannot be parsed at all. */
  refuseLine(): never {
    return refuse(this.#begun ? `${this.next} is damaged.` : NOT_A_CAMPAIGN);
  }

  read(line: string): CampaignLine[] {
    const json = line.trim();
    if (json === '') return [];
    const value = parseJson(json);
    if (!this.#begun) {
      this.#begin(value);
      return [];
    }
    if (value === undefined) this.refuseLine();
    const { header, checker, checkpointer } = this.#begun;
    if (value && Object.hasOwn(value, 'picture')) {
      this.#requireRecords(header);
      const picture = pictureSchema.safeParse(value).data;
      this.#pictures++;
      return [picture ?? refuse(`Picture ${this.#pictures} is damaged.`)];
    }
    const seq = ++this.#records;
    const record = checker.check(value, seq);
    if (record.seq !== seq) refuse(`Record ${seq} is missing: record ${record.seq} stands in its place.`);
    if (record.format > FORMAT) this.#firstNewer ??= seq;
    if (this.#firstNewer === null) this.#follow(record, checkpointer, checker);
    return [{ record, json: record === value ? json : JSON.stringify(record) }];
  }

  finish(): CampaignSummary {
    const { header, checkpointer } = this.#begun ?? refuse(NOT_A_CAMPAIGN);
    this.#requireRecords(header);
    if (this.#pictures < (header.pictures ?? 0))
      refuse(`${this.next} is missing: the file is cut short, and should hold ${header.pictures}.`);
    const checkpoints = checkpointer.finish();
    const { game } = checkpointer;
    if (game.steps.length === 0 && this.#firstNewer === null) refuse('Record 1 does not begin a campaign.');
    const { name } = header;
    return {
      name,
      system: game.system.id,
      records: this.#records,
      firstNewer: this.#firstNewer,
      checkpoints,
    };
  }

  #begin(value: unknown): void {
    const header = headerSchema.safeParse(value).data ?? refuse(whereToImport(value) ?? NOT_A_CAMPAIGN);
    const system = systemOf(header.system);
    const checkpointer = new Checkpointer(system, this.reach);
    this.#begun = { header, checker: new RecordChecker(system), checkpointer };
  }

  #requireRecords({ records }: Header): void {
    if (this.#records < records)
      refuse(`Record ${this.#records + 1} is missing: the file is cut short, and should hold ${records}.`);
  }

  #follow(record: LogRecord, checkpointer: Checkpointer, checker: RecordChecker): void {
    const { game } = checkpointer;
    game.journal.take([record]);
    if (record.lane !== PLAY_LANE) {
      const lane = this.#otherLanes.get(record.lane) ?? new Lane({ initial: null, apply: () => null });
      this.#otherLanes.set(record.lane, lane);
      lane.apply(record);
      return checkPatches(game, record, lane.steps);
    }
    if (game.steps[0] && game.steps[0].command.type !== 'found')
      refuse(`Record ${record.seq} does not begin a campaign.`);
    try {
      void game.state;
      // A change holds only some sections, so it is checked along with those that it was laid over.
      for (let at = record.kind === 'commit' ? record.keep : Infinity; at < game.steps.length; at++)
        if (game.steps[at]?.facts.some(({ type }) => type === 'gameDefined'))
          checker.checkDefinition(game.stateAfter(at + 1), record.seq);
      checkpointer.trim();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      refuse(`Record ${record.seq} is damaged: it does not follow from those before it.`);
    }
  }
}
