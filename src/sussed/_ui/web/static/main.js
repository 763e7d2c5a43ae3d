// Where the page begins. docs/architecture.md says how its parts fit together.

import { loadTranslations } from "./effects/locale.js";

await loadTranslations();
await import("./start.js"); // only now, as many modules word their labels when they are loaded
