import { describe, expect, test } from 'vitest';
import { readingsOf } from '#shared/dice/readings';
import { decide } from '#shared/engine/decide';
import { parseLine } from '#shared/language/parse';
import { passiveOf } from '#shared/systems/fifth-edition/rolls/d20';
import { tableOf, type Table } from '../../support/table';
import { bout, onMap } from './blows-scenes';

const SWORD = 'use Bram Sword Brute';
const BOW = 'use Bram Bow Brute';

/** The dice and the number to meet, such as "2d20kh1+6 against AC 12". */
const rollOf = (table: Table, line: string) => table.forecasts(line)[0]!.summary;
const edgeOf = (table: Table, line: string) =>
  /kh1/.test(rollOf(table, line))
    ? 'advantage'
    : /kl1/.test(rollOf(table, line))
      ? 'disadvantage'
      : 'neither';
const acFor = (table: Table, line: string) => Number(/\d+$/.exec(rollOf(table, line))![0]);

describe('an attack', () => {
  test('hits on a tie', () => {
    expect(bout().play(`${SWORD} dice 6,4`).hp('Brute')).toBe(53);
    expect(bout().play(`${SWORD} dice 5`).hp('Brute')).toBe(60);
  });

  test('a natural 20 hits anything and doubles the dice alone, and a natural 1 misses', () => {
    expect(bout('set Brute ac=40').play(`${SWORD} dice 20,4,5`).hp('Brute')).toBe(48);
    expect(bout('set Brute ac=2').play(`${SWORD} dice 1`).hp('Brute')).toBe(60);
  });

  test('advantage is a bare word, and both d20s come before the damage', () => {
    expect(bout().play(`${SWORD} advantage dice 15,3,4`).hp('Brute')).toBe(53);
    expect(bout().play(`${SWORD} disadvantage dice 15,3`).hp('Brute')).toBe(60);
  });

  test('the odds are exact', () => {
    expect(bout().forecasts(SWORD)[0]!.chance).toBeCloseTo(0.75);
    expect(bout().forecasts(`${SWORD} advantage`)[0]!.chance).toBeCloseTo(1 - 0.25 ** 2);
    expect(bout('set Brute ac=40').forecasts(SWORD)[0]!.chance).toBeCloseTo(0.05);
  });

  test.each([
    ['condition Brute prone', SWORD, 'advantage'],
    ['condition Brute prone', BOW, 'disadvantage'],
    ['condition Brute restrained', BOW, 'advantage'],
    ['condition Brute stunned', SWORD, 'advantage'],
    ['condition Brute blinded', SWORD, 'advantage'],
    ['condition Brute invisible', SWORD, 'disadvantage'],
    ['condition Brute dodging', SWORD, 'disadvantage'],
    ['condition Brute dodging\ncondition Bram invisible', SWORD, 'advantage'],
    ['condition Brute invisible\nset Bram senses="truesight 60 ft."', SWORD, 'neither'],
    ['condition Bram blinded\nset Bram senses="Blindsight 10 ft."', SWORD, 'neither'],
    ['condition Bram blinded\nset Bram senses="truesight 10 ft."', SWORD, 'disadvantage'],
    ['condition Bram poisoned', SWORD, 'disadvantage'],
    ['condition Bram frightened', SWORD, 'disadvantage'],
    ['condition Bram prone', SWORD, 'disadvantage'],
    ['condition Bram grappled', SWORD, 'neither'],
    ['condition Bram poisoned\ncondition Bram prone\ncondition Brute stunned', SWORD, 'neither'],
    ['count Bram exhaustion 2', SWORD, 'neither'],
    ['count Bram exhaustion 3', SWORD, 'disadvantage'],
    ['ability Bram Frenzy passive effect="blood frenzy"\ndamage Brute 1', SWORD, 'advantage'],
    ['ability Bram Frenzy passive effect="blood frenzy"', SWORD, 'neither'],
    ['ability Bram Pounce passive effect=ambusher\nsurprise Brute', SWORD, 'advantage'],
    ['ability Bram First passive effect=assassinate', SWORD, 'advantage'],
    ['ability Bram Aim passive effect="advantage on ranged attacks"', BOW, 'advantage'],
    ['ability Bram Aim passive effect="advantage on ranged attacks"', SWORD, 'neither'],
    ['ability Brute Blur passive effect="disadvantage on attacks against it"', SWORD, 'disadvantage'],
  ])('after “%s”, “%s” has %s', (setup, line, edge) => {
    expect(edgeOf(bout(setup), line)).toBe(edge);
  });

  test('edges that cancel out are explained', () => {
    const table = bout('condition Bram poisoned\ncondition Brute prone');
    const why = 'Advantage: Brute is prone. Disadvantage: poisoned. They cancel out.';
    expect(table.forecasts(SWORD)[0]!.hint).toBe(why);
    expect(table.play(`${SWORD} dice 2`).breakdown).toContain(why);
  });

  test('in 2024 the grappled attack others with disadvantage, and exhaustion takes 2 a level', () => {
    expect(edgeOf(bout('condition Bram grappled', '2024'), SWORD)).toBe('disadvantage');
    expect(bout('count Bram exhaustion 3', '2024').play(`${SWORD} dice 10`).total).toBe(10);
  });

  test('a hit on the paralyzed is critical from within 5 feet alone', () => {
    expect(bout('condition Brute paralyzed').play(`${SWORD} dice 9,2,1,1`).hp('Brute')).toBe(55);
    expect(bout('condition Brute paralyzed').play(`${BOW} dice 9,2,1`).hp('Brute')).toBe(58);
  });

  test('a wider critical range makes a 19 critical', () => {
    const table = bout('ability Bram Keen passive effect="+1 critical range"');
    expect(table.play(`${SWORD} dice 19,1,1`).hp('Brute')).toBe(55);
  });

  test('the charmed do not attack their charmer', () => {
    const table = bout().play('next\ncondition Bram charmed\nnext');
    expect(table.objection(SWORD)).toBe('Bram is charmed by Brute.');
  });
});

describe('on a map', () => {
  test('range, long range, and an enemy beside the archer', () => {
    expect(edgeOf(onMap(), BOW)).toBe('disadvantage');
    expect(edgeOf(onMap('condition Brute incapacitated'), BOW)).toBe('neither');
    expect(edgeOf(onMap('place Brute 9,5'), BOW)).toBe('neither');
    expect(edgeOf(onMap('place Brute 10,5'), BOW)).toBe('disadvantage');
    expect(onMap('place Brute 18,5').objection(BOW)).toMatch(/away/);
    expect(onMap('place Brute 7,5').objection(SWORD)).toMatch(/away/);
  });

  test('what can be thrown is swung wherever it reaches', () => {
    const SPEAR =
      'ability Bram Spear attack=5 ranged reach=1 normal=4 range=12 hit="8 piercing damage if in melee, 6 piercing damage if at range"';
    expect(onMap(SPEAR).play('use Bram Spear Brute dice 15').hp('Brute')).toBe(52);
    expect(onMap(`${SPEAR}\nplace Brute 8,5`).play('use Bram Spear Brute dice 15').hp('Brute')).toBe(54);
    expect(bout(SPEAR).play('use Bram Spear Brute thrown dice 15').hp('Brute')).toBe(54);
  });

  test('a creature between gives half cover, says so, and can be ruled out', () => {
    const table = onMap('place Brute 9,5\nadd Page party hp=5 init=1\nplace Page 7,5');
    expect(rollOf(table, BOW)).toMatch(/Half cover, behind Page.* 14$/);
    expect(acFor(table, `${BOW} cover=none`)).toBe(12);
    expect(acFor(table, `${BOW} cover=three-quarters`)).toBe(17);
    expect(acFor(table.play('place Page 7,6'), BOW)).toBe(12);
  });

  test('a wall gives cover by how much it hides', () => {
    const behind = (wall: string) => acFor(onMap(`place Brute 9,5\nwall ${wall}`), BOW);
    expect(behind('9,0 9,4')).toBe(12);
    expect(behind('9,0 9,5.6')).toBe(14);
    expect(behind('9,0 9,5.85')).toBe(17);
  });

  test('cover counts for Dexterity saves alone', () => {
    const ray = (save: string) =>
      onMap(`place Brute 9,5\nadd Page party hp=5 init=1\nplace Page 7,5
        ability Bram Ray range=12 save=${save} dc=12 failed="5 fire damage"`).play(
        'use Bram Ray Brute dice 10',
      );
    expect(ray('dex').hp('Brute')).toBe(60);
    expect(ray('con').hp('Brute')).toBe(55);
  });

  test('pack tactics need an ally beside the target, and flanking one across it', () => {
    const ally = (at: string) => `add Page party hp=5 init=1\nplace Page ${at}`;
    const PACK = 'ability Bram Pack passive effect="pack tactics"';
    expect(edgeOf(onMap(`${PACK}\n${ally('6,6')}`), SWORD)).toBe('advantage');
    expect(edgeOf(onMap(`${PACK}\n${ally('6,6')}\ncondition Page stunned`), SWORD)).toBe('neither');
    expect(edgeOf(bout(PACK), `${SWORD} teamed`)).toBe('advantage');
    expect(edgeOf(onMap(ally('7,5')), SWORD)).toBe('neither');
    expect(edgeOf(onMap(`house flanking on\n${ally('7,5')}`), SWORD)).toBe('advantage');
    expect(edgeOf(onMap(`house flanking on\n${ally('7,6')}`), SWORD)).toBe('neither');
  });

  test('a charge is read from the move', () => {
    const after = (from: string, moves: string) =>
      onMap(`place Brute 12,5\nplace Bram ${from}
        ability Bram Horn attack=5 range=1 hit="2 piercing damage, 10 piercing damage if you charged 20 feet"`)
        .play(`${moves}\nuse Bram Horn Brute dice 15`)
        .hp('Brute');
    expect(after('7,5', 'move Bram to 11,5')).toBe(48);
    expect(after('7,5', 'move Bram to 9,5\nmove Bram to 11,5')).toBe(48);
    expect(after('8,5', 'move Bram to 11,5')).toBe(58);
    expect(after('8,5', 'move Bram to 7,5\nmove Bram to 11,5')).toBe(48);
  });
});

describe('the basic attack', () => {
  const hero = (sheet: string) =>
    tableOf('5e', `add Ada party hp=9 str=16 init=9 ${sheet}\nadd Brute foes hp=60 ac=12 init=1\nstart`);

  test('is the sheet’s, or else an unarmed strike', () => {
    expect(hero('attack=7 damage=1d8+3').play('attack Ada Brute dice 5,4').hp('Brute')).toBe(53);
    expect(hero('').play('attack Ada Brute dice 7').hp('Brute')).toBe(56);
    expect(hero('').play('attack Ada Brute damage=9 dice 7').hp('Brute')).toBe(51);
  });

  test('has the sheet’s type of damage', () => {
    const table = hero('damage=10 damage-type=fire').play('set Brute resist=fire');
    expect(table.play('attack Ada Brute dice 15').hp('Brute')).toBe(55);
  });

  test('is a creature’s best attack for the distance, and its Multiattack where it has one', () => {
    expect(onMap().play('attack Bram Brute dice 15,4').told).toContain('Bram hits Brute with Sword for 7');
    expect(onMap('place Brute 8,5').play('attack Bram Brute dice 15,4').told).toContain(
      'Bram hits Brute with Bow for 5',
    );
    expect(
      onMap('ability Bram Flurry sequence="2 Sword"').play('attack Bram Brute dice 15,4,15,4').hp('Brute'),
    ).toBe(46);
  });
});

describe('saves and checks', () => {
  test('a save adds proficiency where it is listed', () => {
    expect(bout().play('save Bram con dc=15 dice 10').report.lastRoll).toMatchObject({
      total: 15,
      success: true,
    });
    expect(bout().play('save Bram dex dc=15 advantage dice 12,3').report.lastRoll).toMatchObject({
      total: 13,
      success: false,
    });
  });

  test('the stunned fail Strength and Dexterity saves, and no others', () => {
    const table = bout('condition Bram stunned');
    expect(table.play('save Bram dex dc=5 dice 20').report.lastRoll?.success).toBe(false);
    expect(table.play('save Bram wis dc=5 dice 20').report.lastRoll?.success).toBe(true);
  });

  test('a save knows that it is against magic, when it ends an effect too', () => {
    const table = bout(`ability Brute Ward passive effect="advantage on saves against magic"
      ability Bram Hex magical save=wis dc=15 failed="poisoned (save ends)"`);
    expect(table.play('use Bram Hex Brute dice 2,3').lastStep.rolls).toHaveLength(2);
    expect(table.play('next\nnext dice 2,15').conditions('Brute')).toEqual([]);
    expect(table.play('save Brute wis').lastStep.rolls).toHaveLength(1);
    expect(table.play('save Brute wis magical').lastStep.rolls).toHaveLength(2);
  });

  test('a save knows the condition and the poison that it is against', () => {
    const table = bout(
      'ability Bram Stout passive effect="advantage on saves against poison, advantage on saves against charmed"',
    );
    expect(edgeOf(table, 'save Bram con damage=5 type=poison')).toBe('advantage');
    expect(edgeOf(table, 'save Bram con condition=poisoned')).toBe('advantage');
    expect(edgeOf(table, 'save Bram wis condition=charmed')).toBe('advantage');
    expect(edgeOf(table, 'save Bram con damage=5 type=fire')).toBe('neither');
  });

  test('legendary resistance is offered while it has uses, and is not the usual answer', () => {
    const table = bout('ability Brute Defy passive uses=1 effect="legendary resistance"');
    expect(table.play('save Brute wis dc=15 dice 2').report.lastRoll?.success).toBe(false);
    expect(table.play('save Brute wis dc=15 dice 2 answers yes').report.lastRoll?.success).toBe(true);
    expect(table.play('save Brute wis dc=15 dice 2').answers).toEqual([]);
  });

  test('evasion halves a failure and spares a success', () => {
    const blast = (line: string) =>
      bout(`ability Brute Slip passive effect=evasion
        ability Bram Blast save=dex dc=15 failed="21 fire damage" saved="half damage"`)
        .play(line)
        .hp('Brute');
    expect(blast('use Bram Blast Brute dice 2')).toBe(50);
    expect(blast('use Bram Blast Brute dice 19')).toBe(60);
    expect(blast('save Brute dex dc=15 damage=21 dice 2')).toBe(50);
    expect(blast('save Brute con dc=15 damage=21 dice 2')).toBe(39);
  });

  test.each([
    ['check Bram athletics dc=15 dice 10', 16],
    ['check Bram dex dice 10', 11],
    ['check Bram skill=athletics dice 10', 16],
    ['check Bram con athletics dice 10', 15],
    ['check Bram sleight disadvantage dice 10,4', 5],
    ['check target=8 skill=5 dice 10', 15],
  ])('“%s” comes to %i', (line, total) => {
    expect(bout().play(line).total).toBe(total);
  });

  test('a passive score gains 5 for advantage', () => {
    const { state } = tableOf('5e', 'add Ada party hp=9 wis=15 skills=perception');
    const keen = tableOf(
      '5e',
      'add Ada party hp=9 wis=15 skills=perception\nability Ada Keen passive effect="advantage on perception checks"',
    ).state;
    expect(passiveOf(state as never, state.creatures[0] as never, 'perception')).toBe(14);
    expect(passiveOf(keen as never, keen.creatures[0] as never, 'perception')).toBe(19);
  });

  test('the invisible have advantage on initiative in 2024 alone', () => {
    const diceIn = (edition: string) =>
      bout('add Ada party hp=9\ncondition Ada invisible', edition).lastStep.rolls;
    expect(diceIn('2014')).toHaveLength(1);
    expect(diceIn('2024')).toHaveLength(2);
  });
});

describe('a called total', () => {
  /** Types at the prompt for the d20, and gives the verdict or the question that follows. */
  function called(line: string, typed: string, answer?: string) {
    const { game } = bout();
    const { command } = parseLine(line, game) as { command: never };
    const asked = decide(game.system, game.state, 'x', command, () => undefined);
    if (asked.kind !== 'question' || asked.question.kind !== 'dice')
      throw new Error('No dice were asked for.');
    const [die] = readingsOf(asked.question, typed)[0]!.dice;
    const dice = (key: { sides: number }) => (key.sides === 20 ? die : { ...key, face: 1, typed: true });
    const done = decide(game.system, game.state, 'x', command, dice as never, () => answer);
    if (done.kind === 'question') return done.question.label;
    return (
      done.kind === 'step' &&
      done.step.facts.flatMap((fact) => (fact.type === 'told' && fact.verdict) || [])[0]
    );
  }

  test('may be one that the sheet cannot give, and is critical only if the player says so', () => {
    expect(called(SWORD, '=18')).toBe('Hit');
    expect(called(SWORD, '29')).toBe('Was it a natural 20?');
    expect(called(SWORD, '26', 'no')).toBe('Hit');
    expect(called(`${SWORD} advantage`, '=26', 'yes')).toBe('Critical hit');
    expect(called('save Bram wis dc=25', '27')).toBe('Success');
  });

  test('takes “natural 20” and “nat 1”', () => {
    expect(called(SWORD, 'natural 20')).toBe('Critical hit');
    expect(called(`${SWORD} advantage`, '31 natural 20')).toBe('Critical hit');
    expect(called(`${SWORD} mod=20`, 'nat 1')).toBe('Miss');
  });
});
