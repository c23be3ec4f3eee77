<script lang="ts">
  import type { FormField } from '#shared/forms/fields';
  import { LARGEST_SIDE } from '#shared/grid/geometry';
  import type { Underlay } from '#shared/model/dungeon';
  import { fittedToPicture, underlayFor } from '#shared/prep/dungeon/underlay';
  import { asRefused, refuse } from '#shared/util/refusal';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import { storeMapPicture } from '../../../storage/pictures.svelte';
  import Button from '../../../ui/Button.svelte';
  import FileInput from '../../../ui/FileInput.svelte';
  import StoredField from '../../../ui/StoredField.svelte';

  const mapEditor = getMapEditor();
  const { underlay } = $derived(mapEditor.level);
  let chooser: FileInput | undefined = $state();
  let problem: string | null = $state(null);
  let isReading = $state(false);

  const FIGURES = [
    ['w', 'Squares across', 1],
    ['h', 'Squares down', 1],
    ['x', 'From the left', -LARGEST_SIDE],
    ['y', 'From the top', -LARGEST_SIDE],
  ] as const;

  const fieldFor = (label: string, least: number): FormField => ({
    key: label,
    label,
    kind: 'text',
    longest: 12,
    check(text) {
      if (!(Number(text) >= least && Number(text) <= LARGEST_SIDE))
        refuse(`${label} must be a number from ${least} to ${LARGEST_SIDE}, such as 12.5.`);
    },
  });

  const set = (title: string, next: Underlay | null): string | null =>
    mapEditor.change(title, (level) => ({ ...level, underlay: next }));

  async function lay(file: File): Promise<void> {
    const { id } = mapEditor.level;
    isReading = true;
    problem = await storeMapPicture(file, file.name).then(
      (picture) =>
        mapEditor.change(
          'Lay a picture underneath',
          (level) => ({ ...level, underlay: underlayFor(level, picture) }),
          id,
        ),
      (error: unknown) => asRefused(error).reason,
    );
    isReading = false;
  }
</script>

<h2>A picture underneath</h2>
<FileInput bind:this={chooser} label="Picture file" accept="image/png,image/jpeg,image/webp" onfile={lay} />
<Button look={underlay ? 'plain' : 'primary'} disabled={isReading} onclick={() => chooser?.choose()}>
  {isReading ? 'Reading the picture…' : underlay ? 'Choose another picture' : 'Choose a picture'}
</Button>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if underlay}
  <p class="aside">
    Count the picture’s own squares and type them here, or choose “Mark 5 by 5” and drag a box over that many.
    Then slide it until the red grid lies on its lines.
  </p>
  <div class="pair">
    {#each FIGURES as [key, label, least] (key)}
      <StoredField
        of="{mapEditor.id} {mapEditor.level.id}"
        field={fieldFor(label, least)}
        value={`${Number(underlay[key].toFixed(3))}`}
        onsave={(text) => set('Align the picture', { ...underlay, [key]: Number(text) })}
      />
    {/each}
  </div>
  <p class="aside">
    Trace its rooms with the other tools, or make it all floor and add only walls and doors.
  </p>
  <Button onclick={() => (problem = mapEditor.change('Fit the level to its picture', fittedToPicture))}>
    Fit the level to it, all floor
  </Button>
  <Button look="quiet" onclick={() => (problem = set('Remove the picture', null))}>Remove the picture</Button>
{:else}
  <p class="aside">
    A PNG, JPEG or WebP of up to 100 MB. It shows at the table and in exports, with your walls, doors and key
    over it.
  </p>
{/if}
