<!-- Simulates a prepared fight many times in workers, and shows how it is likely to go for the party. -->
<script lang="ts">
  import { dequal } from 'dequal';
  import { onDestroy, untrack } from 'svelte';
  import type { Step } from '#shared/engine/step';
  import { heroesIn } from '#shared/model/state';
  import { copyOf } from '#shared/prep/encounters/copy';
  import type { Encounter } from '#shared/prep/encounters/model';
  import { fightCommand } from '#shared/prep/encounters/running';
  import { bookDifficultyIn } from '#shared/simulation/by-the-book';
  import { simulateFight } from '#shared/simulation/fight';
  import { essenceOf, openingOf } from '#shared/simulation/opening';
  import { MOST_FIGHTS, type Matchup } from '#shared/simulation/series';
  import { unplayedIn } from '#shared/simulation/unplayed';
  import { FIGHTS_FOR_A_VERDICT, sayingOf, verdictOf } from '#shared/simulation/verdict';
  import { attempt, reasonAgainst } from '#shared/util/refusal';
  import { withCommas } from '#shared/util/text';
  import { getNotices, getPrep, getSession } from '../../../state/contexts';
  import { getTrials } from '../../../state/trials.svelte';
  import { getWorkbench } from '../../../state/workbench.svelte';
  import Button from '../../../ui/Button.svelte';
  import { bind } from '../../../ui/keys';
  import Tabs from '../../../ui/Tabs.svelte';
  import Attendance from './Attendance.svelte';
  import BookNote from './BookNote.svelte';
  import Charts from './Charts.svelte';
  import { forecastPartyOf } from './forecast-party.svelte';
  import { Forecaster } from './forecaster.svelte';
  import Method from './Method.svelte';
  import TuneDialog from './TuneDialog.svelte';
  import UnplayedNote from './UnplayedNote.svelte';
  import VerdictMark from './VerdictMark.svelte';

  const KEYS = { tune: 'Shift+T', rehearse: 'Shift+P' };

  const { encounter }: { encounter: Encounter } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const trials = getTrials();
  const { system } = session;
  const forecastParty = forecastPartyOf(session);
  const forecaster = new Forecaster();
  const { forecast } = forecaster;
  let isTuning = $state(false);

  const party = $derived(forecastParty.party());
  const copy = $derived(copyOf(prep.campaign, encounter));
  let last: Matchup | null = null;
  /**
   * Keeps its identity until something that affects the fight changes, so that other edits do not restart the
   * forecast.
   */
  const matchup = $derived.by(() => {
    const next =
      party.kind === 'value' ? { system: system.id, party: party.value, copy: essenceOf(copy) } : null;
    return dequal(next, last) ? last : (last = next);
  });
  const problem = $derived(party.kind === 'refusal' ? party.reason : forecast.problem);
  const figures = $derived(matchup && forecast.result);
  const { unplayed, book } = $derived.by(() => {
    const found =
      matchup &&
      attempt(() => {
        const { state } = openingOf(system, matchup.party, matchup.copy);
        return { unplayed: unplayedIn(system, state), book: bookDifficultyIn(system, state) };
      });
    return found?.kind === 'value' ? found.value : { unplayed: [], book: undefined };
  });

  $effect(() => {
    const next = matchup;
    untrack(() => (next ? forecaster.start(next) : forecaster.stop()));
  });
  onDestroy(() => forecaster.stop());

  /** Replays the simulated fight with this seed or, without a seed, starts a rehearsal for the DM to play. */
  function startTrial(title: string, seed?: number): void {
    const refusal = reasonAgainst(() => {
      if (!matchup) return;
      const level = seed === undefined ? fightCommand(prep.campaign, encounter).level : undefined;
      const opening = openingOf(system, matchup.party, copy, level);
      const steps: Step[] = [];
      if (seed !== undefined) simulateFight(system, opening.state, seed, (step) => steps.push(step));
      const plan = { title: `${title}: ${encounter.name}`, encounter: encounter.id, opening };
      trials.begin(seed === undefined ? plan : { ...plan, steps });
    });
    if (refusal) notices.say(refusal);
  }

  const rehearse = (): void => startTrial('Rehearsal');
  const tune = (): void => (problem ? notices.say(problem) : void (isTuning = true));
  getWorkbench().addKeys(() => [
    bind(KEYS.tune, 'Tune it for me', tune),
    bind(KEYS.rehearse, 'Rehearse it on a copy', rehearse),
  ]);
</script>

<section class="column" aria-label="Forecast">
  <div class="row head small">
    <h2 class="caption grow">Forecast</h2>
    <Tabs
      label="The party"
      tabs={{ standing: 'As they stand', rested: 'Rested' }}
      bind:value={
        () => (forecastParty.rested ? 'rested' : 'standing'),
        (tab) => (forecastParty.rested = tab === 'rested')
      }
    />
  </div>
  <Attendance />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="findings scrolls column" tabindex="0" role="group" aria-label="Findings">
    {#if problem}
      <p class="muted empty" role="status">{problem}</p>
    {:else}
      {const verdict = $derived(figures && matchup && verdictOf(figures, matchup.party))}
      {const hasVerdict = $derived((figures?.fights ?? 0) >= FIGHTS_FOR_A_VERDICT)}
      <div>
        <div class="row">
          <p class="verdict" role="status" aria-label="Verdict" aria-busy={forecast.status === 'running'}>
            {#if hasVerdict}<VerdictMark {verdict} />{/if}
          </p>
          <small class="grow muted" data-testid="fights">
            {withCommas(figures?.fights ?? 0)} fights{{ running: ' so far', stopped: ', stopped', done: '' }[
              forecast.status
            ]}
          </small>
          {#if forecast.status === 'running'}
            <Button onclick={() => forecaster.stop()}>Stop</Button>
          {:else if forecast.status === 'stopped' && matchup}
            <Button onclick={() => forecaster.start(matchup)}>Restart</Button>
          {/if}
        </div>
        <progress
          class={{ idle: forecast.status !== 'running' }}
          aria-label="Fights played"
          value={figures?.fights ?? 0}
          max={MOST_FIGHTS}
        ></progress>
        <BookNote {book} />
        <UnplayedNote {unplayed} />
        <p class={['saying', { muted: !hasVerdict }]}>
          {figures && hasVerdict
            ? sayingOf(figures, verdict)
            : `A verdict needs ${FIGHTS_FOR_A_VERDICT} fights.`}
        </p>
      </div>
      {#if figures && matchup}<Charts {figures} heroes={heroesIn(matchup.party)} />{/if}
    {/if}
    <div class="method"><Method {matchup} /></div>
  </div>
  <div class="actions line-above">
    <Button disabled={!figures} onclick={() => startTrial('The typical fight', figures?.typical)}>
      Watch typical
    </Button>
    <Button disabled={!figures} onclick={() => startTrial('The worst fight', figures?.worst)}>
      Watch worst
    </Button>
    <Button keys={KEYS.tune} disabled={problem !== null} onclick={tune}>Tune it for me</Button>
    <Button keys={KEYS.rehearse} disabled={!matchup} onclick={rehearse}>Rehearse</Button>
  </div>
</section>
{#if isTuning && matchup}
  <TuneDialog {encounter} {matchup} {unplayed} {forecaster} onclose={() => (isTuning = false)} />
{/if}

<style>
  section {
    height: 100%;
    min-height: 0;
    background: var(--panel);
  }
  .head {
    padding: 4px 14px 0;
  }
  .findings {
    flex: 1;
    gap: 10px;
    min-height: 0;
    padding: 4px 14px 8px;
    outline-offset: -2px;
  }
  .verdict {
    height: 32px;
    font-size: 28px;
    line-height: 1;
  }
  small {
    font-size: 11.5px;
    text-align: right;
  }
  .findings :global(button) {
    height: 26px;
    font-size: 12.5px;
  }
  progress {
    display: block;
    width: 100%;
    height: 2px;
    margin: 3px 0 5px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  .idle {
    visibility: hidden;
  }
  .saying {
    min-height: 2lh;
  }
  .empty {
    margin: auto 12px;
    text-align: center;
  }
  .method {
    display: grid;
    gap: 3px;
    margin-top: auto;
  }
  .actions {
    display: grid;
    grid-template-columns: auto auto;
    gap: 6px;
    padding: 10px 14px;
  }
</style>
