import { createApp } from 'vue';
import RoomsApp from './RoomsApp.vue';

createApp(RoomsApp).mount('#app');
