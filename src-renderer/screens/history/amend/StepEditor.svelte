<script lang="ts">
  import { difference, uniqBy, upperFirst } from 'es-toolkit';
  import { tick } from 'svelte';
  import { inputsFor, type Input } from '#shared/amend/inputs';
  import { normalized } from '#shared/util/text';
  import type { Draft } from '../../../state/review/draft.svelte';
  import AbilityInput from './AbilityInput.svelte';
  import { breakdownLinesOf, dieKey } from './breakdown-lines';
  import DieInput from './DieInput.svelte';
  import InputLine from './InputLine.svelte';

  const { draft }: { draft: Draft } = $props();
  let card: HTMLElement;

  const played = $derived(draft.kind === 'change' ? draft.step : null);
  const asPlayed = $derived(played && inputsFor(draft.system, draft.before, played.command));
  const isChanged = ({ field, text }: Input): boolean =>
    !!asPlayed && text !== (asPlayed.find((other) => other.field.key === field.key)?.text ?? '');
  const isShown = (input: Input): boolean =>
    draft.revealed.includes(input.field.key) ||
    (input.optional ? input.text !== '' : !input.rare || !played || isChanged(input));

  const allLines = $derived(breakdownLinesOf(draft.shown, played));
  /** The options of each target's save stand with that save, by the key of its heading. */
  const bySave = $derived(
    new Map(
      uniqBy(
        allLines.filter((line) => line.kind === 'heading'),
        ({ about }) => about,
      ).map(({ key, about }) => [
        key,
        draft.inputs.filter(({ field }) => field.key.startsWith(`option save ${about} `)),
      ]),
    ),
  );
  const others = $derived(difference(draft.inputs, [...bySave.values()].flat()));
  const options = $derived(others.filter((input) => input.optional && isShown(input)));
  const further = $derived(
    others.filter((input) => !isShown(input)).sort((a, b) => Number(!!a.rare) - Number(!!b.rare)),
  );
  // A line of the breakdown is hidden when the option that causes it is shown as an input.
  const breakdownLines = $derived(
    allLines.filter(
      (line) =>
        line.kind !== 'figure' ||
        line.tone ||
        !options.some(
          ({ field }) => field.kind === 'number' && normalized(line.label).endsWith(normalized(field.label)),
        ),
    ),
  );
  const refusal = $derived(draft.preview.kind === 'refusal' ? draft.preview : null);
  const typo = $derived(Object.values(draft.typing).find(({ problem }) => problem)?.problem);

  async function reveal(select: HTMLSelectElement): Promise<void> {
    const input = further.find(({ field }) => field.key === select.value);
    select.value = '';
    if (!input) return;
    const { field } = input;
    draft.change(
      input,
      field.kind === 'toggle' ? 'on' : field.kind === 'number' ? String(field.usual ?? '') : input.text,
    );
    await tick();
    const control = card.querySelector(`[data-input="${CSS.escape(field.key)}"] :is(input, select)`);
    if (control instanceof HTMLElement) control.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  /** Enter would otherwise apply the amendment. */
  function openOnEnter(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.showPicker();
  }
</script>

<div class="card" bind:this={card}>
  {#each draft.inputs.filter((input) => !input.optional && isShown(input)) as input (input.field.key)}
    <InputLine {draft} {input} changed={isChanged(input)} />
  {/each}
  {#if draft.command.type === 'learn'}<AbilityInput {draft} command={draft.command} />{/if}
  {#if draft.command.type === 'define'}
    <p class="muted">
      This step saved parts of the game at once. Here you can remove it, or type a command such as “stat might
      default=1” in its place. To change the rules from now on, use the Game screen.
    </p>
  {/if}
  {#each draft.shown?.asked ?? [] as { question, answer } (question.key)}
    <label class="question">
      <span class="muted">{question.label}</span>
      {#if question.open}
        <input
          bind:value={
            () => draft.typedAnswerTo(question.key) ?? answer, (text) => draft.setAnswer(question.key, text)
          }
        />
      {:else}
        <select value={answer} onchange={(event) => draft.setAnswer(question.key, event.currentTarget.value)}>
          {#each question.choices as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      {/if}
    </label>
  {/each}
  <hr />
  {#each breakdownLines as line (line.key)}
    {#if line.kind === 'dice'}
      <div class="row">
        <span class="label muted">{line.label}</span>
        <span class="dice">
          {#each line.dice as { die, dropped } (dieKey(die))}
            <DieInput
              {draft}
              {die}
              label={line.label}
              faint={dropped || line.unused}
              onchange={(typed) => draft.setDie(typed)}
            />
          {/each}
        </span>
      </div>
    {:else if line.kind === 'figure'}
      <div class="row">
        <span class="label muted">{line.label}</span>
        {#if line.was !== undefined}<s class="muted">{line.was}</s>{/if}
        <span class={[line.tone && 'strong', line.tone, { moved: line.was !== undefined }]}>
          {line.value}
        </span>
      </div>
    {:else if line.kind === 'heading'}
      <h3 class="breaks">{line.text}</h3>
      <div class="save">
        {#each bySave.get(line.key) ?? [] as input (input.field.key)}
          <InputLine
            {draft}
            {input}
            changed={isChanged(input)}
            brief={upperFirst(input.field.label.split(': ').at(-1) ?? '')}
          />
        {/each}
      </div>
    {:else if line.kind === 'rule'}
      <hr />
    {:else}
      {#each options as input (input.field.key)}<InputLine
          {draft}
          {input}
          changed={isChanged(input)}
        />{/each}
      {#if further.length > 0}
        {const label = $derived(
          further.some(({ field }) => field.key.endsWith(' outcome'))
            ? 'Add a modifier or a decree'
            : 'Add another input',
        )}
        <select
          class="further muted"
          aria-label={label}
          onchange={(event) => reveal(event.currentTarget)}
          onkeydown={openOnEnter}
        >
          <option value="">+ {label}</option>
          {#each further as { field } (field.key)}<option value={field.key}>{field.label}</option>{/each}
        </select>
      {/if}
    {/if}
  {/each}
  {#if typo ?? refusal}<p class="problem" role="alert">{typo ?? refusal?.reason}</p>{/if}
  {#if refusal?.overrulable || draft.command.overrule}
    <label class="row">
      <input
        type="checkbox"
        checked={!!draft.command.overrule}
        onchange={(event) => draft.setOverruled(event.currentTarget.checked)}
      />
      Overrule the rules
    </label>
  {/if}
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 10px 12px;
    font-size: 13px;
  }
  .card:not(:has(> :not(hr))) {
    display: none;
  }
  hr {
    margin-block: 3px;
    border: 0;
    border-top: 1px solid var(--line);
  }
  hr:is(:first-child, :last-child),
  hr + hr {
    display: none;
  }
  h3 {
    font-size: inherit;
    font-weight: 600;
  }
  .save {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    font-size: 12px;
  }
  .save:not(:has(*)) {
    display: none;
  }
  .save > :global(div) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    min-width: 0;
  }
  .save :global(label) {
    max-width: none;
  }
  .label {
    flex: 1 1 40%;
    overflow-wrap: anywhere;
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
  }
  .strong {
    font-weight: 700;
  }
  .harm {
    color: var(--foes);
  }
  .verdict.moved {
    color: var(--accent);
  }
  .question {
    display: grid;
    gap: 2px;
  }
  .further {
    min-height: 24px;
    padding: 0;
    border: 0;

    background: var(--card);
    cursor: pointer;
  }
  .further:hover {
    color: var(--accent);
  }
  option {
    color: var(--text);
  }
</style>
