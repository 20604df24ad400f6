// The build makes this module from custom-elements.json.
declare const elements: import('./catalogue.js').ElementInfo[];
export default elements;
