import { describe, expect, test } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { simulateFight } from '#shared/simulation/fight';
import { apparentTurn } from '#shared/views/turn';
import { playersViewOf } from '#shared/views/view';
import { freeform, type Table } from '../../support/table';

const CAST = `add Ada party hp=20 init=20
  add Bram party hp=20 init=15
  add Cultist foes hp=20 init=10
  add Drake foes hp=20 init=5`;

const fight = (rules: string, more = '') => freeform(`${rules}\n${CAST}\n${more}\nstart`);

const SIDES = 'define phase Enemy who=foes\ndefine phase Heroes who=party';

const nodesIn = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...nodesIn(child)]);

const nodesOf = (table: Table) => nodesIn(table.game.system.round.procedure.machine.root);

const phaseOf = ({ game, state }: Table) => game.system.round.phaseIn!(state);

describe('the machine', () => {
  const partsOfRound = (rules: string) =>
    nodesOf(freeform(rules)).flatMap(({ path }) => (path.length === 3 && path[1] === 'round' ? path[2] : []));

  test.each([
    ['', ['between', 'turn']],
    ['define round order="each round"', ['opening', 'initiative', 'between', 'turn']],
    ['define round surprise=turn', ['opening', 'surprised', 'between', 'turn']],
    ['define health bleeds=1 down-turns=off', ['between', 'turn', 'vigil', 'upkeep']],
    [SIDES, ['phase1', 'phase2']],
  ])('holds only the states that “%s” calls for', (rules, parts) => {
    expect(partsOfRound(rules)).toEqual(parts);
  });

  test('is the same one for the same choices, and has a surprise round only if the game does', () => {
    const machineOf = (rules: string) => freeform(rules).game.system.round.procedure.machine;
    expect(machineOf('define round roll=2d6')).toBe(machineOf('define round roll=1d6'));
    expect(Object.keys(machineOf('define round surprise=last').states.fighting.states)).toEqual(['round']);
  });

  test('has words for every state, event and guard', () => {
    const table = freeform(`define round order="each round" surprise=turn\n${SIDES}
      define health bleeds=1 down-turns=off`);
    const arrows = nodesOf(table).flatMap((node) => [...node.transitions.values()].flat());
    const names = arrows.flatMap(({ eventType, guard }) => [
      eventType,
      (guard as { params?: string })?.params ?? eventType,
    ]);
    const { words = {} } = table.game.system.round.procedure;
    expect(names.filter((name) => name !== 'CONTINUE' && !words[name])).toEqual([]);
    expect(nodesOf(table).filter(({ meta }) => !meta?.label)).toEqual([]);
  });
});

describe('initiative', () => {
  test('is rolled again each round, and not for a lair', () => {
    const table = fight('define round order="each round"', 'add Cave foes lair init=12');
    table.play('next\nnext\nnext\nnext\nnext dice 1,2,3,19');
    expect(table.report.order).toEqual(['Drake', 'Cave', 'Cultist', 'Bram', 'Ada']);
  });

  test('by side is one roll for each, with its best skill, which a newcomer takes', () => {
    const table = freeform(`stat wits default=0\ndefine round by=side roll=1d6 skill=wits
      add Ada party hp=9 wits=1\nadd Orc foes hp=9\nadd Bram party hp=9 wits=3\nadd Imp foes hp=9 wits=1
      start dice 2,5\nadd Rat foes hp=1`);
    expect(table.report.combatants.map(({ name, initiative }) => `${name} ${initiative}`).sort()).toEqual([
      'Ada 5',
      'Bram 5',
      'Imp 6',
      'Orc 6',
      'Rat 6',
    ]);
  });

  test('sides that tie do not mingle, and the party goes first', () => {
    const table = freeform(`define round by=side roll=1d6
      add Orc foes hp=9\nadd Ada party hp=9\nadd Imp foes hp=9\nadd Bram party hp=9\nstart dice 3,3`);
    expect(table.report.order).toEqual(['Ada', 'Bram', 'Orc', 'Imp']);
  });

  test('the lowest can go first, and a tie goes to the higher figure', () => {
    const table = freeform(`stat wits default=0\ndefine round lowest-first=on tie-break=wits
      add Ada party hp=9 init=4\nadd Orc foes hp=9 init=4 wits=2\nadd Imp foes hp=9 init=1\nstart`);
    expect(table.report.order).toEqual(['Imp', 'Orc', 'Ada']);
  });
});

describe('alternating sides', () => {
  const RULES = 'define round order=alternating';

  test('the best total’s side starts, and a longer side’s rest go last', () => {
    const table = fight(RULES, 'add Eel foes hp=5 init=30\nadd Fly foes hp=5 init=1');
    expect(table.report.order).toEqual(['Eel', 'Ada', 'Cultist', 'Bram', 'Drake', 'Fly']);
  });

  test('a death does not give one side two turns running while the other has someone left', () => {
    const table = fight(RULES).play('set Cultist state=dead');
    expect(table.nextTurns(5)).toEqual(['1 Drake', '1 Bram', '2 Ada', '2 Drake', '2 Bram']);
  });
});

describe('whoever acted chooses', () => {
  const RULES = 'define round order=chosen';

  test('among those who have not gone, and the last picks who opens the next round', () => {
    const table = fight(RULES).play('next Drake');
    expect(table.objection('next Ada')).toBe('Ada has had a turn in this round.');
    expect(table.nextTurns(2)).toEqual(['1 Bram', '1 Cultist']);
    expect(table.play('next Cultist').turn).toBe('2 Cultist');
    expect(table.nextTurns(4)).toEqual(['2 Ada', '2 Drake', '2 Bram', '3 Cultist']);
  });

  test('a pick outlasts the dead, a pause and the end of the round', () => {
    const table = fight(`${RULES}\ndefine phase Talk kind=pause`).play(
      'next\nset Drake state=dead\nnext\nnext',
    );
    expect(table.play('next Bram').turn).toBe('2 null');
    expect(table.play('next').turn).toBe('2 Bram');
  });

  test('only within the side whose phase it is', () => {
    expect(fight(`${RULES}\n${SIDES}`).objection('next Ada')).toBe('Ada cannot go yet.');
  });

  test('the tactics keep the turn on their own side', () => {
    const table = fight(RULES, 'add Eel foes hp=5 init=30 damage=1');
    expect(table.play('auto').turn).toBe('1 Cultist');
  });
});

describe('no order', () => {
  const free = () =>
    freeform('define round order=free\nadd Ada party hp=9\nadd Orc foes hp=9 damage=2\nstart');

  test('nothing is rolled, and a newcomer joins the end of the list', () => {
    const table = free();
    expect(table.lastStep.rolls).toEqual([]);
    table.play('add Imp foes hp=3');
    expect(table.initiatives).toEqual([null, null, null]);
    expect(table.nextTurns(3)).toEqual(['1 Orc', '1 Imp', '2 Ada']);
  });

  test('anyone acts at any time', () => {
    expect(free().play('attack Orc Ada dice 19\nattack Orc Ada dice 19').hp('Ada')).toBe(5);
  });
});

describe('surprise', () => {
  const sprung = (rule: string) => fight(`define round surprise=${rule}`, 'surprise Ada');

  test.each([
    ['round', ['0 Bram', '0 Cultist', '0 Drake', '1 Ada', '1 Bram']],
    ['turn', ['1 Bram', '1 Cultist', '1 Drake', '2 Ada', '2 Bram']],
    ['last', ['1 Bram', '1 Cultist', '1 Drake', '1 Ada', '2 Ada']],
  ])('by “%s”', (rule, turns) => {
    const table = sprung(rule);
    expect([table.turn, ...table.nextTurns(4)]).toEqual(turns);
  });

  test('a game can have none', () => {
    expect(freeform(`define round surprise=none\n${CAST}`).refusal('surprise Ada')).toContain('no rule');
  });
});

describe('phases', () => {
  test('each side has its turns in its phase, which the log and the track name', () => {
    const table = fight(SIDES).play('next\nnext');
    expect(table.told).toEqual(['Heroes', 'Ada’s turn']);
    const { cells } = table.game.system.presentation.track!(table.state)!;
    expect(cells.map(({ label, current }) => [label, current])).toEqual([
      ['Enemy', false],
      ['Heroes', true],
    ]);
    expect(table.nextTurns(2)).toEqual(['1 Bram', '2 Cultist']);
  });

  test('players are never sent the name of a phase, which could give a hidden foe away', () => {
    const table = fight(SIDES.replace('Enemy', 'Ambush'), 'hide foes');
    const told: string[] = [];
    for (let turn = 0; turn < 6; turn++) {
      told.push(...table.told);
      expect(JSON.stringify(playersViewOf(table.game))).not.toContain('Ambush');
      table.play('next');
    }
    expect(told).toContain('Ambush');
  });

  test('a side that has no phase still has its turns', () => {
    const table = fight('define phase Enemy who=foes').play('next\nnext');
    expect(`${phaseOf(table)}: ${table.turn}`).toBe('Everyone else: 1 Ada');
  });

  test('in a pause it is nobody’s turn, and anyone may act', () => {
    const table = fight('define phase Missiles kind=pause').play('attack Drake Ada damage=3 dice 19');
    expect(table.report).toMatchObject({ round: 1, active: null });
    expect(table.play('auto').turn).toBe('1 Ada');
    expect(table.hp('Ada')).toBe(17);
  });

  test('the fallen bleed in the upkeep phase, or else as the round ends', () => {
    const bleeding = 'define health bleeds=1 bleeds-at-once=on below-zero=on';
    const hpAfter = (phases: string, turns: number) =>
      fight(`${bleeding}\n${phases}`)
        .play(`damage Bram 20${'\nnext'.repeat(turns)}`)
        .hp('Bram');
    const midway =
      'define phase Heroes who=party\ndefine phase Blood kind=upkeep\ndefine phase Enemy who=foes';
    expect([1, 2, 4].map((turns) => hpAfter(midway, turns))).toEqual([0, -1, -1]);
    expect([3, 4].map((turns) => hpAfter('', turns))).toEqual([0, -1]);
  });

  test('players are not told that a fallen hero who gets no turn is next', () => {
    const table = fight('define health down-turns=off').play('damage Bram 20');
    expect(apparentTurn(table.game.system, table.state).next?.name).toBe('Cultist');
  });

  test('with only fallen heroes who get no turns, play waits once a round', () => {
    const table = fight('define health down-turns=off').play('damage everyone 20');
    expect(table.nextTurns(2)).toEqual(['1 null', '2 null']);
    expect(table.play('heal Bram 1\nnext').turn).toBe('3 Bram');
  });

  test.each([
    ['define phase Move', 'define phase Fight who=foes', 'Everyone has a turn in “Move” already'],
    ['define phase A kind=upkeep', 'define phase B kind=upkeep', 'bleed once a round'],
    ['define round order=alternating', 'define phase Heroes who=party', 'cannot take turns about'],
    ['', 'define cost free points=1', 'A free action costs 0'],
  ])('after “%s”, “%s” is refused', (first, second, reason) => {
    expect(freeform(first).refusal(second)).toContain(reason);
  });
});

describe('points', () => {
  const RULES = `stat pace default=3\ndefine round points=pace point-name=point attack-cost=2
    define cost quick points=1`;
  const duel = (orc = 'at 3,2') =>
    freeform(`${RULES}\nfield 20x6\nadd Ada party hp=50 init=9 damage=1 at 2,2
      add Orc foes hp=50 init=1 damage=1 ${orc}\nstart`);
  const left = (table: Table) => table.report.actionsLeft.length;
  const actionsOf = (table: Table) => {
    const from = table.game.steps.length;
    const steps = table.play('auto').game.steps.slice(from);
    return steps.flatMap(({ command }) => (command.type === 'act' ? command.action : []));
  };

  test('attacks and moves spend them, and what is lacking is objected to', () => {
    const table = duel().play('attack Ada Orc');
    expect(table.objection('attack Ada Orc')).toBe('That takes 2 points, and Ada has 1 left.');
    expect(left(table.play('move Ada to 2,3'))).toBe(0);
    expect(left(table.play('next'))).toBe(3);
  });

  test('an ability or a stunt costs by its kind', () => {
    const table = duel().play('ability Ada Jab cost=quick hit="1 damage"');
    const lines = ['use Ada Jab Orc', 'stunt Ada cost=free', 'stunt Ada'];
    expect(lines.map((line) => left(table.play(line)))).toEqual([2, 2, 0]);
  });

  test('a door costs one', () => {
    expect(left(duel().play('door 2,2 2,1\nopen 2,2'))).toBe(2);
  });

  test('they are spent and regained by hand', () => {
    const table = duel();
    expect(['spend Ada points=2', 'regain Ada'].map((line) => left(table.play(line)))).toEqual([1, 2]);
    expect(table.refusal('spend Orc')).toBe('Orc has points only during its own turn.');
  });

  test('a turn under way gets them when the game begins to count', () => {
    expect(left(fight('').play('define round points=2'))).toBe(2);
  });

  test('the tactics use them all', () => {
    expect(actionsOf(duel().play('regain Ada'))).toEqual(['attack', 'attack']);
    expect(actionsOf(duel('at 8,2'))).toEqual(['move', 'attack']);
    expect(actionsOf(duel('at 19,2'))).toEqual(['move', 'move', 'move']);
  });
});

describe('a change of rules in mid-fight', () => {
  test('leaves the same creature’s turn in the same round, and undoes', () => {
    const table = fight('').play(`next\nnext\n${SIDES}`);
    expect(`${phaseOf(table)}: ${table.turn}`).toBe('Enemy: 1 Cultist');
    expect(table.nextTurns(2)).toEqual(['1 Drake', '2 Cultist']);
    expect(table.play('undo\nundo\nundo\nundo').nextTurns(2)).toEqual(['1 Drake', '2 Ada']);
  });

  test('reaches a fight that was paused in a phase that has gone', () => {
    const table = fight(SIDES).play(
      'next\npause\ndefine phase Enemy remove\ndefine phase Heroes remove\nunpause',
    );
    expect([table.turn, ...table.nextTurns(1)]).toEqual(['1 Drake', '1 Ada']);
  });

  test('an amendment that adds or takes away a pause keeps the later turns', () => {
    const rule = 'define phase Talk kind=pause';
    const played = 'attack Ada Drake damage=3 dice 19\nnext\nattack Bram Drake damage=4 dice 19';
    const without = fight(rule).play(`next\n${played}`).amend(rule, 'define round roll=1d6');
    const added = fight('define round roll=1d6').play(played).amend('define round roll=1d6', rule);
    for (const table of [without, added]) expect(`${table.turn}, ${table.hp('Drake')}`).toBe('1 Bram, 13');
  });
});

test.each(['once', '"each round" by=side', 'alternating', 'chosen points=2', 'free'])(
  'a forecast plays order=%s to its end, through a pause',
  (order) => {
    const { game, state } = freeform(`define round order=${order}\ndefine phase Talk kind=pause
      add Ada party hp=90 damage=5\nadd 2 Rat foes hp=4 damage=1`);
    expect(simulateFight(game.system, state, 1).ending).toBe('won');
  },
);
