<!-- The month, the form for a new reminder, and the reminders to come. -->
<script lang="ts">
  import { readWhen, repeatText } from '#shared/features/clock/dates';
  import { LONGEST_REMINDER } from '#shared/features/clock/reminders';
  import { typedForm, type FormField } from '#shared/forms/fields';
  import { dateText, dayAt, dayText } from '#shared/model/calendar';
  import { remindersToCome } from '#shared/model/reminder';
  import { HOUR, hourText } from '#shared/model/time';
  import { dotted } from '#shared/prep/prose';
  import { attempt } from '#shared/util/refusal';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import NoteText from '../../../widgets/NoteText.svelte';
  import { panelDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import CalendarSetup from './CalendarSetup.svelte';
  import MonthGrid from './MonthGrid.svelte';

  const FIELDS = {
    when: {
      key: 'when',
      label: 'When',
      kind: 'text',
      longest: 80,
      wide: true,
      blank: 'in 3 days, dawn, every 7 days',
    },
    text: {
      key: 'text',
      label: 'Reminder',
      kind: 'text',
      longest: LONGEST_REMINDER,
      wide: true,
      blank: 'The caravan reaches [[Saltmarsh]]',
    },
    stops: {
      key: 'stops',
      label: 'Stops a wait',
      kind: 'toggle',
      help: 'A wait or a rest ends as it comes up.',
    },
    isPublic: {
      key: 'public',
      label: 'Tell players',
      kind: 'toggle',
      help: 'Players read it as it comes up.',
    },
  } satisfies Record<string, FormField>;

  const session = getSession();
  const table = getTableUi();
  const form = $state({ when: '', text: '', stops: typedForm(false), isPublic: typedForm(false) });
  const draft = panelDraft('reminder', form);
  const when = $derived(attempt(() => readWhen(session.state, form.when)));
  const coming = $derived(remindersToCome(session.state));

  function pick(day: number): void {
    const { calendar, clock } = session.state;
    form.when = day === dayAt(clock) ? hourText(clock + HOUR) : dayText(calendar, day);
  }

  /** The panel stays open, to show the reminder on its day. */
  function add(): string | null {
    if (form.when.trim() === '') return 'Say when, or click a day.';
    const switches = { stops: form.stops === 'on', isPublic: form.isPublic === 'on' };
    const problem = session.send({ type: 'remind', when: form.when, text: form.text, ...switches });
    if (problem === null) draft.clear();
    return problem;
  }
</script>

<PanelForm title="Calendar" confirm="Remind me" cancel="Close" onconfirm={add}>
  {#snippet heading()}
    <Button look="quiet" onclick={() => table.open(CalendarSetup, { from: table.panel })}>
      {session.state.calendar ? 'Change…' : 'Name the months…'}
    </Button>
  {/snippet}
  <MonthGrid picked={when.kind === 'value' ? dayAt(when.value.due) : undefined} onpick={pick} />
  <div class="fields">
    <FieldInput field={FIELDS.when} bind:value={form.when} />
    <FieldInput field={FIELDS.text} bind:value={form.text} />
    <FieldInput field={FIELDS.stops} bind:value={form.stops} />
    <FieldInput field={FIELDS.isPublic} bind:value={form.isPublic} />
  </div>
  <ul aria-label="To come">
    {#each coming as reminder (reminder.id)}
      {const { id, text, due, stops, forPlayers, hidden } = $derived(reminder)}
      <li class="line-above">
        <div class="row">
          <small class="muted grow">
            {dotted(
              dateText(session.state, due),
              repeatText(reminder),
              stops ? 'stops' : '',
              forPlayers && !hidden ? 'public' : '',
            )}
          </small>
          <button
            type="button"
            class="text-link rigid smaller"
            onclick={() =>
              table.notices.say(session.send({ type: 'endReminder', how: 'remove', reminder: id }))}
          >
            Remove
          </button>
        </div>
        <NoteText {text} />
      </li>
    {:else}<li class="muted">Nothing is to come. Click a day, or say when.</li>{/each}
  </ul>
  {#snippet footer()}
    {#if when.kind === 'value'}
      <p class="muted small" role="status">
        {dotted(dateText(session.state, when.value.due), repeatText(when.value))}
      </p>
    {/if}
  {/snippet}
</PanelForm>

<style>
  li {
    padding-block: 4px;
  }
</style>
