<!-- A scene in play, such as a parley or a puzzle: its text and NPCs, what the heroes can try, and their odds. -->
<script lang="ts">
  import { npcsIn } from '#shared/features/scenes/staging';
  import { playersText } from '#shared/markdown/players-text';
  import { SCENE_KINDS, type Scene } from '#shared/model/scene';
  import { formatNumber } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import LiveText from '../../../widgets/LiveText.svelte';
  import ShowButton from '../../../widgets/ShowButton.svelte';
  import { KEYS, SCENE_KEYS } from '../controls/keys';
  import NamedToken from '../controls/NamedToken.svelte';
  import { TokenStates } from '../controls/token-states.svelte';
  import AddPanel from '../panels/AddPanel.svelte';
  import Approaches from './Approaches.svelte';
  import SceneAttempts from './SceneAttempts.svelte';
  import ScenePanel from './ScenePanel.svelte';
  import { getStaging } from './staging.svelte';

  const { scene }: { scene: Scene } = $props();
  const session = getSession();
  const table = getTableUi();
  const staging = getStaging();
  const npcs = $derived(npcsIn(session.state));
  const states = new TokenStates();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and in the past holds nothing else to focus) -->
<section class="card scene scrolls stack" aria-label="The scene" tabindex={session.isPast ? 0 : undefined}>
  <header class="row small">
    <div class="grow">
      <p class="caption">
        {SCENE_KINDS[scene.kind]} scene{scene.difficulty === null
          ? ''
          : ` · Difficulty ${formatNumber(scene.difficulty)}${scene.npcs.length > 0 ? ', where no NPC opposes' : ''}`}
      </p>
      <h2 class="breaks">{scene.title}</h2>
    </div>
    {#if !session.isPast}
      {#if scene.text}<ShowButton
          exhibit={{ kind: 'text', text: playersText(scene.text).text }}
          what="the scene’s text"
        />{/if}
      {#if session.state.field}
        <Button look="quiet" keys={SCENE_KEYS.field} onclick={() => (staging.fieldShown = true)}>
          Field
        </Button>
      {/if}
      <Button look="quiet" keys={KEYS.add} onclick={() => table.open(AddPanel)}>Add an NPC</Button>
      <Button look="quiet" keys={SCENE_KEYS.scene} onclick={() => table.open(ScenePanel)}>Change</Button>
    {/if}
  </header>
  {#if scene.text || npcs.length > 0}
    <div class="setting wrap">
      {#if scene.text}<blockquote><LiveText text={scene.text} note /></blockquote>{/if}
      {#if npcs.length > 0}
        <div class="npcs wrap smaller" role="group" aria-label="The NPCs">
          {#each npcs as creature (creature.id)}
            <NamedToken {creature} {states} />
          {/each}
        </div>
      {/if}
    </div>
  {/if}
  <Approaches />
  {#if !session.isPast}
    <div class="row smaller">
      <p class="muted grow">
        Shift and click for options.
        {#if npcs.length > 1}Select an NPC to address that one alone.{/if}
      </p>
      <label class="row"><input type="checkbox" bind:checked={staging.secret} /> Roll in secret</label>
    </div>
  {/if}
  <SceneAttempts tries={scene.tries} />
</section>

<style>
  .scene {
    align-content: start;
    flex: 1 1 0;
    gap: 6px;
    min-height: 0;
    padding: 10px 14px;
  }
  header {
    gap: 0;
  }
  h2 {
    font-size: 23px;
  }
  .setting {
    align-items: center;
    gap: 8px 14px;
  }
  blockquote {
    flex: 1 1 300px;
    min-width: 0;
    padding-left: 12px;
    border-left: 3px solid var(--accent-fill);
    font: 16.5px / 1.3 var(--title);
  }
  .npcs {
    --size: 42px;
    --room: 72px;
    gap: 4px;
    padding-top: 4px;
  }
  label {
    gap: 5px;
    white-space: nowrap;
  }
</style>
