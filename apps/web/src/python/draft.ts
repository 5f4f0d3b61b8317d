// The user's code, kept across a reload. Storage may be turned off, full or damaged; then it is only forgotten.
import starter from "./starter.py?raw";

const storageKey = "queens-program-1";

export interface Draft {
  source: string;
  input: string;
}

export const starterDraft: Draft = { source: starter, input: "" };

export function loadDraft(): Draft {
  try {
    const { source, input } = JSON.parse(localStorage.getItem(storageKey) ?? "") as Partial<Draft>;
    return typeof source === "string" && typeof input === "string" ? { source, input } : starterDraft;
  } catch {
    return starterDraft;
  }
}

export function saveDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(storageKey, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
