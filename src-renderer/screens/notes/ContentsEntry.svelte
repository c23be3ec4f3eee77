<!-- A kind or a folder, with how many notes it has. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { withCommas } from '#shared/util/text';
  import Icon from '../../ui/Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icon?: string;
    name: string;
    count: number;
    current: boolean;
  }

  const { icon, name, count, current, ...rest }: Props = $props();
</script>

<button class="row small" aria-current={current} {...rest}>
  {#if icon}<span class="muted"><Icon name={icon} size="15" /></span>{/if}
  <span class="grow clipped">{name}</span>
  {#if count > 0}<small class="muted">{withCommas(count)}</small>{/if}
</button>

<style>
  button {
    gap: 7px;
    width: 100%;
    min-width: 0;
    height: 27px;
    padding-inline: 8px 6px;
    border-radius: 6px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--card);
  }
  button[aria-current='true'] {
    --muted: var(--accent);
    background: color-mix(in srgb, var(--accent-fill) 12%, var(--panel));
    color: var(--accent);
    font-weight: 600;
  }
</style>
