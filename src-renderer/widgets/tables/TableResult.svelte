<!-- What the latest roll on a table came to. It floats over whichever screen is up, until it is closed or undone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { groupsText } from '#shared/features/roster/bringing';
  import { tableResultsIn } from '#shared/features/tables/table-roll';
  import { LONGEST_TEXT } from '#shared/ipc/display/message';
  import { bringing, foesCalledFor } from '#shared/prep/tables/foes';
  import { presentText } from '#shared/search/links';
  import { getFocus, getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import LiveText from '../LiveText.svelte';
  import { playAtTable } from '../running';
  import ShowButton from '../ShowButton.svelte';
  import { rollOnTable } from './roll-table';

  /** A result is let go once play has moved this far on. */
  const MOST_STEPS_SINCE = 30;

  const session = getSession();
  const table = getTableUi();
  const focus = getFocus();
  let shownId: string | null = $state(null);

  const lastId = $derived(session.steps.at(-1)?.id);
  $effect(() => {
    void lastId;
    const last = untrack(() => session.steps.at(-1));
    if (last && tableResultsIn(last.facts).length > 0) shownId = last.id;
  });

  const [step, ...later] = $derived.by(() => {
    const recent = shownId === null ? [] : session.steps.slice(-MOST_STEPS_SINCE);
    const at = recent.findIndex((each) => each.id === shownId);
    return at < 0 || session.isPast ? [] : recent.slice(at);
  });
  const results = $derived(tableResultsIn(step?.facts ?? []));
  const brought = $derived(
    later.flatMap(({ command }) => (command.type === 'bring' ? groupsText(command.foes) : [])),
  );
  const isPublic = $derived(step?.command.type === 'table' && step.command.secret === false);
</script>

{#if results.length > 0}
  <section class="card stack scrolls" aria-label="Rolled on a table" aria-live="polite">
    {#each results as result, place (place)}
      {const text = $derived(presentText(session.holdings, result.text))}
      {const groups = $derived(foesCalledFor(session.holdings.campaign, text))}
      <div class="row">
        <h2 class="caption grow clipped">
          {result.isWandering ? 'Something comes · ' : ''}{result.table.name}{isPublic ? '' : ' · secret'}
        </h2>
        {#if place === 0}<button class="text-link smaller" onclick={() => (shownId = null)}>
            Close
          </button>{/if}
      </div>
      <div class="text scrolls breaks"><LiveText {text} note aside /></div>
      <div class="row buttons small">
        {#if brought.includes(groupsText(groups))}
          <span class="grow muted">They are at the Table, hidden.</span>
        {:else if groups.length > 0}
          <Button
            look="primary"
            title="Adds them from the bestiary, hidden and near the party"
            onclick={() => playAtTable(table, focus, bringing(groups))}
          >
            Bring in {groupsText(groups)}
          </Button>
        {/if}
        <Button onclick={() => rollOnTable(table, result.table.id, { isPublic })}>Again</Button>
        {#if result.forPlayers}
          <ShowButton
            exhibit={{ kind: 'text', text: result.forPlayers.slice(0, LONGEST_TEXT) }}
            what="the result"
          />
        {/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    position: absolute;
    bottom: calc(var(--bar-height) + 10px);
    left: 50%;
    z-index: 5;
    gap: 6px;
    width: min(420px, 40%);
    max-height: 60%;
    padding: 10px 12px;
    translate: -58%;
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }
  .text {
    max-height: 34vh;
  }
  .buttons {
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
  }
  .buttons > :global(button) {
    max-width: 100%;
    height: auto;
    min-height: 28px;
    white-space: normal;
  }
</style>
