<!-- Readies an NPC for a fight, with a foe's stats or with hit points alone. -->
<script lang="ts">
  import type { Side } from '#shared/model/creature';
  import type { Foe } from '#shared/model/foe';
  import { creatureOf, statsOf } from '#shared/people/at-table';
  import type { Note } from '#shared/prep/notes';
  import { SIDE_CHOICES } from '#shared/rules/traits';
  import { getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import FoeSearch from '../editor/FoeSearch.svelte';
  import { enter } from './entrance';

  const { note, ondone }: { note: Note; ondone: () => void } = $props();
  const table = getTableUi();
  const { session } = table;
  const form = $state({ hp: '' });
  const draft = new FormDraft('NPC’s hit points', form, { about: () => note.id });
  let side: Side = $derived(creatureOf(session, note)?.side === 'allies' ? 'allies' : 'foes');
  let problem: string | null = $state(null);
  const remembered = $derived(statsOf(session.holdings, note));

  async function give(stats: Foe | string): Promise<void> {
    problem =
      stats === '' ? 'Type its hit points, or find a foe.' : await enter(table, note, { side, stats });
    if (problem !== null) return;
    draft.clear();
    ondone();
  }
</script>

<section class="card stack" aria-label="Stats for a fight">
  <div class="row sides" role="group" aria-label="Side">
    {#each SIDE_CHOICES.filter(({ value }) => value !== 'party') as { value, label } (value)}
      <button
        type="button"
        class="pressable grow"
        aria-pressed={side === value}
        onclick={() => (side = value)}
      >
        {label}
      </button>
    {/each}
  </div>
  {#if remembered}<Button look="primary" once onclick={() => give(remembered)}>
      With the stats of {remembered.name}
    </Button>{/if}
  <FoeSearch
    label="Take the stats of"
    placeholder="Take the stats of a foe"
    onadd={(foe) => (void give(foe), null)}
  />
  <form class="row" onsubmit={(event) => (event.preventDefault(), give(form.hp.trim()))}>
    <input bind:value={form.hp} aria-label="Hit points" placeholder="Or only hit points" autocomplete="off" />
    <Button type="submit" once>Give them</Button>
  </form>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</section>

<style>
  section {
    gap: 6px;
    padding: 8px;
  }
  .sides {
    gap: 4px;
  }
  .pressable {
    min-height: 26px;
    text-align: center;
  }
  form > :global(button) {
    flex: none;
  }
</style>
