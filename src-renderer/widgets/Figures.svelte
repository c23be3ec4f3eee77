<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import { getSession } from '../state/contexts';
  import Explained from '../ui/Explained.svelte';
  import FigureGrid from './block/FigureGrid.svelte';
  import FigureLines from './block/FigureLines.svelte';

  const { creature }: { creature: Creature } = $props();
  const session = getSession();
</script>

<div class="sections">
  {#each sectionsOf(session.system, creature, session.state.house) as section (section.title)}
    {const { title, figures, badge, grid, prose } = $derived(section)}
    <section class={['card', { grid }]} aria-label={title}>
      <h3 class="caption breaks">{title}</h3>
      {#if grid}<FigureGrid {section} />{:else if prose}<FigureLines {section} />{/if}
      {#each grid || prose ? [] : figures as { label, value, why } (label)}
        <Explained {why}>
          <span class="figure">
            <span class={{ why }}>{label}</span><strong class="breaks bold">{value}</strong>
          </span>
        </Explained>
      {/each}
      {#if badge}<small style:color="var(--{badge.colour})">{badge.text}</small>{/if}
    </section>
  {/each}
</div>

<style>
  .sections {
    columns: var(--column, 170px);
    column-gap: 10px;
  }
  section {
    margin-bottom: 10px;
    padding: 9px 12px;
    break-inside: avoid;
  }
  .grid {
    padding-inline: 4px;
  }
  .grid h3 {
    padding-left: 8px;
  }
  h3 {
    margin-bottom: 4px;
  }
  .figure {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    padding-block: 1.5px;
    font-size: 13px;
  }
  @media screen {
    .why {
      text-decoration: underline dotted var(--edge);
      text-underline-offset: 3px;
    }
  }
  strong {
    text-align: right;
  }
</style>
