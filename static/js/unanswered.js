// A command that got no answer may have been applied. Trying again uses its id, and meanwhile the server is asked.
import { newCommandId, seatHeaders, wait } from "./post.js";

const ASK_EVERY = 1000;
const TIMEOUT = 15_000;

// By what was sent.
const commands = new Map();

export function idFor(signature) {
  const id = commands.get(signature)?.id ?? newCommandId();
  commands.delete(signature);
  return id;
}

// Resolves to null if the server didn't say.
async function hasArrived(id) {
  const url = `${document.body.dataset.table}command-arrived/?${new URLSearchParams({ id })}`;
  try {
    const response = await fetch(url, { headers: seatHeaders(), signal: AbortSignal.timeout(TIMEOUT) });
    return (await response.json()).arrived ?? null;
  } catch {
    return null;
  }
}

// Resolves to whether the command was applied after all, and hasn't been tried again since.
export async function turnsOutToHaveArrived(signature, id) {
  const command = { id };
  commands.set(signature, command);
  const isStillUnanswered = () => commands.get(signature) === command;
  let arrived = null;
  while (arrived === null && isStillUnanswered()) {
    await wait(ASK_EVERY);
    arrived = await hasArrived(id);
  }
  // One that hasn't arrived keeps its id, since it may still be on its way.
  if (!arrived || !isStillUnanswered()) return false;
  commands.delete(signature);
  return true;
}
