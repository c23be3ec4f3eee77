<script lang="ts">
  import type { PlacedTrap } from '../../../src-shared/play/dungeon/model';
  import { readTrap, trapFields } from '../../../src-shared/play/traps/form';
  import { getDesk } from '../../table/desk.svelte';
  import TrapOdds from '../../traps/TrapOdds.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import KindCard from '../../workshop/KindCard.svelte';
  import { getDrafting } from '../editor/drafting.svelte';
  import { updated } from './edits';
  import { cardOfTrap } from './trap-card';

  const { trap }: { trap: PlacedTrap } = $props();
  const { session } = getDesk();
  const drafting = getDrafting();
  const fields = trapFields(session.system).filter(({ key }) => key !== 'trigger');
  let problem: string | null = $state(null);

  function change(key: string, text: string): void {
    const written = Object.fromEntries(
      Object.entries({ ...trap.written, [key]: text }).filter(([, value]) => value.trim() !== ''),
    );
    problem = drafting.change(`Change ${trap.written.name}`, (level) => {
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
      <FieldInput {field} value={trap.written[field.key]} onsettle={(text) => change(field.key, text)} />
    {/each}
  </div>
</details>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  summary {
    margin-bottom: 6px;
    color: var(--muted);
    cursor: pointer;
  }
</style>
