<!-- Puts an NPC or a region on the player display, where it follows its note and the story, or takes it down. -->
<script lang="ts">
  import { dequal } from 'dequal';
  import type { Exhibit } from '#shared/ipc/display/message';
  import type { Holdings } from '#shared/search/hit';
  import { getExhibitor, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';

  interface Props {
    id: string;
    exhibitOf: (holdings: Holdings, id: string) => Exhibit | null;
    help: string;
  }

  const { id, exhibitOf, help }: Props = $props();
  const session = getSession();
  const display = getExhibitor();
  const isUp = $derived(display.exhibit !== null && dequal(display.exhibit, exhibitOf(session.holdings, id)));

  /** The exhibit outlives this button, so it takes its arguments and not the props. */
  const show = (make: Props['exhibitOf'], note: string): void =>
    display.follow((holdings) => make(holdings, note));
</script>

<Button
  title={isUp ? 'Take it off the player display' : help}
  aria-pressed={isUp}
  onclick={() => (isUp ? display.takeDown() : show(exhibitOf, id))}
>
  Show on the TV
</Button>
