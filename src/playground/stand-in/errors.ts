export interface Problem {
  path: readonly PropertyKey[];
  message: string;
}

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  noSuchRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownEmoji: [400, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  unknownCommand: [404, 10063, 'Unknown application command'],
  tooManyReactions: [400, 30010, 'Maximum number of reactions reached (20)'],
  tooManyCommands: [400, 30032, 'Maximum number of application commands reached (100)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tagRequired: [400, 40067, 'A tag is required to create a forum post in this channel'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmsClosed: [403, 50007, 'Cannot send messages to this user'],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  noSharedServer: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  threadLocked: [403, 160005, 'Thread is locked'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

type ErrorName = keyof typeof ERRORS;

/** An answer other than success. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(
    name: ErrorName,
    /** Whether the request was wrong in itself, rather than unlucky. */
    readonly botsFault: boolean,
    readonly problems: readonly Problem[],
  ) {
    const [status, code, message] = ERRORS[name];
    super(message);
    this.status = status;
    this.code = code;
  }

  get body(): object {
    const { code, message } = this;
    return this.problems.length > 0 ? { code, message, errors: nest(this.problems) } : { code, message };
  }
}

/** A request that a correct bot never makes. */
export function refusal(name: ErrorName, problems: readonly Problem[] = []): ApiError {
  return new ApiError(name, true, problems);
}

/** A fair request that the state of things defeats. */
export function mishap(name: ErrorName): ApiError {
  return new ApiError(name, false, []);
}

export function invalid(path: string, message: string): ApiError {
  return refusal('invalidBody', [{ path: path.split('.'), message }]);
}

/** Something that Discord's own client would not let a person do. */
export class NotPossible extends Error {}

type ErrorTree = { [key: string]: ErrorTree | object[] };

function nest(problems: readonly Problem[]): ErrorTree {
  const root: ErrorTree = Object.create(null);
  for (const { path, message } of problems) {
    let node = root;
    for (const key of path.map(String)) {
      node[key] ??= Object.create(null);
      node = node[key] as ErrorTree;
    }
    node._errors = [...((node._errors as object[] | undefined) ?? []), { code: 'INVALID', message }];
  }
  return root;
}
