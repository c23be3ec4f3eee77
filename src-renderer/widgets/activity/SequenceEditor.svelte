<script lang="ts">
  import { tick } from 'svelte';
  import { MOST_IN_A_SEQUENCE, type Activity } from '#shared/model/activity';
  import { stepSlots } from '#shared/rules/activity-form/activity-slots';
  import Button from '../../ui/Button.svelte';
  import Slots from './Slots.svelte';

  interface Props {
    activity: Activity;
    /** The names of the abilities that it could use. */
    known: readonly string[];
    onchange: (activity: Activity) => void;
  }

  const { activity, known, onchange }: Props = $props();
  const steps = $derived(activity.sequence ?? []);
  let list: HTMLElement | undefined = $state();

  async function put(sequence: Activity['sequence'], focus: string): Promise<void> {
    onchange({ ...activity, sequence });
    await tick();
    [...(list?.querySelectorAll<HTMLElement>(focus) ?? [])].at(-1)?.focus();
  }
</script>

<div class="steps stack" bind:this={list}>
  {#each steps.keys() as place (place)}
    <div class="row" role="group" aria-label="Step {place + 1}">
      <Slots slots={stepSlots(activity, place, known)} {onchange} />
      <Button
        look="quiet"
        aria-label="Remove step {place + 1}"
        title="Remove it"
        onclick={() => put(steps.toSpliced(place, 1), 'button')}
      >
        ×
      </Button>
    </div>
  {/each}
  <div class="small">
    <Button
      disabled={steps.length >= MOST_IN_A_SEQUENCE}
      onclick={() => put([...steps, { name: '', times: 1 }], '[data-kind=text]')}
    >
      Add an ability to use
    </Button>
  </div>
</div>

<style>
  .steps {
    gap: 6px;
  }
  .row {
    align-items: end;
  }
</style>
