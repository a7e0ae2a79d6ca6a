// The page of `callboard open` and of `callboard test --ui`.

import { LiveWorld } from "./inspector/LiveWorld";
import { Tests } from "./inspector/Tests";
import { startPage } from "./parts/page";

void startPage<{ title: string; showsTests: boolean }>(({ title, showsTests }) => (showsTests ? <Tests /> : <LiveWorld test={null} heading={<h1>{title}</h1>} />));
