<script lang="ts">
  import { finderFor } from '#shared/search/finder';
  import type { Hit } from '#shared/search/hit';
  import { getFocus, getReview, getSession, getTableUi } from '../state/contexts';
  import { layout } from '../state/layout.svelte';
  import Icon from '../ui/Icon.svelte';
  import Key from '../ui/Key.svelte';
  import { autofocus } from '../ui/keys';
  import Overlay from '../ui/Overlay.svelte';
  import { goToHit } from '../widgets/go-to-hit';
  import { HitSearch } from '../widgets/hit-search.svelte';
  import HitList from '../widgets/HitList.svelte';

  /** `atTable` is whether the Table is showing. What can be read in its side panel then opens there. */
  const { atTable, onclose }: { atTable: boolean; onclose: () => void } = $props();
  const session = getSession();
  const focus = getFocus();
  const review = getReview();
  const table = getTableUi();
  const find = $derived(finderFor(session.holdings));
  const search = new HitSearch('hits', (text, most) => find(text, most), open);
  const text = $derived(search.text.trim());

  function open(hit: Hit): void {
    if (atTable && hit.page) table.reader.open(hit, text);
    else if (atTable && session.state.creatures.some(({ id }) => id === hit.id)) {
      table.selection.select([hit.id]);
      layout.show('block');
    } else goToHit(hit, { session, focus, review });
    onclose();
  }
</script>

<Overlay label="Find anything" width={680} {onclose}>
  <label class="row box muted rigid">
    <Icon name="search" size="18" />
    <input
      bind:value={search.text}
      {...search.box}
      aria-label="Find"
      placeholder="Find a creature, item, note, rule or ruling"
      {@attach autofocus}
    />
  </label>
  <HitList {search} onrolled={onclose} />
  <p class="row foot line-above muted rigid smaller">
    <span class="grow" role="status">
      {text && search.hits.length === 0 ? `Nothing has “${text}” in it.` : ''}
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
  .foot {
    padding: 8px 16px;
  }
</style>
