import { z } from 'zod';
import { Journal } from '../log/journal';
import { envelopeSchema, FORMAT, recordSchema, type LogRecord } from '../log/records';
import { upgradeRecords } from '../log/upgrade';
import { CONTEST_LANE, motionSchema } from '../play/contests';
import type { Fact } from '../play/facts';
import { Game } from '../play/game';
import { isPosition } from '../play/procedure';
import { PLAY_LANE, stepSchema, type Step } from '../play/step';
import type { RuleSystem } from '../play/system';
import { refuse } from '../refusal';
import { systemOf } from '../systems/registry';

export const CAMPAIGN_EXTENSION = 'retcon';
export const MOST_CAMPAIGN_BYTES = 500 * 1024 * 1024;
export const LONGEST_CAMPAIGN_NAME = 80;

const headerSchema = z.object({
  retcon: z.literal('campaign'),
  format: z.int().min(1),
  name: z.string().min(1),
  system: z.string(),
  /** Shows a file that was cut off between two lines for what it is. */
  records: z.int().min(1),
  pictures: z.record(z.string(), z.string().regex(/^data:image\/webp;base64,[\w+/=]+$/)).optional(),
});

const playRecordSchema = recordSchema(stepSchema);
const contestRecordSchema = recordSchema(motionSchema);

export interface CampaignFile {
  name: string;
  system: string;
  records: readonly LogRecord[];
  /** The tokens' pictures as data URLs, by hash. */
  pictures?: Record<string, string>;
}

/** The hash of every picture that a campaign's creatures have ever had. */
export function picturesIn(records: readonly LogRecord[]): string[] {
  const steps = records.flatMap((record) =>
    record.kind === 'commit' && record.lane === PLAY_LANE && record.format <= FORMAT
      ? (record.steps as Step[])
      : [],
  );
  const hashes = steps.flatMap(({ facts }) =>
    facts.flatMap(
      (fact) =>
        (fact.type === 'creatureJoined'
          ? fact.creature.picture
          : fact.type === 'creatureChanged' && fact.changes.picture) || [],
    ),
  );
  return [...new Set(hashes)];
}

/** JSON Lines: a header, then every record in order. */
export function writeCampaignFile({ name, system, records, pictures }: CampaignFile): string {
  const header: z.infer<typeof headerSchema> = {
    retcon: 'campaign',
    format: FORMAT,
    name,
    system,
    records: records.length,
    pictures,
  };
  return [header, ...records].map((line) => `${JSON.stringify(line)}\n`).join('');
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function checked<T>(schema: z.ZodType<T>, value: unknown, seq: number): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.join('.');
  return refuse(`Record ${seq} is damaged${path ? `, at ${path}` : ''}.`);
}

/** The parts of a fact that only the campaign's system can check. */
function checkAgainstSystem(
  fact: Fact,
  { sheetSchema, postureSchema, procedure }: RuleSystem,
  seq: number,
): void {
  if (fact.type === 'creatureJoined') checked(sheetSchema, fact.creature.sheet, seq);
  if (fact.type === 'creatureChanged' && 'sheet' in fact.changes)
    checked(sheetSchema, fact.changes.sheet, seq);
  if (fact.type === 'postureSet') checked(postureSchema ?? z.never(), fact.posture, seq);
  if (fact.type === 'positionReached' && !isPosition(procedure.machine, fact.position))
    refuse(`Record ${seq} is damaged, at position.`);
}

function readRecord(line: string, seq: number, system: RuleSystem): LogRecord {
  const stored = checked(envelopeSchema.loose(), parseJson(line), seq) as unknown as LogRecord;
  const [upgraded] = upgradeRecords([stored]).records;
  if (!upgraded) return stored;
  if (upgraded.lane === CONTEST_LANE) return checked(contestRecordSchema, upgraded, seq);
  const record = checked(playRecordSchema, upgraded, seq);
  const facts = record.kind === 'commit' ? record.steps.flatMap((step) => step.facts) : [];
  for (const fact of facts) checkAgainstSystem(fact, system, seq);
  return record;
}

/** Checks every record and rebuilds the game, or refuses the whole file and names the first fault. */
export function readCampaignFile(text: string): CampaignFile {
  const [first = '', ...lines] = text.split('\n').filter((line) => line.trim() !== '');
  const header =
    headerSchema.safeParse(parseJson(first)).data ?? refuse('This is not a Retcon campaign file.');
  const system = systemOf(header.system);
  const records = lines.map((line, index) => readRecord(line, index + 1, system));
  if (records.length < header.records) {
    refuse(
      `Record ${records.length + 1} is missing: the file is cut short, and should hold ${header.records}.`,
    );
  }
  const game = new Game(system, new Journal({ campaign: header.name, stored: records, now: () => 0 }));
  if (game.steps[0]?.command.type !== 'found' && !game.journal.readOnly)
    refuse('Record 1 does not begin a campaign.');
  return {
    name: header.name.slice(0, LONGEST_CAMPAIGN_NAME),
    system: system.id,
    records,
    ...(header.pictures && { pictures: header.pictures }),
  };
}
