import { describe, expect, test } from 'vitest';
import { arrivingHidden } from '#shared/features/secrecy/arrivals';
import { audienceMarkOf } from '#shared/history/audience-mark';
import { Chronicle } from '#shared/history/chronicle';
import { parseLine, type Play } from '#shared/language/parse';
import { nextOffered, restOfOffer } from '#shared/tactics/offer';
import { inTheBarrow } from '../../support/barrow';
import { offerOfRing } from '../../support/campaign-moves';
import { tableOf, type Table } from '../../support/table';

/** Its steps so far are 1 to 5. */
const fight = (system = 'freeform') =>
  tableOf(
    system,
    'add Maren party hp=40 init=9\nadd Tobbin party hp=40 init=7\nadd Ogre foes hp=30 init=5\nstart',
  );
const seenOn = ({ players }: Table, name: string) =>
  players.combatants.find((each) => each.name === name)!.conditions;
const seenFoes = ({ players }: Table) =>
  players.combatants.flatMap(({ name, side }) => (side === 'foes' ? name : []));
const allShown = (table: Table) => JSON.stringify([table.players, table.recap]);
const idOf = (table: Table, name: string) => table.state.creatures.find((each) => each.name === name)!.id;

describe('what comes of a secret', () => {
  test('a secret disease is not named as it is nursed and spreads, until it is revealed on that bearer', () => {
    const table = fight().play('end\nsecretly afflict Maren "Grave Rot"');
    const before = table.players;
    table.play('nurse Tobbin Maren dice 1,1');
    expect(table.conditions('Tobbin')).toEqual(['grave rot']);
    expect(table.players).toMatchObject({ log: [...before.log, 'Tobbin takes 1'], rolls: [] });
    expect(allShown(table.play('wait 2 days'))).not.toMatch(/rot|Worse|Better|Unchanged/i);
    expect(seenOn(table.play('undo\ndisclose Tobbin "Grave Rot"'), 'Tobbin')).toEqual(['grave rot']);
    expect(seenOn(table, 'Maren')).toEqual([]);
  });

  test('hiding a disease afterwards hides it on those who have caught it', () => {
    const table = fight().play(
      'end\nafflict Maren "Grave Rot"\nnurse Tobbin Maren dice 1,1\nconceal Maren "Grave Rot"',
    );
    expect(allShown(table)).not.toMatch(/rot/i);
  });

  test('a dropped weapon has the name that players know its owner by, and is hidden with that owner', () => {
    const table = fight('craftsmen').play(`field 9x9
      add 2 Goblin foes hp=9 weapon=1d6 weapon-name=Fang hidden
      reveal "Goblin 2"
      overrule improvise Maren "Goblin 1" hit=disarm outcome=hit
      overrule improvise Maren "Goblin 2" hit=disarm outcome=hit`);
    const things = () => table.players.things.map(({ name }) => name);
    expect(table.state.looseItems).toHaveLength(2);
    expect(things()).toEqual(['Goblin’s Fang']);
    table.play('remove "Goblin 1" "Goblin 2"');
    expect(things()).toEqual(['Fang']);
  });

  test('a hidden creature’s deed prints nothing, as its mark says, and its hold shows once it is seen', () => {
    const table = fight('craftsmen').play('add Lurker foes hp=9 hidden');
    const before = table.players;
    table.play('overrule grapple Lurker Maren outcome=hit');
    expect(table.conditions('Maren')).toContain('grappled');
    expect(table.players).toEqual(before);
    const deed = table.lastStep;
    table.play('reveal Lurker');
    expect(seenOn(table, 'Maren')).toEqual(['grappled', 'marked']);
    expect(table.players.log).toEqual(['Lurker appears']);
    expect(audienceMarkOf(new Chronicle(table.game), deed)).toBe('hidden');
  });

  test('a hidden creature’s plain dice are hidden', () => {
    const table = fight().play('add Lurker foes hp=9 hidden');
    table.send({ type: 'roll', formula: '1d20+5', actor: idOf(table, 'Lurker') });
    expect(table.players).toMatchObject({ log: [], rolls: [] });
  });

  test('hiding a step hides the conditions that it gave, and revealing it brings them back', () => {
    const table = fight().play('condition Maren Tobbin hexed\nclear Tobbin hexed\nconceal step 6');
    expect(allShown(table)).not.toContain('hexed');
    expect(seenOn(table.play('disclose step 6'), 'Maren')).toEqual(['hexed']);
  });

  test('a thing that a hero got in secret changes hands unnamed', () => {
    const table = fight().play('secretly gain Maren Idol\nhand Maren Idol to Tobbin');
    expect(allShown(table)).not.toContain('Idol');
    expect(
      allShown(fight().play('gain Maren Idol\nhand Maren Idol to Tobbin\nconceal step 6')),
    ).not.toContain('Idol');
    expect(table.play('publicly hand Tobbin Idol to Maren').players.log).toEqual(['Maren gets Idol']);
  });

  test('a scene that is opened in secret is read aloud once its step is revealed', () => {
    const table = fight().play('end\nsecretly scene puzzle Riddle text="The door speaks"');
    expect(table.players.scene).toBeNull();
    expect(table.play('disclose step 7').players.scene).toEqual({ kind: 'puzzle', text: 'The door speaks' });
    expect(allShown(table.play('conceal step 7'))).not.toContain('door');
  });

  test.each([
    ['add Shade foes hp=9', /Shade/],
    ['end\nscene puzzle Riddle text="The door speaks"', /door/],
    [
      'field 9x9\nset Ogre weapon=1d6 weapon-name=Fang\noverrule improvise Maren Ogre hit=disarm outcome=hit',
      /Fang/,
    ],
  ])('hiding the last step of %j reaches into a paused table', (lines, secret) => {
    const table = fight('craftsmen').play(lines);
    expect(allShown(table)).toMatch(secret);
    table.play(`pause\nconceal step ${table.game.steps.length}\nunpause`);
    expect(allShown(table)).not.toMatch(secret);
  });

  test('a paused fight’s chart goes on when it is resumed, with its own foes', () => {
    const table = fight().play('damage Maren 4\npause\nadd Wolf foes hp=9\nstart\nunpause\ndamage Maren 1');
    const charts = table.recap.fights.map(({ marks, fighters }) => ({
      marks,
      hp: fighters[0].hp,
      foe: fighters.at(-1)!.name,
    }));
    expect(charts).toEqual([
      { marks: ['Start', 'Round 1'], hp: [40, 35], foe: 'Ogre' },
      { marks: ['Start', 'Round 1'], hp: [36, 36], foe: 'Wolf' },
    ]);
  });

  test('a condition that is called after an unknown enchantment stays unknown when its bearer’s body is left', () => {
    const table = fight();
    table.send(offerOfRing('Hoarfrost'));
    table.play(
      'claim Tobbin Ring\nhand Tobbin Ring to Ogre\ncondition Maren Hoarfrost\ndamage Ogre 30\nend\nnew',
    );
    expect(seenOn(table, 'Maren')).toEqual([]);
    expect(seenOn(table.play('abandon bodies'), 'Maren')).toEqual([]);
  });

  test('a spell that was begun in secret is secret when it is completed', () => {
    const table = fight('detailed-scale');
    table.play(`secretly cast "${table.report.active}" Tobbin spell=Doom lasts=9 rounds=1`);
    while (!table.conditions('Tobbin').includes('doom')) table.play('next');
    expect(allShown(table)).not.toMatch(/doom/i);
  });

  test('a turn of the tactics that begins in secret is secret to its end', () => {
    const table = fight().play(
      'field 9x9\nplace Maren 0,0\nplace Tobbin 0,8\nplace Ogre 3,0\nset Maren attack=9 damage=4',
    );
    const steps = table.game.steps.length;
    table.send({ ...nextOffered(table.game), secret: true });
    for (let next; (next = restOfOffer(table.game));) table.send(next);
    expect(table.game.steps.slice(steps).map(({ command }) => command.secret)).toEqual([true, true, true]);
  });

  test('a trap that springs in the fog is not told of', () => {
    const table = inTheBarrow().play('fog by hand\nfog 6,3 to 12,3\ntrap spring 9,3');
    expect(table.told).toContain('Pit springs');
    expect(allShown(table)).not.toContain('Pit');
  });

  test('the recap counts a hidden wound as taken, as its chart does, and credits it to nobody', () => {
    const table = fight().play(`secretly condition Tobbin cursed ongoing=3 by=Ogre
      next
      next
      secretly damage Tobbin 5
      damage Tobbin 2
      end`);
    expect(table.recap.fights[0].fighters).toMatchObject([
      { name: 'Maren', taken: 0 },
      { name: 'Tobbin', taken: 10, hp: [40, 30] },
      { name: 'Ogre', dealt: 2 },
    ]);
  });

  test('a secret step that ends a round is secret in both rounds of the recap', () => {
    const table = fight().play('condition Maren burning ongoing=3\nnext\nnext\nsecretly next');
    expect(table.hp('Maren')).toBe(37);
    expect(JSON.stringify(table.recap.fights[0].parts)).not.toContain('takes');
  });

  test.each([
    ['add Wolf foes hp=9', true],
    ['add Wolf foes hp=9 hidden=off', false],
    ['publicly add Wolf foes hp=9', false],
    ['add Wolf party hp=9', false],
  ])('in the app, in a fight, “%s” arrives hidden: %s', (line, hidden) => {
    const table = fight();
    const { command } = parseLine(line, table.game) as Play;
    table.send(arrivingHidden(command, table.state));
    expect(table.combatant('Wolf').hidden).toBe(hidden);
  });
});

describe('an amendment', () => {
  test.each([
    ['secretly roll 1d20', 'roll 2d6'],
    ['check Maren target=9 secret', 'check Maren target=12'],
    ['check Maren target=9 secret', 'nothing\namend 7 check Tobbin target=12'],
    ['check Lurker target=9', 'roll 1d20+5'],
    ['secretly condition Maren hexed', 'condition Tobbin hexed'],
    ['condition Maren hexed\nconceal Maren hexed', 'condition Tobbin hexed'],
    ['condition Maren hexed\nconceal Maren hexed', 'condition Maren Tobbin doomed'],
    ['condition Maren hexed\nconceal step 7', 'condition Tobbin hexed'],
    ['add Shade foes hp=9 hidden', 'add Shade foes hp=12'],
    ['add Shade foes hp=9\nhide Shade', 'add 2 Shade foes hp=9'],
    ['add 2 Shade foes hp=9\nhide "Shade 1" "Shade 2"', 'add Shade foes hp=9'],
  ])('of %j to %j shows the players nothing', (played, replacement) => {
    const table = fight().play('add Lurker foes hp=9 hidden');
    const before = table.players;
    table.play(`${played}\namend 7 ${replacement}`);
    expect(table.players).toEqual(before);
    expect(table.remarks).toEqual([]);
  });

  test.each(['publicly check Maren target=12', 'check Maren target=12 secret=off'])(
    'to “%s” is shown',
    (line) => {
      const table = fight().play(`check Maren target=9 secret\namend 6 ${line}`);
      expect(table.players.rolls).toMatchObject([{ title: 'Maren' }]);
    },
  );

  test('of who has a condition leaves each bearer its own id, dice and audience', () => {
    const table = fight().play('condition Maren Tobbin burning ongoing=1d100');
    const [effect] = table.state.creatures[1].effects;
    table.send({
      type: 'hideCondition',
      targets: [idOf(table, 'Tobbin')],
      name: 'burning',
      effect: effect.id,
      hidden: true,
    });
    table.play('next dice 17\namend 6 condition Tobbin burning ongoing=1d100');
    expect(table.state.creatures[1]).toMatchObject({ hp: 23, effects: [{ id: effect.id, hidden: true }] });
  });

  test('that ends a hidden condition sooner does not name it', () => {
    const table = fight().play(
      'condition Maren hexed\nnext\nconceal Maren hexed\namend 6 condition Maren hexed until this turn',
    );
    expect(allShown(table)).not.toContain('hexed');
  });

  test.each(['secretly condition Maren hexed', 'condition Maren hexed\nconceal Maren hexed'])(
    'of an older fight’s %j corrects the present in secret',
    (lines) => {
      const table = fight().play(`${lines}\nend\nadd Wolf foes hp=9\nstart`);
      table.play('amend 6 condition Tobbin hexed');
      expect(table.conditions('Tobbin')).toEqual(['hexed']);
      expect(allShown(table)).not.toContain('hexed');
    },
  );
});

describe('a number that players have seen', () => {
  const goblins = (lines: string) =>
    tableOf('freeform', `add Maren party hp=40\nadd 3 Goblin foes hp=9\n${lines}`);

  test.each([
    ['remove "Goblin 1"', ['Goblin 2', 'Goblin 3']],
    ['start\nhide "Goblin 2"', ['Goblin 1', 'Goblin 3']],
    ['start\nremove "Goblin 1" "Goblin 3"', ['Goblin 2']],
    ['start\nremove "Goblin 3"\nadd Goblin foes hp=9', ['Goblin 1', 'Goblin 2', 'Goblin 4']],
    ['start\nremove "Goblin 1"\npause\nunpause', ['Goblin 2', 'Goblin 3']],
    ['start\nend\nscene diplomatic Captive with "Goblin 3"', ['Goblin 3']],
    ['start\nend\nadd Goblin foes hp=9', ['Goblin']],
  ])('after %j the foes are %j', (lines, names) => {
    expect(seenFoes(goblins(lines))).toEqual(names);
  });

  test('is the same throughout the recap', () => {
    const table = goblins(
      'start\ndamage "Goblin 1" 9\nremove "Goblin 1"\noverrule attack "Goblin 2" Maren outcome=miss',
    );
    const [{ fighters, parts }] = table.recap.fights;
    expect(fighters.map(({ name }) => name)).toEqual(['Maren', 'Goblin 1', 'Goblin 2', 'Goblin 3']);
    expect(parts.at(-1)!.lines).toEqual([
      'Goblin 1 is down',
      'Goblin 1 leaves',
      'Goblin 2: Attack on Maren. Miss on Maren',
    ]);
  });
});
