<!-- A sample creature's stat block under the draft. It is keyed by place, since a draft can have two stats of one name. -->
<script lang="ts">
  import type { SampleTable } from '#shared/prep/game/sample-table';
  import { healthWords } from '#shared/rules/health-words';
  import { counterLabel, countersOf } from '#shared/rules/resources';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import type { SheetSection } from '#shared/rules/system/presentation';

  const { table }: { table: SampleTable } = $props();
  const { system, hero } = $derived(table);
  const health = $derived(healthWords(system));
  const tracks: SheetSection = $derived({
    title: 'Tracks',
    figures: [
      { label: health.name, value: health.fraction(hero) },
      ...countersOf(hero).map(({ name, left, max }) => ({
        label: counterLabel(name),
        value: max === undefined ? String(left) : `${left} / ${max}`,
      })),
    ],
  });
</script>

{#each [tracks, ...sectionsOf(system, hero, table.state.house)] as { title, figures, prose }, nth (nth)}
  <dl class={['wrap', { prose }]} aria-label={title}>
    {#each figures.filter(({ label }) => label) as { label, value, why }, place (place)}
      <div class="breaks" title={why}>
        <dt class="muted">{label}</dt>
        <dd class="bold">{value}</dd>
      </div>
    {/each}
  </dl>
{/each}

<style>
  dl {
    gap: 3px;
  }
  div {
    flex: 1 1 auto;
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--card);
    line-height: 1.25;
    text-align: center;
  }
  .prose div {
    flex-basis: 100%;
    text-align: left;
  }
  dt {
    font-size: 10.5px;
  }
</style>
