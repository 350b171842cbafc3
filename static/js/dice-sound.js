// The clatter of two dice, made from noise, for those who have switched it on.
const BOUNCES = [0, 0.035, 0.11, 0.16, 0.215, 0.27, 0.3];
let audio;
let before = new Set();

const isOn = () => document.body.hasAttribute("data-dice-sound");
const throws = () => new Set([...document.querySelectorAll("[data-throw]")].map((each) => each.dataset.throw));

function knock(at, loudness) {
  const buffer = audio.createBuffer(1, audio.sampleRate * 0.05, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = (Math.random() * 2 - 1) * loudness * (1 - i / samples.length) ** 8;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1500 + Math.random() * 1700, Q: 3 })).connect(audio.destination);
  source.start(audio.currentTime + at);
}

function rattle() {
  // Sounds queued while the browser holds them back would all come out at the next tap.
  if (isOn() && audio?.state === "running") BOUNCES.forEach((at, bounce) => knock(at + Math.random() * 0.015, 0.82 ** bounce));
}

// A browser allows sound only after a tap or a key.
async function wake({ target }) {
  if (!isOn()) return;
  await (audio ??= new AudioContext()).resume();
  if (target.closest("[data-toggle=dice-sound]")) rattle();
}

addEventListener("click", wake);
addEventListener("keyup", ({ target }) => target.matches("[data-toggle]") || wake({ target }));
document.addEventListener("table:drawing", () => (before = throws()));
document.addEventListener("table:drawn", () => [...throws()].some((id) => !before.has(id)) && rattle());
