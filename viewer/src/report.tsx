// The index of tests, and the explorer's report.

import { startPage } from "./parts/page";
import { Exploration, type ExplorationData } from "./reports/Exploration";
import { Index, type IndexData } from "./reports/Index";

void startPage<IndexData | ExplorationData>((data) => ("rows" in data ? <Index {...data} /> : <Exploration {...data} />));
