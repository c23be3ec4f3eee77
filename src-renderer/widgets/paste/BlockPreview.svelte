<!-- One block: its source beside what was understood, or the form in which a part of it is mended. -->
<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import type { Activity } from '#shared/model/activity';
  import type { Planned } from '#shared/prep/pasting/plan';
  import { cardOf } from '#shared/rules/activity-text/card';
  import { playedOf } from '#shared/rules/activity-text/played';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { autofocus } from '../../ui/keys';
  import ActivityEditor from '../activity/ActivityEditor.svelte';
  import FoeFigures from '../block/FoeFigures.svelte';
  import DesignCard from '../DesignCard.svelte';
  import { FATES, playedText } from './fates';
  import FiguresForm from './FiguresForm.svelte';
  import type { Paste } from './paste.svelte';
  import ReadEntries from './ReadEntries.svelte';

  const { paste, block }: { paste: Paste; block: Planned } = $props();
  const { system } = getSession();
  const { design, kind, fate, problem, warnings, note } = $derived(block);
  /** The place of the ability that is being mended, or the figures. */
  let mending: number | 'figures' | null = $state(null);
  const ability = $derived(typeof mending === 'number' ? design.abilities[mending] : undefined);
  const bare = $derived(attempt(() => specimenOf(system, { ...design, abilities: [] })));
  const specimen = $derived(problem === null && kind === 'foe' ? specimenOf(system, design) : undefined);

  function change(changed: Activity): void {
    if (typeof mending === 'number')
      paste.mend(block, { ...design, abilities: design.abilities.with(mending, changed) });
  }

  /** While something is mended, Enter and Esc go back to the preview, and neither store nor close it. */
  function onkeydown(event: KeyboardEvent): void {
    const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (
      mending === null ||
      event.defaultPrevented ||
      !(event.key === 'Escape' || (event.key === 'Enter' && isInField))
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    mending = null;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys stand for the button that is on screen) -->
<section class="column small" aria-label="Preview of {design.name}" {onkeydown}>
  <header class="row">
    <h2 class="clipped">{design.name}</h2>
    <span class={['chip', 'rigid', { accent: fate !== 'new' }]}>{FATES[fate]}</span>
    <span class="muted grow clipped">{playedText(block)}</span>
    {#if mending !== null}
      <Button keys="Escape" onclick={() => (mending = null)} {@attach autofocus}>Back to the preview</Button>
    {:else}
      <Button onclick={() => (mending = kind === 'foe' ? 'figures' : 0)}>
        Mend {kind === 'foe' ? 'its name and figures' : 'it'}
      </Button>
    {/if}
    <label class="row rigid">
      <input
        type="checkbox"
        checked={fate === 'left out'}
        onchange={({ currentTarget }) => paste.leaveOut([block], currentTarget.checked)}
      />
      Leave it out
    </label>
  </header>
  {#if ability}
    <div class="pane scrolls editor">
      <ActivityEditor
        {system}
        activity={ability}
        sheet={{ ...(bare.kind === 'value' && (bare.value.sheet as object)), abilities: design.abilities }}
        onchange={change}
      />
    </div>
  {:else}
    <div class="beside">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="pane source scrolls breaks" role="group" aria-label="The source" tabindex="0">
        <h3 class="caption">The source</h3>
        <p>{block.source}</p>
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="pane read scrolls stack breaks" role="group" aria-label="What was understood" tabindex="0">
        <h3 class="caption">What was understood</h3>
        {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
        {#each warnings as warning, place (place)}<p class="accent">Warning: {warning}</p>{/each}
        {#if mending === 'figures'}
          <FiguresForm {design} onchange={(changed) => paste.mend(block, changed)} />
        {:else if kind === 'spell'}
          {#each problem ? [] : design.abilities as spell (spell)}
            <DesignCard
              card={{
                ...cardOf(system.combat.activities.terms, spell),
                ...(playedOf(spell) !== 'text' && { printed: undefined }),
              }}
            />
          {/each}
        {:else}
          {#if specimen}<FoeFigures creature={specimen} />{/if}
          <ReadEntries {block} onmend={(place) => (mending = place)} />
          {#if note}<h4 class="caption line-below">For its note</h4>
            <p class="note">{note}</p>{/if}
        {/if}
      </div>
    </div>
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }
  .beside {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
    gap: 10px;
    min-height: 0;
  }
  .pane {
    padding: 8px 12px;
    border-radius: 8px;
    outline-offset: -2px;
    background: var(--ground);
  }
  .editor {
    flex: 1;
  }
  .source,
  .note {
    white-space: pre-line;
  }
  .read {
    grid-auto-rows: max-content;
    gap: 5px;
  }
</style>
