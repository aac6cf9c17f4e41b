export interface Question {
  /** A question that yes or no answers. */
  instructions: string;
  /** What each answer means. */
  criteria?: { true: string; false: string };
}

export interface JudgeRequest {
  /** What the questions are about. Secrets have been redacted. */
  state: Record<string, string>;
  questions: Record<string, Question>;
}

export interface JudgeReply {
  /** The probability of yes, from 0 to 1, under the id of each question that was answered. */
  answers: Record<string, unknown>;
  model?: string;
}

/** Answers yes/no questions about a text. It may throw or hang: the guard then goes on without it. */
export type Judge = (request: JudgeRequest, signal: AbortSignal) => Promise<JudgeReply>;
