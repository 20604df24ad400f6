// What a scene needs beyond plain springs on `to`: fetched once, by the first panel that does.
export * as advanced from '../engine/advanced/index.js';
export { coilPath, saggingPath } from '../render/paths.js';
export { takeIncidents } from './incidents.js';
