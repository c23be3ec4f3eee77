<script lang="ts">
  import { oddsOfApproaches, withApproach } from '#shared/prep/encounters/approaches';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../../../state/contexts';
  import { getWorkbench } from '../../../state/workbench.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { bind } from '../../../ui/keys';
  import { getEditor } from '../encounter-editor.svelte';
  import { KEYS } from '../keys';
  import ApproachCard from './ApproachCard.svelte';

  const session = getSession();
  const editor = getEditor();
  const { encounter } = $derived(editor);
  const odds = $derived(attempt(() => oddsOfApproaches(editor.campaign, session.state, encounter)));

  const add = (): void =>
    editor.changeOrNotify('Add an approach', (old, newId) =>
      withApproach(editor.campaign, session.state, old, newId()),
    );

  getWorkbench().addKeys(() => [bind(KEYS.addApproach, 'Add an approach', add)]);
</script>

{#if encounter.approaches.length === 0}
  <div class="vacant">
    <span class="muted"><Icon name="scene" size="56px" /></span>
    <h2>How might they get through?</h2>
    <p class="muted">
      Give each likely approach a difficulty, and see the odds of tonight’s party. The players can still try
      anything else.
    </p>
    <Button keys={KEYS.addApproach} onclick={add}>Add an approach</Button>
  </div>
{:else}
  <section class="scrolls" aria-label="Approaches">
    <header class="row">
      <h3 class="caption grow">Approaches, and tonight’s exact odds</h3>
      <Button keys={KEYS.addApproach} onclick={add}>Add an approach</Button>
    </header>
    {#if odds.kind === 'refusal'}<p class="problem" role="alert">{odds.reason}</p>{/if}
    <ul>
      {#each encounter.approaches as approach, nth (approach.id)}
        <ApproachCard {approach} odds={odds.kind === 'value' ? odds.value[nth] : undefined} />
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    padding: 0 16px 16px;
  }
  header {
    height: 48px;
  }
  ul {
    display: grid;
    gap: 10px;
  }
</style>
