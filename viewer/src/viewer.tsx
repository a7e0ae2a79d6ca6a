// A recording's page.

import { embedded, startPage } from "./parts/page";
import { type About, readRecording } from "./recording/recording";
import { Viewer } from "./recording/Viewer";

void startPage<About>(async (about) => <Viewer recording={await readRecording(about, embedded("recording"))} hasAddress />);
