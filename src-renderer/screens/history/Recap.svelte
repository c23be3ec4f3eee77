<script lang="ts">
  import type { Snippet } from 'svelte';
  import { blocksOf, writeHtml, writeMarkdown } from '#shared/formats/recap-file';
  import { recapOf, type RecapAudience } from '#shared/history/recap';
  import { getReview, getSession } from '../../state/contexts';
  import { chapterKey, chapterName } from '../../state/review/browser.svelte';
  import Button from '../../ui/Button.svelte';
  import ChapterSelect from './ChapterSelect.svelte';
  import RecapPage from './RecapPage.svelte';

  const AUDIENCES = {
    dm: { label: 'The DM', help: 'Everything, with your notes and rulings.' },
    players: {
      label: 'The players',
      help: 'No hidden creature, no foe’s hit points or defences, and none of your notes or reasons.',
    },
  };
  const WRITERS = { html: writeHtml, markdown: writeMarkdown };

  const { name, tabs }: { name: string; tabs: Snippet } = $props();
  const session = getSession();
  const review = getReview();
  const { browser } = review;

  const tonight = browser.chapter ?? browser.chapters.findLast(({ kind }) => kind === 'night');
  let scope = $state(tonight ? chapterKey(tonight) : '');
  let audience: RecapAudience = $state('dm');
  let outcome: { problem: string | null } | null = $state(null);

  const chapter = $derived(browser.chapters.find((each) => chapterKey(each) === scope));
  /** Whether the whole chapter is loaded. A recap of part of a night would be mistaken for all of it. */
  const isRead = $derived(!!chapter && chapter.from >= session.first);
  const blocks = $derived(
    chapter && isRead
      ? blocksOf(recapOf(session.chronicle, chapter, audience), name, chapterName(chapter))
      : [],
  );

  async function save(kind: keyof typeof WRITERS): Promise<void> {
    outcome = await window.retcon.saveFile(
      kind,
      `${name} ${scope} for ${audience === 'dm' ? 'the DM' : 'players'}`,
      WRITERS[kind](blocks),
    );
  }
</script>

<div class="settings">
  {@render tabs()}
  <div class="form" onchange={() => (outcome = null)}>
    <h2 class="caption">Of</h2>
    <ChapterSelect bind:value={scope} />
    <h2 class="caption">For</h2>
    {#each Object.entries(AUDIENCES) as [value, { label, help }] (value)}
      <label class="row card">
        <input type="radio" name="audience" {value} bind:group={audience} />
        <span>{label}<small class="muted">{help}</small></span>
      </label>
    {/each}
    <div class="row buttons">
      <Button once look="primary" disabled={!isRead} onclick={() => save('html')}>
        Export as a web page
      </Button>
      <Button once disabled={!isRead} onclick={() => save('markdown')}>Export as Markdown</Button>
    </div>
    {#if outcome?.problem}<p class="problem" role="alert">It was not exported. {outcome.problem}</p>
    {:else if outcome}<p class="done" role="status">Exported.</p>{/if}
  </div>
</div>
<div class="sheet"><RecapPage {blocks} /></div>

<style>
  .settings {
    border-right: 1px solid var(--line);
  }
  .form {
    display: grid;
    gap: 6px;
    padding: 4px 14px;
  }
  h2,
  .buttons {
    margin-top: 12px;
  }
  label {
    gap: 10px;
    padding: 8px 10px;
  }
  label:has(:checked) {
    border-color: var(--accent);
  }
  small {
    display: block;
  }
  .done {
    color: var(--good);
  }
  .sheet {
    grid-column: 2 / -1;
    background: var(--panel);
  }
</style>
