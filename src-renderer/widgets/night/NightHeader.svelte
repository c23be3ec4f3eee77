<!-- What a game night's page shows above the DM's own words: where the night stands, what happened and what is prepared. -->
<script lang="ts">
  import { range } from 'es-toolkit';
  import { fightsInBrief, storyOf } from '#shared/history/story';
  import {
    chapterOfNight,
    moveNightPage,
    nextNight,
    nightNumberOf,
    tonight,
    writtenNights,
  } from '#shared/nights/pages';
  import { carryOver, leftOver, planOf, strayPlan } from '#shared/nights/plan';
  import type { Campaign } from '#shared/prep/binder';
  import { nightNote, type Note } from '#shared/prep/notes';
  import { dotted } from '#shared/prep/prose';
  import { counted } from '#shared/util/text';
  import { getFocus, getNotices, getSession } from '../../state/contexts';
  import { dayOf } from '../../state/review/browser.svelte';
  import { autosave } from '../../ui/autosave.svelte';
  import Button from '../../ui/Button.svelte';
  import { menus } from '../../ui/menu.svelte';
  import NightButton from '../NightButton.svelte';
  import PreparedList from './PreparedList.svelte';

  interface Props {
    note: Note;
    /** Beside the map there is little room, so the plan comes first and the rest waits for the Notes screen. */
    narrow?: boolean;
  }

  const NEAREST_OFFERED = 3;

  const { note, narrow = false }: Props = $props();
  const night = $derived(nightNumberOf(note) ?? 1);
  const session = getSession();
  const notices = getNotices();
  const focus = getFocus();

  const { chronicle, campaign, state: now } = $derived(session.holdings);
  // The chronicle is one object for as long as the campaign is open, so what is read of it follows the holdings.
  const { chapter, next, current } = $derived({
    chapter: chapterOfNight(session.holdings.chronicle, night),
    next: nextNight(chronicle),
    current: tonight(chronicle),
  });
  const isOn = $derived(now.nightOpen && night === current);
  const hasBegun = $derived(night < next);
  const isRead = $derived(!chapter || chapter.from >= session.first);
  const written = $derived(writtenNights(session.holdings.campaign));

  const plan = $derived(isRead ? planOf(session.holdings, night) : { prepared: [], clues: [] });
  const stray = $derived(strayPlan(session.holdings, night));
  const left = $derived(isRead && hasBegun && !narrow ? leftOver(session.holdings, night) : undefined);
  const leftCount = $derived(left ? left.prepared.length + left.clues.length : 0);
  const happened = $derived.by(() => {
    if (!chapter || !isRead || narrow) return [];
    const fights = { title: 'Fights', lines: fightsInBrief(chronicle, chapter) };
    return [...storyOf(chronicle, chapter, 'dm'), fights].filter(({ lines }) => lines.length > 0);
  });
  const standing = $derived(
    dotted(
      isOn ? 'Under way' : hasBegun && chapter ? dayOf(chapter.at) : 'Not started yet',
      plan.clues.length > 0
        ? `${plan.clues.filter(({ isUsed }) => isUsed).length} of ${counted(plan.clues.length, 'clue')} found`
        : '',
    ),
  );

  $effect(() => void (!isRead && !narrow && session.earlier.read()));

  /** Shows the page that the change has written to. */
  function change(work: (campaign: Campaign) => void, to: number): void {
    autosave.finish();
    const problem = session.prep.change(work);
    notices.say(problem);
    if (problem === null && !narrow) focus.goTo('notes', nightNote(to).id);
  }

  function openMoveMenu(button: HTMLElement): void {
    const near = range(Math.max(1, night - NEAREST_OFFERED), Math.min(night + NEAREST_OFFERED, next) + 1);
    const entries = [...new Set([...near, next, next + 1])]
      .filter((number) => number !== night)
      .map((number) => ({
        label: `Game night ${number}`,
        help: written.includes(number) ? 'The two pages change places' : undefined,
        run: () => change(() => moveNightPage(campaign, night, number), number),
      }));
    menus.openBy(button, { title: 'Move this page to', groups: [entries] });
  }
</script>

<div class="night stack">
  <div class="row wrap">
    <span class="grow muted">{standing}</span>
    {#if !narrow && written.includes(night)}
      <Button look="quiet" aria-haspopup="menu" onclick={({ currentTarget }) => openMoveMenu(currentTarget)}>
        Move to another night…
      </Button>
    {/if}
    {#if narrow && night === current}<NightButton />{/if}
  </div>
  {#if stray}
    <div class="card row wrap">
      <span class="grow">The plan for night {stray} has not been used.</span>
      <Button onclick={() => change(() => moveNightPage(campaign, stray, night), night)}>Move it here</Button>
    </div>
  {/if}
  {#if !isRead && !narrow}
    <p class="muted" role="status">
      {session.earlier.problem ??
        (session.earlier.hasMore ? 'Reading that night…' : 'That night is too far back to read.')}
    </p>
  {/if}
  {#if happened.length > 0}
    <section class="card stack" aria-label="What happened">
      <h3 class="caption">What happened</h3>
      <dl>
        {#each happened as { title, lines } (title)}
          <dt class="muted">{title}</dt>
          <dd class="breaks">
            {#each lines as line (line)}<p>{line}</p>{/each}
          </dd>
        {/each}
      </dl>
    </section>
  {/if}
  {#if plan.prepared.length > 0}<PreparedList prepared={plan.prepared} {narrow} />{/if}
  {#if left && leftCount > 0}
    {const { to } = $derived(left)}
    <div class="row">
      <Button
        title="Adds the clues that were not found, and all that is prepared and unused, to that night’s page"
        onclick={() => change(() => carryOver(session.holdings, night), to)}
      >
        Carry {leftCount} unused to night {to}
      </Button>
    </div>
  {/if}
</div>

<style>
  .night,
  .card {
    gap: 6px;
  }
  .card {
    padding: 8px 10px;
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 4px 16px;
  }
</style>
