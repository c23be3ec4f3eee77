import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findCreature } from '#shared/model/state';
import { addDungeon } from '#shared/prep/dungeon/dungeons';
import { SYSTEMS } from '#shared/systems/registry';
import { playersViewOf } from '#shared/views/view';
import { secretDungeon, Twin } from '../../support/twins';
import { range, throughJson } from '../../support/values';

const DEFENCES: Record<string, string[]> = {
  craftsmen: ['armor=A', 'armor=C'],
  'detailed-scale': ['armor-ac=2', 'armor-ac=7'],
  soterion: ['armor=1', 'armor=4'],
  'shape-shifter': ['ac=1', 'ac=6'],
  freeform: ['defence=8', 'defence=15'],
  '5e': ['ac=9', 'ac=16'],
};

const hiddenFoes = ({ table }: Twin) => table.state.creatures.filter(({ hidden }) => hidden);

/** Hidden goblins are numbered among the others, so the one in sight is not the same number in both twins. */
function muster(twin: Twin, system: string) {
  const foe = () => `foes hp=${1000 + twin.roll(500)} ${twin.one(...DEFENCES[system])}`;
  const roomFoes = () => range(1, twin.roll(3) - 1).map(() => `add Goblin ${foe()} hidden`);
  twin.play(...roomFoes(), `add Goblin ${foe()}`, ...roomFoes(), `add Ogre ${foe()}`);
}

const goblinOf = ({ table }: Twin) =>
  `"${table.state.creatures.find(({ name, hidden }) => name.startsWith('Goblin') && !hidden)!.name}"`;

/** The same ring in both twins, with an enchantment of the twin's own that leaves its name on a foe. */
function findRing(twin: Twin) {
  const name = `Whisper ${twin.roll(1000)}`;
  const enchantments = [{ name, text: name, rarity: 'magic' as const, nature: 'useful' as const, fits: [] }];
  const ring = { id: name, name: 'Ring', count: 1, note: '', worth: twin.roll(900), enchantments };
  const items = [{ ...ring, kind: 'precious' as const, rarity: 'magic' as const }];
  twin.send({ type: 'offer', parcels: [{ id: name, name, items }], experience: 0 });
  const { creatures, spoils } = twin.table.state;
  twin.send({ type: 'claim', creature: creatures[0].id, item: spoils!.items[0].id, count: '' });
  twin.play(`condition Ogre "${name}"`);
}

function doSomethingSecret(twin: Twin) {
  const roomFoe = twin.one(...hiddenFoes(twin));
  const anyone = twin.one('Ada', 'Ogre', goblinOf(twin));
  const latest = `step ${twin.table.game.steps.length + 1}`;
  const omen = `omen${twin.table.records.length}`;
  const lurkersDeeds = [
    'damage @ 2',
    'condition @ hasted',
    'check @ target=9',
    'overrule attack @ Ogre outcome=miss',
  ];
  twin.play(
    ...twin.one(
      [`note The ${omen} waits`],
      ['secretly roll 3d6'],
      ['check Ada target=9 secret'],
      ['roll 1d20', `conceal ${latest}`],
      ['check Bram target=7', `conceal ${latest}`],
      [`publicly note An ${omen}`, `conceal ${latest}`],
      [`secretly condition ${anyone} ${omen}`],
      [`condition ${anyone} ${omen}`, `conceal ${anyone} ${omen}`],
      [`secretly condition Ogre ${omen}`, `clear Ogre ${omen}`],
      [`${twin.one('damage', 'heal', 'temp')} Ogre ${twin.roll(5)}`],
      ['damage Ada 7', 'undo'],
      [`publicly note An ${omen}`, 'undo'],
      ['secretly add Shade foes hp=900'],
      roomFoe ? [twin.one(...lurkersDeeds).replace('@', `"${roomFoe.name}"`)] : [],
    ),
  );
}

function endTurn(twin: Twin, line: string) {
  const { table } = twin;
  twin.play(line);
  while (findCreature(table.state, table.state.fight.active)?.hidden) {
    expect(table.players.order).toContain(table.players.active);
    twin.play('next');
  }
}

const PUBLIC_DEEDS: ((twin: Twin) => void)[] = [
  ...range(1, 5).map(() => (twin: Twin) => endTurn(twin, 'next')),
  (twin) => twin.play(`overrule attack Ada ${goblinOf(twin)} outcome=hit because of ${twin.roll(99)}`),
  (twin) => twin.play('overrule attack Bram Ogre outcome=miss'),
  (twin) => twin.play('damage Ada 2'),
  (twin) => twin.play('check Bram target=8'),
  (twin) => twin.play('roll 2d6'),
  (twin) => twin.play(`condition ${goblinOf(twin)} slimed`),
  (twin) => twin.play('publicly note A bell tolls'),
  (twin) => {
    const { hp, maxHp } = twin.table.combatant('Ogre');
    if (hp * 2 > maxHp) twin.play(`damage Ogre ${Math.floor(maxHp * 0.7)}`);
  },
];

function expectAlike([a, b]: Twin[]) {
  // As text, since the order of keys could tell too. It is what `retcon play --players --json` prints.
  expect(JSON.stringify(a.table.players, null, 1)).toBe(JSON.stringify(b.table.players, null, 1));
  expect(a.table.recap).toEqual(b.table.recap);
}

function playAlike(twins: Twin[], deeds: ((twin: Twin) => void)[]) {
  for (const deed of deeds) {
    for (const twin of twins) {
      twin.moment++;
      deed(twin);
      for (let left = twin.roll(3) - 1; left > 0; left--) doSomethingSecret(twin);
    }
    expectAlike(twins);
  }
}

const seeds = fc.noShrink(fc.uniqueArray(fc.noBias(fc.nat()), { minLength: 2, maxLength: 2 }));
const deeds = fc.noShrink(
  fc.array(fc.noBias(fc.nat(PUBLIC_DEEDS.length - 1)), { minLength: 16, maxLength: 16 }),
);

describe.each(SYSTEMS)('in $id, two games that differ only in secrets look alike to players', ({ id }) => {
  const twinsOf = (pair: number[]) =>
    pair.map((seed) => {
      const twin = new Twin(id, seed);
      twin.play('add Ada party hp=400', 'add Bram party hp=400');
      return twin;
    });

  test('in a fight', () => {
    const property = fc.property(seeds, deeds, (pair, chosen) => {
      const twins = twinsOf(pair);
      for (const twin of twins) {
        const band = { name: 'Archer', traits: { hp: '9' }, abilities: [] };
        const members = [{ at: null, hidden: false, surprised: false }];
        const waves = range(1, twin.roll(3) - 1).map((wave) => ({
          ...{ id: `w${wave}`, name: `Wave ${wave}`, round: twin.one(null, 50) },
          bands: [{ ...band, members }],
        }));
        twin.send({
          type: 'encounter',
          copy: {
            ...{
              origin: 'ford',
              name: `Ambush ${twin.roll(99)}`,
              field: null,
              traps: [],
              partyAt: [],
              waves,
            },
            bands: [{ ...band, name: 'Wolf', members }],
            partySurprised: null,
            reward: { parcels: [], experience: twin.roll(900) },
          },
        });
        muster(twin, id);
        twin.play('init Ada 9', 'init Bram 7', 'init Wolf 6', 'init Ogre 4', `init ${goblinOf(twin)} 2`);
        for (const { name } of hiddenFoes(twin)) twin.play(`init "${name}" ${twin.one(1, 3, 5, 8, 10)}`);
      }
      playAlike(twins, [(twin) => endTurn(twin, 'start'), findRing, ...chosen.map((at) => PUBLIC_DEEDS[at])]);
      const { players } = twins[0].table;
      expect(players.order).toHaveLength(5);
      expect(players.log).not.toEqual([]);
      expect(throughJson(players)).toStrictEqual(players);
    });
    fc.assert(property, { seed: 10, numRuns: 4 });
  });

  test('in a dungeon, and looking back on it', () => {
    const property = fc.property(seeds, (pair) => {
      const twins = twinsOf(pair);
      const counts = twins.map((twin) => {
        const { dungeon, x, y } = secretDungeon(twin);
        const { game } = twin.table;
        addDungeon(game, dungeon);
        twin.play('enter');
        if (twin.one(true, false))
          twin.play('add Ghoul foes hp=9 hidden', `place Ghoul ${x + 10},${y + 1}`, 'reveal Ghoul');
        return [`${x + 3},${y + 4}`, `${x + 6},${y + 4}`, `${x + 7},${y + 3}`].map((tile) => {
          twin.play(`march to ${tile}`);
          return game.steps.length;
        });
      });
      expectAlike(twins);
      const [a, b] = twins.map(({ table }, at) =>
        counts[at].map((count) => playersViewOf(table.game, count)),
      );
      expect(a).toEqual(b);
      expect(a.at(-1)!.map!.field).toMatchObject({ width: 9, height: 5, walls: [[5, 0, 5, 3]] });
    });
    fc.assert(property, { seed: 10, numRuns: 4 });
  });
});
