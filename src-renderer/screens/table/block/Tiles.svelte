<!-- A section of a sheet as a row of figures. A click on one asks why it is so, and one on a score's value rolls it. -->
<script lang="ts">
  import { figureTopic } from '#shared/history/why';
  import type { FigureRoll, SheetSection } from '#shared/rules/system/presentation';
  import RollFigure from '../../../widgets/block/RollFigure.svelte';
  import LiveText from '../../../widgets/LiveText.svelte';

  const {
    section,
    actor,
    onroll,
  }: { section: SheetSection; actor: string; onroll?: (roll: FigureRoll) => void } = $props();
  const { title, figures } = $derived(section);
</script>

<dl class="wrap" aria-label={title}>
  {#each figures as { label, value, why, roll } (label)}
    <div class="breaks" title="{title}: {label}{why ? `. ${why}` : ''}" data-why={figureTopic(title, label)}>
      <dt class="muted">{label}</dt>
      <dd class="bold">
        {#if roll && onroll}
          <RollFigure {label} {value} onclick={() => onroll(roll)} />
        {:else}<LiveText text={value} {actor} />{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    gap: 3px;
  }
  div {
    flex: 1 1 auto;
    padding: 2px 4px;
    border-radius: 6px;
    background: var(--card);
    line-height: 1.25;
    text-align: center;
  }
  dt {
    font-size: 10.5px;
  }
</style>
