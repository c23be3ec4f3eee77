<script lang="ts">
  import type { Exhibit, Showing } from '#shared/ipc/display/message';
  import Icon from '../ui/Icon.svelte';
  import ItemCard from '../ui/ItemCard.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import { shrinkToFit } from './fitting';
  import PersonView from './PersonView.svelte';
  import RegionView from './RegionView.svelte';

  const RULER_INCHES = 6;

  const { exhibit, showing }: { exhibit: Exhibit; showing: Showing } = $props();
</script>

<section class="exhibit" aria-label="Shown by the DM">
  {#if exhibit.kind === 'picture'}
    <img class={{ portrait: exhibit.title }} src={showing.pictures[exhibit.picture]} alt="" />
    {#if exhibit.title}<h1>{exhibit.title}</h1>{/if}
  {:else if exhibit.kind === 'text' && exhibit.text === `![](${exhibit.pictures?.[0]})`}
    <img src={showing.pictures[exhibit.pictures?.[0] ?? '']} alt="" />
  {:else if exhibit.kind === 'region'}
    <RegionView region={exhibit} url={showing.pictures[exhibit.picture]} />
  {:else if exhibit.kind === 'ruler'}
    <div class="inches" style:--inch="{exhibit.inch}px">
      {#each { length: RULER_INCHES }, inch (inch)}<span>{inch + 1}</span>{/each}
    </div>
    <p>Each square should be one inch, and all six 15.2 cm.</p>
  {:else}
    <div class="box" {@attach shrinkToFit(exhibit, 0.25)}>
      <div class="sheet">
        {#if exhibit.kind === 'text'}
          <blockquote><Markdown text={exhibit.text} urlOf={(hash) => showing.pictures[hash]} /></blockquote>
        {:else if exhibit.kind === 'person'}
          <PersonView person={exhibit} url={showing.pictures[exhibit.picture ?? '']} />
        {:else}
          <div class="item"><Icon name="screen-loot" size="2.6em" /><ItemCard card={exhibit.card} /></div>
        {/if}
      </div>
    </div>
  {/if}
</section>

<style>
  .exhibit {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    background: radial-gradient(ellipse at center, var(--card), var(--rail) 80%);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .portrait {
    width: 22em;
    height: 22em;
    border: 0.25em solid var(--accent);
    border-radius: 50%;
  }
  h1 {
    font-size: 3em;
  }
  .box {
    display: grid;
    width: 84%;
    height: 88%;
    overflow: hidden;
  }
  .sheet {
    margin: auto;
  }
  blockquote {
    max-width: 23em;
    padding: 0.8em 0.4em;
    border-block: 0.04em solid var(--accent);
    font: 500 2.3em / 1.3 var(--title);
  }
  blockquote :global(img) {
    display: block;
    max-height: 12em;
    margin-inline: auto;
  }
  .item {
    display: grid;
    justify-items: center;
    gap: 0.5em;
    width: 22em;
    padding: 1em 1.2em 1.2em;
    border: 0.08em solid var(--accent);
    border-radius: 0.6em;
    background: var(--ground);
    font-size: 1.6em;
  }
  .item > :global(svg) {
    color: var(--accent);
  }
  .item :global(strong) {
    display: block;
    font: 500 1.9em / 1.15 var(--title);
  }
  .item :global(p:not(.enchantment)) {
    text-align: center;
  }
  .inches {
    display: flex;
  }
  .inches span {
    display: grid;
    place-items: center;
    width: var(--inch);
    height: var(--inch);
    background: var(--floor);
    color: var(--floor-ink);
    font-size: calc(var(--inch) / 2);
  }
  .inches span:nth-child(even) {
    background: var(--accent-fill);
  }
</style>
