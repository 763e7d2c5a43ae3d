// Starts the page, once its translations are there.

import { openPage, resume, takeStored } from "./actions/opening.js";
import { keepAddress, queryInAddress } from "./effects/address.js";
import { askForCatalogue, askQuestions } from "./effects/asking.js";
import { takeIncomingFiles } from "./effects/incoming.js";
import { takeCommittedText } from "./effects/input-method.js";
import { directKeys } from "./effects/keys.js";
import { keepLists } from "./effects/lists.js";
import { guardPointer } from "./effects/pointer.js";
import { followSite } from "./effects/site.js";
import { keepInStorage, stored, unloaded } from "./effects/storage.js";
import { act, watch } from "./store.js";
import { draw } from "./views/page.js";

await askForCatalogue(); // only that can tell what a game's name or language stands for

// Storage and the address are read into the state once. Each is then written from the state, never from the other.
act(takeStored, stored());
act(openPage, queryInAddress(), history.state);
act(resume, unloaded());
keepInStorage();
keepAddress();
followSite();
watch(draw);
watch(askQuestions);
keepLists();
takeIncomingFiles();
directKeys();
takeCommittedText();
guardPointer();
