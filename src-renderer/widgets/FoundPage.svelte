<!-- Anything but a note that a search has found, to read beside the map or on a card. -->
<script lang="ts">
  import { itemCardOf } from '#shared/features/spoils/cards';
  import { shownForm } from '#shared/forms/fields';
  import { bestiaryOf } from '#shared/prep/bestiary';
  import { designCard } from '#shared/rules/designs';
  import { houseValue } from '#shared/rules/system/house-rules';
  import type { Hit } from '#shared/search/hit';
  import { presentText } from '#shared/search/links';
  import { narrowedTo } from '#shared/search/rule-hits';
  import { attempt } from '#shared/util/refusal';
  import { getPrep, getSession } from '../state/contexts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import ItemCard from '../ui/ItemCard.svelte';
  import DesignCard from './DesignCard.svelte';
  import LiveText from './LiveText.svelte';
  import RuleTable from './RuleTable.svelte';
  import FoePage from './FoePage.svelte';

  /** `search` is the text that found it. A table opens with only the rows that have it. */
  const { hit, search = '' }: { hit: Hit; search?: string } = $props();
  const session = getSession();
  const prep = getPrep();
  const { page } = $derived(hit);
  const house = $derived(session.state.house);
  let isWhole = $state(false);
</script>

<section class="stack breaks" aria-label={hit.title}>
  {#if page?.kind === 'table'}
    {const few = $derived(narrowedTo(page.table, search))}
    {const table = $derived(isWhole || few.rows.length === 0 ? page.table : few)}
    <RuleTable {table} narrow />
    {#if table.rows.length < page.table.rows.length}
      <Button onclick={() => (isWhole = true)}>Show all {page.table.rows.length} rows</Button>
    {/if}
  {:else if page?.kind === 'item'}
    <p class="caption">{hit.hint}</p>
    <ItemCard card={itemCardOf(session.system, page.item, house)} />
  {:else if page?.kind === 'design'}
    {const card = $derived(attempt(() => designCard(page.type, page.design, house)))}
    <p class="caption">{hit.hint}</p>
    {#if card.kind === 'value'}<DesignCard card={card.value} />{:else}<p class="problem">
        {card.reason}
      </p>{/if}
  {:else}
    <header>
      <h2>{hit.title}</h2>
      <p class="caption">{hit.hint}</p>
    </header>
    {#if page?.kind === 'prose'}
      <LiveText text={presentText(session.holdings, page.text, page.from)} note from={page.from} />
    {:else if page?.kind === 'rule'}
      <p><LiveText text={page.text} /></p>
      {#if page.lines}<Card lines={page.lines} />{/if}
    {:else if page?.kind === 'house rule'}
      <p>
        In this campaign: <strong class="bold">{shownForm(page.rule, houseValue(house, page.rule))}</strong>
      </p>
      <p>{page.rule.help}</p>
    {:else if page?.kind === 'foe'}
      {const foe = $derived(bestiaryOf(prep.campaign).get(hit.id))}
      {#if foe}<FoePage {foe} />{:else}<p class="muted">It is no longer in the bestiary.</p>{/if}
    {:else if hit.body}
      <p>{hit.body}</p>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 6px;
    font-size: 13px;
  }
  /* A table keeps its words whole. */
  section :global(table) {
    overflow-wrap: normal;
  }
</style>
