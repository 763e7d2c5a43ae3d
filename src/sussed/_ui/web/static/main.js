// Starts the page. docs/architecture.md says how its parts fit together.

import { keepAddress } from "./effects/address.js";
import { askQuestions } from "./effects/asking.js";
import { takeCommittedText } from "./effects/input-method.js";
import { directKeys } from "./effects/keys.js";
import { keepLists } from "./effects/lists.js";
import { guardPointer } from "./effects/pointer.js";
import { followSite } from "./effects/site.js";
import { keepInStorage } from "./effects/storage.js";
import { watch } from "./store.js";
import { draw } from "./views/page.js";

keepInStorage();
keepAddress();
followSite();
watch(draw);
watch(askQuestions);
keepLists();
directKeys();
takeCommittedText();
guardPointer();
