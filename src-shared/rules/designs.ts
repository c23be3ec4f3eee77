import type { Values } from '../forms/values';
import type { DesignBody } from '../model/design';
import { refuse } from '../util/refusal';
import { counted } from '../util/text';
import type { Card, DesignType } from './system/designs';

/** A design's card. It refuses a design that cannot be read or played. */
export function designCard(kind: DesignType, { raw, activities = [] }: DesignBody, house: Values): Card {
  const { least, most } = kind.activities ?? { least: 0, most: 0 };
  if (activities.length < least) refuse(`Say what the ${kind.noun} does.`);
  if (activities.length > most)
    refuse(`One ${kind.noun} holds at most ${counted(most, 'activity', 'activities')}.`);
  return kind.card(raw, house, activities);
}
