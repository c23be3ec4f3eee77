import { dequal } from 'dequal';
import { z } from 'zod';
import { CONTEST_LANE, disputeEventSchema } from '../engine/disputes';
import { PLAY_LANE, stepSchema, type Step } from '../engine/step';
import { envelopeSchema, FORMAT, recordSchema, type LogRecord } from '../log/records';
import { upgradeRecords } from '../log/upgrade';
import { problemText, rawOf } from '../model/definition';
import type { PlayState } from '../model/state';
import { PREP_LANES } from '../prep/lanes';
import { withAbilities } from '../rules/abilities';
import type { Fact } from '../rules/registered';
import { abilitiesOn } from '../rules/repertoire';
import { isPosition } from '../rules/rounds/procedure';
import type { RuleSystem } from '../rules/system/system';
import { upgradesFor } from '../upgrade/upgrades';
import { reasonAgainst, refuse } from '../util/refusal';
import { fitsIn, isExactly } from './exactly';

const DEEPEST_NESTING = 64;
const MOST_SHEETS_KNOWN = 500;
const LONGEST_SHEET_KNOWN = 50_000;

const urlSchema = z.string().regex(/^data:image\/(?:webp|png|jpeg);base64,[\w+/=]+$/);

export const headerSchema = z.object({
  retcon: z.literal('campaign'),
  format: z.int().min(1),
  name: z.string().min(1),
  system: z.string(),
  /** The count reveals a file that was cut off between two lines. */
  records: z.int().min(1),
  /** How many lines of pictures follow the records. */
  pictures: z.int().min(0).optional(),
});
export type Header = z.infer<typeof headerSchema>;

/** `picture` is the SHA-256 of the data URL. */
export const pictureSchema = z.object({ picture: z.string(), url: urlSchema });
export type StoredPicture = z.infer<typeof pictureSchema>;

const OTHER_LANES = Object.entries({ [CONTEST_LANE]: disputeEventSchema, ...PREP_LANES });
const RECORD_SCHEMAS = new Map(OTHER_LANES.map(([kind, edit]) => [kind, recordSchema<unknown>(edit)]));
const playRecordSchema = recordSchema(stepSchema);

const schemaFor = (lane: string): z.ZodType<LogRecord> | undefined =>
  lane === PLAY_LANE ? playRecordSchema : RECORD_SCHEMAS.get(lane.split(' ')[0] ?? '');

export function parseJson(line: string): unknown {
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

/** Whether a record matches its schema exactly. Nearly every record does, so this quick test comes first. */
function isFlawless(value: unknown): value is LogRecord {
  const { lane, format } = (value ?? {}) as Partial<LogRecord>;
  const schema = format === FORMAT && typeof lane === 'string' && schemaFor(lane);
  return schema ? isExactly(schema, value) : false;
}

/**
 * Undefined for a record of a newer format. A record too damaged to upgrade is left as it is, so that its schema can
 * name the fault.
 */
function upgradedIfSound(system: RuleSystem, record: LogRecord): LogRecord | undefined {
  try {
    return upgradeRecords([record], upgradesFor(system)).records[0];
  } catch {
    return record;
  }
}

/** Checks all of a record that does not depend on the others. */
export class RecordChecker {
  /** The same foes come again and again, and a sheet is slow to check. */
  readonly #soundSheets = new Set<string>();

  constructor(private readonly system: RuleSystem) {}

  /** Gives the value itself where it is flawless or of a newer format, and otherwise a copy without unknown keys. */
  check(value: unknown, seq: number): LogRecord {
    const record = isFlawless(value) ? value : this.#parsed(value, seq);
    if (record.format === FORMAT && record.lane === PLAY_LANE && record.kind === 'commit') {
      for (const { facts } of record.steps as Step[]) for (const fact of facts) this.#checkFact(fact, seq);
    }
    return record;
  }

  #parsed(value: unknown, seq: number): LogRecord {
    if (!fitsIn(DEEPEST_NESTING, value))
      refuse(`Record ${seq} is nested more than ${DEEPEST_NESTING} levels deep.`);
    checked(envelopeSchema, value, seq);
    const upgraded = upgradedIfSound(this.system, value as LogRecord);
    if (!upgraded) return value as LogRecord;
    const schema = schemaFor(upgraded.lane) ?? refuse(`Record ${seq} is damaged, at lane.`);
    return isExactly(schema, upgraded) ? upgraded : checked(schema, upgraded, seq);
  }

  /** The parts of a fact that only the campaign's system can check. */
  #checkFact(fact: Fact, seq: number): void {
    const { procedure } = this.system.round;
    if (fact.type === 'creatureJoined') this.#checkSheet(fact.creature.sheet, seq);
    if (fact.type === 'creatureChanged' && 'sheet' in fact.changes) this.#checkSheet(fact.changes.sheet, seq);
    if (fact.type === 'roomFoeSettled' && fact.foeStatus !== 'gone' && fact.foeStatus.creature)
      this.#checkSheet(fact.foeStatus.creature.sheet, seq);
    if (fact.type === 'combatStateSet') this.#checkCombatState(fact.combatState, seq);
    if (
      fact.type === 'positionReached' &&
      !(procedure.isAnyPosition?.(fact.position) ?? isPosition(procedure.machine, fact.position))
    )
      refuse(`Record ${seq} is damaged, at position.`);
  }

  /** A game that the DM defines must be just as a command would have left it, since its rules are built on that. */
  checkDefinition({ definition }: PlayState, seq: number): void {
    if (!definition) return;
    const { definable = refuse(`Record ${seq} is damaged: ${this.system.name} has no definition.`) } =
      this.system;
    const raw = rawOf(definition);
    const read = definable.read(raw, definition);
    if (read.problems[0])
      refuse(`Record ${seq} is damaged, in its game. ${problemText(raw, read.problems[0])}`);
    if (!dequal(read.definition, definition)) refuse(`Record ${seq} is damaged, in its game.`);
  }

  /** A combat state may be undefined: a creature has none before it first acts, and a pause takes a hero's away. */
  #checkCombatState(combatState: unknown, seq: number): void {
    const { combatStateSchema = z.never() } = this.system.sheet;
    if (combatState !== undefined && !isExactly(combatStateSchema, combatState))
      checked(combatStateSchema, combatState, seq);
  }

  #checkSheet(sheet: unknown, seq: number): void {
    const json = JSON.stringify(sheet ?? null);
    if (this.#soundSheets.has(json)) return;
    checked(this.system.sheet.schema, sheet, seq);
    const fault = reasonAgainst(() => withAbilities(this.system, sheet, abilitiesOn(sheet)));
    if (fault) refuse(`Record ${seq} is damaged, at abilities. ${fault}`);
    if (this.#soundSheets.size >= MOST_SHEETS_KNOWN) this.#soundSheets.clear();
    if (json.length <= LONGEST_SHEET_KNOWN) this.#soundSheets.add(json);
  }
}
