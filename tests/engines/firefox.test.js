import { playGames } from "./games.js";

playGames({
  name: "firefox",
  driver: (port) => ["geckodriver", "--port", String(port), "--websocket-port", "0"],
  phoneHost: "quiz.test",
  capabilities: {
    "moz:firefoxOptions": {
      args: ["-headless"],
      prefs: {
        // No name resolves but the test's own, so Firefox's background services reach nobody.
        "network.dns.disabled": true,
        "network.dns.localDomains": "quiz.test",
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        // On a machine with no voices, a bar about that would take a strip of the screen.
        "media.webspeech.synth.dont_notify_on_error": true,
      },
    },
  },
});
