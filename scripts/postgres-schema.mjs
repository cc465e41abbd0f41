/** @type {(sqliteSchema: string) => string} The same models, for PostgreSQL. */
export const forPostgres = (sqliteSchema) =>
  sqliteSchema.replace('"sqlite"', '"postgresql"').replace('generated/sqlite', 'generated/postgres');
