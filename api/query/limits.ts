export const MAX_QUERY_LENGTH = 100_000;
export const MAX_QUERY_DEPTH = 50;
/** A term that names no field counts once for each field that it searches. */
export const MAX_QUERY_TERMS = 2000;
/** Each `event:( … )` reads the events once more, and counts as this many tests. */
export const EVENT_CLAUSE_COST = 50;
