<script lang="ts">
  import { NO_FILTER } from '#shared/history/search';
  import { excerptOf, finderFor } from '#shared/search/finder';
  import type { Hit } from '#shared/search/hit';
  import { searchWords, withCommas } from '#shared/util/text';
  import { getFocus, getPrep, getReview, getSession } from '../state/contexts';
  import type { Screen } from '../state/screens';
  import Icon from '../ui/Icon.svelte';
  import Key from '../ui/Key.svelte';
  import { autofocus } from '../ui/keys';
  import { placeAfterArrow } from '../ui/list-keys';
  import Overlay from '../ui/Overlay.svelte';

  const FEW = 5;
  const MANY = 100;

  const { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const review = getReview();
  const find = $derived(
    finderFor({
      campaign: prep.campaign,
      state: (void session.revision, session.game.state),
      chronicle: session.chronicle,
      book: session.book,
    }),
  );

  let text = $state('');
  let place = $state(0);
  /** The heading of the one group that is shown at length. */
  let only: string | null = $state(null);
  const groups = $derived(find(text, only ? MANY : FEW).filter(({ heading }) => !only || heading === only));
  const hits = $derived(groups.flatMap((group) => group.hits));

  function showGroup(heading: string | null): void {
    only = heading;
    place = 0;
  }

  function open({ place, id }: Hit): void {
    if (place === 'moment' || place === 'cast') {
      review.browser.clear();
      review.browser.tab = 'steps';
      if (place === 'cast') review.browser.filter = { ...NO_FILTER, creature: id };
      focus.goTo('history');
      const entry = session.chronicle.find(id);
      if (entry) review.replay.seek(entry.index + 1);
    } else focus.goTo(place as Screen, id);
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = placeAfterArrow(event, place, hits.length);
    const hit = hits[place];
    if (next !== null) place = next;
    else if (event.key === 'Enter' && hit) open(hit);
    else return;
    event.preventDefault();
  }
</script>

<Overlay label="Find anything" width={680} {onclose}>
  <label class="row box muted rigid">
    <Icon name="search" size="18" />
    <input
      bind:value={text}
      role="combobox"
      aria-label="Find"
      aria-expanded={hits.length > 0}
      aria-controls="hits"
      aria-activedescendant={hits.length > 0 ? `hit-${place}` : undefined}
      placeholder="Find a creature, item, note or ruling"
      autocomplete="off"
      oninput={() => showGroup(null)}
      {onkeydown}
      {@attach autofocus}
    />
  </label>
  <div id="hits" class="scrolls" role="listbox" aria-label="Found" tabindex="-1">
    {#each groups as { heading, count, hits: listed } (heading)}
      <div class="line-above" role="group" aria-label={heading}>
        <p class="row caption" aria-hidden="true">
          <span class="grow">{heading}</span>
          {#if count > listed.length && !only}
            <button
              class="accent"
              tabindex="-1"
              onpointerdown={(event) => (event.preventDefault(), showGroup(heading))}
            >
              Show more of {withCommas(count)}
            </button>
          {:else if count > listed.length}The first {MANY} of {withCommas(count)}{/if}
        </p>
        {#each listed as hit, at (at)}
          {const nth = $derived(hits.indexOf(hit))}
          <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the search box's) -->
          <div
            id="hit-{nth}"
            class="suggestion"
            role="option"
            tabindex="-1"
            aria-selected={nth === place}
            onclick={() => open(hit)}
            {@attach (row) => void (nth === place && row.scrollIntoView({ block: 'nearest' }))}
          >
            <p class="row">
              <span class="grow clipped">{hit.title}</span><small class="muted clipped">{hit.hint}</small>
            </p>
            {#if hit.body}<p class="muted clipped smaller">{excerptOf(hit.body, searchWords(text))}</p>{/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <p class="row foot line-above muted rigid smaller">
    <span class="grow" role="status">
      {text.trim() && hits.length === 0 ? `Nothing has “${text.trim()}” in it.` : ''}
    </span>
    <Key keys="Enter" /> opens <Key keys="Escape" /> closes
  </p>
</Overlay>

<style>
  .box {
    padding-left: 16px;
  }
  input,
  input:focus-visible {
    padding: 13px 16px 13px 2px;
    border: 0;
    outline: none;
    background: none;
    color: var(--text);
    font-size: 17px;
  }
  [role='group'] {
    padding-bottom: 4px;
  }
  .caption {
    padding: 8px 16px 3px;
  }
  .caption button {
    letter-spacing: 0;
    text-transform: none;
  }
  [role='option'] {
    padding: 4px 16px;
    scroll-margin-top: 28px;
  }
  small {
    max-width: 45%;
  }
  .foot {
    padding: 8px 16px;
  }
</style>
