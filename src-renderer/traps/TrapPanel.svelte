<script lang="ts">
  import { rectBetween, tileText, tileUnder, type Tile } from '../../src-shared/field/geometry';
  import { withAffliction } from '../../src-shared/language/trap-verb';
  import type { Field } from '../../src-shared/play/fields';
  import { TRAP, trapCard } from '../../src-shared/play/traps/kind';
  import { trapAt } from '../../src-shared/play/traps/places';
  import { designsOf } from '../../src-shared/prep/workshop';
  import { attempt } from '../../src-shared/refusal';
  import { capitalised } from '../../src-shared/text';
  import type { Marks } from '../field/marks';
  import { getDesk } from '../table/desk.svelte';
  import { aimWhileOpen, briefNamesOf } from '../table/panels/aiming.svelte';
  import PanelForm from '../table/panels/PanelForm.svelte';
  import Button from '../ui/Button.svelte';
  import FieldInput from '../ui/FieldInput.svelte';
  import KindCard from '../workshop/KindCard.svelte';
  import LaidTrapForm from './LaidTrapForm.svelte';

  const desk = getDesk();
  const { session } = desk;

  const library = $derived(designsOf(session.prep.campaign, TRAP).all);
  let designId = $derived(library[0]?.id ?? '');
  let pickedId = $state('');
  let problem: string | null = $state(null);

  const picked = $derived(session.state.traps.find(({ id }) => id === pickedId));
  const written = $derived((picked ?? library.find(({ id }) => id === designId))?.written);
  const card = $derived(written && attempt(() => trapCard(session.system, written)));
  const searchers = $derived(
    (desk.subjects.length > 0 ? desk.subjects : desk.order).filter(
      ({ side, life }) => side === 'party' && life === 'up',
    ),
  );

  const toLay: Field = $derived({
    key: 'design',
    label: 'Trap to lay',
    kind: 'choice',
    choices: library.map(({ id, written: { name = '' } }) => ({ value: id, label: name })),
  });
  const onField: Field = $derived({
    key: 'laid',
    label: 'On this field',
    kind: 'choice',
    blank: 'lay a new one',
    choices: session.state.traps.map(({ id, written: { name }, rect, status }) => ({
      value: id,
      label: `${name} at ${tileText(rect)}, ${status}`,
    })),
  });

  function point(from: Tile, to: Tile): void {
    const there = trapAt(session.state, from);
    problem = null;
    if (there || picked) pickedId = there?.id ?? '';
    else if (!written) problem = 'Design a trap in the Workshop first.';
    else
      problem = session.send({
        type: 'layTrap',
        written: withAffliction(session.game, written),
        rect: rectBetween(from, to),
      });
  }

  aimWhileOpen(desk, {
    onstroke: ({ from, to }) => point(tileUnder(from), tileUnder(to)),
    get marks(): Marks {
      const { stroke, hover } = desk;
      if (picked) return { rect: picked.rect };
      return hover ? { rect: rectBetween(stroke ? tileUnder(stroke.from) : hover, hover) } : {};
    },
  });

  const search = (): string | null =>
    session.send({ type: 'searchTraps', targets: searchers.map(({ id }) => id), options: {} });
</script>

<PanelForm
  title="Traps"
  hint={picked ? undefined : 'Click a tile or drag a rectangle to lay it. Click a laid trap to handle it.'}
  unfocused
  bind:problem
>
  {#snippet heading()}
    {#if picked}
      <span class="chip">{capitalised(picked.status)}</span>
    {:else if searchers.length > 0}
      <Button
        title="{briefNamesOf(searchers)}: {session.system.hazards.notice.name}"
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
  {#if card?.kind === 'value'}<KindCard card={card.value} />{/if}
</PanelForm>
