// With "Real dice" on, a roll first asks what the dice showed.
import { ask } from "./dialogs.js";

const prompt = document.getElementById("real-dice");
const form = prompt.querySelector("form");

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (!document.body.hasAttribute("data-real-dice") || !ctx.sourceElement.matches("[data-roll]")) return;
  if (ctx.request.method !== "POST" || ctx.request.submitter?.matches("[data-no-dice]")) return;
  const send = ctx.fetch;
  ctx.fetch = async (url, request) => {
    for (const face of form.querySelectorAll("[type=radio]")) face.checked = false;
    prompt.querySelector("p").textContent = ctx.sourceElement.dataset.roll;
    const isAnswered = await ask(prompt);
    if (!isAnswered) throw new DOMException("No dice were entered", "AbortError");
    for (const [name, face] of new FormData(form)) request.body.set(name, face);
    return send(url, request);
  };
});
