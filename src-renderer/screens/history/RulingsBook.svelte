<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { RULING_KINDS, searchBook, type Precedent } from '#shared/history/rulings';
  import { getNotices, getReview, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Key from '../../ui/Key.svelte';
  import Contests from '../../widgets/rulings/Contests.svelte';

  const session = getSession();
  const notices = getNotices();
  const review = getReview();
  const { browser, replay } = review;
  const found = $derived(searchBook(session.book, browser.bookSearch));
  const undoTitle = $derived(session.chronicle.game.disputes.undoTitle);
</script>

<div class="contests scrolls rigid"><Contests /></div>
<search>
  <input
    type="search"
    aria-label="Search the rulings"
    placeholder="Search reasons and tags"
    bind:value={browser.bookSearch}
  />
</search>
<section aria-label="Rulings">
  {#if session.book.length === 0}
    <p class="empty muted">
      Whatever you amend, overrule, uphold or note is kept here with its reason, and comes up again when the
      same question does. At the Table, <Key keys="J" /> writes a note such as “A pillar is cover, −4”, tagged “cover”.
    </p>
  {:else if found.length === 0}
    <p class="empty muted">No ruling matches.</p>
  {:else}
    <VList data={found} tabindex={0}>
      {#snippet children({ kind, entry, title, why, detail, tags }: Precedent)}
        <article class="card breaks small" aria-current={replay.count === entry.index + 1}>
          <button title="Show this moment" onclick={() => replay.seek(entry.index + 1)}>
            <span class="row muted">
              <span class="chip rigid">{RULING_KINDS[kind]}</span>
              <span class="grow clipped">{kind === 'note' ? '' : title}</span>
              <small>Game night {entry.night}, step {entry.index + 1}</small>
            </span>
            {#if why}<span class="why">{why}</span>{/if}
            {#if detail}<span class="muted">{detail}</span>{/if}
          </button>
          {#if tags.length > 0}
            <p class="tags wrap">
              {#each tags as tag (tag)}<button class="chip rigid" onclick={() => (browser.bookSearch = tag)}>
                  {tag}
                </button>{/each}
            </p>
          {/if}
        </article>
      {/snippet}
    </VList>
  {/if}
</section>
{#if undoTitle}
  <p class="undo small line-above">
    <Button
      look="quiet"
      keys="$mod+Z"
      onclick={() => notices.say(session.contest((disputes) => disputes.undo()))}
    >
      Undo: {undoTitle}
    </Button>
  </p>
{/if}

<style>
  .contests {
    max-height: 50%;
  }
  search {
    padding: 10px;
  }
  section {
    flex: 1;
    min-height: 0;
  }
  .empty {
    padding: 10px 14px;
  }
  article {
    margin: 0 10px 6px;
    padding: 8px 10px;
  }
  article:hover,
  [aria-current='true'] {
    border-color: var(--accent);
  }
  article > button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    width: 100%;
  }
  .chip {
    color: var(--text);
  }
  .why {
    font-size: 14px;
  }
  .tags {
    gap: 4px;
    margin-top: 5px;
  }
  .tags .chip {
    border: 1px solid var(--edge);
    background: none;
    color: var(--accent);
  }
  .undo {
    display: flex;
  }
</style>
