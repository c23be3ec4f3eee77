<script lang="ts">
  import { squareAt, type Rect } from '#shared/grid/geometry';
  import type { Frame, Table } from '#shared/ipc/display/message';
  import Icon from '../ui/Icon.svelte';
  import TokenFace from './TokenFace.svelte';

  /** The tokens, zones, traps and dropped items on the map. One em is one tile. */
  interface Props {
    view: Table['view'];
    pictures: Record<string, string>;
    tile: number;
    ping?: Frame['ping'];
  }

  const { view, pictures, tile, ping }: Props = $props();
</script>

{#snippet mark(kind: string, { x, y, w, h }: Rect, label?: string, icon?: string)}
  <div
    class={['mark', kind]}
    role={label && 'img'}
    aria-label={label}
    style:translate="{x}em {y}em"
    style:width="{w}em"
    style:height="{h}em"
  >
    {#if icon}<Icon name={icon} size="0.62em" />{/if}
  </div>
{/snippet}

<div style:font-size="{tile}px">
  {#each view.zones.flatMap(({ tiles }) => tiles) as at, place (place)}{@render mark(
      'zone',
      squareAt(at),
    )}{/each}
  {#each view.traps ?? [] as { name, status, rect }, place (place)}
    {@render mark(`trap ${status}`, rect, `${name}, ${status}`, 'tool-trap')}
  {/each}
  {#each view.things as { name, at }, place (place)}{@render mark(
      'thing',
      squareAt(at),
      name,
      'weapon',
    )}{/each}
  {#each view.combatants as creature, place (place)}
    {const { name, at, size, health } = $derived(creature)}
    {#if at}
      <div
        class={['token', health, { active: view.fighting && name === view.active }]}
        role="img"
        aria-label={name}
        style:translate="{(at.x + 0.05) * tile}px {(at.y + 0.05) * tile}px"
        style:font-size="{(size - 0.1) * tile}px"
      >
        <TokenFace {creature} {pictures} />
      </div>
    {/if}
  {/each}
  {#if ping}{#key ping.number}{@render mark('ping', squareAt(ping), 'Look here')}{/key}{/if}
</div>

<style>
  .mark,
  .token {
    position: absolute;
    display: grid;
    place-items: center;
  }
  .token {
    z-index: 1;
    border-radius: 50%;
    box-shadow: 0 0 0 0.03em var(--token);
  }
  .down {
    z-index: 0;
    scale: 0.8;
  }
  .active {
    z-index: 2;
    box-shadow:
      0 0 0 0.03em var(--token),
      0 0 0 0.12em var(--accent-fill),
      0 0 0 0.15em var(--token);
  }
  .zone {
    background: color-mix(in srgb, var(--zone) 30%, transparent);
  }
  .thing {
    color: var(--floor-ink);
  }
  .trap {
    outline: 0.05em solid;
    outline-offset: -0.08em;
    color: var(--trap-noticed);
  }
  .reset {
    color: var(--trap-reset);
  }
  .disarmed {
    color: var(--trap-disarmed);
  }
  .ping {
    z-index: 3;
  }
  .ping::before {
    content: '';
    width: 100%;
    height: 100%;
    border: 0.12em solid var(--danger);
    border-radius: 50%;
    box-sizing: border-box;
    box-shadow: 0 0 0 0.05em var(--token-text);
    scale: 1.3;
  }
  @media (prefers-reduced-motion: no-preference) {
    .ping::before {
      animation: ping 0.7s ease-out 3;
    }
  }
  @keyframes ping {
    from {
      scale: 5;
      opacity: 0.2;
    }
  }
</style>
