import pg from 'pg';
import { postgresName } from './database-url.js';
import { DatabaseError } from './errors.js';

const CONNECT_WAIT_MS = 10_000;

/** The cause and its mend, by an error's code and message. The first that fits counts. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)|CERT_SIGNATURE_FAILURE/,
    "The server's certificate is from an authority that the bot does not know. In DATABASE_URL, set sslrootcert=FILE to the host's CA certificate, or sslmode=no-verify to encrypt without checking who answers.",
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    "In DATABASE_URL, use a host name that the server's certificate lists, or check only its authority with uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE.",
  ],
  [
    /^CERT_(?:HAS_EXPIRED|NOT_YET_VALID)/,
    "Renew the server's certificate, or set this machine's clock. Until then, sslmode=no-verify in DATABASE_URL encrypts without checking who answers.",
  ],
  [/does not support SSL/, 'Turn on ssl in the server, or set sslmode=disable in DATABASE_URL.'],
  [/^28000 .*client certificate/, 'Name the certificate and its key in DATABASE_URL, with sslcert=FILE&sslkey=FILE.'],
  [/^ERR_O?SSL_/, 'Check the files that sslcert and sslkey name in DATABASE_URL.'],
  [
    /^28000 .*(?:no encryption|SSL off|SSL.* required|insecure)/,
    'If the server takes encrypted connections only, set sslmode=verify-full in DATABASE_URL. Otherwise let this user and machine in, in its pg_hba.conf.',
  ],
  [/^(?:28000|28P01) |client password must be/, 'Check the user and the password in DATABASE_URL.'],
  [/^3D000 /, 'Create it, for instance with createdb.'],
  [/^(?:ENOTFOUND|EAI_AGAIN) /, "Check the host's name in DATABASE_URL."],
];

function explain(name: string, error: NodeJS.ErrnoException): DatabaseError {
  const { code = '', message, syscall } = error;
  // The message would quote the option's value, and with it whatever was pasted behind that.
  if (syscall === 'open' || (syscall === 'read' && code === 'EISDIR')) {
    const fault = `the file that sslrootcert, sslcert or sslkey names in DATABASE_URL cannot be read (${code})`;
    return new DatabaseError('unreachable', `Cannot use ${name}: ${fault}. Give its full path.`);
  }
  const advice =
    ADVICE.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ??
    'Check that PostgreSQL is running, and DATABASE_URL.';
  return new DatabaseError('unreachable', `Cannot use ${name}: ${message || code}. ${advice}`, error);
}

/** Hosts write their URLs for psql, whose options the driver reads otherwise. */
function forDriver(url: string): string {
  // It would look for a file named "system". Without one it trusts Node's own list of authorities.
  const trusting = url.replace(/\?((?:.*&)?)sslrootcert=system(?=&|$)/, '?sslmode=verify-full&$1sslrootcert=');
  if (/[?&]uselibpqcompat=true/.test(url)) return trusting;
  // It checks the certificate in each of these modes, and prints a long warning that a later version will not.
  return trusting.replace(/(?<=[?&]sslmode=)(?:prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

export const configOf = (url: string): pg.ClientConfig => ({
  connectionString: forDriver(url),
  application_name: 'pandemic-bot',
  connectionTimeoutMillis: CONNECT_WAIT_MS,
  keepAlive: true,
});

/** The raw driver, since Prisma's adapter would split a migration at every semicolon. Throws only DatabaseErrors. */
export async function withClient<T>(url: string, use: (client: pg.Client, name: string) => Promise<T>): Promise<T> {
  const name = postgresName(url);
  let client: pg.Client | undefined;
  try {
    // A broken connection also fails the query in hand, which is where it is reported.
    client = new pg.Client(configOf(url)).on('error', () => {});
    await client.connect();
    await client.query('SET search_path = public');
    return await use(client, name);
  } catch (error) {
    throw error instanceof DatabaseError ? error : explain(name, error as NodeJS.ErrnoException);
  } finally {
    // This rolls back whatever is uncommitted.
    await client?.end();
  }
}
