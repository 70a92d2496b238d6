/** The build puts this in front of the worker. */
declare const BUILD: { version: string; files: string[]; onDemand: string[] };
