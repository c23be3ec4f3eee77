<script lang="ts">
  import { checkTrap } from '#shared/features/traps/blow';
  import { trapFields } from '#shared/features/traps/form';
  import { renamed, type DesignBody } from '#shared/model/design';
  import type { PlacedTrap } from '#shared/model/dungeon';
  import { getMapEditor } from '../../map/editor/map-editor.svelte';
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import DesignCard from '../DesignCard.svelte';
  import { filledIn } from '../forms';
  import TrapOdds from '../TrapOdds.svelte';
  import { cardOfTrap } from './trap-card';
  import TrapDialog from './TrapDialog.svelte';

  const { trap }: { trap: PlacedTrap } = $props();
  const session = getSession();
  const mapEditor = getMapEditor();
  const fields = trapFields(session.system).filter(({ key }) => key !== 'trigger');

  /** The id of the trap whose activity is being changed. */
  let writing: string | null = $state(null);

  const change = ({ raw, activities }: DesignBody): string | null =>
    mapEditor.change(`Change ${trap.raw.name}`, (level) => {
      const design = renamed({ raw: { ...raw, name: trap.raw.name ?? '' }, activities }, raw.name ?? '');
      checkTrap(session.system, design);
      const { id, rect, on } = trap;
      return {
        ...level,
        traps: level.traps.map((each) => (each.id === id ? { id, ...design, rect, on } : each)),
      };
    });
</script>

<DesignCard card={cardOfTrap(session, trap)} />
<TrapOdds {trap} />
<details>
  <summary>Change this one alone</summary>
  <div class="pair">
    <Button onclick={() => (writing = trap.id)}>What it does…</Button>
    {#each fields as field (field.key)}
      <StoredField
        of="{mapEditor.id} {mapEditor.level.id} {trap.id}"
        {field}
        value={trap.raw[field.key] ?? ''}
        onsave={(text) => change({ ...trap, raw: filledIn({ ...trap.raw, [field.key]: text }) })}
      />
    {/each}
  </div>
</details>
{#if writing === trap.id}
  <TrapDialog {trap} onsave={change} onclose={() => (writing = null)} />
{/if}

<style>
  summary {
    margin-bottom: 6px;
    color: var(--muted);
    cursor: pointer;
  }
</style>
