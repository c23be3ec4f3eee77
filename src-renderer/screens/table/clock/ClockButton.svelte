<script lang="ts">
  import { dateText } from '#shared/model/calendar';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Icon from '../../../ui/Icon.svelte';
  import { keyLabel } from '../../../ui/keys';
  import { CLOCK_KEYS } from '../controls/keys';
  import TimePanel from './TimePanel.svelte';

  /** `onreach` goes to a screen that has room for panels. */
  const { onreach }: { onreach: () => void } = $props();
  const session = getSession();
  const table = getTableUi();
</script>

<button
  class="row muted"
  title="Let time pass, or rest ({keyLabel(CLOCK_KEYS.time)})"
  data-testid="clock"
  onclick={() => (onreach(), table.open(TimePanel, { how: 'wait' }))}
>
  <Icon name="clock" size="15" /><span class="clipped">{dateText(session.state)}</span>
</button>

<style>
  button {
    gap: 5px;
    min-width: 110px;
    height: 32px;
  }
  button:hover {
    color: var(--text);
  }
</style>
