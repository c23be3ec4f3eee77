<!-- Writes the activities of a design that has fields of its own, such as a trap or an enchantment. -->
<script lang="ts">
  import { isChosenByName } from '#shared/features/inventory/enchantment-type';
  import type { Activity } from '#shared/model/activity';
  import { startersOf } from '#shared/rules/activity-form/starters';
  import type { DesignActivities } from '#shared/rules/system/designs';
  import { getSession } from '../state/contexts';
  import Button from '../ui/Button.svelte';
  import ActivityEditor from './activity/ActivityEditor.svelte';

  interface Props {
    allowed: DesignActivities;
    /** The design's name, which its activities bear unless they are given another. */
    name: string;
    activities: readonly Activity[];
    onchange: (activities: Activity[]) => void;
  }

  const { allowed, name, activities, onchange }: Props = $props();
  const { system } = getSession();
  const { variant, most } = $derived(allowed);
  const isList = $derived(most > 1);
  const shown = $derived(isList || activities.length > 0 ? activities : [{ name }]);

  function add(): void {
    const [first] = startersOf(system.combat.activities.terms, variant);
    onchange([...activities, { name, ...first?.activity }]);
  }
</script>

{#each shown as activity, place (place)}
  {const title = $derived(isList ? `Power ${place + 1}` : 'What it does')}
  {const isNamed = $derived(isList && (isChosenByName(activity) || activity.name !== name))}
  <section aria-label={title}>
    <header class="row line-below">
      <h3 class="caption grow">{title}</h3>
      {#if isList}
        <Button
          look="quiet"
          aria-label="Remove power {place + 1}"
          onclick={() => onchange(activities.toSpliced(place, 1))}
        >
          Remove
        </Button>
      {/if}
    </header>
    <ActivityEditor
      {system}
      {activity}
      {variant}
      inDesign={{ nameLabel: isNamed ? 'Ability’s name' : null }}
      onchange={(changed) => onchange(shown.with(place, changed))}
    />
  </section>
{/each}
{#if isList && activities.length < most}
  <div class="row">
    <Button onclick={add}>Add a power</Button>
    <span class="muted small">A passive, something that happens by itself, or an ability that it lends.</span>
  </div>
{/if}

<style>
  header {
    margin-bottom: 6px;
    padding-bottom: 3px;
  }
  header > :global(button) {
    height: 22px;
  }
  .row > :global(button) {
    flex: none;
  }
</style>
