<script lang="ts">
  import type { Exhibit } from '#shared/ipc/display/message';
  import Markdown from '../ui/Markdown.svelte';

  const { person, url }: { person: Extract<Exhibit, { kind: 'person' }>; url: string | undefined } = $props();
</script>

<div class="person">
  {#if url}<img src={url} alt="" />{/if}
  <div class={{ alone: !url }}>
    <h1 class="breaks">{person.name}</h1>
    <div class="look"><Markdown text={person.look} /></div>
  </div>
</div>

<style>
  .person {
    display: flex;
    align-items: center;
    gap: 3em;
  }
  img {
    max-width: 24em;
    max-height: 28em;
    border: 0.2em solid var(--accent);
    border-radius: 0.6em;
  }
  .alone {
    text-align: center;
  }
  h1 {
    margin-bottom: 0.3em;
    font-size: 3.4em;
  }
  .look {
    max-width: 22em;
    font: 500 2em / 1.3 var(--title);
  }
</style>
