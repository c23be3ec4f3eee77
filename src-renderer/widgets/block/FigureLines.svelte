<!-- A section whose figures are words, a line each. -->
<script lang="ts">
  import type { SheetSection } from '#shared/rules/system/presentation';
  import LiveText from '../LiveText.svelte';

  const { section }: { section: SheetSection } = $props();
</script>

<div class="breaks">
  {#each section.figures as { label, value } (label)}
    <p><span class="muted">{label}</span> <LiveText text={value} aside /></p>
  {/each}
</div>
