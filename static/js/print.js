// Brings the Print button of a worksheet, answer key or class plan to life.
document.querySelector("[data-print]")?.addEventListener("click", () => print());
