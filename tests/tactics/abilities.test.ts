import { describe, expect, test } from 'vitest';
import type { Step } from '#shared/engine/step';
import { titleOf } from '#shared/rules/facts';
import { simulateFight } from '#shared/simulation/fight';
import { systemOf, SYSTEMS } from '#shared/systems/registry';
import { stepsOfTurn } from '#shared/tactics/offer';
import { wordOffer } from '#shared/tactics/offer-words';
import { FIGHTERS } from '../support/fighters';
import { freeform, tableOf, type Table } from '../support/table';
import { range } from '../support/values';

function stepsOf({ game }: Table, seed = 1) {
  const steps: Step[] = [];
  simulateFight(game.system, game.state, seed, (step) => steps.push(step));
  return steps;
}

const titlesOf = (table: Table, seed = 1) => stepsOf(table, seed).map(({ facts }) => titleOf(facts));

const endingsOf = ({ game }: Table, fights: number) =>
  range(1, fights).map((seed) => simulateFight(game.system, game.state, seed).ending);

describe.each(SYSTEMS)('in $id', ({ id, combat }) => {
  const save = `save=${combat.activities.terms.saves[0]?.value ?? 'dex'} dc=40`;
  const fighter = (hp: number) => FIGHTERS[id].replace('hp=6', `hp=${hp}`);
  const BREATH = `catches=everyone ${save} failed="6d6 fire damage" saved="half damage"`;
  /** Gnash, a foe, is about to act. */
  const fight = (lines: string) => tableOf(id, `${lines}\ninit Gnash 40\nstart`);
  const duel = (lines: string) =>
    fight(`add Ada party ${fighter(60)}\nadd Gnash foes ${fighter(60)}\n${lines}`);

  test('a healer heals a friend who is badly hurt, and not one with a scratch', () => {
    const hurtBy = (damage: number) =>
      duel(`add Imp foes ${fighter(60)}\nability Gnash Mend uses=2 effect="heal 30"\ndamage Imp ${damage}`);
    expect(wordOffer(hurtBy(3).game)).not.toContain('Mend');
    expect(hurtBy(50).play('auto').hp('Imp')).toBe(40);
  });

  test('a breath is aimed at the crowd, and not through a friend', () => {
    const table = fight(`field 13x13\nadd Gnash foes ${fighter(60)} at 6,6\nadd Imp foes ${fighter(60)} at 3,6
      add Ada party ${fighter(90)} at 9,6\nadd Bram party ${fighter(90)} at 9,7\nadd Cole party ${fighter(90)} at 2,6
      ability Gnash Breath uses=1 area="cone 5" ${BREATH}`).play('auto');
    expect(table.names.filter((name) => table.hp(name) < table.combatant(name).maxHp)).toEqual([
      'Ada',
      'Bram',
    ]);
  });

  test('a creature moves to where its breath catches more', () => {
    const table = fight(`field 16x7\nadd Gnash foes ${fighter(60)} at 3,3
      add Ada party ${fighter(90)} at 7,3\nadd Bram party ${fighter(90)} at 9,3
      ability Gnash Breath uses=1 area="line 4" ${BREATH}`);
    expect(wordOffer(table.game)).toMatch(/^Move to \d+,\d+, then use Breath on Ada and Bram/);
  });

  test('several attacks are made where a creature has them', () => {
    const table = duel('ability Gnash Flurry sequence="Attack x4"');
    expect(wordOffer(table.game)).toContain('se Flurry on Ada');
  });

  test('an ability is not spent on one who is immune to it', () => {
    const spell = `ability Gnash Scorch uses=1 ${save} failed="9d6 fire damage"`;
    expect(wordOffer(duel(spell).game)).toContain('Scorch');
    expect(
      wordOffer(duel(`${spell}\nability Ada Ward usage=passive effect="resist fire all"`).game),
    ).not.toContain('Scorch');
  });

  test('a lair uses an ability in its turn', () => {
    const table = tableOf(
      id,
      `add Ada party ${fighter(60)}\nadd Gnash foes ${fighter(60)}\nadd Cave foes tokenless init=20
       ability Cave Rockfall ${save} failed="2d6 damage"`,
    );
    expect(titlesOf(table)).toContain('Cave uses Rockfall on Ada');
  });

  test('a counter is spent at the end of another’s turn, once each', () => {
    const table = tableOf(
      id,
      `add Ada party ${fighter(90)}\nadd Gnash foes ${fighter(90)} counters="legendary 3 a turn"
       ability Gnash Tail any-time spends=legendary effect="2 damage"`,
    );
    const lashes = stepsOf(table).filter(({ facts }) => titleOf(facts) === 'Gnash uses Tail on Ada');
    const turns = lashes.map(({ command }) => command.turn!);
    expect(turns.length).toBeGreaterThan(1);
    expect(new Set(turns.map(({ creature }) => creature))).toEqual(new Set([table.state.creatures[0].id]));
    expect(new Set(turns.map(({ count }) => count)).size).toBe(turns.length);
  });

  test('a boss with abilities wins more often than without', () => {
    const script = `add 3 Ada party ${fighter(20)}\nadd Gnash foes ${fighter(60)}`;
    const lost = (more: string) =>
      endingsOf(tableOf(id, script + more), 20).filter((end) => end === 'lost').length;
    const armed = `\nability Gnash Flurry sequence="Attack x3"\nability Gnash Breath recharge=5 area="cone 5" ${BREATH}`;
    expect(lost(armed)).toBeGreaterThan(lost('') + 5);
  });

  test.each([
    ['corridor', 'field 12x2\npaint rock 0,1 to 11,1', 0],
    ['doorway', 'field 12x5\npaint rock 5,0 to 5,1\npaint rock 5,3 to 5,4', 2],
  ])('bodies in a %s cause no stalemate', (_place, field, y) => {
    const side = (side: string, ...xs: number[]) =>
      xs.map((x) => `add ${side}${x} ${side} ${fighter(16)} at ${x},${y}`).join('\n');
    const table = tableOf(id, `${field}\n${side('party', 3, 4, 5)}\n${side('foes', 6, 7, 8)}`);
    expect(endingsOf(table, 12)).not.toContain('stalemate');
  });
});

test('a Detailed Scale caster keeps its distance to cast, and heals by touch', () => {
  const table = tableOf(
    'detailed-scale',
    `field 20x3\nadd Ada party hp=60 at 0,1\nadd Imp foes hp=40 at 15,1\nadd Mage foes hp=20 at 12,1
     ability Mage Bolt cost=spell range=10 effect="4d6 fire damage"
     ability Mage Mend cost=spell touch uses=1 effect="heal 20"\ninit Mage 9\ninit Ada 3\ninit Imp 2\nstart`,
  );
  expect(wordOffer(table.game)).toBe('Move to 10,1, then use Bolt on Ada');
  expect(wordOffer(table.play('damage Imp 35').game)).toMatch(/^Move to 14,\d, then use Mend on Imp$/);
});

describe('in Freeform', () => {
  const field = (lines: string) =>
    freeform(`field 30x3\nadd Ada party hp=60 damage=1d6 at 0,1\nadd Gnash foes hp=60 damage=1d6 at 14,1
      ${lines}\ninit Gnash 20\ninit Ada 1\nstart`);

  test.each([
    ['set Gnash range=16', /^Attack Ada/],
    ['set Gnash range=10', /^Move to 10,1, then attack Ada/],
    ['ability Gnash Ray range=20 hit="3d6 fire damage"', /^Use Ray on Ada/],
    ['ability Gnash Bolt hit="3d6 fire damage"', /^Move to 10,1, then use Bolt on Ada/],
    ['ability Gnash Bite hit="3d6 damage"', /^Move to 8,1$/],
  ])('range counts: %s', (line, offer) => expect(wordOffer(field(line).game)).toMatch(offer));

  test('a bow gives its range to whoever wields it, and a sword takes it away', () => {
    const [weapon] = systemOf('freeform').content.designTypes;
    const wielding = (sheet: unknown, name: string) =>
      weapon.slots![0].wear(sheet, weapon.ready.find(({ raw }) => raw.name === name)!.raw);
    const archer = wielding(field('').state.creatures[0].sheet, 'Bow');
    expect(archer).toMatchObject({ damage: '1d6', range: 16 });
    expect(wielding(archer, 'Sword')).not.toHaveProperty('range', 16);
  });

  test('a good concentration is not dropped for a lesser one', () => {
    const table = field(`add Bram party hp=60 at 1,1
      ability Gnash Hold concentration uses=3 range=20 save=will dc=99 failed=stunned
      ability Gnash Hex concentration range=20 effect="-2 attacks"`).play('auto');
    const [held] = ['Ada', 'Bram'].filter((name) => table.conditions(name).includes('stunned'));
    expect(held).toBeDefined();
    expect(wordOffer(table.play('next\nnext').game)).not.toMatch(/Hold|Hex/);
  });

  test.each([
    ['temporary hit points', 'Ward target=self effect="20 temporary HP"'],
    ['a lasting bonus', 'Ward target=self effect="+5 attacks for 10 rounds"'],
    ['a zone', 'Ward uses=1 area="circle 2 within 20" zone="3d6 fire damage"'],
  ])('an ability that gives %s is used, and not again at once', (_what, ability) => {
    const table = field(`ability Gnash ${ability}\nplace Gnash 1,1`);
    expect(wordOffer(table.game)).toMatch(/^Use Ward/);
    expect(wordOffer(table.play('auto\nnext').game)).toMatch(/^Attack Ada/);
  });

  test('a defence is raised only where it turns the hit', () => {
    const table = freeform(`add Ada party hp=900 damage=1\nadd Gnash foes hp=20 damage=1 defence=5
      ability Gnash Shield trigger=is-hit timing=action effect="you +5 defence until the start of your next turn"`);
    const blows = stepsOf(table).filter(({ facts }) => titleOf(facts) === 'Ada attacks Gnash');
    const shielded = ({ command }: Step) => Object.values(command.answers ?? {}).includes('use');
    const faces = blows.filter(shielded).map(({ rolls }) => rolls[0].face);
    expect(faces.length).toBeGreaterThan(0);
    expect(faces.filter((face) => face < 5 || face >= 10)).toEqual([]);
  });

  test('a forecast from the middle of a turn does not play that turn again', () => {
    const { game } = field('').play('attack Gnash Ada');
    const steps: Step[] = [];
    const soFar = stepsOfTurn(game).map(({ command }) => command);
    simulateFight(game.system, game.state, 1, (step) => steps.push(step), soFar);
    expect(steps[0].command.type).toBe('next');
  });
});
