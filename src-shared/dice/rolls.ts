import { z } from 'zod';
import { refuse } from '../refusal';
import { counted } from '../text';

/**
 * One recorded face. Within its step it is keyed by why it was rolled and for whom, never by its place in a stream,
 * so a re-run of the step finds the same face however much else has changed.
 */
export const dieSchema = z
  .object({
    purpose: z.string(),
    subject: z.string().nullable(),
    sides: z.int().min(2),
    nth: z.int().min(0),
    face: z.int().min(1),
    typed: z.boolean(),
  })
  .refine(({ face, sides }) => face <= sides, 'the die has no such face');

export type Die = z.infer<typeof dieSchema>;
export type DieKey = Pick<Die, 'purpose' | 'subject' | 'sides' | 'nth'>;

/** Gives the die under a key, or nothing where the DM must be asked. */
export type DiceSource = (key: DieKey) => Die | undefined;

/** Gives a whole number from 1 to `sides`, each equally likely. */
export type Roller = (sides: number) => number;

export const sameKey = (a: DieKey, b: DieKey): boolean =>
  a.purpose === b.purpose && a.subject === b.subject && a.sides === b.sides && a.nth === b.nth;

export function typedDie(key: DieKey, face: number): Die {
  if (!Number.isInteger(face) || face < 1 || face > key.sides) {
    refuse(`A d${key.sides} has no ${face}: its faces are 1 to ${key.sides}.`);
  }
  return { ...key, face, typed: true };
}

export const noDice: DiceSource = () => undefined;

/** For a trial whose outcome is thrown away. */
export const middlingDice: DiceSource = (key) => ({ ...key, face: key.sides >> 1, typed: false });

export const recorded =
  (dice: readonly Die[]): DiceSource =>
  (key) =>
    dice.find((die) => sameKey(die, key));

export const rolledBy =
  (roller: Roller): DiceSource =>
  ({ purpose, subject, sides, nth }) => ({ purpose, subject, sides, nth, face: roller(sides), typed: false });

/** Hands out faces in the order that the rules ask for them. It serves one run of one step. */
export function typedInOrder(faces: readonly number[]): DiceSource {
  let taken = 0;
  return (key) => {
    const face = faces[taken++];
    return face === undefined ? undefined : typedDie(key, face);
  };
}

/** Gives each key the die that it got the first time, however often a step is run. */
export function remembered(source: DiceSource): DiceSource {
  const given: Die[] = [];
  return firstOf(recorded(given), (key) => {
    const die = source(key);
    if (die) given.push(die);
    return die;
  });
}

export const firstOf =
  (...sources: DiceSource[]): DiceSource =>
  (key) => {
    for (const source of sources) {
      const die = source(key);
      if (die) return die;
    }
    return undefined;
  };

/** Reads faces as people call them out: "4,4,2" or "4 4 2". */
export function parseFaces(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter((part) => part !== '')
    .map((part) => (/^-?\d{1,9}$/.test(part) ? Number(part) : refuse(`“${part}” is not the face of a die.`)));
}

/** Reads the faces typed for dice that were asked for. Unless it must be `whole`, it takes the first few alone. */
export function readDiceFor(wanted: readonly DieKey[], text: string, whole: boolean): Die[] {
  // The faces of a die with nine sides or fewer are one digit each, and need no spaces.
  const faces = parseFaces((wanted[0]?.sides ?? 0) <= 9 ? text.replace(/\d/g, '$& ') : text);
  const dice = wanted.slice(0, faces.length).map((key, place) => typedDie(key, faces[place] ?? 0));
  if (faces.length > wanted.length || (whole && faces.length < wanted.length))
    refuse(
      `That is ${counted(faces.length, 'face')} for ${counted(wanted.length, 'die', 'dice')}. Type each die, not their total.`,
    );
  return dice;
}
