<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { arrivingHidden } from '#shared/features/secrecy/arrivals';
  import { completionsOf, exampleFor } from '#shared/language/complete';
  import { parseLine } from '#shared/language/parse';
  import { attempt } from '#shared/util/refusal';
  import { getReview, getSession, getTableUi } from '../state/contexts';
  import { FormDraft } from '../ui/form-draft.svelte';
  import Key from '../ui/Key.svelte';
  import { placeAfterArrow } from '../ui/list-keys';
  import Overlay from '../ui/Overlay.svelte';
  import { previewLine } from './command-preview';

  const MOST_PREVIEW_ROWS = 6;

  const { onclose, onplayed }: { onclose: () => void; onplayed: () => void } = $props();
  const session = getSession();
  const table = getTableUi();
  const review = getReview();

  const form = $state({ line: '' });
  const draft = new FormDraft('command', form);
  const { line } = $derived(form);
  /** The completion that the arrows have reached. Until they move, Enter plays the line as it stands. */
  let chosen: number | null = $state(null);
  let problem: string | null = $state(null);

  const completions = $derived(completionsOf(line, session.game));
  const preview = $derived.by(() => {
    void session.revision;
    return previewLine(session.game, line);
  });
  const example = $derived(exampleFor(line, session));

  $effect(() => {
    if (preview.kind === 'refusal' && preview.needsEarlierSteps)
      void session.earlier.read().then(() => (problem = session.earlier.problem));
  });

  function run(): string | null {
    const instruction = parseLine(line, session.game);
    if (instruction.kind === 'play')
      return session.send(arrivingHidden(instruction.command, session.state), instruction);
    if (instruction.kind === 'auto') return session.playTurn(instruction);
    if (instruction.kind === 'undo' || instruction.kind === 'redo') return session[instruction.kind]();
    if (instruction.kind === 'rewind') return session.rewrite((game) => game.rewind(instruction.number));
    if (instruction.kind === 'dispute') {
      const { type, number, why, tags } = instruction;
      return session.contest((disputes) => disputes.move(type, session.game.stepNumbered(number), why, tags));
    }
    if (instruction.kind !== 'blank') return review.amendByLine(instruction);
    return null;
  }

  /** Focuses the input, and selects a restored draft so that typing replaces it. */
  function selectAll(input: HTMLInputElement): void {
    input.focus();
    if (untrack(() => draft.isRestored)) void tick().then(() => input.select());
  }

  function retype(text: string): void {
    form.line = text;
    chosen = problem = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') return draft.clear();
    const next = placeAfterArrow(event, chosen ?? -1, completions.length);
    if (next !== null) chosen = next;
    else if (event.key === 'Tab' || (event.key === 'Enter' && chosen !== null)) {
      retype(completions[chosen ?? 0]?.line ?? line);
    } else if (event.key === 'Enter') {
      const outcome = attempt(run);
      problem = outcome.kind === 'refusal' ? outcome.reason : outcome.value;
      if (problem === null) {
        draft.clear();
        table.close();
        if (review.draft) onclose();
        else onplayed();
      }
    } else return;
    event.preventDefault();
  }
</script>

<Overlay label="Command bar" width={640} {onclose}>
  <input
    class="rigid"
    bind:value={() => line, retype}
    role="combobox"
    aria-label="Command"
    aria-expanded={completions.length > 0}
    aria-controls="completions"
    aria-activedescendant={chosen === null ? undefined : `completion-${chosen}`}
    placeholder="Type a command, such as damage ogre 12"
    autocomplete="off"
    {onkeydown}
    {@attach selectAll}
  />
  {#if problem}
    <p class="preview problem" role="alert">{problem}</p>
  {:else if preview.kind === 'refusal'}
    {#if example || completions.length === 0}<p class="preview muted" role="status">{preview.reason}</p>{/if}
  {:else if preview.value}
    <div class="preview" role="status" aria-label="Preview">
      <p class="row"><strong class="grow accent bold">{preview.value.title}</strong><Key keys="Enter" /></p>
      {#each preview.value.rows.slice(0, MOST_PREVIEW_ROWS) as { text, aside }, place (place)}
        <p class="row"><span class="grow">{text}</span><span class="muted">{aside}</span></p>
      {/each}
    </div>
  {/if}
  <ul class="scrolls" id="completions" role="listbox" aria-label="Completions" tabindex="-1">
    {#each completions as completion, place (place)}
      <li
        id="completion-{place}"
        class="row suggestion"
        role="option"
        aria-selected={place === (chosen ?? 0)}
        onpointerdown={(event) => {
          event.preventDefault();
          retype(completion.line);
        }}
        {@attach (item) => void (place === chosen && item.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="word">{completion.label}</span><span class="grow muted clipped">{completion.hint}</span>
      </li>
    {/each}
  </ul>
  <p class="row foot line-above muted smaller">
    <span class="grow clipped">
      {#if example}For example <code>{example}</code>{/if}
    </span>
    <Key keys="Tab" /> completes <Key keys="Escape" /> closes
  </p>
</Overlay>

<style>
  input,
  input:focus-visible {
    padding: 13px 16px;
    border: 0;
    border-radius: 9px 9px 0 0;
    outline: none;
    background: none;
    font-size: 17px;
  }
  .preview,
  ul:has(li) {
    border-top: 1px solid var(--line);
  }
  .preview {
    display: grid;
    gap: 3px;
    padding: 10px 16px;
    background: var(--panel);
    font-size: 13.5px;
  }
  ul {
    max-height: 250px;
  }
  li {
    padding: 5px 16px;
  }
  .word {
    min-width: 130px;
  }
  .foot {
    padding: 8px 16px;
  }
</style>
