<script lang="ts">
  import {
    entriesIn,
    NO_CALENDAR,
    readCalendar,
    READY_CALENDARS,
    typedCalendarOf,
    type TypedCalendar,
  } from '#shared/features/clock/calendar';
  import { choicesOf, typedForm, type FormField } from '#shared/forms/fields';
  import { dateText } from '#shared/model/calendar';
  import { attempt } from '#shared/util/refusal';
  import { getSession, getTableUi } from '../../../state/contexts';
  import type { Panel } from '../../../state/table-ui.svelte';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { panelDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';

  const TODAY: FormField = {
    key: 'today',
    label: 'Today’s date',
    kind: 'text',
    longest: 60,
    blank: '12 Thaw 1021',
  };
  const LEAPS: FormField = {
    key: 'leaps',
    label: 'Leap years',
    kind: 'toggle',
    help: 'The second month gains a day in the real calendar’s leap years.',
  };

  /** `from` is the panel to go back to. */
  const { from }: { from: Panel | null } = $props();
  const session = getSession();
  const table = getTableUi();
  const asForm = (typed: TypedCalendar): Record<keyof TypedCalendar, string> => ({
    ...typed,
    leaps: typedForm(typed.leaps),
  });
  const form = $state(asForm(typedCalendarOf(session.state) ?? READY_CALENDARS.plain));
  panelDraft('calendar', form);

  const weekdays = $derived(entriesIn(form.weekdays));
  const weekday: FormField = $derived({
    key: 'weekday',
    label: 'Today’s weekday',
    kind: 'choice',
    blank: 'as it falls',
    choices: choicesOf(Object.fromEntries(weekdays.map((name) => [name, name]))),
  });
  const typed: TypedCalendar = $derived({
    ...form,
    weekday: weekdays.includes(form.weekday) ? form.weekday : '',
    leaps: form.leaps === 'on',
  });
  const read = $derived(attempt(() => readCalendar(typed, session.state.clock)));

  function set(calendar: TypedCalendar): string | null {
    const back = from;
    const problem = table.submit({ type: 'calendar', ...calendar });
    if (problem === null && back) table.show(back);
    return problem;
  }
</script>

<PanelForm title="Your calendar" confirm="Set it" unfocused onconfirm={() => set(typed)}>
  {#snippet heading()}
    {#if session.state.calendar}
      <Button
        look="quiet"
        title="Count days from 1 again"
        onclick={() => table.notices.say(set(NO_CALENDAR))}
      >
        Remove
      </Button>
    {/if}
  {/snippet}
  <p class="muted">
    Start from
    <button
      type="button"
      class="text-link"
      onclick={() => Object.assign(form, asForm(READY_CALENDARS.plain))}
    >
      a plain one
    </button>
    or
    <button type="button" class="text-link" onclick={() => Object.assign(form, asForm(READY_CALENDARS.real))}>
      the real one
    </button>.
  </p>
  <label class="stack">
    <span class="field-label muted">Months, each with its days</span>
    <textarea rows="5" bind:value={form.months}></textarea>
  </label>
  <label class="stack">
    <span class="field-label muted">Weekdays</span>
    <textarea rows="3" bind:value={form.weekdays}></textarea>
  </label>
  <div class="fields">
    <FieldInput field={TODAY} bind:value={form.today} />
    <FieldInput field={weekday} bind:value={form.weekday} />
    <FieldInput field={LEAPS} bind:value={form.leaps} />
  </div>
  {#snippet footer()}
    <p class="muted small" role="status">
      {read.kind === 'value'
        ? `It is ${dateText({ calendar: read.value, clock: session.state.clock })}.`
        : read.reason}
    </p>
  {/snippet}
</PanelForm>

<style>
  label {
    gap: 0;
  }
</style>
