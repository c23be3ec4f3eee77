import { expect, test } from 'vitest';
import { isForTheDm, type Enchantment } from '#shared/model/find';
import { ENCHANTMENTS } from '#shared/systems/craftsmen/enchantments/index';
import { craftsmen } from '../../support/table';

const BEARERS: Record<string, string> = { weapon: 'Dagger', armor: 'Leather', jewellery: 'Ring' };

/** Each is played from the same start, with the enchantment and without. */
const TRIALS = [
  'attack Maren Ogre dice 6 6 5',
  'condition Ogre prone\ndamage Ogre 60\nattack Maren Ogre outcome=hit',
  'set Ogre hp=1\nattack Maren Ogre outcome=hit',
  'next\nattack Ogre Maren outcome=hit',
  'next\nattack Ogre Maren outcome=miss',
  'next\nattack Ogre Tobbin outcome=hit',
  'next\nattack Ogre Maren outcome=hit type=fire',
  'next\nattack Ogre Maren outcome=hit type=poison',
  'damage Maren 30\nnext\nnext\nnext',
  'attack Maren Ogre with=unarmed dice 6 6 5',
  'set Ogre range=9\nplace Ogre 10,5\nnext\nattack Ogre Maren',
  'next\nattack Ogre Maren',
  'next\nmove Ogre to 9,5 dice 6,6,5 answers trip',
  ...['customs', 'swipe', 'recall', 'hunt'].map((task) => `end\n${task} Maren difficulty=5`),
];

function tableWith({ name, fits }: Enchantment, enchanted: boolean) {
  const bearer = BEARERS[fits[0]];
  return craftsmen(`add Maren party str=4 dex=4 con=2 hp=60 weapon=1d6,strong
    add Ogre foes hp=99 str=5 weapon=1d8,strong
    add Tobbin party hp=40
    field 12x12
    damage Maren 15
    place Maren 5,5
    place Ogre 6,5
    place Tobbin 6,6
    offer ${bearer} ${enchanted ? `enchant="${name}"` : ''}
    claim Maren ${bearer} equip
    init Maren 30
    init Ogre 20
    init Tobbin 10
    start`);
}

test('there are at least 60, each with its own name, and few are harmful', () => {
  expect(new Set(ENCHANTMENTS.map(({ name }) => name)).size).toBe(ENCHANTMENTS.length);
  expect(ENCHANTMENTS.filter((each) => !isForTheDm(each)).length).toBeGreaterThanOrEqual(60);
  expect(ENCHANTMENTS.filter(({ nature }) => nature === 'harmful').length).toBeLessThan(
    ENCHANTMENTS.length / 8,
  );
});

test('none on jewellery gives evasion or mitigation', () => {
  const onJewellery = ENCHANTMENTS.filter(({ fits }) => fits.includes('jewellery'));
  expect(JSON.stringify(onJewellery)).not.toMatch(/evasion|mitigation/);
});

type Table = ReturnType<typeof craftsmen>;

/** Who is where, how hurt and under what, and whatever was asked on the way. */
const outcomeOf = (table: Table) =>
  JSON.stringify([
    table.state.creatures.map(({ hp, at, effects }) => [hp, at, effects.length]),
    table.state.looseItems.length,
    Object.keys(table.lastStep.command.answers ?? {}).length,
  ]);

const figuresOf = ({ game, state }: Table) =>
  JSON.stringify([
    game.system.presentation
      .describe(state.creatures[0], {})
      .map(({ figures }) => figures.map(({ value }) => value)),
    game.system.round.initiative(state.creatures[0], {}).bonuses,
  ]);

test.each(ENCHANTMENTS.filter((each) => !isForTheDm(each)))(
  '$name changes something in play',
  (enchantment) => {
    const { activities = [], fits } = enchantment;
    const grants = activities.find(({ passive, trigger }) => !passive && !trigger);
    const first = grants?.effect?.[0].kind;
    const pair = () => [tableWith(enchantment, false), tableWith(enchantment, true)];
    const [plain, enchanted] = pair();
    if (grants) {
      const whom = first === 'heal' ? 'Maren' : 'Ogre';
      const aim = grants.own?.stance || grants.area?.kind === 'radius' ? '' : grants.area ? 'at 6,5' : whom;
      enchanted.play(`damage Tobbin 5`);
      if (first === 'pull') enchanted.play('place Ogre 9,5');
      const before = outcomeOf(enchanted);
      enchanted.play(
        `use Maren "${BEARERS[fits[0]]}’s enchantment" ${aim} ${grants.hit ? 'outcome=hit' : ''}`,
      );
      expect(outcomeOf(enchanted)).not.toBe(before);
      return;
    }
    const played = (table: Table, trial: string) =>
      JSON.stringify([
        trial.split('\n').map((line) => table.attempt(line) !== null),
        outcomeOf(table),
        table.logEntries.map(({ aside }) => aside),
        table.breakdown,
        table.lastStep.facts.length,
      ]);
    expect(
      figuresOf(plain) !== figuresOf(enchanted) ||
        TRIALS.some((trial) => new Set(pair().map((table) => played(table, trial))).size > 1),
    ).toBe(true);
  },
);
