<script lang="ts">
  import {
    ABILITY_TYPE,
    abilityDesign,
    abilityIn,
    abilityTypeOf,
  } from '#shared/features/roster/ability-type';
  import type { Activity } from '#shared/model/activity';
  import { keepDesign, sortedByName } from '#shared/prep/designs';
  import { designsOf } from '#shared/prep/workshop';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import ActivityEditor from './ActivityEditor.svelte';

  /** The editor for an ability of a creature or a foe, with the ways to and from the Workshop. */
  let { activity = $bindable(), sheet }: { activity: Activity; sheet: unknown } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const { system } = session;
  const designs = $derived(sortedByName(designsOf(prep.campaign, ABILITY_TYPE).all));

  function startFrom(list: HTMLSelectElement): void {
    const design = designs.find(({ id }) => id === list.value);
    list.value = '';
    if (design) activity = abilityIn(design);
  }

  function share(): void {
    const design = abilityDesign($state.snapshot(activity));
    const problem = prep.change((campaign) =>
      keepDesign(campaign, abilityTypeOf(system), session.state.house, design),
    );
    notices.say(problem ?? `${activity.name} is now in the Workshop.`);
  }
</script>

<ActivityEditor {system} {activity} {sheet} onchange={(changed) => (activity = changed)}>
  {#if designs.length > 0}
    <select aria-label="Start from the Workshop" onchange={({ currentTarget }) => startFrom(currentTarget)}>
      <option value="">Start from the Workshop…</option>
      {#each designs as design (design.id)}<option value={design.id}>{design.raw.name}</option>{/each}
    </select>
  {/if}
  <Button onclick={share}>Put a copy in the Workshop</Button>
</ActivityEditor>
