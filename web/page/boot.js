// Starts the engine's thread while the rest of the page is still being read.
self.engineThread = new Worker(
  URL.createObjectURL(
    new Blob([document.getElementById("worker")?.textContent ?? ""], { type: "text/javascript" }),
  ),
);
self.engineThread.postMessage(document.getElementById("module")?.textContent);
