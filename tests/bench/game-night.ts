import { applyAmendment, previewAmendment } from '#shared/amend/amendment';
import { rolledBy } from '#shared/dice/rolls';
import { seededRoller } from '#shared/dice/seeded';
import type { Game } from '#shared/engine/game';
import { parseLine } from '#shared/language/parse';
import type { Side } from '#shared/model/creature';
import { findCreature, heroesIn } from '#shared/model/state';
import { nightNote, writeNote } from '#shared/prep/notes';
import { usualAnswers } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { MOST_STEPS_A_TURN } from '#shared/simulation/fight';
import { ROUND_LIMIT } from '#shared/simulation/outcome';
import { candidateCommands, decideNext } from '#shared/tactics/turn';
import { SKIRMISH } from './skirmish';

const FIGHTS_A_NIGHT = 8;

const linesOf = (pattern: RegExp) => SKIRMISH.split('\n').filter((line) => pattern.test(line));
const HALL = linesOf(/^(field|paint|scenery) /);
const PARTY = linesOf(/^(house|\w+ (Maren|Tobbin|Ysolde|Aldous)) /);
const PLACES = linesOf(/ party /).map((line) => line.replace(/^add (\w+) .* at /, 'place $1 '));
const foes = (...names: string[]) => names.flatMap((name) => linesOf(new RegExp(`^\\w+ ${name} `)));

const FIELDS = [
  HALL,
  ['field 22x14', 'paint water 10,0 to 11,5', 'paint water 10,9 to 11,13', 'scenery tree 7,3'],
  ['field 20x12', 'paint rock 8,0 to 11,3', 'paint difficult 8,4 to 11,7', 'scenery boulder 12,9'],
];
const WARBANDS = [
  foes('Ogre', 'Sellsword', 'Archer', 'Hexer'),
  [...foes('Hexer'), 'add 4 Goblin foes hp=14 dex=4 con=1 armor=B weapon=1d6,dextrous at 15,6'],
  [...foes('Sellsword', 'Archer'), 'add 2 Wolf foes hp=16 dex=5 speed=8 weapon=1d6,dextrous at 14,4'],
  [...foes('Ogre'), 'add 3 Slinger foes hp=12 dex=4 weapon=1d4,dextrous,range8 at 18,7'],
];

/** An evening at the table, all of it decided by one seed. */
export class GameNight {
  readonly #roll;
  readonly #dice;

  constructor(
    private readonly game: Game,
    seed: number,
  ) {
    this.#roll = seededRoller(seed);
    this.#dice = rolledBy(this.#roll);
  }

  found() {
    this.game.play({ type: 'found', house: {}, diceHabits: this.game.state.diceHabits });
    this.#type(...PARTY.map((line) => line.replace(/ at \d+,\d+$/, '')));
  }

  /** Goes home early once it has played `enough`. */
  play(number: number, enough: number) {
    this.#type('night start');
    for (let fight = 0; fight < FIGHTS_A_NIGHT && this.game.steps.length < enough; fight++) {
      this.#setUp(FIELDS[this.#roll(FIELDS.length) - 1], WARBANDS[this.#roll(WARBANDS.length) - 1]);
      this.#fightUntil(() => this.#isOver);
      if (this.#roll(4) === 1) this.#type(`note The party finds ${this.#roll(90)} silver on the fallen.`);
      this.#rest();
    }
    writeNote(this.game, { ...nightNote(number), text: `The party is ${number} weeks out on the old road.` });
    this.#type('night end');
  }

  /** Stops as a hero's turn begins in the second round. */
  breakOff() {
    this.#type('night start');
    this.#setUp(HALL, WARBANDS[0]);
    this.#fightUntil(() => {
      const { state } = this.game;
      const actor = findCreature(state, state.fight.active);
      return state.fight.round === 2 && actor?.side === 'party' && actor.life === 'up';
    });
  }

  get #isOver() {
    const { creatures, fight } = this.game.state;
    const stands = (side: Side) => creatures.some((each) => each.side === side && each.life === 'up');
    return !stands('party') || !stands('foes') || (fight.round ?? 0) > ROUND_LIMIT;
  }

  #type(...lines: string[]) {
    for (const line of lines) {
      const { system, state, journal } = this.game;
      const instruction = parseLine(line, { system, state, journal });
      if (instruction.kind !== 'play') throw new Error(`“${line}” is no step.`);
      const decision = this.game.play(instruction.command, this.#dice, usualAnswers);
      if (decision.kind !== 'step') throw new Error(`“${line}”: ${JSON.stringify(decision)}`);
    }
  }

  #setUp(field: string[], warband: string[]) {
    this.#type(...field, ...PLACES, ...warband);
  }

  #fightUntil(isDone: () => boolean) {
    const { game } = this;
    let done: Command[] = [];
    while (!isDone()) {
      const { system, state, nextId } = game;
      const wishes: Iterable<Command> =
        done.length < MOST_STEPS_A_TURN ? candidateCommands(system, state, done) : [{ type: 'next' }];
      const { step } = decideNext(system, state, nextId, this.#dice, wishes)!;
      game.commit(step);
      done = ['start', 'next'].includes(step.command.type) ? [] : [...done, step.command];
      if (step.command.type === 'act') done = this.#thinkTwice(done);
    }
  }

  /** Gives what stands of the turn afterwards. */
  #thinkTwice(done: Command[]) {
    const { game } = this;
    const index = game.steps.length - 1;
    const step = game.steps[index];
    const whim = this.#roll(100);
    if (whim <= 4) game.undo();
    if (whim <= 2) game.redo();
    else if (whim <= 4) return done.slice(0, -1);
    else if (whim === 5) game.disputes.move('contest', step, 'Was there cover?', ['cover']);
    else if (whim === 6 && step.command.type === 'act') {
      const command = { ...step.command, options: { ...step.command.options, outcome: 'miss' } };
      const edit = { kind: 'change', index, command, why: 'The pillar was in the way.' } as const;
      const amendment = previewAmendment(game, edit, { unattended: this.#dice });
      if (amendment.kind !== 'refusal') applyAmendment(game, amendment);
    }
    return done;
  }

  #rest() {
    this.#type('end');
    const fallen = heroesIn(this.game.state).filter(({ life }) => life !== 'up');
    this.#type(...fallen.map(({ name }) => `set ${name} hp=1 state=up`), 'new', 'field off', 'day heal=full');
  }
}
