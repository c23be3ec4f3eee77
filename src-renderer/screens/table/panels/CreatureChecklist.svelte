<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Creature } from '#shared/model/creature';

  interface Props {
    legend: string;
    creatures: readonly Creature[];
    chosen: string[];
    /** Extra content for the end of each creature's row. */
    beside?: Snippet<[Creature]>;
  }

  let { legend, creatures, chosen = $bindable(), beside }: Props = $props();

  function tick(id: string, on: boolean): void {
    chosen = creatures.map((each) => each.id).filter((each) => (each === id ? on : chosen.includes(each)));
  }
</script>

<fieldset>
  <legend class="caption">{legend}</legend>
  <div class={{ paired: !beside }}>
    {#each creatures as creature (creature.id)}
      <div class="row">
        <label class="row grow">
          <input
            type="checkbox"
            checked={chosen.includes(creature.id)}
            onchange={(event) => tick(creature.id, event.currentTarget.checked)}
          />
          <span class="clipped">{creature.name}</span>
        </label>
        {@render beside?.(creature)}
      </div>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 2px;
    padding: 0;
  }
  label {
    min-height: 24px;
    gap: 6px;
  }
  .paired {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 7px;
  }
</style>
