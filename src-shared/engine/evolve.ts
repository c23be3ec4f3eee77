/** Every feature's facts in one table, and the fold that rebuilds the state from them. */

import { z } from 'zod';
import { CAMPAIGN_FACTS } from '../features/campaign/facts';
import { CLOCK_FACTS } from '../features/clock/facts';
import { CONDITION_FACTS } from '../features/conditions/facts';
import { DEFINITION_FACTS } from '../features/definition/facts';
import { ENCOUNTER_FACTS } from '../features/encounters/facts';
import { EXPLORATION_FACTS } from '../features/exploration/facts';
import { FIGHT_FACTS } from '../features/fight/facts';
import { INVENTORY_FACTS } from '../features/inventory/facts';
import { FIELD_FACTS } from '../features/map-editing/facts';
import { ROSTER_FACTS } from '../features/roster/facts';
import { SCENE_FACTS } from '../features/scenes/facts';
import { SECRECY_FACTS } from '../features/secrecy/facts';
import { SHOP_FACTS } from '../features/shops/facts';
import { SPOILS_FACTS } from '../features/spoils/facts';
import { STORY_FACTS } from '../features/story/facts';
import { TABLE_FACTS } from '../features/tables/facts';
import { TRAP_FACTS } from '../features/traps/facts';
import type { PlayState } from '../model/state';
import type { Fact } from '../rules/registered';

const FACTS = {
  ...CAMPAIGN_FACTS,
  ...CLOCK_FACTS,
  ...CONDITION_FACTS,
  ...DEFINITION_FACTS,
  ...ENCOUNTER_FACTS,
  ...EXPLORATION_FACTS,
  ...FIGHT_FACTS,
  ...INVENTORY_FACTS,
  ...FIELD_FACTS,
  ...ROSTER_FACTS,
  ...SCENE_FACTS,
  ...SECRECY_FACTS,
  ...SHOP_FACTS,
  ...SPOILS_FACTS,
  ...STORY_FACTS,
  ...TABLE_FACTS,
  ...TRAP_FACTS,
};
type Facts = typeof FACTS;

declare module '../rules/registered' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface Registered<Sheet> {
    fact: { [Type in keyof Facts]: { type: Type } & Parameters<Facts[Type]['apply']>[1] }[keyof Facts];
  }
}

const schemas = Object.entries(FACTS).map(([type, { shape }]) =>
  z.object({ type: z.literal(type), ...shape }),
);
export const factSchema = z.discriminatedUnion('type', schemas as never) as z.ZodType<Fact>;

/** Applies one fact. No rule runs here, so mending a rule cannot rewrite an old game. */
export const evolve = (state: PlayState, fact: Fact): PlayState =>
  FACTS[fact.type].apply(state, fact as never);
