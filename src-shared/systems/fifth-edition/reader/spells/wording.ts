/** Splits a spell into paragraphs of plain sentences, with one wording for each thing that spells say in several ways. */

import { DAMAGE_TYPES } from '../../words/kinds';
import { CONDITION } from '../sentences/phrases';
import { sentencesOf, type Sentence } from '../sentences/plain';

const TYPE = DAMAGE_TYPES.join('|');

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/\bthis spell/g, 'the spell'],
  [
    /\b(?:for|during) the (?:spells )?duration(?: of the spell)?|\b(?:until|before) the spell ends/g,
    'for the duration',
  ],
  [/^during that time\b/, 'for the duration'],
  [/^(?:furthermore|finally|moreover) /, ''],
  [/\b(?:takes?|uses?) (?:a magic|an|your|its|their) action\b(?! or)/g, 'use an action'],
  [/\b(?:take|use) (?:a|your) bonus action\b(?= (?:on|to))/g, 'use a bonus action'],
  [/\bas (?:a magic|your) action\b/g, 'as an action'],
  [/\byour spellcasting (?:ability )?modifier/g, 'your modifier'],
  [new RegExp(`\\b(${TYPE}) damage equal to (\\d+d\\d+(?: plus your modifier)?)`, 'g'), '$2 $1 damage'],
  [/\b(?:a number of )?((?:temporary )?hp) equal to (\d+d[\d+]+(?: plus your modifier)?)/g, '$2 $1'],
  [/\ba d(?=\d)/g, '1d'],
  [/\b(?:in|within the spells) range\b/g, 'within range'],
  [/(?<!\bwho|\bwhich)(?: that)? you can see(?: or hear)?(?= within| must| makes|$| enters| in )/g, ''],
  [/\bwithin range that you can see\b/g, 'within range'],
  [/\b(creature|target) or (?:an )?object\b/g, '$1'],
  [/\bwilling /g, ''],
  [/\byou or (?=a creature you touch)/g, ''],
  [
    / (?:centered (?:on|at)|starting from) (?:that point|an? (?:point|spot)(?: on the ground)?(?: you choose| of your choice)?(?= within range))(?: within range)?| centered there\b/g,
    '',
  ],
  [/ centered on each (?:point you choose|of those points)/g, ''],
  [/ and unaware of its surroundings/, ' and is unaware of its surroundings'],
  [/^after spending the casting time [a-z ]{1,80}? (?=you touch)/, ''],
  [/\bfoothigh\b|\bfeethigh\b/g, 'feet high'],
  [
    /(?:^|(?<=higher ))(?:an affected|each|a|any other) (?:targets|creatures) (?=speed|hp (?:max|incr))/g,
    'its ',
  ],
  [/\b(?:that )?you can see (?=and whenever|and repeat|under)/g, ''],
  [new RegExp(`(?<=\\b(?:while|isnt) ${CONDITION}) by the spell`, 'g'), ''],
  [/\bif successful\b|\bon a successful save\b/g, 'on a success'],
  [/\bon failed save\b/g, 'on a failure'],
  [/\bwith a successful one\b/g, 'on a success'],
  [/^if (?:it|the attack) hits\b/, 'on a hit'],
  [/\bthe damage is halved\b/g, 'it takes half damage'],
  [/\bhalf (?:as much of )?the initial damage\b/g, 'half damage'],
  [/\buntil your next turn\b/g, 'until the start of your next turn'],
  [
    /\buntil you or (?:one of )?your (?:allies|companions) (?:do anything harmful to|deal damage to|damage|harm) (?:it|the target)/g,
    'until your side harms it',
  ],
  [/\b(\w+) saves\b(?<=must make \w+ saves)/g, 'a $1 save'],
  [/\b(?:make|makes) a successful\b/g, 'succeed on a'],
  [/^(?:all )?creatures in (?:the|that) [a-z]+ (?=take |must )/, 'each creature in the area '],
  [/^(each creature in the area) take\b/, '$1 takes'],
  [/^creatures that fail the save\b/, 'on a failure it'],
  [/^on a hit you deal (\d.* damage)(?: to (?:it|the target))?$/, 'on a hit it takes $1'],
  [/^((?:it|the target) takes \d.* damage) on a hit$/, 'on a hit $1'],
  [/^creatures (?=of your choice|in an? \d|within \d)/, 'each creature '],
  [
    /\b(?:each|any|a|every) creature((?: other than you| on the ground| of your choice)?)(?: standing)? (?:in|within|under|inside) (?:it|(?:its|that|the|this) (?:[a-z]+s (?=area|space))?[a-z]+)(?: when (?:it appears|you cast the spell|the spell is cast))?(?= must| makes| takes| who| is)/g,
    'each creature$1 in the area',
  ],
  [/\bcreature on the ground in\b/g, 'creature in'],
  [/\buntil the end of its next turn at which point it must repeat the save$/, 'save ends'],
  [/^the target hit by the strike\b/, 'the target'],
  [/^the [a-z]+ed (?:target|creature|[a-z]+ or [a-z]+) (?=is charmed|has the charmed)/, 'the target '],
  [
    /\b(damage) a successful (\w+ save) (?:halves (?:the|this) damage|reduces the damage by half)$/,
    '$1 or half damage with a successful $2',
  ],
  [
    /^a successful save (?:halves the damage|reduces the damage by half)$/,
    'on a success it takes half damage',
  ],
  [/\bor half as much (?=with|on)/, 'or half damage '],
  [
    /\bthe [a-z]+ deals? an (?:extra|additional) (\d+d\d+)(?: [a-z]+)? damage (?=for each (?:spell )?slot)/,
    'the damage increases by $1 ',
  ],
  [/\bends it turn\b/g, 'ends its turn'],
  [/\b(?:subsequent|later) turns/g, 'turns'],
];

/** An item of a list or a line of a table, whether or not it has kept its bullet or its frame. */
export const isRow = (line: string): boolean =>
  /^(?:[-*•|]|Table:|\d{1,3} (?:hp|hit points) or |[^|]{1,40} \| )/i.test(line);

/** A line that stops short of its sentence's end goes on in the next, unless it is a heading, a list's item or a table's row. */
function paragraphsIn(text: string): string[] {
  const paragraphs: string[][] = [];
  let isOpen = false;
  for (const line of text.split('\n').map((each) => each.trim())) {
    if (line === '') continue;
    const isListed = /^[>#]/.test(line) || isRow(line);
    if (isOpen && !isListed) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
    isOpen = !isListed && /[\w,]$/.test(line) && line.split(' ', 6).length > 5;
  }
  return paragraphs.map((lines) => lines.join(' '));
}

/** The shared wording would take "5 (2d6)" for an average and its dice. */
const LEVEL_WITH_DICE = /\b(5|11|17) \((\dd\d{1,2})\)(?=[,.])/g;

/** These sentences only finish the one before them. */
const GOES_ON =
  /\. (?=(?<=against the spell\. )If the saving throw succeeds|If it succeeds on its saving throw, the spell ends|The condition can be|The attack deals an extra|The attacker must succeed on a \w+ saving throw or be blinded)/gi;

const TYPE_CHOICE = new RegExp(`\\bchoose (${TYPE}), (?:(?:${TYPE}), ){0,12}or (?:${TYPE})\\b`, 'i');

export function paragraphsOf(text: string): Sentence[][] {
  // The DM can give any use another type of damage, so the first of those that the caster may choose stands for all.
  const chosen = TYPE_CHOICE.exec(text)?.[1]?.toLowerCase();
  const reworded = (plain: string): string => {
    const usual = REWRITES.reduce((all, [pattern, by]) => all.replace(pattern, by), plain);
    return chosen ? usual.replaceAll('damage of the chosen type', `${chosen} damage`) : usual;
  };
  return paragraphsIn(text.replace(LEVEL_WITH_DICE, '$1, $2').replace(GOES_ON, '; ')).map((paragraph) =>
    sentencesOf(paragraph.replace(/\bSt\. /g, 'Saint ')).map(({ printed, plain }) => ({
      printed,
      plain: reworded(plain),
    })),
  );
}
