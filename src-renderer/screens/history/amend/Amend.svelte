<!-- Edits, inserts or removes a past step, and previews the effect on later steps before anything is written. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { isWaiting } from '#shared/amend/amendment';
  import { headlineOf } from '#shared/history/outcome';
  import { topicsOf } from '#shared/history/rulings';
  import { counted } from '#shared/util/text';
  import { getReview } from '../../../state/contexts';
  import type { Draft } from '../../../state/review/draft.svelte';
  import { savedEditSchema } from '../../../state/review/saved-edit';
  import { templatesFor } from '../../../state/review/templates';
  import Button from '../../../ui/Button.svelte';
  import DraftNotice from '../../../ui/DraftNotice.svelte';
  import { FormDraft } from '../../../ui/form-draft.svelte';
  import { isPressed } from '../../../ui/keys';
  import GroundsFields from '../../../widgets/rulings/GroundsFields.svelte';
  import Precedents from '../../../widgets/rulings/Precedents.svelte';
  import CommandLine from './CommandLine.svelte';
  import Consequences from './Consequences.svelte';
  import { headlineIn } from './headline';
  import QuestionForm from './QuestionForm.svelte';
  import StateComparison from './StateComparison.svelte';
  import StepEditor from './StepEditor.svelte';
  import TilePicker from './TilePicker.svelte';

  const KINDS = {
    change: { label: 'Change it', hint: 'Change any input. Dice already rolled are kept.' },
    insert: { label: 'Insert before it', hint: 'Add what was forgotten just before this step.' },
    remove: { label: 'Remove it', hint: 'Play on as if it had never happened.' },
    amends: { label: 'Make amends now', hint: 'It stands, and a new step makes up for it.' },
  };

  const { draft, onapplied }: { draft: Draft; onapplied: () => void } = $props();
  const review = getReview();
  const formDraft = untrack(
    () =>
      new FormDraft(draft.id, draft, {
        keys: ['edit', 'why', 'typedTags', 'typedLine', 'replies'],
        schemas: { edit: savedEditSchema, typedTags: z.string().nullable() },
        opening: draft.opening,
        // A draft from before the step was last amended would undo that amendment.
        about: String(draft.step.command.amended?.seq ?? ''),
        fresh: draft.isAdopted,
      }),
  );
  let problem: string | null = $state(null);
  let consequences: { showNextCall(): void } | undefined = $state();

  const templates = $derived(templatesFor(draft.system, draft.before));
  const tileInput = $derived(
    draft.kind === 'remove' ? undefined : draft.inputs.find(({ shape }) => shape === 'tiles'),
  );
  const calls = $derived(draft.shown?.rows.flatMap(({ conflicts }) => conflicts).length ?? 0);
  const asking = $derived(
    draft.preview.kind === 'amendment' ? draft.preview.rows.find(({ question }) => question) : undefined,
  );
  const needsDice = $derived(asking?.question?.kind === 'dice');
  const objection = $derived(
    draft.preview.kind === 'refusal' && draft.preview.overrulable ? draft.preview.reason : undefined,
  );

  $effect(() => {
    if (draft.preview.kind !== 'amendment' || draft.preview.left === 0) return;
    const timer = setTimeout(() => draft.runNextSlice());
    return () => clearTimeout(timer);
  });

  function apply(): void {
    if (draft.changesNothing) return;
    problem = draft.apply();
    if (problem !== null) return;
    formDraft.clear();
    onapplied();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target } = event;
    const isOurs = !(
      target instanceof HTMLElement && target.closest('button:not([aria-pressed=true]), [role=dialog]')
    );
    if (!isPressed(event, 'Enter') || event.defaultPrevented || !isOurs) return;
    event.preventDefault();
    if (needsDice) draft.rollMissing();
    else if (!draft.obstacle) apply();
  }
</script>

<svelte:window {onkeydown} />

<div class="amend" oninput={() => (problem = null)}>
  <section class="edit scrolls column" aria-label="The step to amend">
    <header>
      <h2 class="breaks">{headlineOf(draft.step)}</h2>
      <p class="muted">{KINDS[draft.kind].hint}</p>
      <DraftNotice draft={formDraft} />
    </header>
    <div class="row kinds small" role="group" aria-label="What to do">
      {#each Object.entries(KINDS) as [kind, { label }] (kind)}
        <Button aria-pressed={draft.kind === kind} onclick={() => (draft.kind = kind as keyof typeof KINDS)}>
          {label}
        </Button>
      {/each}
    </div>
    {#if draft.isNewStep}
      <select
        aria-label={draft.kind === 'insert' ? 'What was forgotten' : 'What makes up for it'}
        value={draft.command.type}
        onchange={({ currentTarget }) =>
          draft.start(templates[currentTarget.selectedIndex]?.command ?? draft.command)}
      >
        {#each templates as { label, command } (label)}<option value={command.type}>{label}</option>{/each}
        {#if !templates.some(({ command }) => command.type === draft.command.type)}<option
            value={draft.command.type}
          >
            The command as typed
          </option>{/if}
      </select>
    {/if}
    {#if draft.kind !== 'remove'}<StepEditor {draft} />{/if}
    <GroundsFields grounds={draft.grounds} label="Why, for the rulings book" />
    <Precedents
      topics={[...draft.grounds.tags, ...topicsOf(draft.command)]}
      {objection}
      except={draft.step.id}
    />
    {#if draft.kind !== 'remove'}<span class="grow"></span><CommandLine {draft} />{/if}
  </section>

  <section class="column" aria-labelledby="follows">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="scroll scrolls" tabindex="0">
      <header>
        <h2 class="breaks" id="follows">What follows from it</h2>
        <p class="muted">
          Nothing is written until you apply.{draft.isNewStep
            ? ''
            : ' The first version stays in the history.'}
        </p>
      </header>
      {#if tileInput && draft.before.field}<TilePicker
          {draft}
          input={tileInput}
          field={draft.before.field}
        />{/if}
      {#if draft.shown}
        <div class={{ stale: draft.shown !== draft.preview }} inert={draft.shown !== draft.preview}>
          <Consequences bind:this={consequences} {draft} amendment={draft.shown} />
          {#if !isWaiting(draft.shown)}<StateComparison amendment={draft.shown} />{/if}
        </div>
      {:else}
        <p class="card empty muted">Fill in the step on the left, and what follows from it shows here.</p>
      {/if}
    </div>
    {#if asking?.question && draft.shown}
      <div class="card asking rigid" role="region" aria-label="A question">
        <strong class="clipped">{headlineIn(draft.shown, asking)}</strong>
        {#key asking.question}<QuestionForm {draft} row={asking.key} question={asking.question} />{/key}
      </div>
    {/if}
    <footer class="row rigid">
      <p class={['grow', problem ? 'problem' : 'muted']} role="status">
        {problem ??
          draft.obstacle ??
          (draft.changesNothing
            ? 'Nothing is changed yet.'
            : calls > 0
              ? `${counted(calls, 'call')} to make. The highlighted choice stands unless you change it.`
              : '')}
      </p>
      {#if calls > 1}<Button look="quiet" onclick={() => consequences?.showNextCall()}>Next call</Button>{/if}
      <Button keys="Escape" onclick={() => review.closeDraft()}>Cancel</Button>
      {#if needsDice}
        <Button look="primary" keys="Enter" onclick={() => draft.rollMissing()}>Roll what is missing</Button>
      {:else}
        <Button
          look="primary"
          keys="Enter"
          disabled={draft.obstacle !== null || draft.changesNothing}
          onclick={apply}
        >
          Apply, as one undo step
        </Button>
      {/if}
    </footer>
  </section>
</div>

<style>
  .amend {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(330px, 26vw, 420px) minmax(0, 1fr);
    height: 100%;
  }
  .edit {
    gap: 8px;
    padding: 16px 18px 12px;
    background: var(--panel);
  }
  .edit > :global(:not(.grow)) {
    flex: none;
  }
  /* The precedents stay visible when the form above them scrolls. */
  .edit > :global(section) {
    position: sticky;
    bottom: -12px;
    max-height: 24vh;
    overflow-y: auto;
    background: var(--panel);
  }
  header p {
    font-size: 13px;
  }
  .kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
  }
  .kinds :global(button) {
    height: 28px;
    padding-inline: 6px;
  }
  .kinds :global([aria-pressed='true']) {
    color: var(--accent);
  }
  .scroll {
    padding: 16px 22px 8px;
    outline-offset: -2px;
  }
  .scroll header {
    margin-bottom: 12px;
  }
  .stale {
    opacity: 0.45;
  }
  .empty {
    padding: 26px;
    text-align: center;
  }
  /* The question is outside the list, so that it stays visible however long the list is. */
  .asking {
    display: grid;
    gap: 4px;
    margin: 6px 22px 0;
    padding: 10px 14px;
    border-color: var(--foes);
  }
  footer {
    padding: 8px 22px 12px;
  }
  footer :global(button) {
    flex: none;
  }
</style>
