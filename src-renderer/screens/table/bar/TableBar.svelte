<!-- The bar under the Table. Its first row is about the moment, and its second has the buttons that never move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isExploring } from '#shared/features/rooms/rooms';
  import { isNobodysTurn } from '#shared/rules/rounds/fight';
  import { fightResultOf } from '#shared/views/fight-result';
  import { getReview, getSession, getTableUi } from '../../../state/contexts';
  import { REVIEW_KEYS } from '../../../state/review/keys';
  import Button from '../../../ui/Button.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { menus } from '../../../ui/menu.svelte';
  import { KEYS, SECRET_KEY } from '../controls/keys';
  import ExploreActions from '../explore/ExploreActions.svelte';
  import { isFightAtHand, mainButtonInDungeon } from '../explore/party-location';
  import FieldTools from '../field/FieldTools.svelte';
  import { MAIN_BUTTON, pressMainButton } from '../commands/fight';
  import { actionsBetweenFights, moreMenu } from '../menus/more-menu';
  import { beginSaves, improvise } from '../panels/actions';
  import RollPanel from '../panels/RollPanel.svelte';
  import SceneButtons from '../scenes/SceneButtons.svelte';
  import ActionsLeft from './ActionsLeft.svelte';
  import EndFightPrompt from './EndFightPrompt.svelte';
  import FoldButton from './FoldButton.svelte';
  import PickNext from './PickNext.svelte';
  import SuggestedTurn from './SuggestedTurn.svelte';

  const { undo }: { undo: Snippet } = $props();
  const session = getSession();
  const table = getTableUi();
  const review = getReview();

  const inDungeon = $derived(mainButtonInDungeon(session));
  const isOnlyExploring = $derived(isExploring(session.state) && !inDungeon && !isFightAtHand(session.state));
  const result = $derived(fightResultOf(session.system, session.state));
</script>

<div class="bar small" role="toolbar" aria-label="Actions">
  <div class="row moment">
    <FoldButton panel="order" />
    {#if session.active}
      <ActionsLeft actor={session.active.id} />
      <PickNext />
    {:else if isNobodysTurn(session.state)}
      <span class="muted clipped">Play waits for you. Select anyone to have it act.</span>
      <PickNext />
    {:else if isExploring(session.state) && !session.state.scene}
      <ExploreActions />
    {:else}
      <SceneButtons />
      {#each session.state.scene ? [] : actionsBetweenFights(table) as { label, keys, help, run } (label)}
        <Button {keys} title={help} onclick={run}>{label}</Button>
      {/each}
    {/if}
    {#if session.secretNext}<span class="chip rigid accent">Next step will be secret</span>{/if}
    {#if session.typeNextRoll}<span class="chip rigid accent">Next roll will be typed</span>{/if}
    <div class="row grow end">
      {#if result}<EndFightPrompt {result} />{/if}
      {#if !result?.isOver}<SuggestedTurn />{/if}
    </div>
    <FoldButton panel="side" />
  </div>
  <div class="row">
    <div class="grow">{@render undo()}</div>
    <div class="row rigid">
      <Button
        data-replay
        keys={REVIEW_KEYS.replay}
        title="Watch this fight again"
        onclick={() => review.replay.start()}
      >
        Replay
      </Button>
      <FieldTools />
    </div>
    <div class="row rigid">
      <IconButton
        icon="secret"
        label="Next step in secret"
        title={session.secretNext
          ? 'The next step will be kept from the players'
          : 'Keep the next step from the players'}
        keys={SECRET_KEY}
        aria-pressed={session.secretNext}
        onclick={() => (session.secretNext = !session.secretNext)}
      />
      <Button
        keys={KEYS.roll}
        title="Any dice, a roll table or a check"
        onclick={() => table.open(RollPanel)}
      >
        Roll
      </Button>
      <Button keys={KEYS.saves} title="A save for one or for many" onclick={() => beginSaves(table)}>
        Saves
      </Button>
      <Button keys={KEYS.improvise} title="A stunt that no rule covers" onclick={() => improvise(table)}>
        Improvise
      </Button>
      <Button
        aria-haspopup="menu"
        onclick={({ currentTarget }) => menus.openBy(currentTarget, moreMenu(table, review))}
      >
        More…
      </Button>
      <Button
        look={result?.isOver || isOnlyExploring ? 'plain' : 'primary'}
        keys={KEYS.onward}
        data-tour="onward"
        wearsKey
        onclick={() => pressMainButton(table)}
      >
        {session.state.scene
          ? 'Turn into a fight'
          : (inDungeon?.label ??
            session.system.presentation.track?.(session.state)?.onward ??
            (isNobodysTurn(session.state) ? 'Go on' : MAIN_BUTTON[session.stage].label))}
      </Button>
    </div>
  </div>
</div>

<style>
  .bar {
    display: grid;
    grid-template: 28px 30px / minmax(0, 1fr);
    align-content: center;
    gap: 5px;
    padding-inline: 10px;
    container-type: inline-size;
  }
  .row {
    gap: 5px;
  }
  .end {
    justify-content: end;
    gap: 8px;
    margin-left: 8px;
  }
  .bar :global(button) {
    height: 30px;
  }
  /* Its label changes, and the buttons beside it must not move. */
  .bar :global([data-tour='onward']) {
    min-width: 134px;
  }
  .moment :global(button) {
    height: 26px;
  }
  .end :global(button) {
    flex: none;
  }
  /* In a narrow window Undo needs the room to say what it takes back. Replay is in the menu too. */
  @container (width < 800px) {
    .row :global(button:has(.clipped)) {
      padding-inline: 6px;
    }
    .row :global([data-replay]) {
      display: none;
    }
  }
</style>
