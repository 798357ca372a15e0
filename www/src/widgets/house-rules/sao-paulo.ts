/** The game of São Paulo's city schools, as one public program reads their book. We have not seen its rules. */
export const SAO_PAULO = { rules: "oware.empty-forbidden", numbers: "1-12" } as const;
