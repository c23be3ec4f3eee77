<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { onDestroy } from 'svelte';
  import { saveDifficultyField, saveKindField } from '#shared/features/actions/saving';
  import { LONGEST_MODIFIERS, readModifiers, type Endings } from '#shared/features/conditions/endings';
  import { choicesOf, readNumber, type FormField } from '#shared/forms/fields';
  import { choice, dice, int, toggle } from '#shared/forms/specs';
  import type { ChosenDuration } from '#shared/model/duration';
  import { readTime } from '#shared/model/time';
  import { damageTypeField } from '#shared/rules/damage-types';
  import { MOST_TURNS } from '#shared/rules/durations';
  import { LONGEST_CONDITION_NAME } from '#shared/rules/effects';
  import { concentrationOf } from '#shared/rules/sustained';
  import { attempt } from '#shared/util/refusal';
  import { normalized } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { keyLabel } from '../../../ui/keys';
  import { SECRET_KEY } from '../controls/keys';
  import { aimWhileOpen, briefNamesOf } from './aiming.svelte';
  import { creatureField } from './fields';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';
  import SeveralTargets from './SeveralTargets.svelte';

  const LASTS: FormField = {
    key: 'lasts',
    label: 'Lasts',
    kind: 'choice',
    choices: choicesOf({
      lasting: 'Until removed',
      end: 'To a turn’s end',
      start: 'To a turn’s start',
      rounds: 'Rounds…',
      time: 'Minutes, hours…',
      'this-turn': 'This turn',
      fight: 'The whole fight',
      rest: 'Until a rest',
    }),
  };
  const ROUNDS = int('How many', 1, MOST_TURNS, { key: 'rounds' });
  const TIME: FormField = {
    key: 'time',
    label: 'How long',
    kind: 'text',
    longest: 60,
    check: readTime,
    suggestions: ['1 minute', '10 minutes', '1 hour', '8 hours', '1 day'],
  };
  const ONGOING = dice('Damage a turn', {
    key: 'ongoing',
    blank: 'none',
    help: 'Taken at the start of each of its turns. Armour does not lessen it.',
  });
  const HOLD = choice(
    'Kept up',
    { concentration: 'Concentration', standing: 'Until one drops' },
    { key: 'hold', blank: 'by nobody' },
  );
  const SAVE_ENDS = toggle('Save ends', { key: 'save-ends', help: 'It saves as each of its turns ends.' });
  const HIDDEN = toggle(`Hidden from players (${keyLabel(SECRET_KEY)})`, { key: 'hidden' });

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const statuses = session.system.combat.statuses.filter(({ derived }) => !derived);
  const { terms } = session.system.combat.activities;
  const difficultyField = saveDifficultyField(session.system);
  const modifiersField: FormField = {
    key: 'gives',
    label: 'Modifiers',
    kind: 'text',
    longest: LONGEST_MODIFIERS,
    blank: 'none',
    help: `Such as -2 ${terms.figures.attack}, advantage on ${terms.figures.save}, resist fire 5.`,
    check: (text) => readModifiers(terms, text),
  };

  const form = $state({
    typed: '',
    lasts: 'lasting',
    whose: session.active?.id ?? '',
    rounds: '3',
    time: '1 minute',
    ongoing: '',
    damageType: '',
    source: session.active?.id ?? '',
    saveEnds: 'off',
    saveAgainst: '',
    dc: '',
    hold: '',
    holder: session.active?.id ?? session.order[0]?.id ?? '',
    concentration: '',
    gives: '',
    /** A hidden condition's draft comes back hidden. */
    get hidden(): string {
      return session.secretNext && this.typed !== '' ? 'on' : '';
    },
    set hidden(text: string) {
      if (text === 'on') session.secretNext = true;
    },
  });
  const { typed, lasts, whose, rounds, time, ongoing, damageType, source } = $derived(form);
  const { saveAgainst, dc, hold, holder, concentration, gives } = $derived(form);
  const saveEnds = $derived(form.saveEnds === 'on');
  // The rarer fields are folded away, so that the game's conditions stay in sight.
  let asksForMore = $state(false);
  const showAll = $derived(asksForMore || saveEnds || hold !== '' || gives !== '');
  let nameInput: HTMLInputElement | undefined = $state();

  const bearers = $derived(selection.subjects);
  const matching = $derived(statuses.filter(({ name }) => name.startsWith(normalized(typed))));
  const status = $derived(typed.trim() === '' ? undefined : matching[0]);
  const name = $derived(status?.name ?? typed);
  const heldNow = $derived(
    session.order.flatMap((each) => (each.id === holder && concentrationOf(each)?.concentration) || []),
  );
  /** Naming a condition that every target already has ends it, so that the keyboard can do both. */
  const ending = $derived(
    lasts === 'lasting' &&
      !(ongoing || saveEnds || hold || gives) &&
      bearers.length > 0 &&
      !status?.exclusive &&
      bearers.every(({ effects }) => effects.some((effect) => normalized(effect.name) === normalized(name))),
  );

  function duration(): ChosenDuration {
    if (lasts === 'rounds') return { kind: 'rounds', count: readNumber(ROUNDS.label, rounds, 1, MOST_TURNS) };
    if (lasts === 'time') return { kind: 'time', time };
    if (lasts === 'start' || lasts === 'end')
      return { kind: 'turn', edge: lasts, creature: whose || null, count: 1 };
    return { kind: lasts as 'lasting' | 'fight' | 'this-turn' | 'rest' };
  }

  const endings = (): Endings => ({
    ...(saveEnds && {
      saveDc: dc.trim() ? readNumber(difficultyField.label, dc, -999, 999) : terms.usualDifficulty,
      ...(saveAgainst.trim() && { saveAgainst }),
    }),
    ...(hold && { holder }),
    ...(hold === 'standing' && { untilDrops: true }),
    ...(hold === 'concentration' && concentration.trim() && { concentration }),
    ...(gives.trim() && { gives }),
  });

  function apply(): string | null {
    const targets = bearers.map(({ id }) => id);
    if (ending) return table.submit({ type: 'clear', targets, name });
    const outcome = attempt(() => ({ span: duration(), ...endings() }));
    if (outcome.kind === 'refusal') return outcome.reason;
    return table.submit({
      type: 'condition',
      targets,
      name,
      ...outcome.value,
      ...(ongoing && { ongoing }),
      ...(ongoing && damageType && { damageType }),
      ...(source && (!hold || status?.exclusive) && { source }),
    });
  }

  aimWhileOpen({});

  // Ticking "Hidden" applies to this condition only, so it is reset when the panel closes.
  const wasSecretNext = session.secretNext;
  onDestroy(() => {
    if (!wasSecretNext) session.secretNext = false;
  });
  singleStepDraft('condition', form);
</script>

<PanelForm
  title="Condition"
  hint="Click who has it, or use ↑ and ↓."
  confirm={bearers.length === 0 ? 'Give' : `${ending ? 'End it on' : 'Give to'} ${briefNamesOf(bearers)}`}
  onconfirm={apply}
>
  {#snippet heading()}
    {#if !showAll}<Button look="quiet" onclick={() => (asksForMore = true)}>More options</Button>{/if}
  {/snippet}
  <SeveralTargets />
  <div class="fields">
    <label class="name">
      <span class="muted field-label">Name</span>
      <input bind:this={nameInput} bind:value={form.typed} placeholder="any you like" autocomplete="off" />
    </label>
    <FieldInput field={LASTS} bind:value={form.lasts} />
    {#if lasts === 'start' || lasts === 'end'}
      <FieldInput
        field={creatureField('whose', 'Whose next turn', session.order, 'its own')}
        bind:value={form.whose}
      />
    {:else if lasts === 'rounds'}
      <FieldInput field={ROUNDS} bind:value={form.rounds} />
    {:else if lasts === 'time'}
      <FieldInput field={TIME} bind:value={form.time} />
    {/if}
    {#if showAll}
      <FieldInput field={HOLD} bind:value={form.hold} />
      <FieldInput field={SAVE_ENDS} bind:value={form.saveEnds} />
    {/if}
    {#if hold}<FieldInput
        field={creatureField('holder', 'By whom', session.order)}
        bind:value={form.holder}
      />{/if}
    {#if hold === 'concentration'}
      <FieldInput
        field={{
          key: 'concentration',
          label: 'Concentrating on',
          kind: 'text',
          longest: LONGEST_CONDITION_NAME,
          blank: 'this condition',
          help: 'Concentration on anything else ends.',
          suggestions: heldNow,
        }}
        bind:value={form.concentration}
      />
    {/if}
    {#if saveEnds}
      <FieldInput field={saveKindField(session.system)} bind:value={form.saveAgainst} />
      <FieldInput field={difficultyField} bind:value={form.dc} />
    {/if}
    <FieldInput field={ONGOING} bind:value={form.ongoing} />
    {#if ongoing}<FieldInput
        field={{ ...damageTypeField(session.system), blank: 'by its name' }}
        bind:value={form.damageType}
      />{/if}
    {#if showAll}<FieldInput field={modifiersField} bind:value={form.gives} />{/if}
    <FieldInput
      field={HIDDEN}
      bind:value={() => (session.secretNext ? 'on' : 'off'), (value) => (session.secretNext = value === 'on')}
    />
    {#if status?.exclusive}
      <FieldInput field={creatureField('by', 'By', session.order, 'nobody')} bind:value={form.source} />
    {/if}
  </div>
  <div class="statuses wrap" role="group" aria-label="Known conditions">
    {#each statuses as each (each.name)}
      <button
        type="button"
        class="chip small"
        tabindex="-1"
        title={each.help}
        aria-pressed={each === status}
        onclick={() => {
          form.typed = each.name;
          nameInput?.focus();
        }}
      >
        {upperFirst(each.name)}
      </button>
    {/each}
  </div>
  {#snippet footer()}<span class="muted">
      {status?.help ?? 'A name of your own is a reminder, unless you give it modifiers.'}
    </span>{/snippet}
</PanelForm>

<style>
  .statuses {
    gap: 5px;
  }
  .chip {
    padding: 3px 10px;
    border-radius: 12px;
  }
  [aria-pressed='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
