<!-- The foot of the window while it shows the past: the step that is showing, and the timeline with its controls. -->
<script lang="ts">
  import ReplayControls from '../screens/history/replay/ReplayControls.svelte';
  import Timeline from '../screens/history/replay/Timeline.svelte';
  import PastBar from '../screens/table/PastBar.svelte';
  import { getReview, getSession } from '../state/contexts';
  import Button from '../ui/Button.svelte';

  const { onleave }: { onleave: () => void } = $props();
  const session = getSession();
  const review = getReview();
</script>

<footer class={['stack', 'rigid', 'line-above', { tall: !review.draft }]}>
  {#if !review.draft}<PastBar />{/if}
  <div class="row">
    <div class="row rigid controls"><ReplayControls /></div>
    <Timeline />
    <div class="end rigid">
      {#if !review.draft}
        <Button look="primary" keys="Escape" onclick={onleave}>
          {session.trial === 'simulation' ? 'To the end' : 'Back to now'}
        </Button>
      {/if}
    </div>
  </div>
</footer>

<style>
  footer {
    align-content: center;
    height: 54px;
    padding-inline: 14px;
  }
  .tall {
    height: var(--bar-height);
  }
  /* The ends have fixed widths, so that the timeline stays under the pointer as their labels change. */
  .controls {
    width: 380px;
  }
  .end {
    display: grid;
    width: 148px;
  }
</style>
