import { describe, expect, test } from 'vitest';
import { readActivity, writeActivity } from '#shared/rules/activity-text/typed';
import { TERMS } from '#shared/systems/shape-shifter/terms';
import { finishRound, floorOf, meeting, passes } from './scenes';

const armed = (...abilities: string[]) =>
  meeting().play([...abilities.map((keys) => `ability Lyra ${keys}`), 'start'].join('\n'));

describe('the short keys', () => {
  test.each<[Record<string, string>, Record<string, string>]>([
    [{}, {}],
    [{ hit: '-2', lasts: 'turn' }, { effect: '−2 to hit until the end of its next turn' }],
    [{ hit: '1d6 damage' }, { hit: '1d6 damage' }],
    [
      { timing: 'after-action', uses: '2', per: 'rest', heal: '1d8+1' },
      { when: 'after-action', uses: '2', usage: 'rest', effect: 'heal 1d8+1' },
    ],
    [
      { window: 'pre-encounter', per: 'round', self: 'on', ac: '1', bonus: '0', init: '4', rounds: '3' },
      { when: 'pre-encounter', target: 'self', effect: '+1 AC for 3 rounds, +4 initiative for 3 rounds' },
    ],
    [
      { damage: '2d6-1', condition: 'Held, fast', lasts: 'lasting', text: 'Vines; a note: green.' },
      {
        target: 'anyone',
        effect: '2d6-1 damage, condition "Held, fast" until removed, note: Vines; a note: green.',
      },
    ],
    [
      { attack: '+4', damage: '(1d4+1)*2' },
      { attack: '+4', hit: '(1d4+1)*2 damage' },
    ],
    [
      { area: 'radius 2', zone: '1 damage', lasts: 'for 3 rounds' },
      { area: 'radius 2', zone: '1 damage', lasts: 'for 3 rounds' },
    ],
    [
      { trigger: 'is-hit', timing: 'action', effect: 'you +1d4 to hit' },
      { trigger: 'is-hit', timing: 'action', effect: 'you +1d4 to hit' },
    ],
  ])('%j stand for %j, which reads back the same', (typed, written) => {
    const activity = readActivity(TERMS, { name: 'Trick', ...typed });
    expect(writeActivity(TERMS, activity)).toEqual({ name: 'Trick', ...written });
    expect(readActivity(TERMS, writeActivity(TERMS, activity))).toEqual(activity);
  });

  test('a window, a period and an end can be typed by their names alone', () => {
    const table = meeting().play(
      'ability Lyra A after-action uses=1 rest ac=1 lasting self\nability Lyra B when=after-action uses=1 per=rest ac=1 lasts=lasting self=on',
    );
    const [a, b] = table.state.creatures[0].sheet.abilities;
    expect(a).toEqual({ ...b, name: 'A' });
  });
});

describe('an ability that is an attack', () => {
  test('is the turn’s action, and opens no window', () => {
    const table = armed('Rend hit="2[W] damage"');
    expect([floorOf(table), table.play('use Lyra Rend Bandit dice 10,3,4').hp('Bandit')]).toEqual([
      '1 Lyra',
      42,
    ]);
    expect(table.play('next').objection('use Lyra Rend Bandit')).toBe('It is Bandit’s turn, not Lyra’s.');
  });

  test('has criticals and fumbles, and deals at least 1', () => {
    const table = armed('Bite attack=+4 hit="1d6-2 damage"');
    expect(table.play('use Lyra Bite Bandit dice 20,7,6,5').hp('Bandit')).toBe(50 - 7);
    expect(table.play('use Lyra Bite Bandit dice 7,1').hp('Bandit')).toBe(50 - 8);
    expect(table.play('use Lyra Bite Bandit dice 1,2').conditions('Lyra')).toEqual(['prone']);
  });

  test('is no fumble for a lair', () => {
    const table = meeting().play('add Cave foes tokenless init=20\nability Cave Rock hit="2 damage"\nstart');
    expect(table.play('use Cave Rock Lyra dice 1').told).toEqual(['Cave misses Lyra with Rock']);
  });

  test('needs the weapon only where it uses it', () => {
    const table = armed('Rend hit="1[W] damage"', 'Kick attack=dex hit="2 damage"').play(
      'condition Lyra disarmed',
    );
    expect(table.objection('use Lyra Rend Bandit')).toContain('has dropped the weapon');
    expect(table.play('use Lyra Kick Bandit dice 11').hp('Bandit')).toBe(48);
  });

  test('with advantage, a 20 on either die is a natural 20', () => {
    const table = armed('Keen usage=passive effect="advantage to hit"');
    expect(table.forecasts('attack Lyra Bandit')[0].chance).toBeCloseTo(1 - 0.45 ** 2);
    expect(table.play('attack Lyra Bandit dice 1,20,2,15,3,3').hp('Bandit')).toBe(42);
  });
});

test('a passive changes each of the figures', () => {
  const sheet = armed(
    'Boon usage=passive effect="+1 to hit, +2 damage, +3 AC, +4 initiative, -1 speed"',
  ).sheet('Lyra');
  expect([sheet.Melee, sheet.Damage, sheet['Is hit on'], sheet.Initiative, sheet.Speed]).toEqual([
    '1d20+2',
    '1d8+3',
    '13',
    '1d20+4',
    '5 tiles',
  ]);
});

test('a save is a d20 plus the modifier, and one to end an effect comes once a round, whatever the windows', () => {
  const table = meeting().play(
    `ability Lyra Net save=dex dc=12 failed="condition netted (save ends)"
     ability Bandit Feint self ac=1
     ability Bandit Sneer after-action text=Ha
     start
     use Lyra Net Bandit dice 10`,
  );
  const saves = Array.from({ length: 3 }, () => table.play('next dice 10').told.join().includes('Netted'));
  expect(saves).toEqual([false, false, true]);
  expect(table.conditions('Bandit')).toEqual(['netted']);
});

test('a recharge is rolled once a round, as the turn itself starts', () => {
  const table = armed('Roar when=turn recharge=6 effect="1 damage"', 'Feint self ac=1').play(
    'next\nuse Lyra Roar Bandit',
  );
  passes(table, 2);
  expect(floorOf(table)).toBe('2 Lyra, before action');
  expect(table.play('next dice 6').told).toEqual(['Lyra’s turn', 'Lyra recharges Roar']);
});

test('a zone harms the unconscious whose turn is passed over', () => {
  const table = meeting().play(
    `field 8x8
     place Lyra 1,1
     place Bandit 2,1
     ability Lyra Thorns when=turn area="radius 2" zone="3 damage"
     start
     damage Bandit 50
     attend Bandit
     use Lyra Thorns`,
  );
  expect(finishRound(table).hp('Bandit')).toBe(-3);
});

test('bleeding passes temporary hit points by', () => {
  const table = armed('Ward when=turn effect="5 temporary HP"').play(
    'damage Bandit 52\nuse Lyra Ward Bandit',
  );
  expect(finishRound(finishRound(table)).hp('Bandit')).toBe(-3);
});

test('what lasts for rounds under concentration ends when its user drops', () => {
  const table = armed('Hex concentration effect="-2 AC for 3 rounds"').play('use Lyra Hex Bandit');
  const needed = () => table.sheet('Bandit')['Is hit on'];
  expect([needed(), table.play('damage Lyra 20') && needed()]).toEqual(['9', '11']);
});

describe('the name of a condition', () => {
  test.each([
    'cold, wet',
    'cold; wet',
    'note: late',
    'Cursed by Hask',
    'half–blind',
    'the "evil" eye',
    'weak if bloodied',
    ',',
  ])('“%s” is kept as it was typed, and reads back from a spreadsheet', (name) => {
    const activity = readActivity(TERMS, {
      name: 'Hex',
      condition: name,
      ac: '-1',
      text: 'Say "boo", twice',
    });
    expect(activity.effect).toMatchObject([
      { kind: 'modifier' },
      { kind: 'condition', name, lasts: { kind: 'rounds', count: 1 } },
      { kind: 'note', text: 'Say "boo", twice' },
    ]);
    expect(readActivity(TERMS, writeActivity(TERMS, activity))).toEqual(activity);
  });

  test('may be quoted in any phrase that takes one', () => {
    const effect = 'ongoing 2 "cold, wet" (save ends), ends "Hot, dry", prone';
    const activity = readActivity(TERMS, { name: 'Hex', effect });
    expect(activity.effect).toMatchObject([{ name: 'cold, wet' }, { name: 'Hot, dry' }, { name: 'prone' }]);
    expect(writeActivity(TERMS, activity).effect).toBe(effect);
  });

  test('is the game’s own status in any case of letters', () => {
    const table = armed('Trip condition=Prone').play('use Lyra Trip Bandit');
    expect(table.state.creatures[1].effects).toMatchObject([{ name: 'prone' }]);
    expect(table.refusal('ability Lyra Sleep condition=Unconscious')).toContain('follows from hit points');
  });
});

describe('an ability that is played after the fight', () => {
  test('keeps its rounds through any wait, and ends in a Resolution of the next fight', () => {
    const table = armed('Haste self condition=hasted rounds=2').play(
      'end\noverrule use Lyra Haste\nwait 1 hour',
    );
    table.play('add Wolf foes hp=9\nstart');
    expect(finishRound(table).conditions('Lyra')).toEqual(['hasted']);
    expect(finishRound(table).conditions('Lyra')).toEqual([]);
  });

  test('is refused if it would last for a turn', () => {
    const table = armed('Haste self condition=hasted lasts=turn').play('end');
    expect(table.refusal('overrule use Lyra Haste')).toBe(
      'The fight is over, so there are no turns to count.',
    );
  });
});
