<script lang="ts">
  import { sameTile, squareAt, stepped, type Tile } from '../../../src-shared/field/geometry';
  import type { Fact } from '../../../src-shared/play/facts';
  import type { ChoiceQuestion } from '../../../src-shared/play/questions';
  import type { Marks } from '../../field/marks';
  import Button from '../../ui/Button.svelte';
  import { getDesk } from '../desk.svelte';
  import { aimWhileOpen } from './aiming.svelte';
  import PanelForm from './PanelForm.svelte';
  import SoFar from './SoFar.svelte';

  const { question, facts }: { question: ChoiceQuestion; facts: readonly Fact[] } = $props();
  const desk = getDesk();
  let problem: string | null = $state(null);
  let cursor: Tile | null = $state.raw(null);

  const worded = $derived(question.choices.filter(({ tile }) => !tile));
  const tiles = $derived(question.choices.flatMap(({ tile }) => tile ?? []));
  const choiceAt = (at: Tile | null): ChoiceQuestion['choices'][number] | undefined =>
    question.choices.find(({ tile }) => tile && at && sameTile(tile, at));
  const usual = $derived(choiceAt(cursor) ?? worded[0]);

  const choose = (value: string | undefined): string | null =>
    (problem = value === undefined ? 'Choose one of the marked tiles.' : desk.session.choose(value));

  function onkeydown(event: KeyboardEvent): void {
    const choice = /^\d$/.test(event.key) ? worded[Number(event.key) - 1] : undefined;
    if (!choice || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    choose(choice.value);
  }

  aimWhileOpen(desk, {
    ontile: (tile) => tiles.length > 0 && choose(choiceAt(tile)?.value),
    onarrow: (direction) => (cursor = tiles[0] ? (cursor ? stepped(cursor, direction) : tiles[0]) : null),
    get marks(): Marks {
      const pointed = choiceAt(desk.hover)?.tile ?? cursor;
      return { reach: tiles, ghosts: pointed ? [squareAt(pointed)] : [] };
    },
  });
</script>

<svelte:window onkeydowncapture={onkeydown} />

<PanelForm
  title={question.label}
  hint={`${question.detail ?? ''}${tiles.length > 0 ? ' Click a marked tile, or use the arrows.' : ''}`}
  confirm={usual?.tile ? `Go to ${usual.label}` : usual?.label}
  onconfirm={() => choose(usual?.value)}
  unfocused
  bind:problem
>
  <SoFar {facts} />
  {#each worded as { value, label }, place (value)}
    <Button keys={String(place + 1)} onclick={() => choose(value)}>{label}</Button>
  {/each}
</PanelForm>
