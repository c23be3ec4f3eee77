<script lang="ts">
  import { untrack } from 'svelte';
  import type { Die } from '#shared/dice/die';
  import { shownDie } from '#shared/dice/evaluate';
  import type { Reading } from '#shared/dice/readings';
  import { titleOf } from '#shared/rules/facts';
  import type { DiceQuestion } from '#shared/rules/questions';
  import type { Fact } from '#shared/rules/registered';
  import { attempt } from '#shared/util/refusal';
  import { formatNumber } from '#shared/util/text';
  import { getSession } from '../../../state/contexts';
  import { diceFor } from '../../../state/roller';
  import { usualReadingOf } from '../../../state/usual-reading';
  import Dice from '../../../ui/Dice.svelte';
  import DiceEntry from '../../../ui/DiceEntry.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';
  import PendingLog from './PendingLog.svelte';

  const {
    question,
    facts,
    rolls,
  }: { question: DiceQuestion; facts: readonly Fact[]; rolls: readonly Die[] } = $props();
  const session = getSession();
  const wanted = $derived(question.dice);
  /** The roll that led to this one, such as the accuracy before its damage, where the same creature made it. */
  const earlier = $derived(
    rolls.filter(
      ({ subject, purpose }) => subject === wanted[0]?.subject && purpose === rolls.at(-1)?.purpose,
    ),
  );
  const lastFact = $derived(facts.at(-1));
  const lastRoll = $derived(lastFact?.type === 'rolled' ? lastFact : undefined);

  const usual = untrack(() => usualReadingOf(session.state, question));
  const form: { text: string; chosen: Reading['kind'] | '' } = $state({ text: '', chosen: usual.kind });
  const draft = singleStepDraft('dice', form, { about: untrack(() => question.label) });
  const { text } = $derived(form);
  let problem: string | null = $state(null);

  function give(): string | null {
    const { chosen } = form;
    const dice = attempt(() => diceFor(question, text, chosen));
    const refusal = dice.kind === 'refusal' ? dice.reason : session.giveDice(dice.value);
    if (refusal !== null) return refusal;
    usual.keep(chosen);
    draft.clear();
    return null;
  }
</script>

<PanelForm
  title={question.label}
  hint={question.detail ?? titleOf(facts)}
  confirm={text.trim() === '' ? 'Roll for me' : 'Use these'}
  onconfirm={give}
  bind:problem
>
  <PendingLog {facts} />
  {#if earlier.length > 0}
    <p class="row muted">
      <span class="grow">
        So far{lastRoll?.test && lastRoll.test.by === wanted[0]?.subject
          ? `: ${formatNumber(lastRoll.roll.total)}, against ${formatNumber(lastRoll.test.target)}`
          : ''}
      </span>
      <Dice dice={earlier.slice(-6).map(shownDie)} />
    </p>
  {/if}
  <DiceEntry
    wanted={question}
    bind:text={form.text}
    bind:chosen={form.chosen}
    invalid={problem !== null}
    onchoose={() => (problem = give())}
    large
  />
</PanelForm>
