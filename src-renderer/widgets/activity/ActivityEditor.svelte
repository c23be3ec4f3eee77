<!--
  Writes an activity for any game, beside its card. `onchange` is called on every keystroke, with an activity that may
  be half typed: give that back as `activity`, keep it in a draft with `activityDraftSchema`, and store it only once
  `checkActivity` lets it through.
-->
<script lang="ts">
  import { uniq } from 'es-toolkit';
  import type { Snippet } from 'svelte';
  import type { Activity, LineName } from '#shared/model/activity';
  import {
    aimSlots,
    linesShown,
    rollSlots,
    settingFolds,
    timingSlots,
    usageSlots,
    wordingSlots,
  } from '#shared/rules/activity-form/activity-slots';
  import type { Slot, Variant } from '#shared/rules/activity-form/slots';
  import { isStillAt, startersOf } from '#shared/rules/activity-form/starters';
  import { cardOf } from '#shared/rules/activity-text/card';
  import { checkActivity } from '#shared/rules/activity-text/check';
  import { lineNameOf } from '#shared/rules/activity-text/fields';
  import { trimmed } from '#shared/rules/activity-text/typed';
  import { commonOf } from '#shared/rules/common-sheet';
  import { abilitiesOn } from '#shared/rules/repertoire';
  import { tracksOn } from '#shared/rules/tracks';
  import type { Card } from '#shared/rules/system/designs';
  import type { RuleSystem } from '#shared/rules/system/system';
  import { reasonAgainst } from '#shared/util/refusal';
  import { allOf } from '#shared/util/text';
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import DesignCard from '../DesignCard.svelte';
  import Fold from './Fold.svelte';
  import LineEditor from './LineEditor.svelte';
  import SequenceEditor from './SequenceEditor.svelte';
  import Slots from './Slots.svelte';

  interface Props {
    system: RuleSystem;
    activity: Activity;
    onchange: (activity: Activity) => void;
    variant?: Variant;
    /** Its owner's sheet, whose counters and other abilities are suggested. */
    sheet?: unknown;
    /** Set within a design that has its own name and card. Without a label, the activity's name is not asked for. */
    inDesign?: { nameLabel: string | null };
    /** The title of a fold of settings that is open from the start. */
    openFold?: string;
    /** Shown under the card. */
    children?: Snippet;
  }

  const {
    system,
    activity: given,
    onchange,
    variant = 'ability',
    sheet = {},
    inDesign,
    openFold,
    children,
  }: Props = $props();
  const session = getSession();
  const { terms } = $derived(system.combat.activities);
  /** The rules remember what they work out about an activity, so they get a copy that never changes. */
  const activity: Activity = $derived($state.snapshot(given));
  const change = (changed: Activity): void => onchange(trimmed(changed));
  const hasUser = $derived(variant !== 'trap');

  const starters = $derived(startersOf(terms, variant));
  const starter = $derived(starters.find((each) => isStillAt(activity, each.activity)));
  const canStart = $derived(!!starter || isStillAt(activity, {}));
  /** Once shown, the starters stay in place so that the form does not jump. They never replace what is written. */
  let hasShownStarters = false;
  const showsStarters = $derived.by(() => (hasShownStarters ||= canStart));
  const lines = $derived(linesShown(activity, variant));
  const counters = $derived(
    [...tracksOn(sheet), ...(commonOf(sheet).counters ?? [])].map(({ name }) => name),
  );
  const known = $derived(
    [...abilitiesOn(sheet), ...(system.combat.activities.general?.(session.state.house) ?? [])].flatMap(
      ({ name, passive, sequence }) => ((passive ?? sequence) ? [] : name),
    ),
  );
  const roll = $derived(
    rollSlots(terms, activity, variant).flatMap((slot) => {
      if (!inDesign || slot.field.key !== 'name') return slot;
      return inDesign.nameLabel ? { ...slot, field: { ...slot.field, label: inDesign.nameLabel } } : [];
    }),
  );
  const timing = $derived(timingSlots(activity, variant, counters));
  const settings = $derived(settingFolds(terms, activity, system.name));
  const wording = $derived(wordingSlots(activity));
  const isFilled = (slots: readonly Slot<Activity>[]): boolean => slots.some(({ text }) => text !== '');

  const named = $derived({ ...activity, name: activity.name || `New ${variant}` });
  const problem = $derived(reasonAgainst(() => checkActivity(terms, named)));
  /** The card stays up while something is half typed. */
  let lastCard: Card | undefined;
  const card = $derived.by(() => (lastCard = problem === null ? cardOf(terms, named) : lastCard));
</script>

{#snippet lineEditors(names: readonly LineName[])}
  {#each names as line (line)}<LineEditor {terms} {activity} {variant} {line} onchange={change} />{/each}
{/snippet}

<div class={{ editor: !inDesign }}>
  <div class="fields-and-lines stack">
    {#if showsStarters}
      <div class="starters wrap small" role="group" aria-label="Start from">
        {#each starters as each (each.label)}
          <Button
            aria-pressed={each === starter}
            disabled={!canStart}
            onclick={() => change({ name: activity.name, ...each.activity })}
          >
            {each.label}
          </Button>
        {/each}
      </div>
    {/if}
    <Slots slots={roll} onchange={change} />
    {#if variant === 'enchantment'}
      <Slots slots={[...usageSlots(terms, activity), ...timing]} onchange={change} />
      <Slots slots={aimSlots(terms, activity)} onchange={change} />
    {:else if hasUser}
      <Slots slots={[...aimSlots(terms, activity), ...usageSlots(terms, activity)]} onchange={change} />
    {/if}
    {@render lineEditors(lines.usual)}
    <div>
      {#if lines.rare.length > 0}
        <Fold
          title={allOf(lines.rare.map((line) => lineNameOf(terms, line, activity.test)))}
          isFilled={lines.rare.some((line) => activity[line])}
        >
          {@render lineEditors(lines.rare)}
        </Fold>
      {/if}
      {#if variant === 'ability'}
        <Fold title="Trigger, counter, out of turn, concentration" isFilled={isFilled(timing)}>
          <Slots slots={timing} onchange={change} />
        </Fold>
      {/if}
      {#if hasUser}
        <Fold title="Several abilities in a row" isFilled={!!activity.sequence}>
          <SequenceEditor {activity} known={uniq(known)} onchange={change} />
        </Fold>
      {/if}
      {#each hasUser ? settings : [] as [title, slots] (title)}
        <Fold {title} isFilled={isFilled(slots) || activity.test === 'check' || title === openFold}>
          <Slots {slots} onchange={change} />
        </Fold>
      {/each}
      <Fold title="Flavour and keywords" isFilled={isFilled(wording)}>
        <Slots slots={wording} onchange={change} />
      </Fold>
    </div>
  </div>
  {#if !inDesign}
    <div class="beside stack small">
      <div class="beside stack" role="status" aria-label="The card">
        {#if card}<DesignCard {card} />{/if}
        {#if problem}<p class="accent">{problem}</p>{/if}
      </div>
      {@render children?.()}
    </div>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(200px, 28%, 300px);
    align-items: start;
    gap: 16px;
  }
  .fields-and-lines,
  .beside {
    gap: 8px;
  }
  .starters {
    gap: 5px;
  }
  .editor > .beside {
    position: sticky;
    top: 0;
  }
</style>
