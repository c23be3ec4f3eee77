<script lang="ts">
  import Markdown from '../ui/Markdown.svelte';
  import { shrinkToFit } from './fitting';

  /** A scene's text: the middle of the screen, or a band under the map. */
  const { text, band = false }: { text: string; band?: boolean } = $props();
</script>

<div class={['box', { band }]} {@attach shrinkToFit(text, 0.25)}>
  <div class="sheet"><blockquote><Markdown {text} /></blockquote></div>
</div>

<style>
  .box {
    display: grid;
    flex: 1.15 1 0;
    min-height: 0;
    overflow: hidden;
  }
  .sheet {
    margin: auto;
  }
  blockquote {
    max-width: 30em;
    padding: 0.5em 0.4em;
    border-block: 0.04em solid var(--accent);
    font: 500 2em / 1.25 var(--title);
    text-align: center;
    text-wrap: balance;
  }
  .band {
    flex: 0 0 8em;
    padding-inline: 1.2em;
    border-top: 0.05em solid var(--accent);
    background: var(--ground);
  }
  .band blockquote {
    max-width: none;
    border: 0;
    font-size: 1.6em;
  }
</style>
