<!-- Lays traps on the field during play, and lets heroes search for them and disarm them. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { TRAP, trapCard } from '#shared/features/traps/design-type';
  import { trapAt } from '#shared/features/traps/places';
  import type { FormField } from '#shared/forms/fields';
  import { rectBetween, tileText, tileUnder, type Tile } from '#shared/grid/geometry';
  import { withAffliction } from '#shared/language/trap-verb';
  import { hasToken, isWithParty } from '#shared/model/creature';
  import { designsOf } from '#shared/prep/workshop';
  import { attempt } from '#shared/util/refusal';
  import type { Marks } from '../../../state/aim';
  import { getPrep, getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import DesignCard from '../../../widgets/DesignCard.svelte';
  import { aimWhileOpen, briefNamesOf } from '../panels/aiming.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import LaidTrapForm from './LaidTrapForm.svelte';

  /** The panel can open on a trap that is `laid`, or ready to lay one `at` a tile. */
  const { laid, at }: { laid?: string; at?: Tile } = $props();
  const session = getSession();
  const prep = getPrep();
  const selection = getSelection();
  const table = getTableUi();

  const library = $derived(designsOf(prep.campaign, TRAP).all);
  let designId = $derived(library[0]?.id ?? '');
  let pickedId = $derived(laid ?? '');
  let problem: string | null = $state(null);

  const picked = $derived(session.state.traps.find(({ id }) => id === pickedId));
  const design = $derived(picked ?? library.find(({ id }) => id === designId));
  const card = $derived(design && attempt(() => trapCard(session.system, design)));
  const searchers = $derived(
    (selection.subjects.length > 0 ? selection.subjects : session.order).filter(
      (each) => isWithParty(each) && hasToken(each) && each.life === 'up',
    ),
  );

  const toLay: FormField = $derived({
    key: 'design',
    label: 'Trap to lay',
    kind: 'choice',
    choices: library.map(({ id, raw: { name = '' } }) => ({ value: id, label: name })),
  });
  const onField: FormField = $derived({
    key: 'laid',
    label: 'On this field',
    kind: 'choice',
    blank: 'lay a new one',
    choices: session.state.traps.map(({ id, raw: { name }, rect, status }) => ({
      value: id,
      label: `${name} at ${tileText(rect)}, ${status}`,
    })),
  });

  function point(from: Tile, to: Tile): void {
    const there = trapAt(session.state, from);
    problem = null;
    if (there || picked) pickedId = there?.id ?? '';
    else if (!design) problem = 'Design a trap in the Workshop first.';
    else
      problem = session.send({
        type: 'layTrap',
        ...withAffliction(session.game, design),
        rect: rectBetween(from, to),
      });
  }

  function layAtTile(): string | null {
    if (!at || picked) return null;
    point(at, at);
    if (problem === null && !picked) table.close();
    return problem;
  }

  aimWhileOpen({
    onstroke: ({ from, to }) => point(tileUnder(from), tileUnder(to)),
    get marks(): Marks {
      const { stroke, hover } = table;
      if (picked) return { rect: picked.rect };
      return hover
        ? { rect: rectBetween(stroke ? tileUnder(stroke.from) : hover, hover) }
        : { rect: at && rectBetween(at, at) };
    },
  });

  const search = (): string | null =>
    session.send({ type: 'searchTraps', targets: searchers.map(({ id }) => id), options: {} });
</script>

<PanelForm
  title="Traps"
  hint={picked ? undefined : 'Click a tile or drag a rectangle to lay it. Click a laid trap to handle it.'}
  confirm={at && !picked ? `Lay it at ${tileText(at)}` : undefined}
  onconfirm={layAtTile}
  unfocused
  bind:problem
>
  {#snippet heading()}
    {#if picked}
      <span class="chip">{upperFirst(picked.status)}</span>
    {:else if searchers.length > 0}
      <Button
        title="{briefNamesOf(searchers)}: {session.system.combat.hazards.notice.name}"
        onclick={() => (problem = search())}
      >
        Search: {briefNamesOf(searchers)}
      </Button>
    {/if}
  {/snippet}
  {#if session.state.traps.length > 0}<FieldInput
      field={onField}
      bind:value={() => picked?.id ?? '', (id) => (pickedId = id ?? '')}
    />{/if}
  {#if picked}
    {#key picked.id}<LaidTrapForm trap={picked} onproblem={(said) => (problem = said)} />{/key}
  {:else}
    <FieldInput field={toLay} bind:value={designId} />
  {/if}
  {#if card?.kind === 'value'}<DesignCard card={card.value} />{/if}
</PanelForm>
