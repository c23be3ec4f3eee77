<script lang="ts">
  import { npcsIn } from '#shared/features/scenes/staging';
  import { choicesOf, type FormField } from '#shared/forms/fields';
  import { hasToken, isWithParty, type Creature } from '#shared/model/creature';
  import {
    SCENE_DIFFICULTY,
    SCENE_KINDS,
    SCENE_TEXT,
    SCENE_TITLE,
    type SceneKind,
  } from '#shared/model/scene';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import DifficultyGuide from '../../../widgets/DifficultyGuide.svelte';
  import CreatureChecklist from '../panels/CreatureChecklist.svelte';
  import { panelDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import { getStaging } from './staging.svelte';

  const KIND: FormField = { key: 'kind', label: 'Kind', kind: 'choice', choices: choicesOf(SCENE_KINDS) };

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const staging = getStaging();
  const { state: opening } = session;
  const { scene } = opening;
  const mayBeMet = (creature: Creature): boolean => !isWithParty(creature) && hasToken(creature);
  const others = $derived(session.state.creatures.filter(mayBeMet));
  const likely = (selection.creatures.length > 0 ? selection.creatures : opening.creatures).filter(
    (each) => mayBeMet(each) && each.life === 'up' && !each.hidden,
  );

  const heading: Record<string, string | undefined> = {
    title: scene?.title,
    kind: scene?.kind ?? 'diplomatic',
    difficulty: String(scene?.difficulty ?? ''),
  };
  const form = $state({
    heading,
    text: scene?.text ?? '',
    npcs: (scene ? npcsIn(opening) : likely).map(({ id }) => id),
  });
  panelDraft(scene ? 'change scene' : 'new scene', form, { about: scene?.title });

  function confirm(): string | null {
    const problem = table.submit({
      type: scene ? 'changeScene' : 'scene',
      kind: form.heading.kind as SceneKind,
      title: form.heading.title ?? '',
      difficulty: form.heading.difficulty ?? '',
      text: form.text,
      // A draft can name a creature that has left since.
      npcs: form.npcs.filter((id) => others.some((other) => other.id === id)),
    });
    if (problem === null && !scene) {
      staging.reset();
      selection.select([]);
    }
    return problem;
  }
</script>

<PanelForm
  title={scene ? 'Change the scene' : 'Open a scene'}
  confirm={scene ? 'Change it' : 'Open it'}
  onconfirm={confirm}
>
  <div class="fields">
    <FieldInput field={SCENE_TITLE} bind:value={form.heading.title} />
    <FieldInput field={KIND} bind:value={form.heading.kind} />
    <FieldInput field={SCENE_DIFFICULTY} bind:value={form.heading.difficulty} />
  </div>
  <DifficultyGuide fields={[SCENE_DIFFICULTY]} bind:options={form.heading} />
  <label>
    <span class="muted field-label">{SCENE_TEXT.label}</span>
    <textarea
      rows="4"
      bind:value={form.text}
      placeholder="What the players see and hear. Shift+Enter starts a new line."></textarea>
  </label>
  {#if others.length > 0}
    <CreatureChecklist legend="NPCs in it" creatures={others} bind:chosen={form.npcs} />
  {:else}
    <p class="muted">Anyone added to the neutrals or the foes while it is open joins it as an NPC.</p>
  {/if}
</PanelForm>

<style>
  textarea {
    display: block;
    resize: vertical;
  }
</style>
