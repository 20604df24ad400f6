<script setup lang="ts">
import 'spring-panel/carousel';
import 'spring-panel/sheet';
import { ref } from 'vue';
import { ROOMS } from '../shared/rooms';

const rooms = ref([...ROOMS]);
const index = ref(1);
const isOpen = ref(false);
</script>

<template>
  <spring-carousel
    loop
    controls
    label="Rooms"
    :index="index"
    @change="index = $event.currentTarget.index"
  >
    <section v-for="room in rooms" :key="room">{{ room }}</section>
  </spring-carousel>
  <button id="first" @click="index = 0">First</button>
  <button id="drop" @click="rooms.shift()">Drop the first</button>
  <button id="book" :aria-expanded="isOpen" @click="isOpen = true">Book {{ rooms[index] }}</button>
  <spring-sheet label="Booking" :open="isOpen" @close="isOpen = false">
    <button id="done" @click="isOpen = false">Done</button>
  </spring-sheet>
</template>
