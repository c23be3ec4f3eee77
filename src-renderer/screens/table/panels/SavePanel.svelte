<!-- A save that the DM calls for by hand, with no ability on any sheet. -->
<script lang="ts">
  import { upperFirst, xor } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { callsSchema, noCalls, type Calls } from '#shared/engine/save-preview';
  import { saveFields, saveKindField, saveSummary } from '#shared/features/actions/saving';
  import type { RawFields } from '#shared/forms/values';
  import { LARGEST_AREA } from '#shared/grid/areas';
  import { tileSchema } from '#shared/grid/geometry';
  import { readSavePhrase, TEMPLATES, type SavePhrase } from '#shared/language/save-phrase';
  import { areAllies, hasHp } from '#shared/model/creature';
  import type { CommandOf } from '#shared/rules/registered';
  import { clamp } from '#shared/util/clamp';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../../../state/contexts';
  import { anySeed } from '../../../state/roller';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { isPressed } from '../../../ui/keys';
  import { filledIn } from '../../../widgets/forms';
  import { aimWhileOpen } from './aiming.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import ReviewForm from './ReviewForm.svelte';
  import { lastTemplate, SaveAim, type ChosenTemplate, type SaveTargets } from './save-aim.svelte';

  const { targets = [], against = '' }: { targets?: string[]; against?: string } = $props();
  const session = getSession();
  const fields = saveFields(session.system);
  const kindField = saveKindField(session.system);
  const { definable, content, combat } = session.system;
  const middling = definable && content.difficulties?.[0]?.steps[1]?.value;
  const example = `8d6 fire ${combat.activities.terms.saves[0]?.value ?? 'dex'} dc ${middling ?? 15}`;
  const id = $props.id();
  const seed = anySeed();
  let review: ReturnType<typeof ReviewForm> | undefined = $state();

  const form: SaveTargets & { phrase: string; against: string; options: RawFields; calls: Calls } = $state({
    phrase: '',
    against: untrack(() => against),
    options: {},
    picked: untrack(() => targets),
    placed: null,
    origin: null,
    calls: noCalls(),
  });
  singleStepDraft('save', form, {
    about: form.picked.join(' '),
    schemas: { placed: tileSchema.nullable(), origin: tileSchema.nullable(), calls: callsSchema },
  });
  // The seed joins the draft only with the first change, so that an untouched panel leaves none behind.
  const calls = $derived({ ...form.calls, seed: form.calls.seed || seed });
  const keepSeed = (): void => void (form.calls.seed ||= seed);

  let showsOptions = $state(
    untrack(() => form.against !== '' || Object.keys(filledIn(form.options)).length > 0),
  );
  /** Creatures that were picked beforehand need no template. */
  let startsPicked = $state(untrack(() => form.picked.length > 0 && !form.placed));
  const read = $derived(
    attempt(() => readSavePhrase({ system: session.system, state: session.state }, form.phrase)),
  );
  const phrase: SavePhrase = $derived(read.kind === 'value' ? read.value : { options: {} });
  const template: ChosenTemplate = $derived(
    phrase.template ?? { ...lastTemplate.values, ...(startsPicked && { kind: 'picked' }) },
  );

  function onSide({ side }: SavePhrase): string[] {
    const standing = session.order.filter((creature) => hasHp(creature) && creature.life !== 'dead');
    return standing.filter((creature) => side && areAllies(creature, { side })).map((each) => each.id);
  }

  const aim = new SaveAim(
    form,
    () => template,
    () => onSide(phrase),
    () => {
      keepSeed();
      if (phrase.template) lastTemplate.set(phrase.template);
      // With nothing typed yet, the DM has picked first and is about to say what it is.
      if (form.phrase !== '' || showsOptions) void review?.focusNext();
    },
  );
  aimWhileOpen(aim);

  const command: CommandOf<'save'> = $derived.by(() => {
    const against = form.against.trim() || phrase.against;
    const options = { ...phrase.options, ...filledIn(form.options) };
    return { type: 'save', targets: aim.targets, options, ...(against && { against }) };
  });
  const summary = $derived(
    read.kind === 'value' ? attempt(() => saveSummary(session.system, session.state, command)) : read,
  );

  const hint = $derived.by(() => {
    if (aim.needsOrigin) return `Click where the ${template.kind} starts.`;
    if (aim.shape && aim.targets.length === 0)
      return form.placed
        ? 'It catches nobody. Click to move it.'
        : 'Click the map or press a letter to aim it.';
    if (aim.targets.length === 0) return 'Click who saves, or press their letters.';
    return '';
  });

  function choose(changes: Partial<ChosenTemplate>): void {
    lastTemplate.set({ ...template, ...changes });
    startsPicked = false;
  }

  /** Picking keeps those whom the template has caught. */
  function chooseKind(kind: ChosenTemplate['kind']): void {
    if (kind === 'picked' && form.placed) {
      form.picked = xor(aim.targets, onSide(phrase));
      form.placed = null;
    }
    choose({ kind });
  }

  function leavePhrase(event: KeyboardEvent): void {
    if (!isPressed(event, 'Enter')) return;
    event.preventDefault();
    if (summary.kind === 'value') void review?.focusNext();
  }
</script>

<ReviewForm
  bind:this={review}
  title="Saves"
  {hint}
  command={summary.kind === 'refusal'
    ? summary.reason
    : aim.targets.length > 0
      ? command
      : 'Choose at least one creature.'}
  bind:calls={() => calls, (changed) => (form.calls = changed)}
>
  {#snippet heading()}
    <Button look="quiet" aria-expanded={showsOptions} onclick={() => (showsOptions = !showsOptions)}>
      Options
    </Button>
  {/snippet}
  <div class="stack said">
    <input
      bind:value={form.phrase}
      data-kind="text"
      aria-label="Damage, save and difficulty"
      aria-describedby={id}
      aria-invalid={summary.kind === 'refusal'}
      placeholder={example}
      title="In any order: damage, its type, the save, dc 15, a condition, half or none, burst 4, foes or party"
      maxlength="200"
      autocomplete="off"
      oninput={keepSeed}
      onkeydown={leavePhrase}
    />
    <p {id} class={summary.kind === 'value' ? 'muted' : 'problem'}>
      {summary.kind === 'value' ? summary.value : summary.reason}
    </p>
  </div>
  {#if showsOptions}
    <div class="fields">
      <FieldInput
        field={{ ...kindField, blank: phrase.against ?? kindField.blank }}
        bind:value={form.against}
      />
      {#each fields as field (field.key)}
        <FieldInput
          field={{ ...field, blank: phrase.options[field.key] ?? field.blank }}
          bind:value={form.options[field.key]}
        />
      {/each}
    </div>
  {/if}
  {#if session.state.field}
    <div class="row wrap template" role="group" aria-label="Template">
      {#each [...TEMPLATES, 'picked'] as const as kind (kind)}
        <Button
          aria-pressed={template.kind === kind}
          disabled={phrase.template && template.kind !== kind}
          title={kind === 'picked' ? 'No template: click each creature that saves' : undefined}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => chooseKind(kind)}
        >
          {kind === 'picked' ? 'Pick' : upperFirst(kind)}
        </Button>
      {/each}
      {#if aim.shape}
        {const label = $derived(aim.isBeam ? 'Length, tiles' : 'Radius, tiles')}
        <input
          type="number"
          min="1"
          max={LARGEST_AREA}
          aria-label={label}
          title={label}
          disabled={phrase.template !== undefined}
          value={template.size}
          oninput={({ currentTarget: { valueAsNumber } }) =>
            valueAsNumber && choose({ size: clamp(Math.round(valueAsNumber), 1, LARGEST_AREA) })}
          onkeydown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
        />
        <span class="muted smaller" aria-hidden="true">{aim.isBeam ? 'tiles long' : 'tiles’ radius'}</span>
      {/if}
      {#if aim.isBeam && !aim.needsOrigin}
        <Button
          look="quiet"
          onmousedown={(event) => event.preventDefault()}
          onclick={() => (aim.movesOrigin = true)}
        >
          Start it elsewhere
        </Button>
      {/if}
    </div>
  {/if}
</ReviewForm>

<style>
  .said {
    gap: 3px;
  }
  .template {
    gap: 3px;
    font-size: 12px;
  }
  .template :global(button) {
    height: 26px;
    padding-inline: 6px;
  }
  .template :global([aria-pressed='true']) {
    font-weight: 700;
  }
  .template input {
    width: 48px;
    min-height: 26px;
    padding: 0 0 0 6px;
  }
</style>
