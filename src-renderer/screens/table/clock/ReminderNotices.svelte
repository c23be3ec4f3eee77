<!-- The reminders that have come up, until each is dismissed. -->
<script lang="ts">
  import { dateText } from '#shared/model/calendar';
  import { remindersUp } from '#shared/model/reminder';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import NoteText from '../../../widgets/NoteText.svelte';

  const session = getSession();
  const table = getTableUi();
  const reminders = $derived(session.isPast ? [] : remindersUp(session.state));
  const dismiss = (reminder?: string): void =>
    table.send({ type: 'endReminder', how: 'dismiss', ...(reminder && { reminder }) });
</script>

{#if reminders.length > 0}
  <section class="rigid scrolls small" aria-label="Reminders" aria-live="polite">
    {#each reminders as { id, text, cameUp }, at (id)}
      <div class="row">
        <span class="row accent rigid"><Icon name="clock" size="15" />{dateText(session.state, cameUp)}</span>
        <div class="grow breaks"><NoteText {text} /></div>
        {#if at === 0 && reminders.length > 1}<Button look="quiet" once onclick={() => dismiss()}>
            Dismiss all
          </Button>{/if}
        <Button once onclick={() => dismiss(id)}>Dismiss</Button>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    max-height: 104px;
    padding: 3px 16px;
    border-bottom: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent-fill) 10%, var(--ground));
  }
  section > div {
    padding-block: 2px;
  }
  section > div > :global(button) {
    flex: none;
    height: 26px;
  }
</style>
