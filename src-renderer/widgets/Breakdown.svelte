<script lang="ts">
  import type { Line } from '#shared/model/log-entry';
  import Dice from '../ui/Dice.svelte';

  const { breakdown }: { breakdown: readonly (readonly Line[])[] } = $props();
</script>

{#each breakdown as lines, paragraph (paragraph)}
  <span class="paragraph">
    {#each lines as { label, value, dice, tone }, place (place)}
      <span class="row">
        <span class="label muted breaks">{label}</span>
        {#if dice}<Dice {dice} />{:else}<span class={tone}>{value}</span>{/if}
      </span>
    {/each}
  </span>
{/each}

<style>
  .paragraph {
    display: grid;
    gap: 3px;
  }
  .paragraph + .paragraph {
    margin-top: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .label {
    flex: 1 1 50%;
  }
  .total,
  .harm,
  .heal {
    font-weight: 700;
  }
  .harm {
    color: var(--foes);
  }
  .heal {
    color: var(--good);
  }
</style>
