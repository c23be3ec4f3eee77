<!-- The options of a select: first those with no group, and then the rest under their headings. -->
<script lang="ts">
  import { uniq } from 'es-toolkit';
  import type { Choice } from '#shared/forms/fields';

  const { choices }: { choices: readonly Choice[] } = $props();
</script>

{#snippet options(heading: string | undefined)}
  {#each choices.filter(({ group }) => group === heading) as { value, label } (value)}
    <option {value}>{label}</option>
  {/each}
{/snippet}

{@render options(undefined)}
{#each uniq(choices.flatMap(({ group }) => group ?? [])) as label (label)}
  <optgroup {label}>{@render options(label)}</optgroup>
{/each}

<style>
  option {
    color: var(--text);
  }
  optgroup {
    color: var(--muted);
  }
</style>
