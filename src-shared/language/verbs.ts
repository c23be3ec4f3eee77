import { typedForm } from '../forms/fields';
import { SIDES } from '../model/creature';
import type { RuleSystem } from '../rules/system/system';
import { onceFor } from '../util/memo';
import { refuse } from '../util/refusal';
import { actionVerbs } from './action-verbs';
import { AMOUNT_VERBS } from './amount-verbs';
import { builderVerbs } from './builder-verbs';
import { readCreature, sideNamed } from './creatures';
import { EFFECT_VERBS } from './effect-verbs';
import { ENCOUNTER_VERBS } from './encounter-verbs';
import { EXPLORING_VERBS } from './exploring-verbs';
import { FIELD_VERBS } from './field-verbs';
import { FIGHT_VERBS } from './fight-verbs';
import { keyNamed, requireNothing, takeOptions } from './options';
import { PARTY_VERBS } from './party-verbs';
import { ROSTER_VERBS } from './roster-verbs';
import { SCENE_VERBS } from './scene-verbs';
import { SECRET_VERBS } from './secret-verbs';
import { SPOILS_VERBS } from './spoils-verbs';
import { TRAP_VERB } from './trap-verb';
import { suggesting } from './typos';
import type { Verb } from './verb';
import { butNot, isKeyword, joined } from './words';

const TABLE_VERBS: readonly Verb[] = [
  {
    word: 'check',
    example: 'check target=8 skill=5',
    help: 'Rolls this game’s own kind of check. A name may come first.',
    names: true,
    fields: ({ combat: { check } }) => check.fields,
    read(words, { system, state }) {
      const [name, options] = takeOptions(system.combat.check.fields, words);
      return { type: 'check', options, ...(name.length > 0 && { actor: readCreature(state, name).id }) };
    },
  },
  {
    word: 'roll',
    example: 'roll 2d6+3',
    help: 'Rolls any dice: 4d6kh3 keeps the highest three, and 3d8! explodes.',
    read: (words) => ({ type: 'roll', formula: joined(words) }),
  },
  {
    word: 'note',
    example: 'note The rope frays',
    help: 'Writes a line in the log. End it with tags=rope,climbing to file it under those.',
    prose: true,
    read: (words) => ({ type: 'note', text: joined(words) }),
  },
  {
    word: 'rolls',
    example: 'rolls party typed',
    help: 'Says whether a side’s dice are usually typed in or rolled by Retcon.',
    keywords: () => [...SIDES, 'typed', 'rolled'],
    read([sideWord, habit, ...rest]) {
      const side = sideNamed(sideWord);
      if (!side || !isKeyword(habit, 'typed', 'rolled'))
        refuse(`Give a side, then “typed” or “rolled”${butNot(side ? habit : sideWord)}.`);
      requireNothing(rest);
      return { type: 'diceHabit', side, habit: isKeyword(habit, 'typed') ? 'typed' : 'rolled' };
    },
  },
];

const houseVerb = ({ houseRules }: RuleSystem): Verb => ({
  word: 'house',
  example: ['house', ...houseRules.slice(0, 1).map((rule) => `${rule.key} ${typedForm(rule.default)}`)].join(
    ' ',
  ),
  help: 'Changes a house rule from now on.',
  keywords: () => [...houseRules.map(({ key }) => key), 'on', 'off'],
  read(words) {
    const [, key, value] = /^([^\s=]+)[\s=]+(.*)$/.exec(joined(words)) ?? [];
    if (words.length > 0) keyNamed(houseRules, key ?? joined(words));
    return key && value !== undefined
      ? { type: 'house', key, value }
      : refuse('Give a house rule and its value.');
  },
});

/** Every verb that makes a step in this game. */
export const verbsOf = onceFor((system: RuleSystem): readonly Verb[] =>
  [
    ...actionVerbs(system),
    ...AMOUNT_VERBS,
    ...EFFECT_VERBS,
    ...FIGHT_VERBS,
    ...ENCOUNTER_VERBS,
    ...SPOILS_VERBS,
    ...ROSTER_VERBS,
    ...PARTY_VERBS,
    ...(system.sheet.builder ? builderVerbs(system.sheet.builder) : []),
    ...SCENE_VERBS,
    ...FIELD_VERBS,
    ...EXPLORING_VERBS,
    TRAP_VERB,
    ...SECRET_VERBS,
    ...TABLE_VERBS,
    houseVerb(system),
  ].map(suggesting),
);

/** The words that work on the log, or on another command, rather than on the table. */
export const LOG_WORDS: readonly Pick<Verb, 'word' | 'example' | 'help'>[] = [
  {
    word: 'overrule',
    example: 'overrule attack Ogre Maren because it readied a blow',
    help: 'Plays a command although a rule objects. “because” adds a note.',
  },
  {
    word: 'secretly',
    example: 'secretly roll 1d6',
    help: 'Plays a command unknown to the players. What comes of it is hidden too.',
  },
  { word: 'publicly', example: 'publicly note The bell tolls', help: 'Writes a note that the players see.' },
  { word: 'auto', example: 'auto', help: 'Plays the rest of this turn by the game’s tactics, as one undo.' },
  { word: 'undo', example: 'undo', help: 'Takes back the last step, with all that followed from it.' },
  { word: 'redo', example: 'redo', help: 'Brings it back.' },
  {
    word: 'amend',
    example: 'amend 10 damage Ogre 2',
    help: 'Replaces a past step, or with “nothing” removes it, and re-runs the rest with the same dice.',
  },
  { word: 'insert', example: 'insert 10 heal Maren 4', help: 'Puts a forgotten step before a past one.' },
  { word: 'rewind', example: 'rewind 10', help: 'Takes back everything after a step, as one undo.' },
  {
    word: 'contest',
    example: 'contest 10 because she had cover',
    help: 'Flags a step, to be settled later.',
  },
  {
    word: 'uphold',
    example: 'uphold 10 because the pillar is too thin tags=cover',
    help: 'Lets a contested step stand. To make amends now, go on with “but” and a command.',
  },
  { word: 'withdraw', example: 'withdraw 10', help: 'Takes the flag off a contested step.' },
];
