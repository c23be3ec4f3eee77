/** Tells the sentences whose topic is of no account in a fight. One that also has a word of a fight's own rules is never such. */

import { CONDITION } from '../sentences/phrases';
import { anywhere } from '../sentences/scanner';

const TOPICS = anywhere(
  [
    // What a creature remembers, says and feels.
    'memory|memories|its mind fills in|identify its friends|gains the ability to speak|chooses (whether to remain friendly|its attitude)',
    // Its body, over the years.
    'deformities|time ceases to flow|hidden away safe from detection',
    // A plant that is brought to life, which the DM adds as a creature.
    'limbs roots vines|chooses statistics appropriate',
    // The DM keeps to where a thing can be put, and ends a spell when its caster has said that it should.
    'direct it over barriers|storm cloud (could )?appears?|takes the shape of a cylinder|set a condition for the spell to end',
  ].join('|'),
);

const OF_A_FIGHT = anywhere(
  `(?!charmed|petrified)${CONDITION}|(is|be|becomes?|has the) (charmed|petrified)|[^ ]*\\dd\\d[^ ]*|saves?|checks?|rolls?|attacks?|damage|hp|ac|speed|(dis)?advantage|(re)?actions?|turns?|each creature`,
);

export const isBesideTheFight = (plain: string): boolean => TOPICS.test(plain) && !OF_A_FIGHT.test(plain);
