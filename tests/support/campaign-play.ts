import fc from 'fast-check';
import { applyAmendment, isWaiting, type Edit } from '#shared/amend/amendment';
import { playersRulingOf } from '#shared/amend/for-players';
import { COMMAND_TYPES } from '#shared/engine/commands';
import type { Step } from '#shared/engine/step';
import { changeDungeon } from '#shared/prep/dungeon/dungeons';
import { addTables } from '#shared/prep/loot/tables';
import { USUAL_WANDERING } from '#shared/prep/wandering';
import type { Command } from '#shared/rules/registered';
import { CAMPAIGN_MOVES, type Move } from './campaign-moves';
import { flavourOf } from './flavours';
import { PlantedSecrets, REASON } from './planted-secrets';
import { prepared } from './prepared';
import { randomCommand } from './random-commands';
import { Chooser, randomLine } from './random-play';
import { seededRoller } from './seeded';
import type { Table } from './table';
import { range } from './values';

const WEIGHTED = CAMPAIGN_MOVES.flatMap(([weight, move]) => Array.from({ length: weight }, () => move));

/** A long evening in a prepared campaign. Each number becomes a few moves. */
export const campaignEvenings = fc.array(fc.noBias(fc.noShrink(fc.nat())), { maxLength: 120, size: 'max' });

/** The same command as a DM might type it again: on other targets, or without the word that made it secret. */
function retyped(c: Chooser, index: number): Command {
  const command = { ...c.table.game.steps[index].command };
  delete command.secret;
  if (command.type === 'add') {
    const traits = { ...command.traits };
    delete traits.hidden;
    return { ...command, traits, count: c.roll(2) };
  }
  if (command.type === 'roll') return { ...command, formula: `${command.formula}+1` };
  const others = c.table.game.stateAfter(index).creatures.filter(() => c.roll(3) === 1);
  return 'targets' in command && ['condition', 'afflict', 'gain'].includes(command.type) && others.length > 0
    ? { ...command, targets: others.map(({ id }) => id) }
    : command;
}

/** Plays moves of every kind, with secrets planted among them, and notes each time that one reaches the players. */
export class CampaignEvening {
  readonly table: Table;
  readonly secrets = new PlantedSecrets();
  readonly leaks: string[] = [];
  /** What was accepted, for reading a failure. */
  readonly trail: string[] = [];

  constructor(system: string, choices: readonly number[]) {
    const { table, dungeon } = prepared(system);
    const [omens] = addTables(table.game, [
      { name: 'Omens', text: '1d4 ghouls\nA cold draught', kind: 'text' },
    ]);
    changeDungeon(table.game, dungeon, 'Haunt it', (old) => ({
      ...old,
      wandering: { ...USUAL_WANDERING, table: omens },
    }));
    this.table = table.play('add Ada party hp=40\nadd Bram party hp=40\nadd 2 Wolf foes hp=12');
    this.table.play(flavourOf(system).setup ?? '');
    for (const choice of choices) {
      const { length } = this.table.records;
      this.#take(new Chooser(this.table, seededRoller(choice)));
      if (this.table.records.length > length) this.#check('the view', this.table.players);
    }
    if (choices.length > 0) this.#tryEveryCommand(new Chooser(this.table, seededRoller(choices[0])));
  }

  /** Ends the evening with each declared command, in a random order, so that a new one is played with no move written for it. */
  #tryEveryCommand(c: Chooser) {
    for (const left = [...COMMAND_TYPES]; left.length > 0;) {
      const [type] = left.splice(c.roll(left.length) - 1, 1);
      if (range(1, 3).some(() => this.#play(randomCommand(c, type))))
        this.#check('the view', this.table.players);
    }
  }

  #check(where: string, shown: unknown) {
    for (const leak of this.secrets.leaksIn(shown))
      this.leaks.push(`${leak} in ${where} after move ${this.trail.length}`);
  }

  #take(c: Chooser) {
    const kind = c.roll(20);
    if (kind <= 4) this.secrets.plant(c, (move) => this.#play(move));
    else if (kind <= 6) this.#amend(c);
    else {
      // Exploring, looting and the rest each take a few moves to get anywhere.
      const move = kind <= 15 ? c.one(...WEIGHTED) : randomLine;
      for (let left = c.roll(7); left > 0; left--) this.#play(move(c));
    }
  }

  #play(move: Move): boolean {
    if (move === undefined) return false;
    if (typeof move === 'string' && move.includes('\n'))
      return move.split('\n').every((line) => this.#play(line));
    const { game } = this.table;
    const before = game.steps.slice();
    if (typeof move === 'string' ? this.table.attempt(move) : this.table.send(move)) return false;
    this.trail.push(typeof move === 'string' ? move : JSON.stringify(move));
    const [, amended] = /^amend (\d+)/.exec(String(move)) ?? [];
    if (amended) this.secrets.withdraw([before[Number(amended) - 1]]);
    if (/^(undo|redo|rewind)/.test(String(move)))
      this.secrets.withdraw(before.filter((step) => !game.steps.some(({ id }) => id === step.id)));
    this.#noteReveals(game.steps.filter((step, at) => step !== before[at]));
    return true;
  }

  /** A creature is revealed by the DM, an alarm or the tactics, and a step or a condition by the DM. */
  #noteReveals(steps: readonly Step[]) {
    const { game } = this.table;
    const everyFact = () => game.steps.flatMap(({ facts }) => facts);
    for (const { command, facts } of steps) {
      if (command.type === 'hideCondition' && !command.hidden) this.secrets.release(command);
      if (command.type === 'hideStep' && !command.hidden)
        this.secrets.release(game.steps.find(({ id }) => id === command.step) ?? null);
      this.secrets.release(facts.filter(({ type }) => type === 'identified'));
      for (const fact of facts)
        if (fact.type === 'told' && / (is revealed|comes out of hiding)$/.test(fact.text))
          this.secrets.release(
            everyFact().filter(
              (each) => each.type === 'creatureJoined' && fact.about.includes(each.creature.id),
            ),
          );
    }
  }

  /** Amends a recent step as the app does, with the preview shown to the players. It prefers one that holds a secret. */
  #amend(c: Chooser) {
    const { game } = this.table;
    const recent = game.steps
      .map((_step, index) => index)
      .slice(1)
      .slice(-60);
    const secret = recent.filter((index) => /Zq\d|d997/.test(JSON.stringify(game.steps[index].command)));
    const index = c.one(...(secret.length > 0 && c.roll(4) > 1 ? secret : recent));
    const { command: was } = game.steps[index];
    if (was.type.startsWith('veil') || was.secret === false) return;
    const edit: Edit = { kind: 'change', index, command: retyped(c, index), why: REASON };
    const amendment = this.table.preview(edit);
    if (amendment.kind === 'refusal' || isWaiting(amendment)) return;
    this.trail.push(`amend ${index + 1}: ${JSON.stringify(edit.command)}`);
    this.#noteReveals(amendment.rows.flatMap(({ amended }) => amended ?? []));
    this.#check('the preview', playersRulingOf(game, amendment));
    applyAmendment(game, amendment);
  }
}
