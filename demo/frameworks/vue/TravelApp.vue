<!-- Exits and shared elements, with no state but the app's own. -->
<script setup lang="ts">
import 'spring-panel';
import { ref, useTemplateRef, watch } from 'vue';
import { matching, PLACES, TABS, TASKS } from '../shared/travel';

const tasks = ref(TASKS);
const filter = ref('');
const chosen = ref(TABS[0]);
const open = ref<string>();
watch(useTemplateRef('dialog'), (dialog) => dialog?.showModal());
</script>

<template>
  <section id="todo">
    <input v-model="filter" aria-label="Filter" />
    <spring-panel>
      <spring-each select="li" homing exit="scale" enter="scale" grab="none" />
      <ul>
        <li v-for="task in matching(tasks, filter)" :key="task" :data-spring-value="task">
          {{ task }}
          <button @click="tasks = tasks.filter((each) => each !== task)">Done</button>
        </li>
      </ul>
    </spring-panel>
  </section>

  <spring-panel id="tabs">
    <button v-for="tab in TABS" :key="tab" :aria-pressed="tab === chosen" @click="chosen = tab">
      {{ tab }}
      <spring-item v-if="tab === chosen" shared="underline" grab="none" />
    </button>
  </spring-panel>

  <spring-panel id="places">
    <spring-each select=".place" grab="none" />
    <button
      v-for="name in PLACES"
      :key="name"
      class="place"
      :data-spring-shared="name"
      @click="open = name"
    >
      {{ name }}
    </button>
  </spring-panel>
  <dialog v-if="open" ref="dialog" :aria-label="open" @close="open = undefined">
    <spring-panel>
      <spring-item
        :shared="open"
        class="place open"
        swipe="up down"
        @spring-swipe="open = undefined"
      >
        {{ open }}
        <button @click="open = undefined">Close</button>
      </spring-item>
    </spring-panel>
  </dialog>
</template>
