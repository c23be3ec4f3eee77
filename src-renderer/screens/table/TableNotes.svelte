<script lang="ts">
  import { encountersOf } from '#shared/prep/encounters/encounters';
  import { getPrep, getSession } from '../../state/contexts';
  import Markdown from '../../ui/Markdown.svelte';

  /** The DM's notes on the running encounter. They are read from prep, so later edits show here. */
  const session = getSession();
  const prep = getPrep();
  const origin = $derived((session.state.scene?.prepared ?? session.state.encounter)?.origin);
  const encounter = $derived(origin && encountersOf(prep.campaign).get(origin));
</script>

{#if encounter && encounter.notes.trim() !== ''}
  <details class="card" open>
    <summary class="clipped">Notes on {encounter.name}</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="scrolls" tabindex="0" role="group" aria-label="The encounter’s notes">
      <Markdown text={encounter.notes} />
    </div>
  </details>
{/if}

<style>
  details {
    margin: 8px 8px 0;
    padding: 6px 12px;
    font-size: 13px;
  }
  summary {
    color: var(--muted);
    cursor: pointer;
  }
  div {
    max-height: 18vh;
    margin-top: 4px;
  }
</style>
