<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { encountersOf } from '#shared/prep/encounters/encounters';
  import type { Encounter } from '#shared/prep/encounters/model';
  import type { Matchup } from '#shared/simulation/series';
  import type { Proposal } from '#shared/simulation/tuning';
  import type { Unplayed } from '#shared/simulation/unplayed';
  import { VERDICTS, type Verdict } from '#shared/simulation/verdict';
  import { counted, withCommas } from '#shared/util/text';
  import { getNotices, getPrep } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { bind, dispatchKey, isTextField } from '../../../ui/keys';
  import Overlay from '../../../ui/Overlay.svelte';
  import BookNote from './BookNote.svelte';
  import type { Forecaster } from './forecaster.svelte';
  import UnplayedNote from './UnplayedNote.svelte';
  import VerdictMark from './VerdictMark.svelte';
  import { CHANCES, intervalText, points } from './wording';

  interface Props {
    encounter: Encounter;
    matchup: Matchup;
    /** Of the encounter as it stands. */
    unplayed: Unplayed[];
    forecaster: Forecaster;
    onclose: () => void;
  }

  const { encounter, matchup, unplayed, forecaster, onclose }: Props = $props();
  const prep = getPrep();
  const notices = getNotices();
  const { tuning } = untrack(() => forecaster);
  let aim = $state<Verdict | null>(null);
  const found = $derived(aim && tuning.result);

  function seek(verdict: Verdict): void {
    aim = verdict;
    forecaster.tune(prep.campaign, encounter, matchup, verdict);
  }

  // Undo still works behind this dialog, and proposals hold only for the encounter that they were tried on.
  $effect(() => {
    void matchup;
    untrack(() => aim && seek(aim));
  });
  onDestroy(() => tuning.stop());

  function take({ text, apply }: Proposal): void {
    notices.say(
      prep.change((campaign) => encountersOf(campaign).change(encounter.id, `Tune: ${text}`, apply)),
    );
    onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    const aims = VERDICTS.map((verdict, nth) => bind(String(nth + 1), verdict, () => seek(verdict)));
    if (!isTextField(event.target)) dispatchKey(event, [...aims, bind('Escape', 'Close', onclose)]);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#snippet card(proposal: Proposal)}
  {const { text, verdict, figures } = $derived(proposal)}
  <li class="row card">
    <div class="grow">
      <p class="row">
        <strong class="grow breaks bold">{text}</strong><span class="mark"><VerdictMark {verdict} /></span>
      </p>
      <BookNote book={proposal.book} />
      <UnplayedNote unplayed={proposal.unplayed} />
      <p class="figures">
        {#each CHANCES as { key, label } (key)}
          <span><small>{label}</small>{points(figures[key].value)}% <i>{intervalText(figures[key])}</i></span>
        {/each}
        <span><small>Rounds</small>{figures.rounds.median}</span>
        <span><small>Fights</small>{figures.fights}</span>
      </p>
    </div>
    <Button look={verdict === aim ? 'primary' : 'plain'} onclick={() => take(proposal)}>Apply</Button>
  </li>
{/snippet}

<Overlay label="Tune it for me" width={620} {onclose}>
  <div class="body scrolls">
    <h2>How hard should it be?</h2>
    <div class="aims" role="group" aria-label="The aim">
      {#each VERDICTS as verdict, nth (verdict)}
        <Button
          keys={String(nth + 1)}
          aria-pressed={aim === verdict}
          onclick={() => seek(verdict)}
          {@attach (button: HTMLElement) => void (verdict === (aim ?? 'fair') && button.focus())}
        >
          <span class="mark"><VerdictMark {verdict} /></span>
        </Button>
      {/each}
    </div>
    {#if !aim}
      <p class="muted">
        Retcon tries more, fewer, stronger, weaker and other foes, and plays each change out before it offers
        it.
      </p>
    {:else if tuning.problem}
      <p class="problem" role="alert">{tuning.problem}</p>
    {:else if found?.already}
      <p role="status">It is {aim} as it stands.</p>
      <UnplayedNote {unplayed} />
    {:else if found?.proposals.length}
      <ul aria-label="Proposals">
        {#each found.proposals as proposal (proposal.text)}{@render card(proposal)}{/each}
      </ul>
    {:else if found && tuning.status === 'done'}
      <p role="status">
        No change that Retcon tried makes it {aim}. Try another kind of foe.{found.nearest
          ? ' This came nearest:'
          : ''}
      </p>
      {#if found.nearest}<ul aria-label="The nearest">{@render card(found.nearest)}</ul>{/if}
    {/if}
    <div class="row">
      <div class="row grow muted">
        {#if aim && tuning.status === 'running'}
          <progress aria-label="Tuning" value={found?.progress ?? 0}></progress>
          <span class="grow">Trying changes: {withCommas(found?.fights ?? 0)} fights</span>
          <Button onclick={() => tuning.stop()}>Stop</Button>
        {:else if found}
          {tuning.status === 'done' ? 'Finished' : 'Stopped'} after {counted(found.fights, 'fight')}.
        {/if}
      </div>
      <Button keys="Escape" onclick={onclose}>Close</Button>
    </div>
  </div>
</Overlay>

<style>
  .body,
  ul {
    display: grid;
    gap: 12px;
  }
  .body {
    padding: 16px;
  }
  ul {
    gap: 8px;
  }
  .aims {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
  }
  .aims :global(button) {
    height: 40px;
  }
  .aims :global([aria-pressed='true']) {
    background: color-mix(in srgb, var(--accent-fill) 12%, var(--card));
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .mark {
    font-size: 18px;
  }
  li {
    gap: 16px;
    padding: 10px 12px;
    background: var(--panel);
  }
  .figures {
    display: grid;
    grid-template-columns: 3fr 3fr 3fr 1.5fr 1.2fr;
    margin-top: 4px;
  }
  small {
    display: block;
  }
  small,
  i {
    color: var(--muted);
    font-size: 11px;
    font-style: normal;
  }
</style>
