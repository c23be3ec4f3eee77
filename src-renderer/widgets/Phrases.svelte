<script lang="ts">
  import { isBegun } from './lines';

  interface Props {
    phrases: readonly string[];
    /** The label and the text of the field that a click adds to. */
    label: string;
    line: string;
    onpick: (phrase: string) => void;
  }

  const { phrases, label, line, onpick }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }): void {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (next instanceof HTMLElement) next.focus();
  }
</script>

<div class="phrases">
  <p class="muted">Click a phrase to add it to <b class="accent">{label}</b>, then change its numbers.</p>
  <div class="wrap" role="toolbar" aria-label="Phrases">
    {#each phrases as phrase, place (phrase)}
      <button
        type="button"
        class={['chip', { begun: isBegun(line, phrase) }]}
        tabindex={place === 0 ? 0 : -1}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => onpick(phrase)}
        {onkeydown}
      >
        {phrase}
      </button>
    {/each}
  </div>
</div>

<style>
  .phrases {
    grid-column: 1 / -1;
    font-size: 11.5px;
  }
  [role='toolbar'] {
    gap: 4px;
    margin-top: 4px;
  }
  button {
    padding: 2px 7px;
    font-size: 11.5px;
  }
  button:hover,
  .begun {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
