import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { fightResultOf } from '#shared/views/fight-result';
import { brawl } from '../support/scenes';
import { tableOf, type Table } from '../support/table';

const resultOf = ({ game, state }: Table) => fightResultOf(game.system, state);
const WON = { isOver: true, text: 'No foe is left standing.' };

describe.each(SYSTEMS)('in $id', ({ id }) => {
  test('the end is offered once the last foe falls, and until the fight ends', () => {
    const table = brawl(id);
    expect(resultOf(table.play('damage Cultist 500'))).toBeNull();
    expect(resultOf(table.play('damage Drake 500'))).toEqual(WON);
    expect(resultOf(table.play('end'))).toBeNull();
  });

  test('foes that are removed count as gone', () => {
    expect(resultOf(brawl(id).play('remove foes'))).toEqual(WON);
  });

  test('a fight that never had a foe is not won, nor one whose foes all lie in ambush', () => {
    const table = tableOf(id, 'add Ada party hp=20\nstart');
    expect(resultOf(table)).toBeNull();
    expect(resultOf(table.play('add Lurker foes hp=9 hidden'))).toBeNull();
  });

  test('a hidden foe keeps the fight going, and players see nothing different', () => {
    const fell = 'damage Cultist Drake 500';
    const table = brawl(id).play(`add Lurker foes hp=9 init=1 hidden\n${fell}`);
    expect(resultOf(table)).toEqual({ isOver: false, text: 'Only 1 hidden foe left.' });
    expect(table.playersLog).toEqual(brawl(id).play(fell).playersLog);
    expect(resultOf(table.play('damage Lurker 500'))).toEqual(WON);
  });

  test('a wave keeps it going until it is called off', () => {
    const table = tableOf(id, 'add Ada party hp=20');
    const members = [{ at: null, hidden: false, surprised: false }];
    const bands = [{ name: 'Wolf', traits: { hp: '9' }, abilities: [], members }];
    table.send({
      type: 'encounter',
      copy: {
        origin: 'den',
        name: 'The den',
        field: null,
        traps: [],
        partyAt: [],
        bands,
        waves: [{ id: 'pack', name: 'Pack', round: 3, bands }],
        partySurprised: null,
        reward: { parcels: [], experience: 0 },
      },
    });
    expect(resultOf(table.play('start\ndamage Wolf 500'))).toEqual({
      isOver: false,
      text: 'No foe is left, but 1 wave is still to come.',
    });
    expect(resultOf(table.play('wave Pack off'))).toEqual(WON);
  });

  test('it is offered when the whole party is down', () => {
    expect(resultOf(brawl(id).play('damage party 500'))).toEqual({
      isOver: true,
      text: 'The whole party is down.',
    });
  });
});

test('in Craftsmen an unconscious foe is out of the fight, and a stunned one is not', () => {
  const table = brawl('craftsmen').play('damage Cultist 500');
  expect(resultOf(table.play('condition Drake stunned'))).toBeNull();
  expect(resultOf(table.play('condition Drake unconscious'))).toEqual(WON);
});
