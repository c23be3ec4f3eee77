<script lang="ts">
  import { dequal } from 'dequal';
  import type { Exhibit } from '#shared/ipc/display/message';
  import { getExhibitor } from '../state/contexts';
  import Button from '../ui/Button.svelte';

  interface Props {
    exhibit: Exhibit;
    what: string;
    /** Returns the up-to-date exhibit for as long as it is on the display. */
    renewed?: () => Exhibit;
  }

  /** Puts something from play on the player display, and takes it down again. `what` names it for a screen reader. */
  const { exhibit, what, renewed }: Props = $props();
  const display = getExhibitor();
  const isUp = $derived(dequal(display.exhibit, exhibit));
</script>

<Button
  look={isUp ? 'plain' : 'quiet'}
  aria-label="Show {what} to the players"
  title={isUp ? 'Take it off the player display' : 'Put it on the player display'}
  aria-pressed={isUp}
  onclick={() => (isUp ? display.takeDown() : display.show(renewed ?? exhibit, { fromPlay: true }))}
>
  Show
</Button>
