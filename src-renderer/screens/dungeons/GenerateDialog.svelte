<script lang="ts">
  import { censusOf } from '#shared/prep/dungeon/census';
  import { addDungeon } from '#shared/prep/dungeon/dungeons';
  import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
  import { RECIPE, THEMES, USUAL_RECIPE } from '#shared/prep/dungeon/generate/recipe';
  import { stockOf, USUAL_PARTY } from '#shared/prep/dungeon/generate/stock';
  import { withHoard } from '#shared/prep/loot/hoard';
  import { attempt } from '#shared/util/refusal';
  import { counted } from '#shared/util/text';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import DraftNotice from '../../ui/DraftNotice.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import { bind } from '../../ui/keys';
  import MapPreviewDialog from './MapPreviewDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const bench = getWorkbench();
  const { theme: THEME, size: SIZE, seed: SEED } = RECIPE;

  const anySeed = (): string => `${1000 + Math.floor(Math.random() * 99_000)}`;
  const recipe: Record<string, string> = $state({ ...USUAL_RECIPE, seed: anySeed() });
  const draft = new FormDraft('generate', recipe);
  const stock = $derived(stockOf(prep.campaign, session.state));
  const outcome = $derived(attempt(() => generateDungeon({ ...recipe }, stock)));
  const dungeon = $derived(outcome.kind === 'value' ? outcome.value : null);

  const another = (): void => void (recipe.seed = anySeed());

  function keep(): void {
    const kept = dungeon;
    if (!kept) return;
    notices.say(
      prep.change((campaign) =>
        withHoard(campaign, session.game, `Stock ${kept.name}`, (stow) =>
          bench.open(addDungeon(campaign, generateDungeon({ ...recipe }, stock, stow), 'Generate')),
        ),
      ),
    );
    draft.clear();
    onclose();
  }

  bench.addKeys(() => [bind('R', 'Another seed', another), bind('Escape', 'Cancel', onclose)]);
</script>

<MapPreviewDialog
  label="Generate a dungeon"
  action="Keep it"
  levels={dungeon?.levels ?? []}
  onkeep={dungeon ? keep : undefined}
  {onclose}
>
  <DraftNotice {draft} />
  <FieldInput field={THEME} bind:value={recipe.theme} />
  <p class="muted">{THEMES[recipe.theme ?? '']?.help}</p>
  <FieldInput field={SIZE} bind:value={recipe.size} />
  <div class="seed">
    <Button keys="R" onclick={another}>Another</Button>
    <FieldInput field={SEED} bind:value={recipe.seed} />
  </div>
  {#if dungeon}
    <section class="line-above" aria-label="What it holds">
      <h3 class="accent">{dungeon.name}</h3>
      <p>{censusOf(dungeon).join(', ')}.</p>
      <p class="muted">
        {#if stock.foes.length === 0}
          The bestiary is empty, so it has no foes. Add some of your own there, and they will be used.
        {:else if stock.heroes === 0 && session.system.content.standIns}
          There is no party yet, so it is stocked for stock heroes of level 1.
        {:else if stock.heroes === 0}
          There is no party yet, so it is stocked for {USUAL_PARTY} middling heroes.
        {:else}
          Stocked for tonight’s party of {counted(stock.heroes, 'hero', 'heroes')}.
        {/if}
      </p>
      <p class="muted">Once it is kept you can edit all of it, and reroll any room.</p>
    </section>
  {/if}
</MapPreviewDialog>

<style>
  .seed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 4px 8px;
  }
  .seed > :global(button) {
    grid-area: 1 / 2;
  }
  section {
    display: grid;
    gap: 6px;
    margin-top: 4px;
    padding-top: 12px;
  }
  h3 {
    font: 500 19px / 1.2 var(--title);
  }
</style>
