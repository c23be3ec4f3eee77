<script lang="ts">
  import type { PlacedTrap } from '../../../src-shared/play/dungeon/model';
  import { readTrap, trapFields } from '../../../src-shared/play/traps/form';
  import { getDesk } from '../../table/desk.svelte';
  import TrapOdds from '../../traps/TrapOdds.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import KindCard from '../../workshop/KindCard.svelte';
  import { getDrafting } from '../editor/drafting.svelte';
  import { updated } from './edits';
  import { cardOfTrap } from './trap-card';

  const { trap }: { trap: PlacedTrap } = $props();
  const { session } = getDesk();
  const drafting = getDrafting();
  const fields = trapFields(session.system).filter(({ key }) => key !== 'trigger');

  function change(key: string, text: string): string | null {
    const written = Object.fromEntries(
      Object.entries({ ...trap.written, [key]: text }).filter(([, value]) => value.trim() !== ''),
    );
    return drafting.change(`Change ${trap.written.name}`, (level) => {
      readTrap(session.system, written);
      return { ...level, traps: updated(level.traps, trap.id, { written }) };
    });
  }
</script>

<KindCard card={cardOfTrap(session, trap.written)} />
<TrapOdds written={trap.written} />
<details>
  <summary>Change this one alone</summary>
  <div class="pair">
    {#each fields as field (field.key)}
      <StoredField
        of="{drafting.id} {drafting.level.id} {trap.id}"
        {field}
        value={trap.written[field.key] ?? ''}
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
