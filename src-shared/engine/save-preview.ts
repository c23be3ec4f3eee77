// The preview of a save for many, or of an area's attack. The command is decided with the totals that have been called
// so far, and nothing is committed. Retcon's own dice follow from a seed, so they stay as they are while the DM types.

import { z } from 'zod';
import { dieAt, type DiceSource, type Die, type DieKey } from '../dice/die';
import { formulaText } from '../dice/notation';
import { readingsOf } from '../dice/readings';
import { firstOf, middlingDice, recorded, sameKey } from '../dice/rolls';
import { seededRoller, seedFrom } from '../dice/seeded';
import { rawFieldsSchema, type RawFields } from '../forms/values';
import type { TargetResult } from '../rules/context';
import { usualAnswers, type AnswerSource, type DiceQuestion } from '../rules/questions';
import type { Command, Fact } from '../rules/registered';
import { actorOf } from '../rules/secret';
import { shareKey } from '../rules/shares';
import { attempt, refuse } from '../util/refusal';
import { firstFree } from '../util/text';
import type { Decision } from './decide';
import type { Game } from './game';
import { diceByHabit } from './pending';

/** All that the DM has said so far. A save goes by its creature's id, and a shared roll by its own. */
export const callsSchema = z.object({
  seed: z.string(),
  totals: rawFieldsSchema,
  /** The rolls that the table would make, and that the DM has left to Retcon. */
  rolled: z.array(z.string()),
  /** The share that each creature is ruled to take. */
  rulings: rawFieldsSchema,
});
export type Calls = z.infer<typeof callsSchema>;

export const noCalls = (seed: string = ''): Calls => ({ seed, totals: {}, rolled: [], rulings: {} });

/** A roll whose total can be typed. */
interface Call {
  id: string;
  isAwaited: boolean;
  /** Why the typed total cannot be taken. */
  problem: string | undefined;
}

/** A roll that serves every target: the attack, or the damage. */
export interface SharedRoll extends Call {
  label: string;
  formula: string;
  purpose: string;
  total: number | null;
}

export interface PreviewRow extends Call {
  /** While `isSettled` is false this holds a stand-in, which must not be shown. */
  result: TargetResult;
  isSettled: boolean;
  /** Null where there is no damage, or none is known yet. */
  dealt: number | null;
}

export interface SavePreview {
  rows: PreviewRow[];
  shared: SharedRoll[];
  /** What else will happen or be asked, a line each. */
  follows: string[];
  /** Why the command makes no sense. There are then no rows. */
  refusal: string | null;
  /** A rule that the DM will have to overrule. */
  objection: string | null;
  /** The command and the dice that play what is shown, once nothing is awaited. */
  command: Command;
  rolls: Die[];
}

const SAVE = 'save';
const DAMAGE = 'damage';

/** Dice that a modifier adds are left to Retcon, since the called total includes them. */
const isOwnSaveDie = ({ purpose }: DieKey): boolean => purpose === SAVE || purpose === `${SAVE} again`;

/** A plain number is the final total, as a player calls it, unless it can only be faces run together, as 442 is. */
function calledDice(question: DiceQuestion, text: string): Die[] {
  if (question.roll?.given.length !== 0) refuse('More dice follow, so give the total.');
  const typed = text.trim().replace('−', '-');
  const total = attempt(() => readingsOf(question, /^-?\d+$/.test(typed) ? `=${typed}` : typed));
  if (total.kind === 'value') return total.value[0]?.dice ?? [];
  const areFaces = question.dice.length > 2 && typed.length === question.dice.length;
  const faces = areFaces ? readingsOf(question, typed).find(({ kind }) => kind === 'faces') : undefined;
  return faces?.dice ?? refuse(total.reason);
}

/** One preview while it is worked out. The command is decided again for each roll that it stops at. */
class Previewer {
  readonly #given: Die[] = [];
  readonly #problems = new Map<string, string>();
  readonly #shared: (SharedRoll & { first: DieKey; bonus: number })[] = [];
  /** The dice that the table will throw after the step is applied, and how many facts come before each. */
  readonly #later: { label: string; dice: Die[]; after: number }[] = [];
  readonly #seeds = new Set<string>();
  #asked: string[] = [];
  #objection: string | null = null;

  constructor(
    private readonly game: Game,
    private readonly command: Command,
    private readonly calls: Calls,
    private readonly typesAll: boolean,
  ) {}

  #textOf(id: string): string {
    return this.calls.totals[id]?.trim() ?? '';
  }

  #isForTheTable(subject: string | null): boolean {
    const key = { purpose: SAVE, subject, sides: 2, nth: 0 };
    return this.typesAll || !diceByHabit(this.game.state, this.command, middlingDice)(key);
  }

  #lacksTotal(id: string, roller: string | null): boolean {
    if (this.#textOf(id) !== '') return this.#problems.has(id);
    return this.#isForTheTable(roller) && !this.calls.rolled.includes(id);
  }

  /** A save with no total is decreed: as the DM has ruled it, or else as failed, so that the damage is still rolled. */
  #adjustmentsFor(id: string): RawFields {
    const { rulings } = this.calls;
    const ruling = rulings[id];
    const outcome = ruling === undefined || ruling === 'full' ? 'failure' : 'success';
    return {
      ...(this.#lacksSave(id) && { [`${SAVE} ${id} outcome`]: outcome }),
      ...(ruling !== undefined && { [shareKey(SAVE, id)]: ruling }),
      ...(ruling !== undefined && { [shareKey(this.#attackPurpose, id)]: ruling }),
    };
  }

  #lacksSave(id: string): boolean {
    const isDecreed = 'options' in this.command && !!this.command.options.outcome;
    return !isDecreed && this.#lacksTotal(id, id);
  }

  get #attackPurpose(): string {
    return this.game.system.combat.activities.terms.attackRoll ?? 'attack';
  }

  #seeded(name: string, keys: readonly DieKey[]): Die[] {
    const roller = seededRoller(seedFrom(`${this.calls.seed} ${name}`));
    return keys.map((key) => dieAt(key, roller(key.sides), false));
  }

  readonly #saveDice: DiceSource = (key) => {
    const { purpose, subject, sides, nth } = key;
    const isCalled = isOwnSaveDie(key) && this.#textOf(subject ?? '') !== '';
    if (!purpose.startsWith(SAVE) || purpose.startsWith(`${SAVE} against`) || isCalled) return undefined;
    return this.#seeded(`${purpose} ${subject} ${sides} ${nth}`, [key])[0];
  };

  /** Reactions are taken to be declined. Every question is asked in earnest once the step is applied. */
  readonly #answers: AnswerSource = (question) => {
    this.#asked.push(question.label);
    return question.choices.some(({ value }) => value === 'no') ? 'no' : usualAnswers(question);
  };

  #called(id: string, question: DiceQuestion): Die[] | undefined {
    if (this.#textOf(id) === '' || this.#problems.has(id)) return undefined;
    const read = attempt(() => calledDice(question, this.#textOf(id)));
    if (read.kind === 'value') return read.value;
    this.#problems.set(id, read.reason);
    return undefined;
  }

  /** These dice are seeded by what the roll is, since their keys shift when a ruling changes which line comes first. */
  #supply(question: DiceQuestion, first: DieKey, after: number): Die[] {
    const { label, roll } = question;
    const { purpose, subject } = first;
    if (isOwnSaveDie(first)) return this.#called(subject ?? '', question) ?? [];
    const formula = roll ? formulaText(roll.formula) : '';
    const name = firstFree(`${purpose} ${subject} ${formula}`, (each) => this.#seeds.has(each));
    this.#seeds.add(name);
    const own = this.#seeded(name, [...question.dice, ...(roll?.later ?? [])]);
    if (
      subject !== (actorOf(this.command) ?? null) ||
      !(purpose === DAMAGE || purpose === this.#attackPurpose)
    ) {
      if (this.#isForTheTable(subject)) this.#later.push({ label, dice: own, after });
      return own;
    }
    if (roll?.given.length !== 0) return this.#called(this.#shared.at(-1)?.id ?? '', question) ?? own;
    const blank = { isAwaited: false, problem: undefined, total: null };
    this.#shared.push({ ...blank, id: name, label, formula, purpose, first, bonus: roll.bonus });
    return this.#called(name, question) ?? own;
  }

  #decide(): Exclude<Decision, { kind: 'question' }> {
    for (;;) {
      const adjustments = Object.assign(
        {},
        ...this.game.state.creatures.map(({ id }) => this.#adjustmentsFor(id)),
      ) as RawFields;
      const command = { ...this.command, adjustments, ...(this.#objection && { overrule: { note: '' } }) };
      this.#asked = [];
      const decision = this.game.decide(
        command,
        firstOf(recorded(this.#given), this.#saveDice),
        this.#answers,
      );
      if (decision.kind === 'refusal' && decision.overrulable && !this.#objection) {
        this.#objection = decision.reason;
        continue;
      }
      if (decision.kind !== 'question') return decision;
      const { question, facts } = decision;
      const [first] = question.kind === 'dice' ? question.dice : [];
      const known = this.#given.length + this.#problems.size;
      if (question.kind === 'dice' && first) this.#given.push(...this.#supply(question, first, facts.length));
      if (this.#given.length + this.#problems.size === known)
        return {
          kind: 'refusal',
          reason: `${question.label} cannot be worked out ahead.`,
          overrulable: false,
        };
    }
  }

  /** Leaves out the rows' own lines, and whatever rests on a roll that has not been made. */
  #follows(facts: readonly Fact[], rows: readonly PreviewRow[]): string[] {
    const unsure = rows.filter(({ isSettled }) => !isSettled).map(({ id }) => id);
    const start = facts.findIndex((fact) => fact.type === 'told' && fact.verdict !== undefined);
    const lines = facts.flatMap((fact, at) => {
      if (
        fact.type !== 'told' ||
        at <= start ||
        (fact.verdict && fact.about.some((id) => rows.some((row) => row.id === id)))
      )
        return [];
      const waiting = this.#later.flatMap(({ dice, after }) => (at >= after ? (dice[0]?.subject ?? []) : []));
      return fact.about.some((id) => unsure.includes(id) || waiting.includes(id)) ? [] : fact.text;
    });
    const asked = [...this.#later.map(({ label }) => label), ...this.#asked];
    return [...lines, ...[...new Set(asked)].map((label) => `To be asked: ${label}`)];
  }

  preview(): SavePreview {
    const { command, calls } = this;
    const decision = this.#decide();
    const objection = this.#objection;
    if (decision.kind === 'refusal')
      return { rows: [], shared: [], follows: [], refusal: decision.reason, objection, command, rolls: [] };

    const actor = actorOf(command) ?? null;
    const shared = this.#shared.map(({ first, bonus, ...roll }): SharedRoll => {
      const isAwaited = this.#lacksTotal(roll.id, actor);
      const thrown = decision.throws.find(({ dice: [die] }) => die && sameKey(die, first));
      const total = thrown && !isAwaited ? thrown.total + bonus : null;
      return { ...roll, isAwaited, problem: this.#problems.get(roll.id), total };
    });
    const awaitsAttack = shared.some(({ isAwaited, purpose }) => isAwaited && purpose !== DAMAGE);
    const awaitsAny = shared.some(({ isAwaited }) => isAwaited);
    const results = decision.results.filter(
      ({ by, purpose }) => by === actor && (purpose === SAVE || purpose === this.#attackPurpose),
    );
    const rows = results.map((result): PreviewRow => {
      const id = result.creature;
      const problem = this.#problems.get(id);
      const lacks = result.kind === 'save' && this.#lacksSave(id);
      const isAwaited = lacks && (problem !== undefined || !(id in calls.rulings));
      const isSettled = !isAwaited && !awaitsAttack;
      return {
        id,
        result,
        isAwaited,
        problem,
        isSettled,
        dealt: isSettled && !awaitsAny ? result.dealt : null,
      };
    });
    // Only the adjustments that the step has used are kept, and of the rulings only those that change something.
    const adjustments = Object.fromEntries(
      results.flatMap(({ creature, purpose, isRuled }) =>
        Object.entries(this.#adjustmentsFor(creature)).filter(([key]) =>
          key === shareKey(purpose, creature) ? isRuled : key === `${purpose} ${creature} outcome`,
        ),
      ),
    );
    const later = this.#later.flatMap(({ dice }) => dice);
    return {
      rows,
      shared: awaitsAttack ? shared.filter(({ purpose }) => purpose !== DAMAGE) : shared,
      follows: awaitsAny ? [] : this.#follows(decision.step.facts, rows),
      refusal: null,
      objection,
      command: Object.keys(adjustments).length > 0 ? { ...command, adjustments } : command,
      rolls: decision.step.rolls.filter((die) => !later.includes(die)),
    };
  }
}

/** `typesAll` leaves every roll to the table, whatever the sides' habits. */
export function previewSaves(
  game: Game,
  command: Command,
  calls: Calls,
  typesAll: boolean = false,
): SavePreview {
  const preview = new Previewer(game, command, calls, typesAll).preview();
  // A ruling such as "half" no longer fits once the damage has been taken out of the command.
  const mayBeStale = preview.refusal !== null && Object.keys(calls.rulings).length > 0;
  return mayBeStale ? previewSaves(game, command, { ...calls, rulings: {} }, typesAll) : preview;
}

/** An area is looked over before it is played, and so is a save by several. Anything else is played at once. */
export const needsReview = ({ rows }: SavePreview): boolean =>
  (rows.length > 1 || rows.some(({ result }) => result.isArea)) &&
  new Set(rows.map(({ id }) => id)).size === rows.length;
