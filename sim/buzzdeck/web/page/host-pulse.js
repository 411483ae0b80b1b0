// A worker, whose timers keep their pace in a hidden tab, where the page's own do not.
setInterval(() => postMessage(0), 50);
