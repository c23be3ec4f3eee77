<script lang="ts">
  import type { PlannedItem } from '#shared/formats/notebook/plan';
  import type { Fate } from '#shared/formats/notebook/versions';
  import { counted } from '#shared/util/text';
  import Group from './Group.svelte';
  import type { Preview } from './transfer.svelte';
  import { countsOf, NOUNS } from './wording';

  const { preview }: { preview: Preview } = $props();
  const { plan, notebook } = $derived(preview);
  const GROUPS: { fate: Fate; title: string; help?: string }[] = [
    { fate: 'new', title: 'New' },
    { fate: 'updated', title: 'Updated' },
    {
      fate: 'both',
      title: 'Changed on both sides',
      help: 'Yours stays as it is, and the imported one is added beside it under this name.',
    },
    { fate: 'kept', title: 'Kept', help: 'These were edited in Retcon and not in the folder, so they stay.' },
    { fate: 'unchanged', title: 'Unchanged' },
  ];
  const lineOf = ({ kind, name, path }: PlannedItem): { name: string; detail: string } => ({
    name,
    detail: kind === 'note' ? (path === `${name}.md` ? '' : path) : `${NOUNS[kind]} in ${path}`,
  });
</script>

{#each GROUPS as { fate, title, help } (fate)}
  {const items = $derived(plan.items.filter((item) => item.fate === fate))}
  <Group
    {title}
    {help}
    summary={countsOf(items)}
    lines={items.map(lineOf)}
    open={fate === 'both' || (fate !== 'unchanged' && items.length <= 8)}
  />
{/each}
<Group
  title="Pictures"
  summary={counted(notebook.pictures.length, 'file')}
  lines={notebook.pictures.map(({ path }) => ({ name: path }))}
/>
<Group
  title="Left out"
  lines={notebook.leftOut.map(({ path, reason }) => ({ name: path, detail: reason }))}
  open={notebook.leftOut.length <= 8}
/>
<Group title="Warnings" lines={plan.warnings.map((name) => ({ name }))} open />
