<!-- The figures that head the stat block of a foe that is not in play. -->
<script lang="ts">
  import { hasHp, type Creature } from '#shared/model/creature';
  import { commonOf, countersText } from '#shared/rules/common-sheet';
  import { healthWords } from '#shared/rules/health-words';
  import { abilitiesOn } from '#shared/rules/repertoire';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import type { SheetSection } from '#shared/rules/system/presentation';
  import { getSession, getTableUi } from '../../state/contexts';
  import { rollAside } from '../roll-aside';
  import FigureGrid from './FigureGrid.svelte';
  import FigureLines from './FigureLines.svelte';

  const { creature }: { creature: Creature } = $props();
  const session = getSession();
  const table = getTableUi();
  const { tracks = [], counters: own = [] } = $derived(commonOf(creature.sheet));
  const counters = $derived([
    ...tracks.flatMap(({ name, max, back }) => (max ? { name, max, back } : [])),
    ...own,
  ]);

  const hasOwnAttacks = $derived(abilitiesOn(creature.sheet).some(({ test }) => test === 'attack'));
  const sections = $derived(
    sectionsOf(session.system, creature, session.state.house).filter(
      ({ attack }) => !(attack && hasOwnAttacks),
    ),
  );

  const withHp = ({ vital, figures }: SheetSection): SheetSection['figures'] =>
    vital && hasHp(creature)
      ? figures.toSpliced(1, 0, { label: healthWords(session.system).label, value: String(creature.maxHp) })
      : figures;
</script>

{#each sections as section (section.title)}
  {#if section.grid}<FigureGrid {section} onroll={({ dice }) => rollAside(table, dice)} />
  {:else if section.prose}<FigureLines {section} />
  {:else}
    <div class="breaks">
      <p class="muted"><i>{section.title}</i></p>
      <p class="wrap">
        {#each withHp(section) as { label, value } (label)}
          <span><span class="muted">{label}</span> <strong class="bold">{value}</strong></span>
        {/each}
      </p>
    </div>
  {/if}
{/each}
{#if counters.length > 0}<p class="breaks">
    <span class="muted">Counters</span>
    {countersText(counters)}
  </p>{/if}

<style>
  .wrap {
    gap: 0 14px;
  }
</style>
