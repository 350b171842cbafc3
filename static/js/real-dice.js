// With "Real dice" on, a roll first asks what the dice showed.
import { ask } from "./dialogs.js";
import { signatureOf } from "./unanswered.js";

const prompt = document.getElementById("real-dice");
const form = prompt.querySelector("form");

// The last roll that failed: its signature without the dice, its body as sent, and the dice that were entered.
let failed = null;
let isAskingAgain = false;

async function askForDice(title, signature) {
  isAskingAgain = failed?.signature === signature;
  for (const face of form.querySelectorAll("[type=radio]")) {
    face.checked = isAskingAgain && failed.dice.get(face.name) === face.value;
  }
  prompt.querySelector("p").textContent = title;
  const isAnswered = await ask(prompt);
  if (!isAnswered) throw new DOMException("No dice were entered", "AbortError");
  return new FormData(form);
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (!document.body.hasAttribute("data-real-dice") || !ctx.sourceElement.matches("[data-roll]")) return;
  if (ctx.request.method !== "POST" || ctx.request.submitter?.matches("[data-no-dice]")) return;
  const send = ctx.fetch;
  ctx.fetch = async (url, request) => {
    const signature = signatureOf(url, request.body);
    const dice = await askForDice(ctx.sourceElement.dataset.roll, signature);
    for (const [name, face] of dice) request.body.set(name, face);
    const response = await send(url, request);
    failed = response.ok ? null : { signature, body: request.body, dice };
    return response;
  };
});

// A second try that is under way would now be a second roll.
document.addEventListener("table:arrived-late", ({ detail: { body } }) => {
  if (failed?.body !== body) return;
  failed = null;
  if (isAskingAgain) prompt.close();
});
