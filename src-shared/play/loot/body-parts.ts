import { folded } from '../../text';

/** A sheet has one place for a sword and for a bite, and only the name that the DM typed tells them apart. */
const BODY_PARTS = new Set(
  `antler beak bite claw constrict fang fist foot gore hand headbutt hoof hooves horn jaw kick mandible maw paw peck
  pincer pseudopod punch slam sting stinger stomp tail talon teeth tendril tentacle tongue tooth touch trample tusk wing
  carapace chitin fur hide scale shell skin`.split(/\s+/),
);

/** Whether gear of this name is part of its owner, as "Jaws" and "Long claws" are. A "Claw hammer" and a "Staff of Fangs" are not. */
export function isBodyPart(name: string): boolean {
  const [noun = ''] = folded(name).split(/ of | ?[(,]/);
  const last = noun.match(/\p{L}+/gu)?.at(-1) ?? '';
  return /^(natural|unarmed)\b/.test(noun) || BODY_PARTS.has(last) || BODY_PARTS.has(last.replace(/s$/, ''));
}
