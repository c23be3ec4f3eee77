<script lang="ts">
  import { dieCaption, faceText } from '#shared/dice/shown';
  import type { Table } from '#shared/ipc/display/message';
  import { shrinkToFit } from './fitting';

  const MOST_LINES = 4;

  /** The last public rolls, large, and the last lines of the players' log. */
  const { view, stacked = false }: { view: Table['view']; stacked?: boolean } = $props();
  const lines = $derived(stacked ? view.log : view.log.slice(-MOST_LINES));
</script>

<section class={{ stacked }} aria-label="What has just happened">
  {#if view.rolls.length > 0}
    <div class="box" {@attach shrinkToFit(view.rolls, 0.3)}>
      <ul class="rolls" aria-label="Rolls">
        {#each view.rolls as { title, dice, verdict, total }, place (place)}
          <li>
            <p class="title clipped">{title}</p>
            <p class="roll">
              {#each dice as die, at (at)}
                <span class={['die', { dropped: die.dropped, called: die.called }]}>
                  <b>{faceText(die)}</b><small>{dieCaption(die)}</small>
                </span>
              {/each}
              {#if total !== null}<strong>Total {total}</strong>{/if}
              {#if verdict}<strong>{verdict}</strong>{/if}
            </p>
          </li>
        {/each}
      </ul>
    </div>
  {/if}
  <ol class="log">
    {#each lines as line, place (place)}<li class="clipped">{line}</li>{/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex: none;
    gap: 1.2em;
    height: 6.4em;
    padding: 0.4em 1.2em;
    border-top: 0.05em solid var(--line);
    background: var(--ground);
  }
  .stacked {
    flex-direction: column;
    gap: 0.2em;
    height: 10.5em;
    padding-inline: 0;
    border: 0;
    background: none;
  }
  .box {
    display: grid;
    flex: 3 1 0;
    min-width: 0;
    overflow: hidden;
  }
  .stacked .box {
    flex: 0 0 5.2em;
  }
  .rolls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.6em;
    min-width: 0;
    margin-block: auto;
  }
  .rolls li {
    min-width: 0;
  }
  .title {
    margin-bottom: 0.2em;
    color: var(--muted);
  }
  .roll {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35em;
  }
  .die {
    display: grid;
    place-content: center;
    min-width: 3.4em;
    height: 3.4em;
    padding-inline: 0.3em;
    border-radius: 0.55em;
    background: var(--text);
    color: var(--ground);
    line-height: 1;
    text-align: center;
  }
  b {
    font-size: 2.2em;
  }
  small {
    font-size: 0.6em;
  }
  .called {
    border: 0.12em solid var(--text);
    background: none;
    color: var(--text);
  }
  .dropped {
    background: var(--line);
    color: var(--text);
  }
  .dropped b {
    text-decoration: line-through;
  }
  strong {
    margin-left: 0.25em;
    color: var(--accent);
    font: 500 2.6em / 1.1 var(--title);
    font-feature-settings: 'lnum';
  }
  .log {
    display: flex;
    flex: 2 1 0;
    flex-direction: column;
    justify-content: safe center;
    min-width: 0;
    overflow: clip;
    color: var(--muted);
  }
  .log li {
    flex: none;
  }
  .log li:last-child,
  .stacked .log {
    color: var(--text);
  }
</style>
