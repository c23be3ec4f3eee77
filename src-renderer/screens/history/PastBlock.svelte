<!-- The stat block in History, which has no side panel. It lies under the field at a fixed height, and scrolls. -->
<script lang="ts">
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import { getSelection, getSession } from '../../state/contexts';
  import BlockBody from '../table/block/BlockBody.svelte';
  import BlockHead from '../table/block/BlockHead.svelte';

  const session = getSession();
  const selection = getSelection();
  const creature = $derived(selection.focused);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="rigid scrolls stack small line-above" tabindex="0" aria-label="Stat block">
  {#if creature}
    {const sections = $derived(sectionsOf(session.system, creature, session.state.house))}
    <BlockHead {creature} {sections} />
    <BlockBody {creature} {sections} />
  {:else}
    <p class="muted">Click a creature to see its stat block as it was at this step.</p>
  {/if}
</section>

<style>
  section {
    align-content: start;
    gap: 6px;
    height: 26vh;
    padding: 6px 14px;
    outline-offset: -2px;
    background: var(--panel);
  }
</style>
