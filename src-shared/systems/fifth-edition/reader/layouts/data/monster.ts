/** Reads a monster's record, as dnd5eapi, Open5e, Improved Initiative, Fantasy Statblocks or a spreadsheet keeps it. */

import { compact, partition, upperFirst } from 'es-toolkit';
import { signed } from '../../../../../util/text';
import { ABILITY_NAMES, modifierOf, SCORES, SKILLS, type Score } from '../../../words/scores';
import type { Draft, Figures } from '../draft/draft';
import { entriesOf } from './monster-entries';
import { Fields, isData, keyOf, listOf, wordsOf, type Data } from './values';

export const NAME_KEYS = ['name', 'monster', 'creature', 'monstername', 'creaturename'];
export const AC_KEYS = ['armorclass', 'armourclass', 'ac'];
export const HP_KEYS = ['hitpoints', 'hp', 'maxhp', 'averagehp', 'avghp', 'health'];
export const CHALLENGE_KEYS = [
  'challengeratingtext',
  'challengerating',
  'cr',
  'challenge',
  'challengeratingdecimal',
];

/** What a tool keeps for itself, or works out from the rest. */
const BOOKKEEPING =
  /^(?:index|id|key|slug|url|pk|model|version|layout|statblock|columns|column(?:width|height)|forcecolumns|dice|render|bestiary|cssclass(?:es)?|im(?:g|age).*|illustration|token|document(?!title).*|v2.*|.*(?:at|ms)(?<=updatedat|createdat|updatems)|modifiers|.+all|normalsightrange|unit|path|player|initiativespecialroll|spelllist|crossreferences|creaturesets)$/;
const MODES = ['walk', 'burrow', 'climb', 'fly', 'swim'];
const SENSES = ['blindsight', 'darkvision', 'tremorsense', 'truesight'];

const longName = (score: Score): string => ABILITY_NAMES[score].toLowerCase();
const inFeet = (text: string): string => (/^\d+$/.test(text) ? `${text} ft.` : text);
const withRemark = (figure: string, remark: string): string =>
  remark && figure ? `${figure} ${remark.startsWith('(') ? remark : `(${remark})`}` : figure;

/** A number, a record of a number with a remark, or a list of those. */
const remarked = (value: unknown): string =>
  listOf(value)
    .map((each) => {
      if (!isData(each)) return wordsOf(each);
      const fields = new Fields(each);
      const remark = fields.text('notes', 'formula', 'desc', 'armor', 'spell', 'condition', 'from', 'type');
      return withRemark(fields.text('value', 'average', 'ac'), remark === 'dex' ? '' : remark);
    })
    .join(', ');

function kindOf(monster: Fields): string {
  const type = withRemark(monster.text('type', 'creaturetype'), monster.text('subtype'));
  const size = monster.text('size');
  return compact([compact([size, type]).join(' '), monster.text('alignment', 'align')]).join(
    type ? ', ' : ' , ',
  );
}

function speedOf(monster: Fields): string {
  const given = monster.take('speed', 'speeds', 'movement');
  const speeds = isData(given) ? new Fields(given) : monster;
  const listed = MODES.flatMap((mode) => {
    const feet = inFeet(speeds.text(mode, `${mode}speed`));
    return !feet || (mode !== 'walk' && feet === '0 ft.')
      ? []
      : `${mode === 'walk' ? '' : `${mode} `}${feet}`;
  });
  const remarks = compact([
    speeds.text('hover') === 'true' && 'hover',
    isData(given) && speeds.text('notes'),
  ]);
  return withRemark(
    compact([isData(given) ? '' : inFeet(wordsOf(given)), ...listed]).join(', '),
    remarks.join('; '),
  );
}

function scoresOf(monster: Fields): Figures {
  // Under "Abilities", a spreadsheet more often has traits.
  const own = isData(monster.peek('abilities')) ? ['abilities'] : [];
  const given = monster.take('abilityscores', 'stats', 'scores', ...own);
  const scores = isData(given) ? new Fields(given) : monster;
  const row = typeof given === 'string' ? given.replace(/\([^()]*\)/g, '').match(/\d+/g) : listOf(given);
  return Object.fromEntries(
    SCORES.map((score, at) => [
      score,
      row?.length === SCORES.length
        ? wordsOf(row[at])
        : scores.text(score, longName(score), `abilityscore${longName(score)}`),
    ]),
  );
}

/** Such as "dex +5", from words, a record of bonuses, or a list of either. */
function bonusesIn(value: unknown): string[] {
  return listOf(value).flatMap((each) => {
    if (!isData(each)) return wordsOf(each);
    const fields = new Fields(each);
    const pairs: [string, unknown][] = fields.has('name', 'proficiency')
      ? [[fields.text('name', 'proficiency'), fields.take('value', 'modifier', 'desc')]]
      : Object.entries(each);
    return pairs.flatMap(([name, bonus]) =>
      wordsOf(bonus) ? `${name.replaceAll('_', ' ')} ${wordsOf(bonus).replace(/^\d/, '+$&')}` : [],
    );
  });
}

function trainingOf(monster: Fields): Figures {
  const both = bonusesIn(monster.take('proficiencies'));
  const under = (heading: string): string[] =>
    both.filter((each) => each.startsWith(heading)).map((each) => each.slice(heading.length));
  const ownSaves = SCORES.map((score) => ({
    [score]: monster.take(`${longName(score)}save`, `${score}save`, `savingthrow${longName(score)}`),
  }));
  const ownSkills = SKILLS.map((skill) => ({
    [skill]: monster.take(keyOf(skill), `skillbonus${keyOf(skill)}`),
  }));
  const skills = bonusesIn(monster.take('skills', 'skillsaves', 'skillbonuses'));
  const isListed = (skill: Data): boolean =>
    skills.some((each) => each.toLowerCase().includes(Object.keys(skill).join()));
  return {
    saves: [
      ...under('Saving Throw: '),
      ...bonusesIn(monster.take('saves', 'savingthrows', 'savthrows')),
      ...bonusesIn(ownSaves),
    ].join(', '),
    skills: [
      ...under('Skill: '),
      ...skills,
      ...bonusesIn(ownSkills.filter((skill) => !isListed(skill))),
    ].join(', '),
  };
}

/** Open5e's fixtures list the three types of weapon damage, and say apart that only mundane weapons are meant. */
function unlessMagical(listed: string, flag: string): string {
  const types = listed.split(', ');
  const [physical, others] = partition(types, (type) => /^(?:bludgeoning|piercing|slashing)$/i.test(type));
  if (flag !== 'true' || /magic/i.test(listed)) return listed;
  const which = physical.length > 0 ? physical.join(', ') : 'bludgeoning, piercing, slashing';
  return compact([others.join(', '), `${which} from nonmagical attacks`]).join('; ');
}

function defencesOf(monster: Fields): Figures {
  const nested = monster.take('resistancesandimmunities');
  const fields = isData(nested) ? new Fields(nested) : monster;
  const listed = (key: string, ...others: string[]): string => fields.text(`${key}display`, key, ...others);
  return {
    vulnerable: listed('damagevulnerabilities', 'vulnerabilities', 'vulnerable', 'vulnerableto'),
    resist: unlessMagical(
      listed('damageresistances', 'resistances', 'resist', 'resists'),
      monster.text('nonmagicalattackresistance'),
    ),
    immune: unlessMagical(
      listed('damageimmunities', 'immunities', 'immune', 'immuneto'),
      monster.text('nonmagicalattackimmunity'),
    ),
    conditions: listed('conditionimmunities'),
  };
}

function sensesOf(monster: Fields): string {
  const ranges = SENSES.flatMap((sense) => {
    const feet = monster.text(`${sense}range`, sense);
    return feet && feet !== '0' ? `${sense} ${inFeet(feet)}` : [];
  });
  return compact([...ranges, monster.text('senses')]).join(', ');
}

/** Improved Initiative's modifier is added to what Dexterity gives. */
function initiativeOf(monster: Fields, dexterity: string | undefined): string {
  const extra = Number(monster.text('initiativemodifier'));
  const whole = monster.text('initiative', 'initiativebonus', 'init', 'ini', 'modifier');
  return extra ? signed(extra + modifierOf(Number(dexterity) || 10)) : whole;
}

export function monsterIn(monster: Fields, place: string, source: string): Draft {
  const scores = scoresOf(monster);
  const figures: Figures = {
    kind: kindOf(monster),
    ac: withRemark(remarked(monster.take(...AC_KEYS)), monster.text('armordesc', 'armordetail', 'acclass')),
    hp: remarked(monster.take(...HP_KEYS)),
    hitDice: monster.text('hitpointsroll', 'hitdice', 'hd'),
    speed: speedOf(monster),
    initiative: initiativeOf(monster, scores.dex),
    ...scores,
    ...trainingOf(monster),
    ...defencesOf(monster),
    senses: sensesOf(monster),
    passive: monster.text('passiveperception', 'passive'),
    languages: monster.text('languagesdesc', 'languages'),
    cr: monster.text(...CHALLENGE_KEYS),
    xp: monster.text('xp', 'experiencepoints', 'experiencepointsinteger'),
    proficiency: monster.text('proficiencybonus', 'pb'),
  };
  const name = monster.text(...NAME_KEYS);
  const entries = entriesOf(monster);
  const tags = compact(monster.text('tags').split(/[,;] ?/));
  const lore = ['desc', 'description', 'notes'].map((key) => monster.prose(key));
  const others = monster.unread.flatMap(({ key, label, value }) =>
    BOOKKEEPING.test(key) || value === false || !wordsOf(value)
      ? []
      : `${upperFirst(label.replace(/_json$/, '').replace(/_+/g, ' '))}: ${wordsOf(value)}`,
  );
  return { name, place, figures, entries, notes: [...others, ...lore], tags, source, warnings: [] };
}
