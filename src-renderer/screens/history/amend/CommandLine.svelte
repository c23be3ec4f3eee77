<script lang="ts">
  import { parseLine } from '#shared/language/parse';
  import { reasonAgainst, refuse } from '#shared/util/refusal';
  import { getSession } from '../../../state/contexts';
  import type { Draft } from '../../../state/review/draft.svelte';

  const { draft }: { draft: Draft } = $props();
  const session = getSession();
  const { journal } = session.game;
  const line = $derived(draft.typedLine);
  let problem: string | null = $state(null);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || line.trim() === '') return;
    event.preventDefault();
    problem = reasonAgainst(() => {
      const instruction = parseLine(line, { system: draft.system, journal, state: draft.before });
      if (instruction.kind !== 'play') refuse('Give a command that makes a step, such as damage Ogre 5.');
      draft.start(instruction.command, instruction);
      draft.typedLine = '';
    });
  }
</script>

<input
  class="small"
  bind:value={() => line, (text) => (draft.typedLine = text)}
  {onkeydown}
  aria-label="Or a command"
  aria-invalid={problem !== null}
  placeholder="Or type another command, and Enter"
  autocomplete="off"
/>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
