// The verdict on a puzzle whose search was stopped.

import type { Verdict } from "./types.ts";

export const UNDECIDED: Verdict = {
  status: "undecided",
  sentences: [],
  faulty: [],
  doubtful: [],
  fixes: [],
  solution: null,
  difficulty: null,
};
