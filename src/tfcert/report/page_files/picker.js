"use strict";
// Looks up the answer for a GPU and a driver. The order of the images and every reason come from `tfcert recommend`.

const data = JSON.parse(document.getElementById("data").textContent);
const value = (id) => document.getElementById(id).value.trim();
const numbers = (version) => (version.match(/\d+/g) ?? []).map(Number);

// Compares as far as `left` goes, so that a driver given as 535 counts as its branch's newest.
function compare(left, right) {
  return left.map((part, index) => part - (right[index] ?? 0)).find(Boolean) ?? 0;
}

// The same steps as gpu_names and find_gpu in tfcert.facts.gpus, over the same patterns.
function namesIn(text) {
  const parts = text.toLowerCase().replace(/\(uuid:[^)]*\)/g, "\n").split(new RegExp(data.names.between));
  const names = parts.map((part) => part.trim().replace(/^gpu \d+: ?/, ""));
  return names.filter((name) => !new RegExp(data.names.other).test(name));
}

function capabilityOf(name) {
  const text = name.toLowerCase().split(/\s+/).join(" ");
  const typed = text.match(/^(?:sm|cc|compute)?[ _-]?(?:capability)?[ _:-]*(\d{1,2})\.?(\d)[af]?$/);
  const exact = typed && data.architectures.find((one) => one.capability === `${typed[1]}.${typed[2]}`);
  if (exact) return exact.capability;
  if (/\b(amd|radeon|intel|arc|apple|rx ?\d+)\b/.test(text)) return null;
  const words = text.replace(/\b\d+ ?[gm]i?b\b|\(uuid.*/g, " ").match(/[a-z]+|\d+/g) ?? [];
  const named = data.names.models.find(([, pattern]) => new RegExp(`\\b(?:${pattern})\\b`).test(words.join(" ")));
  const family = data.architectures.findLast((one) => one.listed && words.includes(one.name.toLowerCase()));
  return named?.[0] ?? family?.capability ?? null;
}

const forDriver = (answers, driver) => answers.findLast(([from]) => compare(numbers(driver), numbers(from)) >= 0)[1];

// With no driver given, the lowest that the image takes stands in.
const problem = (fit, driver) => forDriver(fit.problems, driver || fit.minDriver);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const paragraph = (...children) => element("p", {}, ...children);
const note = (...children) => element("p", { className: "note" }, ...children);
const link = (id, properties) => element("a", { href: `#${data.images[id].anchor}`, ...properties }, id);
const badge = (id) => document.querySelector(`#${data.images[id].anchor} .badge`).cloneNode(true);

function command(id, text) {
  const button = element("button", { type: "button", className: "copy" }, "Copy");
  return element("div", { className: "command" }, element("pre", { id }, text), button);
}

function describe(fit, gpu, driver) {
  const image = data.images[fit.id];
  const parts = [
    paragraph(
      link(fit.id, { id: "choice" }), " ", badge(fit.id),
      ` fits ${gpu.name} (compute capability ${gpu.capability}) with driver ${fit.minDriver} or newer.`,
    ),
  ];
  if (image.build) {
    parts.push(paragraph(element("a", { href: "#install" }, "Install tfcert"), ", and build it:"), command("build", image.build));
  }
  parts.push(paragraph("Run it:"), command("command", image.run[value("tool")]));
  if (image.testedOn.length) {
    parts.push(paragraph(`It passed on ${image.testedOn.join("; ")}.`));
  } else {
    const unchecked = image.status === "simulated" ? "" : "This page has no current evidence for it. ";
    parts.push(note(`${unchecked}No real GPU has run this image yet. To check it on yours:`), command("certify", image.certify));
  }
  if (fit.slow) parts.push(note(`The first run is slower: ${fit.slow}.`));
  if (!driver) parts.push(note("Enter your driver to check it too."));
  return [...parts, ...image.limits.map((limit) => note(`Limit: ${limit}`))];
}

// The first that fits with better evidence than the choice has.
function provenAlternative(chosen, fitting) {
  const level = (fit) => ["simulated", "gpu"].indexOf(data.images[fit.id].status);
  const proven = fitting.find((fit) => level(fit) === 1) ?? fitting.find((fit) => level(fit) === 0);
  if (!proven || level(proven) <= level(chosen)) return [];
  return [paragraph("With more evidence: ", link(proven.id, { id: "proven" }), " ", badge(proven.id))];
}

function answer() {
  const say = (text) => ({ parts: [paragraph(text)] });
  const driver = value("driver");
  if (!value("gpu")) return { parts: [] };
  const capabilities = [...new Set(namesIn(value("gpu")).map(capabilityOf))];
  if (!capabilities.length || capabilities.includes(null)) {
    return say("That is no NVIDIA GPU that this page knows. Try its compute capability, such as 8.6.");
  }
  if (capabilities.length > 1) return say("Name one kind of GPU here. For several, give the same text to tfcert recommend --gpu.");
  const gpu = data.architectures.find((one) => one.capability === capabilities[0]);
  if (gpu.arm || new RegExp(data.names.grace).test(value("gpu").toLowerCase())) return say(data.armOnly);
  if (driver && !/^r?\d{3}(\.\d+){0,2}\.?$/i.test(driver)) {
    return say("A driver version looks like 535.104.05 or 535. It is not nvidia-smi's CUDA version.");
  }
  const unfit = gpu.ranked.filter((fit) => problem(fit, driver));
  const wanted = gpu.ranked.filter((fit) => ["tf", "flavor"].every((key) => ["", data.images[fit.id][key]].includes(value(key))));
  const fitting = wanted.filter((fit) => !unfit.includes(fit));
  const passedOver = (fit) => note(`Not ${fit.id}: ${problem(fit, driver)}.`);
  const [chosen] = fitting;
  if (chosen) {
    const newest = wanted[0] === chosen ? [] : [passedOver(wanted[0])];
    return { parts: [...describe(chosen, gpu, driver), ...newest, ...provenAlternative(chosen, fitting)], chosen, unfit };
  }
  if (gpu.ranked.length && unfit.length === gpu.ranked.length) {
    return { ...say(`No image fits. ${forDriver(gpu.whyNone, driver || "0")}`), unfit };
  }
  return { parts: [paragraph("No image fits this choice of TensorFlow and flavor."), ...wanted.slice(0, 5).map(passedOver)], unfit };
}

function update() {
  const { parts, chosen, unfit = [] } = answer();
  document.getElementById("answer").replaceChildren(...parts);
  for (const row of document.querySelectorAll("#matrix tbody tr")) {
    row.classList.toggle("chosen", row.dataset.id === chosen?.id);
    row.classList.toggle("unfit", unfit.some((fit) => fit.id === row.dataset.id));
  }
}

// Browsers give the clipboard only to secure pages. Elsewhere the command is left selected.
async function copy(button) {
  const text = button.previousElementSibling;
  getSelection().selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

function openEvidence() {
  document.querySelector("details:target")?.setAttribute("open", "");
}

document.addEventListener("click", ({ target }) => target.matches(".copy") && copy(target));
document.getElementById("picker").addEventListener("input", update);
document.getElementById("picker").addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("hashchange", openEvidence);
openEvidence();
update();
