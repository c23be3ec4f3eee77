<script lang="ts">
  import { LOG_WORDS, verbsOf } from '#shared/language/verbs';
  import { replayBindings } from '../screens/history/replay/bindings';
  import { tableBindings } from '../screens/table/bindings';
  import Button from '../ui/Button.svelte';
  import Key from '../ui/Key.svelte';
  import { ALT_KEY } from '../ui/keys';
  import Overlay from '../ui/Overlay.svelte';
  import type { Shell } from './shell.svelte';

  const { shell }: { shell: Shell } = $props();
  const groups = $derived(
    Object.entries({
      ...(shell.screen === 'table' && shell.contexts && !shell.contexts.session.isPast
        ? { ...tableBindings(shell.contexts), 'In a replay': replayBindings(shell.contexts) }
        : { 'On this screen': shell.screenBindings }),
      Everywhere: shell.bindings,
    }).filter(([, bindings]) => bindings.length > 0),
  );
  const close = (): void => void (shell.overlay = null);
</script>

<Overlay label="Keys and commands" width={1120} onclose={close}>
  <header class="row line-below">
    <h2 class="grow">Keys and commands</h2>
    <Button once title="In a fresh sample fight" onclick={() => shell.run('tour')}>Take the tour</Button>
    <Button keys="Escape" onclick={close}>Close</Button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body scrolls" tabindex="0">
    <div class="groups">
      {#each groups as [title, bindings] (title)}
        <section aria-label={title}>
          <h3 class="caption">{title}</h3>
          {#each bindings as { label, keys }, place (place)}
            <p class="row" data-keys={keys.join(' ')}>
              <span class="grow">{label}</span><Key keys={keys[0] ?? ''} />
            </p>
          {/each}
        </section>
      {/each}
    </div>
    {#if shell.contexts}
      <h3 class="caption">With the mouse, on the field</h3>
      <p class="muted">
        Drag the ground to pan, and turn the wheel to zoom. Drag whoever has the turn to move by the rules;
        drag anyone else, or hold {ALT_KEY}, to just put them there. Shift and drag selects several, and Shift
        and click adds a waypoint to a move. Click a door to open or shut it.
      </p>
      <h3 class="caption">In the command bar. Any command that rolls can end with “dice 4,4,2”</h3>
      <dl>
        {#each [...verbsOf(shell.contexts.session.system), ...LOG_WORDS] as { word, example, help } (word)}
          <dt><code>{example}</code></dt>
          <dd class="muted">{help}</dd>
        {/each}
      </dl>
    {/if}
  </div>
</Overlay>

<style>
  header {
    padding: 12px 22px;
  }
  .body {
    padding: 0 22px 20px;
    font-size: 13px;
  }
  .groups {
    columns: 4;
    column-gap: 30px;
  }
  section {
    display: flow-root;
    break-inside: avoid;
  }
  h3 {
    margin: 18px 0 8px;
  }
  p {
    padding: 2px 0;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 24px;
  }
</style>
