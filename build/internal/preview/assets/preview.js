// Reloads the page when `kayles serve` has a newer one. It polls, because a
// stream for each tab would use up the browser's six connections to the server.
(() => {
  const source = /** @type {HTMLScriptElement | null} */ (document.querySelector("script[src*='_preview.js']"));
  const version = new URL(source?.src ?? location.href).searchParams.get("version");

  async function poll() {
    try {
      const reply = document.hidden ? null : await fetch("/_preview.version");
      if (reply?.ok && (await reply.text()) !== version) {
        location.reload();
        return;
      }
    } catch {
      // The server has stopped, and may be started again.
    }
    setTimeout(poll, 250);
  }

  if (version) {
    poll();
  }
})();
