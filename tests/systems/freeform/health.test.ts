import { describe, expect, it } from 'vitest';
import { partyOf } from '#shared/simulation/opening';
import { PLAIN_STATUSES } from '#shared/rules/conditions';
import { countersOf, countsByName } from '#shared/rules/resources';
import { harmToFell } from '#shared/rules/tracks';
import { freeform, tableOf } from '../../support/table';

const counters = (played, name = 'Ada') => played.combatant(name).counters;
const creature = (played, name = 'Ada') => played.state.creatures.find((each) => each.name === name);
const life = (played, name = 'Ada') => creature(played, name).life;
const help = (played, name: string) =>
  played.game.system.combat.statuses.find((each) => each.name === name).help;

describe('tracks', () => {
  it('are on present and later sheets, and stop at their maximum', () => {
    const played = freeform('add Ada party hp=9\ncounter stress max=6\nadd Orc foes hp=5');
    expect(counters(played)).toEqual({ stress: 0 });
    expect(counters(played, 'Orc')).toEqual({ stress: 0 });
    expect(counters(played.play('count Ada stress +1'))).toEqual({ stress: 1 });
    expect(counters(played.play('count Ada stress +9').reloaded())).toEqual({ stress: 6 });
    expect(played.refusal('count Ada stress 7')).toBe('Ada has at most 6 stress.');
    expect(played.refusal('count Ada stress max=3')).toContain('Game editor');
    expect(played.refusal('count Ada stress remove')).toContain('Game editor');
  });

  it('follow the stat that their maximum names', () => {
    const played = freeform('stat grit default=0\ncounter guard max=grit*2 starts=full\nadd Ada party hp=9');
    expect(counters(played)).toEqual({ guard: 0 });
    expect(counters(played.play('set Ada grit=3'))).toEqual({ guard: 6 });
  });

  it('keep their counts through a new name and a removal', () => {
    const played = freeform(`counter stress max=6
      add Ada party hp=9
      ability Ada Brood effect="you gain 1 stress"
      count Ada stress 2
      counter stress name=strain`);
    expect(counters(played)).toEqual({ strain: 2 });
    expect(counters(played.play('use Ada Brood'))).toEqual({ strain: 3 });
    expect(counters(played.play('counter strain remove'))).toEqual({});
    expect(counters(played.play('counter strain max=6'))).toEqual({ strain: 3 });
  });

  it('take over a count that was kept by hand', () => {
    expect(counters(freeform('add Ada party hp=9\ncount Ada stress 4\ncounter stress max=6'))).toEqual({
      stress: 4,
    });
  });

  it('are raised by spending where they are a burden, and otherwise lowered', () => {
    const played = freeform(`counter stress max=3 limit=condition condition=shaken
      counter momentum max=5
      add Ada party hp=9
      ability Ada Push spends="2 stress" effect="you heal 1"
      ability Ada Surge spends="2 momentum" effect="you heal 1"
      count Ada momentum 3
      use Ada Push
      use Ada Surge`);
    expect(counters(played)).toEqual({ stress: 2, momentum: 1 });
    expect(played.objection('use Ada Push')).toBe('Push spends 2 stress, and Ada has room for 1.');
  });

  it('reach the foes of a paused fight as it is resumed, and never the players', () => {
    const played = freeform(`add Ada party hp=9 init=9
      add Orc foes hp=5 init=1
      start
      pause
      counter dread max=6 takes=type
      unpause
      damage Orc 2 dread`);
    expect(counters(played, 'Orc')).toEqual({ dread: 2 });
    expect(JSON.stringify(played.players).match(/dread/g)).toHaveLength(1);
    expect(played.playersLog.join()).not.toContain('dread');
  });
});

describe('harm', () => {
  const GUARDED = `stat might default=10
    counter guard max=4 starts=full takes=first back=fight
    counter stress max=3 takes=type limit=down
    define health max=might lowers=might
    add Ada party temp=2`;

  it('goes to temporary HP, then a guard, and then a stat', () => {
    const played = freeform(`${GUARDED}\ndamage Ada 9`);
    expect(played.logEntries[0]).toMatchObject({ text: 'Ada takes 9', aside: '10 → 7, 2 temp, guard 4 → 0' });
    expect(played.play('roll Ada 1d6+might dice 1').total).toBe(8);
    expect(counters(played.play('heal Ada 9'))).toEqual({ guard: 0, stress: 0 });
  });

  it('of a counter’s type goes only there, and its limit fells until it recovers', () => {
    const played = freeform(`${GUARDED}\ndamage Ada 5 stress`);
    expect(played.combatant('Ada')).toMatchObject({ hp: 10, tempHp: 2, counters: { guard: 4, stress: 3 } });
    expect(played.playersLog.slice(-2)).toEqual(['Ada takes 5 to stress', 'Ada is down']);
    expect(life(played.play('count Ada stress -1'))).toBe('up');
  });

  it('is judged by all that stands in its way', () => {
    const ada = creature(freeform(GUARDED));
    expect(harmToFell(ada)).toBe(16);
    expect(harmToFell(ada, 'stress')).toBe(3);
  });

  it('that a guard takes still sets off what damage does, once', () => {
    const played = freeform(`${GUARDED}
      counter rage
      ability Ada Fury trigger=damaged timing=automatic effect="you gain 1 rage"
      damage Ada 3`);
    expect(counters(played).rage).toBe(1);
    expect(counters(played.play('damage Ada 5')).rage).toBe(2);
  });

  it('gives the condition of a limit until the counter recovers or the rule goes', () => {
    const played = freeform(`counter stress max=2 back=rest limit=condition condition=Panicked
      add Ada party hp=9
      count Ada stress 2`);
    expect(played.conditions('Ada')).toEqual(['panicked']);
    expect(played.play('camp 1 hour').conditions('Ada')).toEqual([]);
    expect(played.play('count Ada stress 2\ncounter stress limit=nothing').conditions('Ada')).toEqual([]);
  });

  it('kills for good at a deadly limit, but not where the maximum is 0', () => {
    const played = freeform(`stat soul default=0
      counter doom max=soul limit=dead
      add Ada party hp=9 soul=2
      add Golem foes hp=9
      damage Golem 1
      count Ada doom 2
      count Ada doom 0`);
    expect(life(played)).toBe('dead');
    expect(life(played, 'Golem')).toBe('up');
  });

  it.each([
    ['then', 1],
    ['now', 2],
  ])('that is taken during a pause is asked about, and “%s” leaves %i', (answer, stress) => {
    const played = freeform(
      `${GUARDED}\nadd Orc foes\nstart\ndamage Ada 1 stress\npause\ndamage Ada 1 stress`,
    );
    expect(counters(played.play(`unpause answers ${answer}`)).stress).toBe(stress);
  });

  it('is gone from the forecast’s rested party', () => {
    const played = freeform(`${GUARDED}\ndamage Ada 9\ndamage Ada 3 stress`);
    const [ada] = partyOf(played.game.system, played.state, true).creatures;
    expect(ada).toMatchObject({ hp: 10, life: 'up' });
    expect(countsByName(countersOf(ada!))).toEqual({ guard: 4, stress: 0 });
  });
});

describe('a maximum by formula', () => {
  it('follows the definition, keeps wounds, and stays when the formula goes', () => {
    const played = freeform('stat might default=5\ndefine health max=might\nadd Ada party\ndamage Ada 2');
    expect(creature(played.play('define health max=might*2'))).toMatchObject({ hp: 8, maxHp: 10 });
    expect(creature(played.play('define health max=""'))).toMatchObject({ hp: 8, maxHp: 10, givenHp: 10 });
  });

  it('is refused for a present creature, and holds up nothing for one that is met later', () => {
    const played = freeform(`stat might default=5
      define health max=might
      add Ada party init=9
      add Rat foes might=1 init=1
      start`);
    expect(played.refusal('define health max=might-2')).toContain('Rat');
    played.play('pause\ndefine health max=might-2\nunpause');
    expect(creature(played, 'Rat').maxHp).toBe(1);
    expect(creature(played).maxHp).toBe(3);
  });
});

describe('down and dead', () => {
  it('go by the game’s numbers', () => {
    const played = freeform(`define health dead-at=-max_hp foes-die=on
      add Ada party hp=6
      add Orc foes hp=5
      damage Ada Orc 11`);
    expect(creature(played)).toMatchObject({ hp: -5, life: 'down' });
    expect(life(played, 'Orc')).toBe('dead');
    expect(life(played.play('damage Ada 1'))).toBe('dead');
    expect(help(played, 'dead')).toContain('with -max_hp left');
  });

  it('are explained as ever in a game that leaves them to the DM', () => {
    expect(freeform('game d20').game.system.combat.statuses.slice(-4)).toEqual(PLAIN_STATUSES);
  });

  it('pass over a fallen hero where the game gives her no turn', () => {
    const played = freeform(`define health down-turns=off
      add Ada party hp=6 init=5
      add Bo party hp=6 init=9
      add Orc foes hp=5 init=1
      start
      damage Ada 6`);
    expect(played.nextTurns(2)).toEqual(['1 Orc', '2 Bo']);
  });
});

describe('bleeding', () => {
  const FALLEN = `define health dead-at=-10 bleeds=1 stopped-by=bandaged down-turns=off
    add Ada party hp=6 init=5
    add Orc foes hp=5 init=9
    start
    damage Ada 7
    temp Ada 3`;

  it('begins in the round after the fall, past temporary HP', () => {
    const played = freeform(FALLEN);
    expect([1, 2, 3].map(() => played.play('next').hp('Ada'))).toEqual([-1, -2, -3]);
    expect(freeform(`${FALLEN}\ndefine health bleeds-at-once=on\nnext`).hp('Ada')).toBe(-2);
  });

  it('is Shape Shifter’s, turn for turn, through a fall, a pause and a death', () => {
    const cast = 'add Ada party hp=6\nadd Bo party hp=9\nadd Orc foes hp=5\nstart';
    const lines = [
      'damage Ada 8',
      'pause',
      'unpause',
      'round',
      'round',
      'condition Ada attended',
      'round',
      'heal Ada 4',
      'damage Ada 7',
      'round',
      'round',
      'end',
      'wait 2 rounds',
      'wait 1 hour',
    ];
    const course = (played) =>
      lines.map((line) => {
        const { round } = played.report;
        if (line !== 'round') played.play(line);
        else while (played.report.round === round) played.play('next');
        return `${played.hp('Ada')} ${life(played)}`;
      });
    const defined = course(
      freeform(`define health dead-at=-10 bleeds=1 stopped-by=attended down-turns=off\n${cast}`),
    );
    expect(defined).toEqual(course(tableOf('shape-shifter', cast)));
    expect(defined.slice(-3)).toEqual(['-7 down', '-9 down', '-10 dead']);
  });

  it('is stopped by a condition, which ends on waking', () => {
    const played = freeform(`${FALLEN}\ncondition Ada bandaged\nnext\nnext`);
    expect(played.hp('Ada')).toBe(-1);
    expect(played.play('heal Ada 7').conditions('Ada')).toEqual([]);
  });

  it('goes on outside a fight, and lets a night pass where it cannot kill', () => {
    expect(creature(freeform(`${FALLEN}\nend\nwait 1 hour`))).toMatchObject({ hp: -10, life: 'dead' });
    expect(freeform('define health bleeds=1\nadd Ada party hp=6\ndamage Ada 6\ncamp').hp('Ada')).toBe(-6);
  });
});

describe('the table at 0', () => {
  const TABLE = `define injuries up-to=2 text="A graze" result=up
    define injuries up-to=5 text="A broken arm" condition=maimed
    define injuries up-to=6 text="The end" result=dead
    define health table-roll=1d6+excess
    add Ada party hp=6`;

  it.each([
    ['damage Ada 6 dice 2', { hp: 1, life: 'up', effects: [] }],
    ['damage Ada 8 dice 2', { hp: 0, life: 'down', effects: [{ name: 'maimed' }] }],
    ['damage Ada 20 dice 2', { life: 'dead' }],
  ])('plays the row of “%s”', (line, expected) => {
    expect(creature(freeform(`${TABLE}\n${line}`))).toMatchObject(expected);
  });

  it('is rolled once, by heroes, and keeps its die through an amendment', () => {
    const played = freeform(`${TABLE}\nadd Orc foes hp=1\ndamage Ada 6 dice 3`);
    expect(played.told).toContain('Ada: A broken arm');
    expect(played.play('damage Ada Orc 1').lastStep.rolls).toEqual([]);
    expect(life(played.play('undo').amend('damage Ada 6 dice 3', 'damage Ada 9'))).toBe('dead');
    expect(played.lastStep.rolls.map(({ face }) => face)).toEqual([3]);
  });

  it('is on the Rules screen', () => {
    expect(freeform(TABLE).game.system.presentation.tables?.[0]?.rows).toEqual([
      ['2 or less', 'A graze', 'Up, with 1 left'],
      ['3 to 5', 'A broken arm', 'Down, and maimed'],
      ['6 or more', 'The end', 'Dead'],
    ]);
  });
});

describe('rests', () => {
  const WEARY = `define rest Sleep time="6 hours" heals=max_hp counts-as="long rest"
    define rest Breather time="1 hour" heals=1d4+1
    counter stress max=6 back=rest
    counter luck max=3 starts=full back="long rest"
    add Ada party hp=20
    damage Ada 15
    count Ada stress 4
    count Ada luck 1`;

  it.each([
    ['camp 30 minutes', { hp: 5, counters: { stress: 4, luck: 1 } }],
    ['camp 5 hours dice 3', { hp: 9, counters: { stress: 0, luck: 1 } }],
    ['camp 6 hours', { hp: 20, counters: { stress: 0, luck: 3 } }],
  ])('count “%s” as the longest that it reaches', (line, expected) => {
    expect(freeform(`${WEARY}\n${line}`).combatant('Ada')).toMatchObject(expected);
  });

  it('are the Table’s buttons', () => {
    expect(freeform(WEARY).game.system.round.rests?.usual?.map(({ label }) => label)).toEqual([
      'Breather',
      'Sleep',
    ]);
  });
});

it.each([
  ['counter stress limit=down', 'never used up'],
  ['counter luck starts=full', 'to start full'],
  ['counter stress max=3 limit=condition', 'Name the condition'],
  ['counter stress max=3 limit=condition condition=dead', 'cannot be given'],
  ['counter dread takes=type type=fear', 'goes to terror already'],
  ['define health table-roll=1d6', 'no rows'],
  ['define health max=might', 'comes to 0 on a new sheet'],
  ['define rest Nap time=soon', 'not a length of time'],
])('refuses “%s”', (line, reason) => {
  expect(freeform('stat might\ncounter terror takes=type type=fear').refusal(line)).toContain(reason);
});

it('refuses rows that are out of order', () => {
  expect(freeform('define injuries up-to=4 text=Ouch').refusal('define injuries up-to=2 text=Oof')).toContain(
    'more than 4',
  );
});

it('a counter of two words is shown with a space, and can be typed with one', () => {
  const table = freeform('counter hit_protection max=3 starts=full takes=first\nadd Ada party hp=9');
  expect(table.play('count Ada hit_protection -1').told).toEqual(['Ada’s hit protection: 2']);
  expect(table.play('count Ada "hit protection" -1').combatant('Ada').counters).toEqual({
    hit_protection: 1,
  });
});
