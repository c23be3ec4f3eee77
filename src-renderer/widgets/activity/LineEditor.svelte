<script lang="ts">
  import { tick } from 'svelte';
  import { MOST_PARTS, type Activity, type LineName, type Part } from '#shared/model/activity';
  import { zoneSlots } from '#shared/rules/activity-form/activity-slots';
  import { partOffers } from '#shared/rules/activity-form/blank-parts';
  import type { Variant } from '#shared/rules/activity-form/slots';
  import { lineNameOf } from '#shared/rules/activity-text/fields';
  import type { Terms } from '#shared/rules/system/terms';
  import Options from '../../ui/Options.svelte';
  import PartRow from './PartRow.svelte';
  import Slots from './Slots.svelte';

  interface Props {
    terms: Terms;
    activity: Activity;
    variant: Variant;
    line: LineName;
    onchange: (activity: Activity) => void;
  }

  const { terms, activity, variant, line, onchange }: Props = $props();
  const name = $derived(lineNameOf(terms, line, activity.test));
  const parts = $derived(activity[line] ?? []);
  const offers = $derived(partOffers(terms, activity, line, variant));
  let rows: HTMLElement | undefined = $state();
  let menu: HTMLSelectElement | undefined = $state();

  const HINTS: Partial<Record<LineName, string>> = {
    first: 'on you, before the roll',
    critical: 'added to a hit',
    zone: 'on whoever enters the area or starts a turn there',
  };
  const hint = $derived(line === 'effect' && activity.test ? 'whatever is rolled' : HINTS[line]);

  const put = (place: number, others: Part[]): void =>
    onchange({ ...activity, [line]: parts.toSpliced(place, 1, ...others) });

  async function add(list: HTMLSelectElement): Promise<void> {
    const offer = offers.find(({ label }) => label === list.value);
    list.value = '';
    if (!offer) return;
    put(parts.length, [offer.part]);
    await tick();
    rows?.lastElementChild?.querySelector<HTMLElement>('input, select')?.focus();
  }

  function replace(place: number, others: Part[]): void {
    menu?.focus();
    put(place, others);
  }
</script>

<div class="line stack" role="group" aria-label={name}>
  <div class="row small">
    <span class="grow">
      <b class="accent">{name}</b>
      {#if hint}<span class="muted">{hint}</span>{/if}
    </span>
    <select
      bind:this={menu}
      aria-label="Add to {name}"
      disabled={parts.length >= MOST_PARTS}
      onchange={({ currentTarget }) => add(currentTarget)}
    >
      <option value="">Add…</option>
      <Options choices={offers.map(({ label, group }) => ({ value: label, label, group }))} />
    </select>
  </div>
  {#if parts.length > 0}
    <div class="line stack" bind:this={rows}>
      {#each parts as part, place (`${place} ${part.kind}`)}
        <PartRow
          {terms}
          {activity}
          {variant}
          {part}
          onchange={(changed) => put(place, [changed])}
          onreplace={(others) => replace(place, others)}
        />
      {/each}
    </div>
    {#if line === 'zone'}<Slots slots={zoneSlots(activity)} {onchange} />{/if}
  {/if}
</div>

<style>
  .line {
    gap: 3px;
  }
  select {
    width: 84px;
    min-height: 26px;
    padding-block: 2px;
  }
</style>
