<script lang="ts">
  import { parseFaces, typedDie, type Die } from '../../../src-shared/dice/rolls';
  import { titleOf } from '../../../src-shared/play/step';
  import { attempt, refuse } from '../../../src-shared/refusal';
  import { counted } from '../../../src-shared/text';
  import { freshDice, type Pending } from '../../store/session.svelte';
  import Dice from '../../ui/Dice.svelte';
  import { getDesk } from '../desk.svelte';
  import PanelForm from './PanelForm.svelte';

  const { pending }: { pending: Extract<Pending, { kind: 'question' }> } = $props();
  const { session } = getDesk();
  const wanted = $derived(pending.question.dice);
  const sides = $derived(wanted[0]?.sides ?? 0);
  /** A die of nine sides or fewer is one digit, so the faces need no spaces and no Enter. */
  const oneDigit = $derived(sides <= 9);

  let text = $state('');
  let problem: string | null = $state(null);

  function typedDice(): Die[] {
    const faces = parseFaces(oneDigit ? text.replace(/\d/g, '$& ') : text);
    return faces.map((face, place) =>
      typedDie(
        wanted[place] ??
          refuse(`That is ${faces.length} faces for ${counted(wanted.length, 'die', 'dice')}.`),
        face,
      ),
    );
  }

  function give(): string | null {
    const typed = attempt(typedDice);
    if (typed.kind === 'refusal') return typed.reason;
    return session.answer([
      ...typed.value,
      ...wanted.slice(typed.value.length).flatMap((key) => freshDice(key) ?? []),
    ]);
  }

  function oninput(event: Event): void {
    event.stopPropagation();
    const typed = attempt(typedDice);
    problem = typed.kind === 'refusal' ? typed.reason : null;
    if (oneDigit && typed.kind === 'value' && typed.value.length === wanted.length) problem = give();
  }
</script>

<PanelForm
  title={pending.question.label}
  hint={titleOf(pending.facts)}
  confirm={text.trim() === '' ? 'Roll for me' : 'Use these'}
  onconfirm={give}
  bind:problem
>
  <label class="row entry">
    <span class="wanted">{wanted.length}d{sides}</span>
    <input
      bind:value={text}
      {oninput}
      aria-label="Faces of {wanted.length}d{sides}"
      aria-invalid={problem !== null}
      placeholder={wanted.length > 1 ? 'each face' : 'its face'}
      autocomplete="off"
    />
  </label>
  {#snippet footer()}
    {#if pending.rolls.length > 0}
      <span class="row muted">So far <Dice dice={pending.rolls.slice(-8)} /></span>
    {:else}
      <span class="muted">Type what the dice show. Any that you leave out are rolled.</span>
    {/if}
  {/snippet}
</PanelForm>

<style>
  .entry {
    flex: 1;
    justify-content: center;
    gap: 18px;
  }
  .wanted {
    color: var(--accent);
    font-size: 30px;
    font-weight: 600;
  }
  input {
    width: 240px;
    font-size: 30px;
    font-weight: 600;
    letter-spacing: 0.25em;
    text-align: center;
  }
  input::placeholder {
    font-size: 20px;
    font-weight: 400;
    letter-spacing: 0;
  }
</style>
