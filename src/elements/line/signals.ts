/** Fired on a line, without bubbling, when its items change for any reason. For our own elements. */
export const LINEUP_CHANGE = 'spring-lineup-change';
