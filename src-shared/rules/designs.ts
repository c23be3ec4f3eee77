import { findField, tidied } from '../forms/fields';
import type { Values } from '../forms/values';
import { bodyOf, renamed, type DesignBody } from '../model/design';
import { refuse } from '../util/refusal';
import { counted } from '../util/text';
import { cardTextOf } from './activity-text/card';
import type { Card, DesignType } from './system/designs';
import type { RuleSystem } from './system/system';

/** A design's card. It refuses a design that cannot be read or played. */
export function designCard(kind: DesignType, { raw, activities = [] }: DesignBody, house: Values): Card {
  const { least, most } = kind.activities ?? { least: 0, most: 0 };
  if (activities.length < least) refuse(`Say what the ${kind.noun} does.`);
  if (activities.length > most)
    refuse(`One ${kind.noun} holds at most ${counted(most, 'activity', 'activities')}.`);
  return kind.card(raw, house, activities);
}

/** A design as it is stored: without stray spaces and empty fields. */
export function tidiedDesign(kind: DesignType, design: DesignBody): DesignBody {
  const raw = tidied(kind.fields, design.raw);
  return { ...renamed(design, raw.name ?? ''), raw };
}

/** Only as much of a design as its type has a place for. */
export const fittedTo = (kind: DesignType, { raw, activities }: DesignBody): DesignBody =>
  bodyOf({
    raw: Object.fromEntries(Object.entries(raw).filter(([key]) => findField(kind.fields, key))),
    activities: kind.activities && activities,
  });

/** The cards of a design's activities, as plain text. */
export const activitiesText = ({ combat }: RuleSystem, { raw, activities = [] }: DesignBody): string =>
  activities
    .map(
      (each) =>
        `${each.name === raw.name ? '' : `${each.name}\n`}${cardTextOf(combat.activities.terms, each)}`,
    )
    .join('\n\n');
