import { normalized } from '../../util/text';

/** A sheet has one place for a sword and for a bite, and only the name that the DM typed tells them apart. */

const wordsOf = (text: string): Set<string> => new Set(text.split(/\s+/));

/** A horn and a scale are as often made things, so only their plurals are here. */
const BODY_PARTS = wordsOf(
  `antler beak bite claw constrict fang fist foot feet gore hand headbutt hoof hooves horns jaw kick mandible maw paw
  peck pincer pseudopod punch slam sting stinger stomp tail talon teeth tendril tentacle tongue tooth touch trample tusk
  wing carapace scales skin`,
);

/** Words that can stand beside a part of the body without making a made thing of it. */
const PLAIN_WORDS = wordsOf(
  `and or attack attacks strike swipe lash two three four many twin bare long sharp great huge big small powerful thick
  tough hard cold chill chilling icy fiery burning rotting filthy venomous poison poisonous crushing rending snapping`,
);

const NATURAL =
  /^(unarmed\b|natural( (armou?r|weapons?|attacks?))?$|(thick|tough|scaly|leathery|matted) (hide|fur|shell|skin)$)/;

const isPart = (word: string): boolean => BODY_PARTS.has(word) || BODY_PARTS.has(word.replace(/s$/, ''));

/**
 * Whether gear of this name is part of its owner, as "Long claws" and "Bite attack" are. Any other word makes it gear, as
 * in "Dragon fang", since a claw among the spoils can be left behind and a lost sword cannot be found.
 */
export function isBodyPart(name: string): boolean {
  const [noun = ''] = normalized(name).split('(');
  const words = noun.match(/\p{L}{2,}/gu) ?? [];
  return (
    NATURAL.test(words.join(' ')) ||
    (words.some(isPart) && words.every((word) => isPart(word) || PLAIN_WORDS.has(word)))
  );
}
