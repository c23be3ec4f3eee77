<!-- What an ability does, as one paragraph of a stat block with headings. -->
<script lang="ts">
  import { printedInstead, type BlockEntry } from '#shared/rules/stat-block';
  import LiveText from '../LiveText.svelte';

  const { entry, owner, actor }: { entry: BlockEntry; owner: string; actor?: string } = $props();
  const printed = $derived(printedInstead(entry.activity));
  const sentences = $derived(
    entry.lines.map(({ label, text }) => ({
      label: `${label}${text ? ':' : '.'}`,
      text: /^$|[.!?]$/.test(text) ? text : `${text}.`,
    })),
  );
</script>

{#if printed}
  <span class="printed"><LiveText text={printed} {owner} {actor} aside={!actor} /></span>
{:else}
  {#each sentences as { label, text }, place (place)}
    <span class="sentence">
      <i class="muted">{label}</i>
      <LiveText {text} {owner} {actor} aside={!actor} />
    </span><wbr />
  {/each}
{/if}

<style>
  .printed {
    white-space: pre-line;
  }
  .sentence {
    margin-right: 4px;
  }
</style>
