// Starts a page that host/reports/src/document.rs has written.
//
// Invariant, of every page: text from games and tests goes in only as text nodes and attributes, never as markup.

import { type ComponentChild, render } from "preact";

import style from "./style.css";

export const embedded = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function startPage<Data>(show: (data: Data) => ComponentChild | Promise<ComponentChild>): Promise<void> {
  const page = document.getElementById("page")!;
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  let content: ComponentChild;
  try {
    content = await show(JSON.parse(embedded("data")));
  } catch (error) {
    content = <p role="alert">This page cannot be shown: {messageOf(error)}</p>;
  }
  page.replaceChildren();
  render(content, page);
}
