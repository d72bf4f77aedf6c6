<script lang="ts">
  import 'playtags/svelte';
  import 'playtags/sliding-puzzle';
  import type { SlidingPuzzle } from 'playtags/sliding-puzzle';

  let game: SlidingPuzzle;
  let result = $state('');
</script>

<sliding-puzzle
  bind:this={game}
  board="1 2 / 0 3"
  time-limit={90}
  hints="2"
  autostart
  style="width: 300px"
  onsolved={({ detail }) => (result = `${detail.moves} of ${game.state.tiles.length}`)}
>
  <template slot="reward"><b>Prize</b></template>
</sliding-puzzle>
<output>{result}</output>
