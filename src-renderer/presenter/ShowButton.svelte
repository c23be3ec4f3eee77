<script lang="ts">
  import { dequal } from 'dequal';
  import type { Exhibit } from '../../src-shared/display/message';
  import Button from '../ui/Button.svelte';
  import { getPresenter } from './presenter.svelte';

  /** Puts something from play on the player display, and takes it down again. `what` names it for a screen reader. */
  const { exhibit, what }: { exhibit: Exhibit; what: string } = $props();
  const presenter = getPresenter();
  const isUp = $derived(dequal(presenter.exhibit, exhibit));
</script>

<Button
  look={isUp ? 'plain' : 'quiet'}
  aria-label="Show {what} to the players"
  title={isUp ? 'Take it off the player display' : 'Put it on the player display'}
  aria-pressed={isUp}
  onclick={() => (isUp ? presenter.takeDown() : presenter.show(exhibit, { fromPlay: true }))}
>
  Show
</Button>
