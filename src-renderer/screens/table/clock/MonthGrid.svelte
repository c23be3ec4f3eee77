<script lang="ts">
  import { monthView } from '#shared/features/clock/month-view';
  import { reminderLine } from '#shared/features/clock/reminders';
  import { dayAt, dayText } from '#shared/model/calendar';
  import { getSession } from '../../../state/contexts';

  const USUAL_WEEK = 7;

  const { picked, onpick }: { picked: number | undefined; onpick: (day: number) => void } = $props();
  const session = getSession();
  let ahead = $state(0);
  const { calendar, clock } = $derived(session.state);
  const weekdays = $derived(calendar?.weekdays ?? []);
  const month = $derived(monthView(session.state, ahead));
</script>

<section aria-label="Month">
  <header class="row">
    <button
      type="button"
      class="pressable"
      aria-label="Earlier month"
      disabled={ahead === 0}
      onclick={() => ahead--}
    >
      ‹
    </button>
    <strong class="grow clipped">{month.title}</strong>
    <button type="button" class="pressable" aria-label="Later month" onclick={() => ahead++}>›</button>
  </header>
  <div style:--week={weekdays.length || USUAL_WEEK}>
    {#each weekdays as name (name)}<small class="muted" title={name}>
        {name.slice(0, weekdays.length > USUAL_WEEK ? 2 : 3)}
      </small>{/each}
    {#each month.days as { day, number, reminders }, at (day)}
      {const label = $derived([dayText(calendar, day), ...reminders.map(reminderLine)].join('\n'))}
      <button
        type="button"
        class={{ marked: reminders.length > 0 }}
        style:grid-column-start={at === 0 ? month.offset + 1 : undefined}
        title={label}
        aria-label={label}
        aria-current={day === dayAt(clock) ? 'date' : undefined}
        aria-pressed={day === picked}
        disabled={day < dayAt(clock)}
        onclick={() => onpick(day)}
      >
        {number}
      </button>
    {/each}
  </div>
</section>

<style>
  section,
  section button {
    text-align: center;
  }
  header button {
    width: 26px;
    min-height: 24px;
    padding: 0;
  }
  div {
    display: grid;
    grid-template-columns: repeat(var(--week), minmax(0, 1fr));
    gap: 1px;
    margin-top: 4px;
  }
  div button {
    height: 24px;
    border: 1px solid transparent;
    border-radius: 5px;
    font-size: 12px;
  }
  button:disabled {
    opacity: 0.45;
  }
  div button:hover:enabled,
  div [aria-pressed='true'] {
    border-color: var(--accent);
  }
  .marked {
    background: radial-gradient(circle at calc(100% - 4px) 5px, var(--accent) 2.5px, transparent 3px);
    color: var(--accent);
    font-weight: 600;
  }
  [aria-current='date'] {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
