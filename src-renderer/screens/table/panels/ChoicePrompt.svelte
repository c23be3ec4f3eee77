<script lang="ts">
  import { untrack } from 'svelte';
  import { sameTile, squareAt, stepped, type Tile } from '#shared/grid/geometry';
  import type { ChoiceQuestion } from '#shared/rules/questions';
  import type { Fact } from '#shared/rules/registered';
  import { commandMarks } from '../../../map/trail';
  import type { Marks } from '../../../state/aim';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { keystroke } from '../../../ui/keys';
  import { aimWhileOpen } from './aiming.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';
  import PendingLog from './PendingLog.svelte';

  const { question, facts }: { question: ChoiceQuestion; facts: readonly Fact[] } = $props();
  const session = getSession();
  const table = getTableUi();
  let problem: string | null = $state(null);
  let cursor: Tile | null = $state.raw(null);
  const form: { typed?: string } = $state({ typed: undefined });
  const draft = singleStepDraft('answer', form, { about: untrack(() => question.key) });
  const { typed } = $derived(form);

  const textChoices = $derived(question.choices.filter(({ tile }) => !tile));
  const tiles = $derived(question.choices.flatMap(({ tile }) => tile ?? []));
  const choiceAt = (at: Tile | null): ChoiceQuestion['choices'][number] | undefined =>
    question.choices.find(({ tile }) => tile && at && sameTile(tile, at));
  const usual = $derived(
    typed?.trim() ? { value: typed, label: `Use ${typed}` } : (choiceAt(cursor) ?? textChoices[0]),
  );

  function choose(value: string | undefined): string | null {
    problem = value === undefined ? 'Choose one of the marked tiles.' : session.choose(value);
    if (problem === null) draft.clear();
    return problem;
  }

  function onkeydown(event: KeyboardEvent): void {
    const byLetter = {
      Y: textChoices.find(({ value }) => value !== 'no'),
      N: textChoices.find(({ value }) => value === 'no'),
    };
    const pressed = keystroke(event);
    const choice = byLetter[pressed as 'Y' | 'N'] ?? textChoices[Number(pressed) - 1];
    if (!choice || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    choose(choice.value);
  }

  const marks: Marks = $derived.by(() => {
    const { pending } = session;
    const pointed = choiceAt(table.hover) ?? choiceAt(cursor);
    const answers = { ...pending?.command.answers, ...(pointed && { [question.key]: pointed.value }) };
    return {
      ...(cursor && { ghosts: [squareAt(cursor)] }),
      ...(pending && commandMarks(session.game, { ...pending.command, answers }, pending.rolls)),
      reach: tiles,
      caught: question.about ? [question.about] : [],
    };
  });

  aimWhileOpen({
    ontile: (tile) => tiles.length > 0 && choose(choiceAt(tile)?.value),
    onarrow: (direction) => (cursor = tiles[0] ? (cursor ? stepped(cursor, direction) : tiles[0]) : null),
    get marks(): Marks {
      return marks;
    },
  });
</script>

<svelte:window onkeydowncapture={onkeydown} />

<PanelForm
  title={question.label}
  hint={`${question.detail ?? ''}${tiles.length > 0 ? ' Click a marked tile, or use the arrows.' : ''}`}
  cancel="Take it back"
  confirm={choiceAt(cursor) ? `Go to ${usual?.label}` : usual?.label}
  onconfirm={() => choose(usual?.value)}
  unfocused={!question.open}
  bind:problem
>
  <PendingLog {facts} />
  {#if question.open}<FieldInput field={{ ...question.open, blank: 'none' }} bind:value={form.typed} />{/if}
  {#each textChoices as { value, label }, place (value)}
    {#if value !== usual?.value && !question.open}
      <Button wearsKey keys={value === 'no' ? 'N' : String(place + 1)} onclick={() => choose(value)}>
        {label}
      </Button>
    {/if}
  {/each}
</PanelForm>
