<!-- A button that shows only an icon. Its name and its key are in its tooltip. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import { withKey } from './keys';

  interface Props extends HTMLButtonAttributes {
    icon: string;
    label: string;
    keys?: string;
  }

  const { icon, label, keys, title, ...rest }: Props = $props();
</script>

<button type="button" class="rigid" aria-label={label} title={withKey(title ?? label, keys)} {...rest}>
  <Icon name={icon} size="17" />
</button>

<style>
  button {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 1px solid transparent;
    border-radius: 6px;
    color: var(--muted);
  }
  button:hover:enabled {
    border-color: var(--edge);
    color: var(--text);
  }
  button[aria-pressed='true']:enabled {
    border-color: var(--accent);
    color: var(--accent);
  }
  button:disabled {
    opacity: 0.45;
  }
</style>
