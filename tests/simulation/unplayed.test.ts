import { describe, expect, test } from 'vitest';
import { specimenOf } from '#shared/features/roster/foe-sheet';
import { bestiaryOf } from '#shared/prep/bestiary';
import { copyOf } from '#shared/prep/encounters/copy';
import { withFoes, withWave } from '#shared/prep/encounters/foes';
import { playedOf } from '#shared/rules/activity-text/played';
import { damageIn } from '#shared/rules/activity/plans';
import { abilitiesOn, partsOf } from '#shared/rules/repertoire';
import { partyOf, requirePlayable, simulatedOpening } from '#shared/simulation/opening';
import { unplayedIn, unplayedText } from '#shared/simulation/unplayed';
import { SYSTEMS } from '#shared/systems/registry';
import { SKIRMISH } from '../bench/skirmish';
import { PARTY, VAEL, withAmbush } from '../support/forecast';
import { played } from '../support/script';

function unplayedAfter(script: string) {
  const { system, state } = played(script).game;
  return unplayedIn(system, state);
}

describe('what is not played', () => {
  test('is nothing where the tactics use every attack, area, heal, shift and reaction', () => {
    expect(unplayedAfter(SKIRMISH)).toEqual([]);
  });

  test('is what is only a note, and not what is passive, spent, outranked or for outside a fight', () => {
    const script = `${PARTY}
add Vael foes hp=40 weapon=2d12
ability Vael "Mind Blast" effect="note: everyone forgets"
ability Vael Slap hit="1 damage"
ability Vael Doom usage=daily hit="1d4 damage"
ability Vael Hide usage=passive effect="resist fire 5"
ability Vael Lore attack=education
ability Vael Charm effect="note: a hero changes sides"
init Vael 99
start
use Vael Doom Maren`;
    expect(unplayedAfter(script)).toEqual([{ creature: 'Vael', what: ['Mind Blast', 'Charm'] }]);
  });

  test('is a Shape Shifter ability with only text', () => {
    const script = `campaign shape-shifter
add Ada party hp=9
add Ogre foes hp=30
ability Ogre Sweep when=after-action damage=1d6
ability Ogre Mend heal=1d6
ability Ogre Howl when=pre-encounter text="Wolves come"`;
    expect(unplayedAfter(script)).toEqual([{ creature: 'Ogre', what: ['Howl'] }]);
  });

  test('is no Soterion skill of a creature’s own', () => {
    const script = 'campaign soterion\nadd Ogre foes hp=30\nability Ogre Haggle attribute=ag rank=6';
    expect(unplayedAfter(script)).toEqual([]);
  });

  test('is in part what has a note or a reminder beside what is played', () => {
    const script = `campaign freeform
add Vael foes hp=40
ability Vael Bite hit="1d6 damage, note: it swallows the small"
ability Vael Sting hit="1d4 damage, poisoned"
ability Vael Gaze save=will failed=charmed
ability Vael Stun save=will failed=stunned
ability Vael Frenzy sequence="Bite x2"
ability Vael Slip usage=passive effect="note: it walks through walls"`;
    expect(unplayedAfter(script)).toEqual([
      { creature: 'Vael', what: ['Bite (in part)', 'Sting (in part)', 'Gaze', 'Slip'] },
    ]);
  });

  test('is an attack with no damage, and foes of a kind are named once', () => {
    const script = `campaign freeform
add Ada party hp=9 damage=1d6
add 3 Rat foes hp=2
add "Unit 7" foes hp=2`;
    expect(unplayedAfter(script)).toEqual([
      { creature: 'Rat', what: ['attack'] },
      { creature: 'Unit 7', what: ['attack'] },
    ]);
  });

  test('covers a wave that is still to come', () => {
    const { game, encounter } = withAmbush();
    bestiaryOf(game).put('Write', VAEL);
    const copy = copyOf(
      game,
      withFoes(withWave(encounter, 'wave'), VAEL, 1, 'wave', () => 'late'),
    );
    const { state } = simulatedOpening(game.system, partyOf(game.system, game.state, false), copy);
    expect(unplayedIn(game.system, state)).toContainEqual({
      creature: 'Vael',
      what: ['Mind Blast', 'Charm'],
    });
  });

  test.each(SYSTEMS)('is no whole ability of the ready foes of $id', ({ id }) => {
    const { system, state } = played(`campaign ${id}`).game;
    const creatures = (system.content.foes?.ready ?? []).map((foe) => specimenOf(system, foe));
    const listed = unplayedIn(system, { ...state, creatures }).flatMap(({ what }) => what);
    // Of abilities that were read from a book, only those that deal damage are sure to be worth a turn.
    const excused = creatures
      .flatMap(({ sheet }) => abilitiesOn(sheet))
      .filter((each) => each.text && (playedOf(each) !== 'whole' || damageIn(partsOf(each)).length === 0))
      .map(({ name }) => name);
    expect(listed.filter((name) => !name.endsWith('(in part)') && !excused.includes(name))).toEqual([]);
  });
});

test('a fight is refused only where nobody at all can attack', () => {
  const requiring = (damage: string) => () => {
    const { system, state } = played(
      `campaign freeform\nadd Ada party hp=9 ${damage}\nadd Rat foes hp=2`,
    ).game;
    requirePlayable(system, state);
  };
  expect(requiring('')).toThrow('Ada has no damage on its sheet');
  expect(requiring('damage=1d6')).not.toThrow();
});

test.each([
  [{}, ''],
  [{ Rat: ['attack'] }, 'Rat’s attack is not played'],
  [{ Vael: ['Mind Blast', 'Charm'] }, 'Vael’s Mind Blast and Charm are not played'],
  [{ Rat: ['attack'], Vael: ['Charm'] }, 'Rat’s attack and Vael’s Charm are not played'],
  [{ Vael: ['Gaze', 'Charm'], Rat: ['attack'] }, 'Vael’s Gaze and Charm, and Rat’s attack are not played'],
])('%j reads “%s”', (lists: Record<string, string[]>, text) => {
  expect(unplayedText(Object.entries(lists).map(([creature, what]) => ({ creature, what })))).toBe(text);
});
