import { z } from 'zod';
import { Journal } from '../log/journal';
import { envelopeSchema, FORMAT, recordSchema, type LogRecord } from '../log/records';
import { upgradeRecords } from '../log/upgrade';
import { CONTEST_LANE, motionSchema } from '../play/contests';
import type { Fact } from '../play/facts';
import { Game } from '../play/game';
import { isPosition } from '../play/procedure';
import { PLAY_LANE, stepSchema } from '../play/step';
import type { RuleSystem } from '../play/system';
import { PREP_LANES } from '../prep/lanes';
import { refuse } from '../refusal';
import { systemOf } from '../systems/registry';
import { distinct } from '../text';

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
  pictures: z
    .record(z.string(), z.string().regex(/^data:image\/(?:webp|png|jpeg);base64,[\w+/=]+$/))
    .optional(),
});

const playRecordSchema = recordSchema(stepSchema);
const otherRecordSchemas = new Map(
  Object.entries({ [CONTEST_LANE]: motionSchema, ...PREP_LANES }).map(([kind, edit]) => [
    kind,
    recordSchema<unknown>(edit),
  ]),
);

export interface CampaignFile {
  name: string;
  system: string;
  records: readonly LogRecord[];
  /** Its pictures as data URLs, by hash. */
  pictures?: Record<string, string>;
}

/** Whatever in a campaign's records could be the hash of a picture. */
export const picturesIn = (records: readonly LogRecord[]): string[] =>
  distinct(records.flatMap((record) => JSON.stringify(record).match(/(?<=")[0-9a-f]{64}(?=")/g) ?? []));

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
  if (upgraded.lane !== PLAY_LANE) {
    const schema = otherRecordSchemas.get(upgraded.lane.split(' ')[0] ?? '');
    return checked(schema ?? refuse(`Record ${seq} is damaged, at lane.`), upgraded, seq);
  }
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
  // Opening a lane checks that its undos and redos follow one another.
  for (const lane of distinct(game.journal.records.map((record) => record.lane)))
    if (lane !== PLAY_LANE) game.journal.open(lane, { initial: null, apply: () => null });
  if (game.steps[0]?.command.type !== 'found' && !game.journal.readOnly)
    refuse('Record 1 does not begin a campaign.');
  return {
    name: header.name.slice(0, LONGEST_CAMPAIGN_NAME),
    system: system.id,
    records,
    ...(header.pictures && { pictures: header.pictures }),
  };
}
