import { expect, test } from 'vitest';
import { verbsOf } from '#shared/language/verbs';
import { STORY_KINDS } from '#shared/model/story';
import { SYSTEMS } from '#shared/systems/registry';
import { inTheBarrow } from '../support/barrow';
import { craftsmen } from '../support/table';

/** These end in the DM's own words, such as a table's row, a title or a thing to buy. */
const PROSE = ['bring', 'note', 'scene', 'buy', 'remind', ...STORY_KINDS];
/** These are refused first for the state of the table. */
const UNTRIED = [...PROSE, 'round', 'wave', 'unpause'];

test.each(SYSTEMS)('in $id, every verb names a stray word at the end of its example', (system) => {
  const table = inTheBarrow(system.id).play(`
    add Maren party hp=9
    add Tobbin party hp=9
    add 2 Goblin foes hp=9
    add Ogre foes hp=9
    add Lurker foes hp=9
    door 5,2 5,3
    offer Longsword
    offer Idol
    gain Maren Torch`);
  table.play(`ability ${system.combat.activities.terms.example}`);
  const silent = verbsOf(system)
    .filter(({ word }) => !UNTRIED.includes(word))
    .map(({ example }) => `${example} blorp`)
    .map((line) => ({ line, reason: table.attempt(line)?.reason }))
    .filter(({ reason }) => !reason?.includes('blorp'));
  expect(silent).toEqual([]);
});

const table = () =>
  craftsmen(`
    field 9x9
    add Maren party init=20 at 1,1
    add Tobbin party init=9 at 1,3
    add Orc foes init=1 at 2,1
    start`);

test.each([
  ['damage Orc 7 frie', '“frie” is not a damage type. Did you mean fire?'],
  ['damage Orc 28 hlaf', '“hlaf” is not a damage type. Did you mean half?'],
  ['damage Orc 7 blorp', '“blorp” is not a damage type. For a type of your own, write type=blorp.'],
  ['damage Orc 7 fire cold', '“cold” needs a line of its own'],
  ['damage fose 5', 'Nobody at the table is called “fose”. Did you mean foes?'],
  ['damage Orc 2d6 dcie', 'Did you mean dice?'],
  ['heal Maren 7 fire', '“fire” does not belong here.'],
  ['heal Maren to 20', '“to” does not belong here.'],
  ['condition Orc stuned', 'no condition “stuned”. Quotes make it one of your own. Or did you mean stunned?'],
  ['condition Orc dazed 3 rounds', '“dazed 3 rounds” is neither a creature nor one condition.'],
  ['condition Orc dazed untill Maren end', 'Did you mean until, not “untill”?'],
  ['condition Orc dazed for 1 minuet', 'Did you mean minute, not “minuet”?'],
  ['condition Orc dazed until Maren strat', 'Did you mean start?'],
  ['condition Orc dazed until fight starts', '“start” does not belong'],
  ['condition Orc dazed turns=2', '“turns” counts the turns of an “until”'],
  ['condition Orc seared ongoing=2 frie', '“frie” is not a damage type. Did you mean fire?'],
  ['condition Orc seared type=fire', 'Say how much fire damage it deals each turn'],
  ['add Wolf fose hp=9', 'Did you mean foes, not “fose”?'],
  ['add Wolf hp=9 hiden foes', '“hiden” does not belong here. Did you mean hidden?'],
  ['add Wolf foes hp 9', '“hp 9” does not belong here. Did you mean hp='],
  ['add Wolf foes hpp=9', 'There is no “hpp” here. Did you mean hp?'],
  ['add 2 Wolf foes at 4,4 5,5', '“5,5” is one tile too many.'],
  ['attack Maren Orc advantge', 'Did you mean advantage?'],
  ['attack Maren Orc to 3,3', '“3,3” does not belong here'],
  ['sneak Maren to 3,3', '“3,3” does not belong here'],
  ['offer 30 gold', '“30 gold” is not a thing. Did you mean gold=30?'],
  ['offer Idol worth=500 rar', '“rar” does not belong here. Did you mean rare?'],
  ['scene puzzle Gate difficulty=8 wiht Orc', 'Did you mean with, not “wiht”?'],
  ['scenery pilar 4,4', 'Or did you mean pillar?'],
  ['house centerd-rolls on', 'There is no “centerd-rolls” here. Did you mean centred-rolls?'],
  ['night strat', 'not “strat”. Did you mean start?'],
  ['wait 3 huors', 'Did you mean hours, not “huors”?'],
])('“%s” is refused: %s', (line, cause) => {
  expect(table().refusal(line)).toContain(cause);
});

test.each([
  ['condition Orc masked', 'Masked on Orc'],
  ['condition Orc "stuned"', 'Stuned on Orc'],
  ['damage to 5', 'Tobbin takes 5'],
  ['add Wolf hp=9 hidden foes', 'Wolf joins the foes'],
  ['add "Will of Iron" foes\ndamage Will of Iron 5', 'Will of Iron takes 5'],
])('“%s” is still understood', (lines, told) => {
  expect(table().play(lines).told).toEqual([told]);
});
