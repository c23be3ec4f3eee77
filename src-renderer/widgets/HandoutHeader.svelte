<!-- Above a handout's text: whether it has been given, and how players will see it. -->
<script lang="ts">
  import { storyLine } from '#shared/features/story/story';
  import type { Note } from '#shared/prep/notes';
  import { giving, isGiven, noteForPlayers } from '#shared/search/handouts';
  import { getSession } from '../state/contexts';
  import { pictureUrl } from '../storage/pictures.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import HandoutButton from './HandoutButton.svelte';

  const { note }: { note: Note; narrow?: boolean } = $props();
  const session = getSession();
  let isPreviewed = $state(false);
</script>

<section class="stack" aria-label="Handout">
  <div class="row">
    <HandoutButton {note} />
    <span class="grow muted">{isGiven(session.holdings, note) ? 'Given' : 'Not given yet'}</span>
    <button
      type="button"
      class="text-link"
      aria-expanded={isPreviewed}
      onclick={() => (isPreviewed = !isPreviewed)}
    >
      {isPreviewed ? 'Hide the preview' : 'Preview'}
    </button>
  </div>
  {#if isPreviewed}
    {const { text } = $derived(noteForPlayers(session.holdings, note))}
    <section class="preview" aria-label="As players will see it">
      {#if text}<Markdown {text} urlOf={pictureUrl} />
      {:else}<p class="muted">Write its text or add a picture. Secrets and comments are left out.</p>{/if}
    </section>
    <p class="muted smaller breaks">The players’ log will read: {storyLine(giving(note))}.</p>
  {/if}
</section>

<style>
  section {
    gap: 6px;
  }
  .preview {
    padding: 0.8em 0.6em;
    border-block: 1px solid var(--accent);
    background: var(--card);
    font: 500 1.25em / 1.3 var(--title);
  }
</style>
