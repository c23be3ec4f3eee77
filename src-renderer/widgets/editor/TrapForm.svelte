<script lang="ts">
  import { readTrap, trapFields } from '#shared/features/traps/form';
  import type { PlacedTrap } from '#shared/model/dungeon';
  import { getMapEditor } from '../../map/editor/map-editor.svelte';
  import { getSession } from '../../state/contexts';
  import StoredField from '../../ui/StoredField.svelte';
  import DesignCard from '../DesignCard.svelte';
  import { filledIn } from '../forms';
  import TrapOdds from '../TrapOdds.svelte';
  import { updated } from './edits';
  import { cardOfTrap } from './trap-card';

  const { trap }: { trap: PlacedTrap } = $props();
  const session = getSession();
  const mapEditor = getMapEditor();
  const fields = trapFields(session.system).filter(({ key }) => key !== 'trigger');

  function change(key: string, text: string): string | null {
    const raw = filledIn({ ...trap.raw, [key]: text });
    return mapEditor.change(`Change ${trap.raw.name}`, (level) => {
      readTrap(session.system, raw);
      return { ...level, traps: updated(level.traps, trap.id, { raw }) };
    });
  }
</script>

<DesignCard card={cardOfTrap(session, trap.raw)} />
<TrapOdds raw={trap.raw} />
<details>
  <summary>Change this one alone</summary>
  <div class="pair">
    {#each fields as field (field.key)}
      <StoredField
        of="{mapEditor.id} {mapEditor.level.id} {trap.id}"
        {field}
        value={trap.raw[field.key] ?? ''}
        onsave={(text) => change(field.key, text)}
      />
    {/each}
  </div>
</details>

<style>
  summary {
    margin-bottom: 6px;
    color: var(--muted);
    cursor: pointer;
  }
</style>
