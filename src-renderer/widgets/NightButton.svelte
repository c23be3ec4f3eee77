<script lang="ts">
  import { nightNote } from '#shared/prep/notes';
  import { getFocus, getSession, getTableUi } from '../state/contexts';
  import Button from '../ui/Button.svelte';

  const { look = 'plain' }: { look?: 'plain' | 'quiet' | 'primary' } = $props();
  const session = getSession();
  const focus = getFocus();
  const table = getTableUi();

  function toggle(): void {
    const open = !session.state.nightOpen;
    table.send({ type: 'night', open });
    // Opens the night's note, so that the DM can write it while the memory is fresh.
    if (!open && !session.state.nightOpen)
      focus.goTo('notes', nightNote(session.chronicle.entries.at(-1)?.night ?? 1).id);
  }
</script>

<Button {look} onclick={toggle}>{session.state.nightOpen ? 'End the night' : 'Start the night'}</Button>
