<!-- What links to a note, each with the words around its link. -->
<script lang="ts">
  import { backlinksTo } from '#shared/search/backlinks';
  import { getFocus, getReview, getSession } from '../../state/contexts';
  import { goToHit } from '../../widgets/go-to-hit';
  import type { Notebook } from './notebook.svelte';

  const AT_A_TIME = 20;

  const { notebook, id }: { notebook: Notebook; id: string } = $props();
  const contexts = { session: getSession(), focus: getFocus(), review: getReview() };
  let most = $state(AT_A_TIME);

  // Derived, so that a save which gives the page a new version of its note does not look for them again.
  const target = $derived(id);
  const backlinks = $derived(backlinksTo(notebook.settled, { kind: 'note', id: target }, most + 1));
</script>

<section class="stack line-above small" aria-label="Backlinks">
  <h3 class="caption">Linked from</h3>
  {#each backlinks.slice(0, most) as { source, excerpt } (`${source.kind} ${source.id}`)}
    <button class="card stack" onclick={() => goToHit(source, contexts)}>
      <span class="clipped">
        <strong class="bold">{source.title}</strong> <small class="muted">{source.hint}</small>
      </span>
      <span class="muted clipped">{excerpt}</span>
    </button>
  {:else}<p class="muted">Nothing links here yet. Type [[ in another note to make a link.</p>{/each}
  {#if backlinks.length > most}
    <button class="text-link" onclick={() => (most *= 3)}>Show more</button>
  {/if}
</section>

<style>
  section {
    gap: 6px;
    margin-top: 14px;
    padding-top: 14px;
  }
  .card {
    padding: 6px 10px;
  }
  .card:hover {
    border-color: var(--accent);
  }
</style>
