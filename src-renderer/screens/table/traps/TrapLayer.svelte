<script lang="ts">
  import { isArmed } from '#shared/features/traps/machine';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSession } from '../../../state/contexts';
  import Icon from '../../../ui/Icon.svelte';

  const session = getSession();
  const camera = getCamera();
</script>

{#each session.state.traps as trap (trap.id)}
  {const { rect, on, status, raw } = $derived(trap)}
  <div
    class={['trap', status, { rigged: on !== null, spent: !isArmed(trap) }]}
    role="img"
    aria-label="{raw.name}, {status}"
    style:translate="{rect.x * camera.tile}px {rect.y * camera.tile}px"
    style:width="{rect.w * camera.tile}px"
    style:height="{rect.h * camera.tile}px"
    style:font-size="{camera.tile}px"
  >
    <span><Icon name="tool-trap" /></span>
  </div>
{/each}

<style>
  .trap {
    position: absolute;
    display: grid;
    place-items: center;
    outline: 2px solid var(--tint);
    outline-offset: -3px;
    background: color-mix(in srgb, var(--tint) 14%, transparent);
    color: var(--tint);
    pointer-events: none;
  }
  span {
    position: relative;
    font-size: 0.62em;
  }
  .hidden {
    --tint: var(--zone);
    outline-style: dashed;
  }
  .noticed {
    --tint: var(--trap-noticed);
  }
  .reset {
    --tint: var(--trap-reset);
    outline-style: double;
    outline-width: 4px;
    outline-offset: -5px;
  }
  .disarmed {
    --tint: var(--trap-disarmed);
    outline-style: dotted;
  }
  .sprung {
    --tint: var(--floor-ink);
    opacity: 0.55;
  }
  .spent span::after {
    content: '';
    position: absolute;
    inset: 46% -12%;
    background: currentColor;
    rotate: -45deg;
  }
  /* On a rigged door or chest the icon sits in a corner, so that the door or chest still shows. */
  .rigged {
    place-items: start;
    background: none;
  }
  .rigged span {
    padding: 0.12em;
    border-radius: 50%;
    background: var(--tint);
    color: var(--token-text);
    font-size: 0.36em;
  }
</style>
