import { describe, expect, it } from 'vitest';
import { recorded } from '#shared/dice/rolls';
import { decide } from '#shared/engine/decide';
import type { Step } from '#shared/engine/step';
import type { PlayState } from '#shared/model/state';
import { logEntriesOf } from '#shared/rules/facts';
import type { RuleSystem } from '#shared/rules/system/system';
import { MOST_STEPS_A_TURN, simulateFight } from '#shared/simulation/fight';
import { ROUND_LIMIT } from '#shared/simulation/outcome';
import { skirmish } from '../bench/skirmish';
import { craftsmen, Table } from '../support/table';
import { range } from '../support/values';

function fought({ system, state }: { system: RuleSystem; state: PlayState }, seed = 1) {
  const steps: Step[] = [];
  const outcome = simulateFight(system, state, seed, (step) => steps.push(step));
  return {
    ...outcome,
    steps,
    told: steps.flatMap(({ facts }) => logEntriesOf(facts).map(({ text }) => text)).join('\n'),
  };
}

const winRate = (script: string, fights: number, first = 1) => {
  const { system, state } = craftsmen(script).game;
  return (
    range(first, first + fights - 1).filter((seed) => simulateFight(system, state, seed).ending === 'won')
      .length / fights
  );
};

/** Every equally likely damage of a centred attack with a d6 and a stat, against evasion 6 and mitigation 1. */
const blowsOf = (stat: number) =>
  range(0, 6 ** 4 - 1).map((roll) => {
    const [a, b, c, die] = [1, 6, 36, 216].map((place) => 1 + (Math.floor(roll / place) % 6));
    if (a === b && b === c) return a === 1 ? 0 : die + stat + 6 - 1;
    if (a + b + c - 8 + stat < 6) return 0;
    return (a === b || b === c || a === c ? 6 : die) + stat - 1;
  });

/** The chance that so many hit points are gone after 0, 1, 2… attacks. */
function felledBy(hp: number, blows: number[]) {
  const table = [range(0, hp).map((left) => Number(left === 0))];
  for (const turn of range(0, ROUND_LIMIT - 1))
    table.push(
      range(0, hp).map(
        (left) => blows.reduce((all, blow) => all + table[turn][Math.max(0, left - blow)], 0) / blows.length,
      ),
    );
  return table.map((row) => row[hp]);
}

describe('a simulated fight', () => {
  it('agrees with the exact odds of a duel', () => {
    const [foeFalls, heroFalls] = [felledBy(12, blowsOf(3)), felledBy(10, blowsOf(4))];
    const exact = range(1, ROUND_LIMIT).reduce(
      (all, round) => all + (foeFalls[round] - foeFalls[round - 1]) * (1 - heroFalls[round - 1]),
      0,
    );
    const duel = `house centred-rolls on
      house feint-cost standard
      add Hero party hp=10 str=3 armor=B weapon=1d6,strong at-zero=dies
      add Foe foes hp=12 str=4 armor=B weapon=1d6,strong
      init Hero 2
      init Foe 1`;
    expect(Math.abs(winRate(duel, 1000) - exact)).toBeLessThan(3 * Math.sqrt((exact * (1 - exact)) / 1000));
  }, 30_000);

  it('is even between mirrored sides, whichever is listed first and so wins ties', () => {
    const side = (name: string, x: number) =>
      [1, 3]
        .map((y) => `add ${name}${y} ${name} hp=14 str=5 weapon=1d8,strong at-zero=flees at ${x},${y}`)
        .join('\n');
    const sides = [side('party', 1), side('foes', 8)];
    const rate = (order: string[], first: number) => winRate(`field 10x5\n${order.join('\n')}`, 200, first);
    expect(Math.abs((rate(sides, 1) + rate(sides.toReversed(), 201)) / 2 - 0.5)).toBeLessThan(0.075);
  }, 30_000);

  it.each([1, 2, 3])('replays as an ordinary log, from seed %i', (seed) => {
    const game = skirmish();
    const { steps, heroes } = fought(game, seed);
    const before = game.state.creatures;
    for (const step of steps) {
      const again = decide(
        game.system,
        game.state,
        step.id,
        step.command,
        recorded(step.rolls),
        () => undefined,
      );
      expect(again.kind === 'step' && again.step).toEqual(step);
      game.commit(step);
    }
    const { state } = new Table(game).reloaded();
    expect(state).toEqual(game.state);
    expect(heroes.map(({ hpLost }) => hpLost)).toEqual(
      range(0, 3).map((nth) => before[nth].hp - Math.max(0, state.creatures[nth].hp)),
    );
  });

  const APART = 'field 7x2\npaint rock 3,0 to 3,1\nadd Hero party at 0,0\nadd Foe foes at 6,0';

  it('is a stalemate at the round limit, counted from where it is taken up', () => {
    expect(fought(craftsmen(`${APART}\nstart\nround 50`).game)).toMatchObject({
      ending: 'stalemate',
      rounds: ROUND_LIMIT,
    });
  });

  it('ends a turn that would go on for ever', () => {
    const { system, state } = craftsmen(APART).game;
    const tactics = { ignores: [], choices: () => [{ type: 'note' as const, text: 'Dithers' }] };
    expect(
      fought({ system: { ...system, combat: { ...system.combat, tactics } }, state }).steps[
        1 + MOST_STEPS_A_TURN
      ].command.type,
    ).toBe('next');
  });

  it.each([4, null])('is not won before the wave of round %s has come', (round) => {
    const { system, state } = craftsmen(
      'add Hero party hp=99 str=9 weapon=1d10,strong\nadd Rat foes hp=1',
    ).game;
    const bands = [
      {
        name: 'Late',
        traits: { hp: '1' },
        abilities: [],
        members: [{ at: null, hidden: false, surprised: false }],
      },
    ];
    const encounter = {
      origin: 'e',
      name: 'E',
      reward: { parcels: [], experience: 0 },
      waves: [{ id: 'w', name: 'W', round, bands }],
    };
    const { ending, told } = fought({ system, state: { ...state, encounter } });
    expect(ending).toBe('won');
    expect(told).toContain('Late is dead');
  });

  it('counts the dying as dead when the whole party is down', () => {
    const { game } = craftsmen('add Hero party hp=40\nadd Foe foes\ndamage Hero 41');
    expect(fought(game)).toMatchObject({ ending: 'lost', heroes: [{ died: true }] });
  });
});

describe('Craftsmen tactics', () => {
  const HERO = 'add Hero party hp=60 str=6 weapon=1d8,strong';
  it.each([
    [
      'open a door',
      `field 7x2\npaint rock 0,1 to 6,1\ndoor 3,0 3,1\n${HERO} at 0,0\nadd Foe foes speed=0 at 6,0`,
      /door opens[^]*Hero hits Foe/,
    ],
    [
      'shift away to shoot',
      `field 9x9\n${HERO} at 4,4\nadd Foe foes weapon=1d6,range8 at 5,4\ninit Foe 20`,
      /Foe’s turn\nFoe shifts 1 tile\nFoe (hits|misses)/,
    ],
    [
      'tend the dying',
      `field 9x9\n${HERO} int=4 at 0,0\nadd Pal party hp=9 at 3,0\nadd Foe foes at 8,8\ndamage Pal 9\ninit Hero 20`,
      /Hero moves 2 tiles\nHero uses First Aid on Pal/,
    ],
    [
      'finish off one who lies in the only way',
      `field 7x2\npaint rock 0,1 to 6,1\n${HERO} at 0,0\nadd Pal party hp=9 at 1,0\nadd Foe foes weapon=1d12 at 2,0\ndamage Pal 12\ninit Foe 20`,
      /Foe’s turn\nFoe uses Coup de Grâce on Pal/,
    ],
    [
      'wait for a hidden foe to show',
      `${HERO}\nadd Foe foes hidden\ninit Hero 20`,
      /Hero’s turn\nFoe’s turn[^]*revealed[^]*Foe is dead/,
    ],
  ])('%s', (_name, script, told) => expect(fought(craftsmen(script).game).told).toMatch(told));
});

it('a seed ends the same way whether its fight is watched or only counted', () => {
  const { system, state } = skirmish();
  for (const seed of range(1, 20))
    expect(simulateFight(system, state, seed)).toEqual(simulateFight(system, state, seed, () => undefined));
});
