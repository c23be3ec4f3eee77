<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ignoreRestOfDoubleClick } from './double-click';
  import Key from './Key.svelte';
  import { withKey } from './keys';

  interface Props extends HTMLButtonAttributes {
    keys?: string;
    /** Whether the key is printed on the button, as on a main button. Otherwise it is in the tooltip. */
    wearsKey?: boolean;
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
    wearsKey = look === 'primary',
    title,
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
  title={withKey(title, wearsKey ? undefined : keys)}
  onclickcapture={once ? ignoreRestOfDoubleClick : undefined}
  {...rest}
>
  <span class="clipped">{@render children()}</span>
  {#if keys && wearsKey}<span class="row" aria-hidden="true"><Key {keys} /></span>{/if}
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
