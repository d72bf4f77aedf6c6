<script setup lang="ts">
import 'playtags/vue';
import 'playtags/sliding-puzzle';
import type { SlidingPuzzle } from 'playtags/sliding-puzzle';
import { ref } from 'vue';

const game = ref<SlidingPuzzle>();
const result = ref('');
const showsMistakes = ref(false);
</script>

<template>
  <sliding-puzzle
    ref="game"
    board="1 2 / 0 3"
    :time-limit="90"
    hints="2"
    autostart
    style="width: 300px"
    @solved="({ detail }) => (result = `${detail.moves} of ${game?.state.tiles.length}`)"
  >
    <component is="template" slot="reward"><b>Prize</b></component>
  </sliding-puzzle>
  <output>{{ result }}</output>
  <template v-if="showsMistakes">
    <!-- @vue-expect-error no such cut -->
    <jigsaw-board cut="round" />
    <!-- @vue-expect-error only a lost game has a reason -->
    <tile-puzzle @solved="({ detail }) => detail.reason" />
  </template>
</template>
