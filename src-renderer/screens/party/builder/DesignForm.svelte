<script lang="ts">
  import { asPicked, designTypeCalled } from '#shared/features/roster/building';
  import type { DesignBody } from '#shared/model/design';
  import { keepDesign } from '#shared/prep/designs';
  import { designCard, tidiedDesign } from '#shared/rules/designs';
  import type { DesignPick } from '#shared/rules/system/builder';
  import { reasonAgainst } from '#shared/util/refusal';
  import { getPrep, getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { isPressed } from '../../../ui/keys';
  import DesignEditor from '../../../widgets/DesignEditor.svelte';
  import type { CharacterDraft } from './draft.svelte';

  /** The Workshop's design editor, for an ability or item that the character will have. */
  const {
    draft,
    pick,
    place,
    typed,
  }: { draft: CharacterDraft; pick: DesignPick; place: number; typed: DesignBody } = $props();
  const session = getSession();
  const prep = getPrep();
  const kind = $derived(designTypeCalled(session.system, pick.kind));
  let problem: string | null = $state(null);
  let isShared = $state(false);

  function keep(): void {
    const { house } = session.state;
    const design = tidiedDesign(kind, asPicked(pick, typed));
    const { name } = design.raw;
    problem = name ? reasonAgainst(() => designCard(kind, design, house)) : `Give the ${kind.noun} a name.`;
    if (isShared) problem ??= prep.change((campaign) => keepDesign(campaign, kind, house, design));
    if (problem === null)
      draft.setPicks(
        `Keep ${name}`,
        pick.key,
        (draft.sketch.plan.picks[pick.key] ?? []).toSpliced(place, 1, design),
      );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (
      event.defaultPrevented ||
      !isPressed(event, 'Enter') ||
      (event.target as Element).matches('button, summary')
    )
      return;
    event.preventDefault();
    keep();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Enter is a shortcut for a button that is on screen) -->
<form aria-label="Write the {kind.noun}" {onkeydown} {@attach (form) => form.querySelector('input')?.focus()}>
  <div class="body scrolls">
    <DesignEditor
      {kind}
      bind:design={
        () => typed, (design) => ((problem = null), draft.write({ pick: pick.key, place, ...design }))
      }
    />
  </div>
  <footer class="row line-above">
    <label class="row"><input type="checkbox" bind:checked={isShared} />Put a copy in the Workshop</label>
    <p class="grow problem" role="alert">{problem}</p>
    <Button keys="Escape" onclick={() => draft.write(null)}>Cancel</Button>
    <Button look="primary" keys="Enter" onclick={keep}>Keep it</Button>
  </footer>
</form>

<style>
  form {
    display: grid;
    grid-column: 2 / -1;
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .body {
    padding: 14px 18px;
  }
  footer {
    padding: 8px 18px;
  }
  p {
    text-align: right;
  }
</style>
