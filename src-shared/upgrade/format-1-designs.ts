/** Format 1 stored the design of an ability as it was typed, wherever it kept one. Format 2 stores it as an activity. */

import { isPlainObject, mapValues } from 'es-toolkit';
import type { RawFields } from '../forms/values';
import type { DesignBody } from '../model/design';
import type { RuleSystem } from '../rules/system/system';
import type { Terms } from '../rules/system/terms';
import { activityFrom, isRaw } from './format-1-activities';
import { isTrapDraft, trapFrom } from './format-1-traps';

// These shapes are frozen as format 1 wrote them, after its keys were renamed.

interface OldDesign {
  raw: RawFields;
}

interface OldPlan {
  picks: Record<string, RawFields[]>;
}

interface OldDraft {
  id?: string;
  design?: { raw: RawFields; over: RawFields | null };
  sketch?: { plan: OldPlan; writing: { pick: string; place: number; raw: RawFields } | null };
}

interface OldStep {
  command?: { plan?: OldPlan };
  put?: (OldDesign & OldDraft)[];
}

/** The builder's picks that held abilities, with the keys that each one implied. */
const ABILITY_PICKS: Readonly<Record<string, RawFields>> = {
  abilities: {},
  features: { feature: 'on' },
  'non-combat': { 'non-combat': 'on' },
};

/** A draft may have no name yet, which an activity needs in order to be read. */
function abilityFrom(terms: Terms, raw: RawFields): DesignBody {
  const name = raw.name?.trim() ?? '';
  const activity = activityFrom(terms, { ...raw, name: name || 'Ability' });
  return { raw: { name }, activities: [{ ...activity, name }] };
}

const pickFrom = (terms: Terms, pick: string, raw: RawFields): DesignBody =>
  pick in ABILITY_PICKS ? abilityFrom(terms, { ...raw, ...ABILITY_PICKS[pick] }) : { raw };

const upgradePlan = (terms: Terms, plan: OldPlan): object => ({
  ...plan,
  picks: mapValues(plan.picks, (designs, pick) => designs.map((raw) => pickFrom(terms, pick, raw))),
});

/** A draft does not say what type of design it is of. It gets both forms, and the Workshop takes the one that fits. */
const eitherFrom = (terms: Terms, raw: RawFields): DesignBody => ({ ...abilityFrom(terms, raw), raw });

function upgradeDraft(system: RuleSystem, draft: OldDraft): object {
  const { terms } = system.combat.activities;
  const { id = '', design, sketch } = draft;
  if (design && isTrapDraft(id, design.over))
    return {
      ...draft,
      design: { ...trapFrom(system, design.raw), over: design.over && trapFrom(system, design.over) },
    };
  if (design)
    return {
      ...draft,
      design: { ...eitherFrom(terms, design.raw), over: design.over && eitherFrom(terms, design.over) },
    };
  if (!sketch) return draft;
  const { plan, writing } = sketch;
  return {
    ...draft,
    sketch: {
      ...sketch,
      plan: upgradePlan(terms, plan),
      writing: writing && { ...writing, ...pickFrom(terms, writing.pick, writing.raw) },
    },
  };
}

export function withDesignsUpgraded(system: RuleSystem, lane: string, old: unknown): unknown {
  const { terms } = system.combat.activities;
  const step = old as OldStep;
  const { command, put } = step;
  if (command?.plan) return { ...step, command: { ...command, plan: upgradePlan(terms, command.plan) } };
  if (put && lane === 'drafts') return { ...step, put: put.map((draft) => upgradeDraft(system, draft)) };
  if (put && lane === 'workshop ability')
    return { ...step, put: put.map((design) => ({ ...design, ...abilityFrom(terms, design.raw) })) };
  return step;
}

/** A shared file may be damaged, and its schema is left to say where. */
export function withSharedDesignsUpgraded(terms: Terms, contents: unknown): unknown {
  if (!isPlainObject(contents) || !Array.isArray(contents.designs)) return contents;
  const designs = contents.designs.map((design: unknown) =>
    isPlainObject(design) && design.kind === 'ability' && isRaw(design.raw)
      ? { ...design, ...abilityFrom(terms, design.raw) }
      : design,
  );
  return { ...contents, designs };
}
