import { sortBy } from 'es-toolkit';
import type { CommandList } from '../engine/commands';
import { typedForm } from '../forms/fields';
import { ROLLING_SIDES, SIDE_NAMES } from '../model/creature';
import type { Command } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { onceFor } from '../util/memo';
import { refuse } from '../util/refusal';
import { actionVerbs } from './action-verbs';
import { AMOUNT_VERBS } from './amount-verbs';
import { builderVerbs } from './builder-verbs';
import { CALENDAR_VERBS } from './calendar-verbs';
import { COUNT_VERB } from './count-verb';
import { sideNamed } from './creatures';
import { DEFINITION_VERBS } from './definition-verbs';
import { EFFECT_VERBS } from './effect-verbs';
import { ENCOUNTER_VERBS } from './encounter-verbs';
import { EXPLORING_VERBS } from './exploring-verbs';
import { FIELD_VERBS } from './field-verbs';
import { FIGHT_VERBS } from './fight-verbs';
import { keyNamed, requireNothing } from './options';
import { PARTY_VERBS } from './party-verbs';
import { PLAIN_VERBS } from './plain-verb';
import { ROLL_VERB } from './roll-verb';
import { ROSTER_VERBS } from './roster-verbs';
import { ROW_VERBS } from './row-verbs';
import { SAVE_VERB } from './save-verb';
import { SCENE_VERBS } from './scene-verbs';
import { SECRET_VERBS } from './secret-verbs';
import { SHOP_VERBS } from './shop-verbs';
import { spellVerbs } from './spell-verbs';
import { SPOILS_VERBS } from './spoils-verbs';
import { STORY_VERBS } from './story-verbs';
import { ROLL_TABLE_VERBS } from './table-verbs';
import { TRAP_VERB } from './trap-verb';
import { suggesting } from './typos';
import type { OwnVerb, Verb } from './verb';
import { butNot, isKeyword, joined } from './words';

const TABLE_VERBS = [
  {
    example: 'rolls party typed',
    help: 'Says whether a side’s dice are usually typed in or rolled by Retcon.',
    keywords: () => [...ROLLING_SIDES, 'typed', 'rolled'],
    read([sideWord, habit, ...rest]) {
      const side = sideNamed(sideWord);
      if (!side || !isKeyword(habit, 'typed', 'rolled'))
        refuse(`Give a side, then “typed” or “rolled”${butNot(side ? habit : sideWord)}.`);
      requireNothing(rest);
      if (side !== 'party' && side !== 'foes')
        refuse(`Dice for the ${SIDE_NAMES[side]} are rolled as the foes’ are. Say “party” or “foes”.`);
      return { type: 'diceHabit', side, habit: isKeyword(habit, 'typed') ? 'typed' : 'rolled' };
    },
  },
] satisfies OwnVerb[];

const houseVerb = ({ houseRules }: RuleSystem): OwnVerb<'house'> => ({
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

/** The verbs with a syntax of their own that every game has. */
const OWN_VERBS = [
  ...AMOUNT_VERBS,
  ...EFFECT_VERBS,
  COUNT_VERB,
  SAVE_VERB,
  ROLL_VERB,
  ...ROLL_TABLE_VERBS,
  ...FIGHT_VERBS,
  ...ROW_VERBS,
  ...ENCOUNTER_VERBS,
  ...SPOILS_VERBS,
  ...ROSTER_VERBS,
  ...PARTY_VERBS,
  ...SHOP_VERBS,
  ...CALENDAR_VERBS,
  ...SCENE_VERBS,
  ...STORY_VERBS,
  ...FIELD_VERBS,
  ...EXPLORING_VERBS,
  TRAP_VERB,
  ...SECRET_VERBS,
  ...TABLE_VERBS,
];

type AnyOwnVerb =
  | (typeof OWN_VERBS | typeof DEFINITION_VERBS)[number]
  | ReturnType<typeof actionVerbs | typeof builderVerbs>[number]
  | ReturnType<typeof houseVerb>;
type WithPlainVerb = {
  [Type in keyof CommandList]: CommandList[Type] extends { verb: unknown } ? Type : never;
}[keyof CommandList];
type WithoutVerb = Exclude<Command['type'], WithPlainVerb | ReturnType<AnyOwnVerb['read']>['type']>;

/**
 * Why each of the other commands has no verb. The compiler asks for a line here for any command that no verb makes. The
 * type is `never` if a verb claims to make every command, since that would turn the check off.
 */
export const WITHOUT_VERB: [WithoutVerb] extends [never] ? never : Record<WithoutVerb, string> = {
  found: 'The first line of a script, or the form for a new campaign, makes it.',
  encounter: 'It carries a copy of a prepared encounter, which the Encounters screen makes.',
  void: 'An amendment leaves it where a step was removed.',
  correct: 'Only format 1 wrote it.',
};

/** The order of the reference and of completion. A game's own actions come first, and any other verb last. */
const ORDER =
  `damage heal temp condition clear count surprise init order together apart all-attack start next round end new wave pause unpause
  offer reward salvage claim divide share sell study identify veil abandon add bring set update hide reveal remove
  night absent present wait camp day calendar remind reminder afflict nurse gain lose hand equip stow coins buy restock character levelup scene group
  field place paint height wall door open shut scenery erase enter refresh stairs leave march marching search
  pick break lock unlock discover unfog fog torch rouse plunder chest trap conceal disclose
  check save roll table met given found reached decided note rolls house`.split(/\s+/);

const withWord = (verb: OwnVerb): Verb => suggesting({ ...verb, word: verb.example.split(' ', 1).join() });

/** Every verb that makes a step in this game. */
export const verbsOf = onceFor((system: RuleSystem): readonly Verb[] => {
  const { builder } = system.sheet;
  const verbs = [
    ...OWN_VERBS,
    ...PLAIN_VERBS,
    ...(builder ? builderVerbs(builder) : []),
    houseVerb(system),
    ...(system.definable ? DEFINITION_VERBS : []),
  ];
  const placeOf = ({ word }: Verb): number => (ORDER.includes(word) ? ORDER.indexOf(word) : ORDER.length);
  return [
    ...[...actionVerbs(system), ...spellVerbs(system)].map(withWord),
    ...sortBy(verbs.map(withWord), [placeOf]),
  ];
});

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
