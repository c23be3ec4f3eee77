<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import { misfitsIn, misfitText } from '#shared/features/roster/misfits';
  import { readNumber } from '#shared/forms/fields';
  import { MOST_FOES, withCount } from '#shared/prep/encounters/foes';
  import type { FoeGroup } from '#shared/prep/encounters/model';
  import { foeOf, specimenIn } from '#shared/prep/encounters/placing';
  import { overridesOf } from '#shared/prep/encounters/summary';
  import { maxHpText } from '#shared/rules/traits';
  import { reasonAgainst } from '#shared/util/refusal';
  import Button from '../../ui/Button.svelte';
  import { StoredText } from '../../ui/stored-text.svelte';
  import Unsaved from '../../ui/Unsaved.svelte';
  import Portrait from '../../widgets/Portrait.svelte';
  import { getEditor } from './encounter-editor.svelte';
  import GroupDetails from './GroupDetails.svelte';

  const { group }: { group: FoeGroup } = $props();
  const editor = getEditor();
  let isOpen = $state(false);

  const specimen = $derived(specimenIn(editor.campaign, group));
  const { name } = $derived(specimen ?? group);
  const problem = $derived.by(() => {
    const { system } = editor.campaign;
    const foe = foeOf(editor.campaign, group);
    if (!foe) return 'Not available in the bestiary, so it is left out';
    return reasonAgainst(() => specimenOf(system, foe)) ?? misfitText(name, misfitsIn(system, foe.traits));
  });
  const count = $derived(group.members.length);
  const marks = $derived(
    (['hidden', 'surprised'] as const).flatMap((mark) => {
      const { length } = group.members.filter((member) => member[mark]);
      return length === 0 ? [] : length === count ? mark : `${length} ${mark}`;
    }),
  );

  const stored = new StoredText({
    id: () => `${editor.encounter.id} ${group.id} count`,
    value: () => `${count}`,
    save: (text) =>
      editor.changeGroup(group.id, text === '0' ? `Remove ${name}` : `Change how many: ${name}`, (old) =>
        withCount(old, group.id, readNumber('The number', text, 0, MOST_FOES)),
      ),
    // Saving while the DM types "12" would first save 1, and lose the other members' positions and marks.
    onLeaving: true,
  }).followValue();

  function recount(text: string): void {
    stored.text = text;
    stored.apply();
  }
</script>

<li class="card" aria-label={name}>
  <div class="row top">
    <button
      class="row grow who"
      aria-expanded={isOpen}
      title="Hide, surprise or change them"
      onclick={() => (isOpen = !isOpen)}
    >
      <span class="portrait">
        <Portrait creature={specimen ?? { name, side: 'foes', icon: null, picture: null }} size="24px" />
      </span>
      <span class="grow words">
        <strong class="clipped bold">{name}</strong>
        {#if specimen}
          <small class="muted">
            {[
              maxHpText(editor.campaign.system, specimen),
              ...overridesOf(editor.campaign.system, group),
              ...marks,
            ].join(' · ')}
          </small>
        {/if}
        {#if problem}<small class="problem">{problem}</small>{/if}
      </span>
    </button>
    <Button look="quiet" aria-label="One {name} fewer" onclick={() => recount(`${count - 1}`)}>−</Button>
    <input
      class="rigid"
      aria-label="How many: {name}"
      aria-invalid={stored.problem !== null}
      bind:value={stored.text}
      {@attach stored.watch}
    />
    <Button look="quiet" aria-label="One {name} more" onclick={() => recount(`${count + 1}`)}>+</Button>
  </div>
  {#if stored.problem}<div class="unsaved"><Unsaved {stored} /></div>{/if}
  {#if isOpen}<GroupDetails {group} {name} onremove={() => recount('0')} />{/if}
</li>

<style>
  .top {
    gap: 0;
    padding-right: 2px;
  }
  .who {
    min-height: 44px;
    padding: 4px 2px 4px 8px;
    border-radius: 8px;
  }
  .who::after {
    width: 6px;
    height: 6px;
    margin: -3px 6px 0 -4px;
    border: solid var(--muted);
    border-width: 0 1.5px 1.5px 0;
    rotate: 45deg;
    content: '';
  }
  .who[aria-expanded='true']::after {
    margin-top: 3px;
    rotate: 225deg;
  }
  .who:hover strong,
  [aria-expanded='true'] strong {
    color: var(--accent);
  }
  .portrait {
    color: var(--foes);
  }
  .words {
    display: grid;
    line-height: 1.25;
  }
  small {
    font-size: 11.5px;
  }
  .top > :global(.quiet) {
    flex: none;
    width: 24px;
    padding: 0;
    font-size: 16px;
  }
  input {
    width: 34px;
    min-height: 26px;
    padding: 0;
    text-align: center;
  }
  .unsaved {
    padding: 0 8px 6px;
  }
</style>
