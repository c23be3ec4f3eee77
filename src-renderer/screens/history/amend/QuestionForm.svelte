<script lang="ts">
  import { wantedText, type Reading } from '#shared/dice/readings';
  import type { Question } from '#shared/rules/questions';
  import { attempt } from '#shared/util/refusal';
  import type { Draft } from '../../../state/review/draft.svelte';
  import { diceFor } from '../../../state/roller';
  import Button from '../../../ui/Button.svelte';
  import DiceEntry from '../../../ui/DiceEntry.svelte';

  const MOST_BUTTONS = 4;

  /** Asks for dice or a choice that a step needs after the amendment, and did not need when it was played. */
  const { draft, row, question }: { draft: Draft; row: string; question: Question } = $props();
  const key = $derived(`${row} ${question.label}`);
  const text = $derived(draft.replies[key] ?? '');
  let chosen: Reading['kind'] | '' = $state('');
  let problem: string | null = $state(null);

  function retype(typed: string): void {
    draft.replies[key] = typed;
    problem = null;
  }

  function answer(value: string): void {
    if (question.kind === 'choice')
      draft.giveAnswers(row, { ...draft.answersGivenFor(row), [question.key]: value });
  }

  function give(): void {
    if (question.kind === 'choice') return answer(text);
    const wanted = question;
    const given = attempt(() => diceFor(wanted, text, chosen));
    if (given.kind === 'refusal') return void (problem = given.reason);
    retype('');
    draft.giveDice(row, given.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    give();
  }
</script>

<div role="group" aria-label={question.label}>
  {#if question.kind === 'dice'}
    <p>{question.label} needs {wantedText(question)}, which was never rolled.</p>
    <div class="row dice wrap">
      <DiceEntry
        wanted={question}
        bind:text={() => text, retype}
        bind:chosen
        invalid={problem !== null}
        onenter={give}
        onchoose={give}
      />
      <Button onclick={give}>{text.trim() === '' ? 'Roll for me' : 'Use these'}</Button>
    </div>
  {:else}
    <p>{question.label}</p>
    <div class="row wrap">
      {#if question.open}
        <input
          aria-label={question.open.label}
          autocomplete="off"
          bind:value={() => text, retype}
          {onkeydown}
        />
        <Button disabled={text.trim() === ''} onclick={give}>Use it</Button>
      {/if}
      {#if question.choices.length > MOST_BUTTONS}
        <select aria-label="Answer" onchange={(event) => answer(event.currentTarget.value)}>
          <option value="">Choose…</option>
          {#each question.choices as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      {:else}
        {#each question.choices as { value, label } (value)}<Button onclick={() => answer(value)}>
            {label}
          </Button>{/each}
      {/if}
    </div>
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  .row {
    margin-top: 8px;
  }
  .dice {
    align-items: start;
  }
  input,
  select {
    width: 120px;
    min-height: 32px;
  }
</style>
