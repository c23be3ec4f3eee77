<!-- The Roll panel's list of roll tables. A click on one rolls it. -->
<script lang="ts">
  import { tablesOf } from '#shared/prep/loot/tables';
  import { normalized } from '#shared/util/text';
  import { getFocus, getPrep, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { rollOnTable } from '../../../widgets/tables/roll-table';
  import { TABLES_TAB } from '../../../state/screens';

  const MOST_LISTED = 8;

  const session = getSession();
  const prep = getPrep();
  const table = getTableUi();
  const focus = getFocus();
  let search = $state('');
  let isPublic = $state(false);

  const all = $derived(tablesOf(prep.campaign).all);
  const found = $derived(all.filter(({ name }) => normalized(name).includes(normalized(search))));

  /** Enter would otherwise make the panel's check. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (found[0]) rollOnTable(table, found[0].id, { isPublic });
  }
</script>

<section class="stack" aria-label="Roll tables">
  {#if all.length === 0}
    <button type="button" class="text-link" onclick={() => focus.goTo('loot', TABLES_TAB)}>
      Make a table of rumours, weather or names
    </button>
  {:else}
    {#if all.length > MOST_LISTED}
      <input
        type="search"
        aria-label="Find a table"
        placeholder="Find one of {all.length} tables"
        bind:value={search}
        {onkeydown}
      />
    {/if}
    <div class="row names">
      <span class="muted small">Or a table:</span>
      {#each found.slice(0, MOST_LISTED) as { id, name } (id)}
        <Button title="Roll on {name}" onclick={() => rollOnTable(table, id, { isPublic })}>
          <span class="clipped">{name}</span>
        </Button>
      {:else}<p class="muted" role="status">No table has “{search.trim()}” in its name.</p>{/each}
    </div>
    <div class="row muted">
      <label class="row"><input type="checkbox" bind:checked={isPublic} />Tell the players</label>
      <label class="row"><input type="checkbox" bind:checked={session.typeNextRoll} />Type the roll</label>
    </div>
  {/if}
</section>

<style>
  section,
  label {
    gap: 5px;
  }
  .names {
    flex-wrap: wrap;
    gap: 4px;
  }
  .names > :global(button) {
    max-width: 100%;
    height: 26px;
    padding-inline: 8px;
  }
</style>
