import fc from 'fast-check';
import type { Roller } from '#shared/dice/rolls';
import { stageOf, type PlayState } from '#shared/model/state';
import { flavourOf } from './flavours';
import { SEED } from './seed';
import { seededRoller } from './seeded';
import { tableOf, type Table } from './table';

/** Small, so that creatures are often within reach of each other. */
const SIDE = 6;

/** Makes the choices within one line. */
export class Chooser {
  constructor(
    readonly table: Table,
    readonly roll: Roller,
  ) {}

  one<T>(...items: T[]) {
    return items[this.roll(items.length) - 1];
  }

  anyone() {
    return `"${this.one(...this.table.state.creatures)?.name ?? 'Nobody'}"`;
  }

  targets() {
    return this.roll(8) === 1
      ? this.one('party', 'foes', 'allies', 'everyone', `${this.anyone()} ${this.anyone()}`)
      : this.anyone();
  }

  step() {
    return this.roll(this.table.game.steps.length);
  }

  tile() {
    return `${this.roll(SIDE) - 1},${this.roll(SIDE) - 1}`;
  }

  actor() {
    return this.roll(6) === 1 ? this.anyone() : `"${this.table.report.active}"`;
  }

  answers() {
    return this.one('', '', '', 'answers no', 'answers yes no');
  }

  fieldwork() {
    const [a, b] = [this.tile(), this.tile()];
    return this.one(
      `paint ${this.one('rock', 'water', 'difficult', 'chasm', 'floor')} ${a}`,
      `height ${this.roll(4) - 1} ${a} to ${b}`,
      `wall ${a} ${b}`,
      `door ${a} ${b}`,
      `${this.one('open', 'shut')} ${a}`,
      `scenery ${this.one('crate', 'pillar')} ${a}`,
      `erase ${a} to ${b}`,
      `place ${this.anyone()} ${a}`,
      `damage ${a} 9`,
      `set ${this.anyone()} size=${this.roll(3)}`,
      this.table.state.field ? this.one('field off', `field ${this.roll(6) + 2}x${SIDE}`) : 'field off',
    );
  }

  /** One of the system's own actions, usually by whoever has the turn. */
  action() {
    const { actions } = this.table.game.system.combat;
    const { id } = this.table.game.system;
    const { options = {}, walking = ['move'] } = flavourOf(id);
    const { key, targeted, collective } = this.one(actions[0], this.one(...actions));
    const way = this.table.state.field && walking.includes(key) ? `to ${this.tile()}` : '';
    return `${key} ${collective ? '' : this.actor()} ${targeted ? this.anyone() : ''} ${options[key] ?? ''} ${way} ${this.answers()}`;
  }

  condition() {
    const known = this.table.game.system.combat.statuses
      .filter(({ derived }) => !derived)
      .map(({ name }) => name);
    const span = this.one(
      '',
      'until fight',
      'until this turn',
      `for ${this.roll(3)} rounds`,
      'for 1 minute',
      `until ${this.anyone()} start`,
      `until ${this.anyone()} end`,
      'until a rest',
    );
    const ending = this.one(
      '',
      '',
      `save ends dc=${this.roll(15)}`,
      `while ${this.anyone()} concentrates`,
      `until ${this.anyone()} drops`,
      'gives="resist fire 2"',
    );
    return `condition ${this.targets()} ${this.one(`"${this.one(...known)}"`, 'burning ongoing=1d4')} ${span} ${ending}`;
  }

  count() {
    const change = this.one('2', '+1', '-1', '-1', '2 back=turn', '0 max=1 recharge=4', 'remove');
    return `count ${this.targets()} ${this.one('grit', 'grit', 'slot-1')} ${change}`;
  }

  houseRule() {
    const toggles = this.table.game.system.houseRules.filter(({ kind }) => kind === 'toggle');
    return `house ${this.one(...toggles)?.key} ${this.one('on', 'off')}`;
  }
}

type Move = [weight: number, line: (choose: Chooser) => string];

/** What a DM might type next. These rows give depth, and `random-commands.ts` reaches every command without one. */
const MOVES: Move[] = [
  [
    30,
    (c) => (stageOf(c.table.state) === 'fighting' ? 'next' : c.roll(8) > 1 ? 'start' : 'scene puzzle Riddle'),
  ],
  [14, (c) => c.action()],
  [4, (c) => `overrule ${c.action()}`],
  [5, (c) => `move ${c.actor()} to ${c.tile()} ${c.answers()}`],
  [6, (c) => c.fieldwork()],
  [
    7,
    (c) => {
      const { line, change } = flavourOf(c.table.game.system.id);
      return (change && c.roll(5) <= 2 ? change : line)?.(c) ?? c.action();
    },
  ],
  [7, (c) => `damage ${c.targets()} ${c.one(c.roll(12), '2d6', '2d6 fire half')}`],
  [4, (c) => `heal ${c.targets()} ${c.one(c.roll(12), '1d8+1')}`],
  [2, (c) => `heal ${c.one('party', 'everyone')} 10`],
  [1, (c) => `temp ${c.anyone()} ${c.roll(5)}`],
  [6, (c) => c.condition()],
  [1, (c) => `clear everyone ${c.one('burning', 'prone', 'concentrating')}`],
  [2, (c) => c.count()],
  [
    1,
    (c) =>
      `save ${c.targets()} dc=${c.roll(15)} ${c.one('', 'advantage', 'mod=2', 'secret', 'outcome=failure')}`,
  ],
  [
    4,
    (c) =>
      `add ${c.roll(2)} ${c.one('Wolf foes', 'Guard party', 'Spy foes hidden', 'Mule allies')} hp=${c.one(c.roll(20), '2d8')}`,
  ],
  [
    1,
    (c) =>
      `add ${c.one('Hask neutral', 'Wolf neutral hp=7', `Cave foes lair init=${c.roll(20)}`, 'Gas neutral hazard')}`,
  ],
  [2, (c) => `remove ${c.anyone()}`],
  [2, (c) => `init ${c.anyone()} ${c.roll(8)}`],
  [3, (c) => `order ${c.anyone()} ${c.one('before', 'after')} ${c.anyone()}`],
  [1, (c) => `next ${c.anyone()}`],
  [1, (c) => `surprise ${c.targets()}`],
  [1, (c) => `${c.one('hide', 'reveal')} ${c.anyone()}`],
  [
    2,
    (c) =>
      `set ${c.anyone()} ${c.one(`hp=${c.roll(9) - 3}`, `max=${c.roll(30)}`, 'state=dead', `side=${c.one('foes', 'allies', 'neutral')}`)}`,
  ],
  [2, (c) => c.one(c.houseRule(), 'check target=5', 'roll 4d6!kh3', 'note A pause', 'rolls party typed')],
  [
    1,
    (c) =>
      c.table.state.elsewhere.length
        ? `unpause answers ${c.one('then', 'now')}`
        : c.one('end', 'new', `round ${c.roll(9)}`, 'pause'),
  ],
  [
    3,
    (c) =>
      c.table.state.scene
        ? `scene ${c.one('won', 'lost stay', 'fight', `fight surprising ${c.anyone()}`, 'set difficulty=3')}`
        : c.one('scene diplomatic Parley with foes', 'scene puzzle Riddle', 'group check party target=5'),
  ],
  [7, () => 'undo'],
  [5, () => 'redo'],
  [2, (c) => `amend ${c.step()} ${c.one(`damage ${c.anyone()} 9`, 'note Never mind', 'nothing')}`],
  [1, (c) => c.one(`insert ${c.step()} heal ${c.anyone()} 9`, `rewind ${c.table.game.steps.length - 1}`)],
];

const WEIGHTED = MOVES.flatMap(([weight, line]) => Array.from({ length: weight }, () => line));

export const randomLine = (chooser: Chooser) => chooser.one(...WEIGHTED)(chooser);

/** An evening of play. Each number becomes one line, so fast-check shrinks a failure by dropping lines. */
export const evenings = fc.record({
  seed: fc.nat(),
  field: fc.boolean(),
  opening: fc.constantFrom('', 'surprise foes', 'surprise Ada'),
  choices: fc.array(fc.noBias(fc.noShrink(fc.nat())), { maxLength: 240, size: 'max' }),
});
type Evening = typeof evenings extends fc.Arbitrary<infer T> ? T : never;

export const RUNS = { seed: SEED, numRuns: 40 };

export interface PlayedEvening {
  /** Shared between tests, so play on only with `table.reloaded()`. */
  table: Table;
  first: PlayState;
  /** Each line that was accepted, and the state after it. */
  trail: { line: string; state: PlayState }[];
}

function play(system: string, { seed, field, opening, choices }: Evening): PlayedEvening {
  const table = tableOf(
    system,
    `add Ada party hp=16
     add Bram party hp=21
     add 3 Wolf foes hp=12`,
    seed,
  );
  if (table.game.system.round.surprise) table.play(opening);
  if (field) table.play(`field ${SIDE}x${SIDE}`);
  table.play(flavourOf(system).setup ?? '');
  const first = table.state;
  const trail = choices.flatMap((choice) => {
    const line = randomLine(new Chooser(table, seededRoller(choice)));
    return table.attempt(line) ? [] : { line, state: table.state };
  });
  return { table, first, trail };
}

const alreadyPlayed = new Map<string, PlayedEvening>();

/** Plays an evening, refused lines and all. Every property gets the same evenings, so each is played only once. */
export function playEvening(system: string, evening: Evening) {
  const key = JSON.stringify([system, evening]);
  if (!alreadyPlayed.has(key)) alreadyPlayed.set(key, play(system, evening));
  return alreadyPlayed.get(key)!;
}
