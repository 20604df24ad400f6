import { createApp } from 'vue';
import TravelApp from './TravelApp.vue';

createApp(TravelApp).mount('#app');
