<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ignoreRestOfDoubleClick } from './double-click';
  import Key from './Key.svelte';

  interface Props extends HTMLButtonAttributes {
    keys?: string;
    look?: 'primary' | 'plain' | 'quiet';
    /** The rules forbid the action just now. The button still works, so that the DM can overrule. */
    dimmed?: boolean;
    /** A double click counts as one click. Set it on buttons that create, replace or export. */
    once?: boolean;
    children: Snippet;
  }

  const {
    keys,
    look = 'plain',
    dimmed = false,
    once = false,
    children,
    type = 'button',
    ...rest
  }: Props = $props();
</script>

<button
  {type}
  class={[look, { dimmed }]}
  onclickcapture={once ? ignoreRestOfDoubleClick : undefined}
  {...rest}
>
  <span class="clipped">{@render children()}</span>
  {#if keys}<span class="row" aria-hidden="true"><Key {keys} /></span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 0;
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--edge);
    border-radius: 7px;
    background: var(--card);
  }
  button:hover:enabled,
  button[aria-pressed='true'] {
    border-color: var(--accent);
  }
  .primary {
    --key: var(--on-accent);
    border-color: var(--accent-fill);
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 600;
  }
  .primary:hover:enabled {
    filter: brightness(1.07);
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .dimmed {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  button:disabled {
    opacity: 0.45;
  }
</style>
