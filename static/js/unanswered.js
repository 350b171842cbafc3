// A command that got no answer may have been applied. Trying again uses its id, and meanwhile the server is asked.
import { seatHeaders, wait } from "./post.js";

const ASK_EVERY = 1000;
const TIMEOUT = 15_000;
const LONGEST_ON_ITS_WAY = 300_000;
export const WENT_THROUGH = "That went through after all.";

// Oldest first. Each has its id, and a signature of what was sent.
const commands = new Set();

const describe = (value) => (value instanceof File ? `${value.name} ${value.size} ${value.lastModified}` : value);

export function signatureOf(url, body) {
  const fields = [...body].map(([name, value]) => [name, describe(value)]);
  return `${url}?${new URLSearchParams(fields)}`;
}

// The id of an unanswered command just like this one, which this try takes the place of.
export function takeEarlierId(signature) {
  const earlier = [...commands].find((command) => command.signature === signature);
  commands.delete(earlier);
  return earlier?.id;
}

// Resolves to null if the server didn't say.
async function askAbout(id) {
  const url = `${document.body.dataset.table}command-arrived/?${new URLSearchParams({ id })}`;
  try {
    const response = await fetch(url, { headers: seatHeaders(), signal: AbortSignal.timeout(TIMEOUT) });
    const news = await response.json();
    return "arrived" in news ? news : null;
  } catch {
    return null;
  }
}

const nextDrawing = () => new Promise((resolve) => document.addEventListener("table:drawn", resolve, { once: true }));

// Resolves to { leadsTo, announced } if the command was applied after all, and hasn't been tried again since.
// Otherwise to null.
export async function lateArrivalOf(signature, id) {
  const command = { signature, id };
  commands.add(command);
  const giveUpAt = Date.now() + LONGEST_ON_ITS_WAY;
  while (commands.has(command)) {
    await wait(ASK_EVERY);
    const drawing = nextDrawing();
    const news = await askAbout(id);
    if (news === null) continue;
    if (news.arrived) return commands.delete(command) ? { leadsTo: news.leads_to, announced: news.announced } : null;
    if (Date.now() > giveUpAt) break;
    // It may still be on its way. If it lands, the page is redrawn.
    await drawing;
  }
  return null;
}

export const turnsOutToHaveArrived = async (signature, id) => (await lateArrivalOf(signature, id)) !== null;
