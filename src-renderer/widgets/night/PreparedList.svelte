<!-- What a night's plan links to, each marked as used or not. -->
<script lang="ts">
  import { PREPARED_KINDS, type Prepared } from '#shared/nights/plan';
  import NoteText from '../NoteText.svelte';

  const { prepared, narrow }: { prepared: readonly Prepared[]; narrow: boolean } = $props();
  const usedCount = $derived(prepared.filter(({ isUsed }) => isUsed).length);
</script>

<details class="card" open={!narrow}>
  <summary class="caption">Prepared: {usedCount} of {prepared.length} used</summary>
  <ul aria-label="Prepared">
    {#each prepared as { key, kind, link, isUsed } (key)}
      {const { noun, used } = $derived(PREPARED_KINDS[kind])}
      <li class="row">
        <div class="grow"><NoteText text="[[{link}]]" /></div>
        <span class={['chip rigid', isUsed ? 'used' : 'muted']}>{noun}, {isUsed ? used : 'unused'}</span>
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    padding: 8px 10px;
  }
  summary {
    cursor: pointer;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr));
    gap: 3px 24px;
    margin-top: 6px;
  }
  .chip {
    background: none;
  }
  .used {
    color: var(--good);
    font-weight: 600;
  }
</style>
