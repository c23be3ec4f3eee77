<!-- Moves the game's clock by waiting or resting. Afflictions are in this folder too, since they run on the clock. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sicknessesOf } from '#shared/features/afflictions/course';
  import { lengthOf, REST_FIELDS, USUAL_REST } from '#shared/features/clock/clock';
  import { dyingIn } from '#shared/features/clock/passing-time';
  import type { FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { dateText } from '#shared/model/calendar';
  import { remindersToCome } from '#shared/model/reminder';
  import { readTime } from '#shared/model/time';
  import type { CommandOf } from '#shared/rules/registered';
  import { attempt } from '#shared/util/refusal';
  import { namesOf } from '#shared/util/text';
  import { NO_RULE_FOR_REST } from '#shared/rules/system/rests';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { filledIn } from '../../../widgets/forms';
  import NightButton from '../../../widgets/NightButton.svelte';
  import { singleStepDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import CalendarPanel from './CalendarPanel.svelte';

  type How = CommandOf<'time'>['how'];
  const WAYS: Record<How, string> = { wait: 'Wait', rest: 'Rest', day: 'New day' };
  const USUAL_WAITS = ['10 minutes', '1 hour', '4 hours', '1 day'].map((time) => ({ label: time, time }));

  const props: { how: How } = $props();
  const session = getSession();
  const table = getTableUi();
  const form: { how: How; time: string; options: RawFields } = $state({
    how: untrack(() => props.how),
    time: '',
    options: {},
  });
  singleStepDraft('time', form, { about: form.how });
  const { how, time, options } = $derived(form);
  const usualTimes = $derived(
    { wait: USUAL_WAITS, rest: session.system.round.rests?.usual ?? [], day: [] }[how],
  );

  const length: FormField = $derived({
    key: 'time',
    label: 'How long',
    kind: 'text',
    longest: 60,
    wide: true,
    blank: how === 'rest' ? USUAL_REST : '3 hours, 2 days, 5 rounds',
    check: (text) => void readTime(text),
  });
  const command: CommandOf<'time'> = $derived({
    type: 'time',
    how,
    time: how === 'day' ? '' : time,
    options: how === 'wait' ? {} : filledIn(options),
  });
  const until = $derived(attempt(() => session.state.clock + lengthOf(session.state, command)));
  const rolling = $derived(
    session.state.creatures.filter((creature) =>
      sicknessesOf(creature).some(({ course }) => until.kind === 'value' && course.due <= until.value),
    ),
  );
  const stop = $derived(
    remindersToCome(session.state).find(
      ({ stops, due }) => stops && until.kind === 'value' && due < until.value,
    ),
  );
  const dying = $derived(dyingIn(session.system, session.state));
</script>

<PanelForm
  title={dateText(session.state)}
  confirm={how === 'day' ? 'Rest until dawn' : WAYS[how]}
  onconfirm={() => table.submit(command)}
>
  {#snippet heading()}<NightButton look="quiet" />{/snippet}
  <Tabs label="How time passes" tabs={WAYS} bind:value={form.how} />
  <div class="fields">
    {#if how !== 'day'}<FieldInput field={length} bind:value={form.time} />{/if}
    {#each how === 'wait' ? [] : REST_FIELDS as field (field.key)}
      <FieldInput field={{ ...field, wide: true }} bind:value={form.options[field.key]} />
    {/each}
  </div>
  {#if usualTimes.length > 0}
    <div class="row usual">
      {#each usualTimes as { label, time } (label)}
        <button type="button" class="chip smaller" onclick={() => table.send({ ...command, time })}>
          {label}
        </button>
      {/each}
    </div>
  {/if}
  {#if how !== 'wait'}
    <p class="muted">
      {session.system.round.rests?.help ?? NO_RULE_FOR_REST}
    </p>
  {/if}
  <Button onclick={() => table.open(CalendarPanel)}>Calendar and reminders…</Button>
  {#snippet footer()}
    {#if until.kind === 'value'}
      <p role="status">
        Until <strong>{dateText(session.state, until.value)}</strong>.
        {#if stop}A reminder stops it at {dateText(session.state, stop.due)}.{/if}
        {#if rolling.length > 0}A course roll falls due for {namesOf(rolling)}.{/if}
      </p>
    {/if}
    {#if dying.length > 0}
      <p class="problem">{namesOf(dying)} will go on dying, round by round, unless tended.</p>
    {/if}
  {/snippet}
</PanelForm>

<style>
  .usual {
    gap: 5px;
  }
  .chip {
    padding: 3px 9px;
  }
  .chip:hover,
  strong {
    color: var(--accent);
  }
  p {
    font-size: 12.5px;
  }
</style>
