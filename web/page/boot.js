// Starts the engine's thread while the rest of the page is still being read. If that fails, or this
// browser cannot read the page's script, it says so.

/** @param {unknown} why */
function sayWhyNot(why) {
  const message = document.getElementById("no-start");
  if (!message) return addEventListener("DOMContentLoaded", () => sayWhyNot(why));
  message.hidden = false;
  message.append(` (${why})`);
}

try {
  const source = document.getElementById("worker")?.textContent ?? "";
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  self.engineThread = new Worker(address);
  self.engineThread.onerror = (event) => sayWhyNot(event.message || "The worker was blocked.");
  self.engineThread.postMessage(document.getElementById("module")?.textContent);
} catch (error) {
  sayWhyNot(error);
}

addEventListener("error", ({ message }) => {
  if (document.querySelector("#game.waiting")) sayWhyNot(message);
});
