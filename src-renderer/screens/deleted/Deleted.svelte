<!-- The Deleted screen, which lists whatever was deleted, undone or replaced in prep, and restores it. -->
<script lang="ts">
  import { uniq } from 'es-toolkit';
  import { deletedIn, findDeleted } from '#shared/prep/deleted/list';
  import { Restorer } from '#shared/prep/deleted/restoring';
  import type { Deleted } from '#shared/prep/deleted/tracker';
  import { alphabetically, withCommas } from '#shared/util/text';
  import { getFocus, getNotices, getPrep } from '../../state/contexts';
  import type { Screen } from '../../state/screens';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { bind } from '../../ui/keys';
  import ListEntry from '../../ui/ListEntry.svelte';
  import DeletedPage, { RESTORE_KEY } from './DeletedPage.svelte';

  const PAGE = 200;
  const prep = getPrep();
  const notices = getNotices();
  const focus = getFocus();
  const restorer = new Restorer(prep.campaign);

  let search = $state('');
  let chosenKind = $state('');
  let most = $state(PAGE);
  let shownKey: string | null = $state(null);
  let restored: Deleted | null = $state.raw(null);

  const all = $derived(deletedIn(prep.campaign));
  const kinds = $derived(uniq(all.map(({ kind }) => kind)).sort(alphabetically));
  const kind = $derived(kinds.includes(chosenKind) ? chosenKind : '');
  const found = $derived(findDeleted(all, search, kind));
  const shownAt = $derived(found.findIndex(({ key }) => key === shownKey));
  const place = $derived(Math.max(0, shownAt));
  const shown = $derived(found[place]);
  const listed = $derived(found.slice(0, Math.max(most, place + 1)));
  /** The entry that was last restored, unless Undo has deleted it again. */
  const back = $derived(
    all.some(({ name, id }) => name === restored?.name && id === restored.id) ? null : restored,
  );

  function restore(): void {
    const entry = shown;
    if (!entry) return;
    const next = found[place + 1] ?? found[place - 1];
    const problem = prep.change(() => restorer.restore(entry.key));
    notices.say(problem);
    if (problem !== null) return;
    restored = entry;
    shownKey = next?.key ?? null;
  }

  const step = (by: 1 | -1): void => void (shownKey = (found[place + by] ?? shown)?.key ?? null);

  focus.claim({
    undo: () => restorer,
    reveal(key) {
      search = '';
      chosenKind = '';
      shownKey = key;
    },
    keys: () => [
      bind(RESTORE_KEY, 'Bring it back', restore),
      bind('ArrowDown', 'The next one', () => step(1)),
      bind('ArrowUp', 'The one before', () => step(-1)),
    ],
  });
</script>

<div class="list-screen">
  <section class="side-column" aria-label="All that was deleted">
    <div class="row top">
      <input bind:value={search} aria-label="Find in Deleted" placeholder="Find in Deleted" />
      <select class="rigid" aria-label="Kind" bind:value={() => kind, (value) => (chosenKind = value)}>
        <option value="">Every kind</option>
        {#each kinds as each (each)}<option value={each}>{each}</option>{/each}
      </select>
    </div>
    <div class="list side-list">
      {#each listed as entry (entry.key)}
        <ListEntry
          name={entry.name}
          detail={entry.from === undefined ? entry.kind : `${entry.kind} · ${entry.from}`}
          current={entry === shown}
          onclick={() => (shownKey = entry.key)}
        />
      {:else}
        {#if all.length > 0}<p class="muted">Nothing deleted has that in it.</p>{/if}
      {/each}
      {#if found.length > listed.length}
        <Button look="quiet" onclick={() => (most = listed.length + PAGE)}>
          Show more of {withCommas(found.length)}
        </Button>
      {/if}
    </div>
    {#if back}
      {const { name, screen, address } = $derived(back)}
      <div class="row back line-above" role="status">
        <span class="grow clipped">Brought back: {name}</span>
        <Button onclick={() => focus.goTo(screen as Screen, address)}>Show it</Button>
      </div>
    {/if}
  </section>
  {#if shown}
    {#key shown.key}<DeletedPage entry={shown} onrestore={restore} />{/key}
  {:else if all.length === 0}
    <div class="vacant">
      <span class="muted"><Icon name="screen-deleted" size="64px" /></span>
      <h2>Nothing is deleted</h2>
      <p class="muted">
        Whatever you delete, undo or replace as you prepare is listed here, such as a dungeon, a room or a
        note. You can bring it back at any time.
      </p>
    </div>
  {/if}
</div>

<style>
  .top {
    gap: 6px;
    padding: 12px 12px 8px;
  }
  select {
    width: 124px;
  }
  .list p {
    padding: 4px 8px;
  }
  .back {
    padding: 10px 14px;
  }
  .back :global(button) {
    flex: none;
  }
</style>
