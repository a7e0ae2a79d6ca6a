// Turns a line of the console into an expression that can await, and whose declarations outlast it.

import { type AnyNode, parse } from "acorn";

const OPTIONS = { ecmaVersion: "latest", allowAwaitOutsideFunction: true, allowImportExportEverywhere: true } as const;

/** Null if it is not finished yet. Any other mistake is left for the sandbox to name. */
export function asExpression(typed: string): string | null {
  // As in a browser's console, `{ a: 1 }` is an object.
  for (const source of /^\s*\{/.test(typed) ? [`(${typed}\n)`, typed] : [typed]) {
    try {
      const text = ({ start, end }: AnyNode) => source.slice(start, end);
      const statements = parse(source, OPTIONS).body.map((node, index, all) => {
        // Assigning to a name that is not declared makes it a global.
        if (node.type === "VariableDeclaration") return node.declarations.map(({ id, init }) => `(${text(id)} = ${init ? `(${text(init)})` : "undefined"});`).join("");
        if (node.type === "ClassDeclaration") return `${node.id.name} = ${text(node)};`;
        if (node.type === "FunctionDeclaration") return `${text(node)}; globalThis.${node.id.name} = ${node.id.name};`;
        // All of the SDK is there already.
        if (node.type === "ImportDeclaration" && node.source.value === "callboard") return "";
        return node.type === "ExpressionStatement" && index + 1 === all.length ? `return (${text(node.expression)});` : `${text(node)};`;
      });
      return `(async () => {${statements.join("\n")}})()`;
    } catch (error) {
      if (source === typed && (error as { pos: number }).pos >= typed.trimEnd().length) return null;
    }
  }
  return `(async () => {${typed}\n})()`;
}

export interface Completion {
  /** What a choice takes the place of, just before the cursor. */
  start: string;
  /** The names that lead to it, or none inside the quotes of an actor's name. */
  path?: string[];
}

const STAND_INS: [RegExp, string][] = [
  [/\bexpect\(.*\)(\.not)?\.$/s, "<expect>"],
  [/\b(getBy\w+|first|last|nth)\([^()]*\)\.$/, "<locator>"],
  [/\bactor\([^()]*\)\.$/, "<actor>"],
];

export function completionAt(before: string): Completion | undefined {
  const name = /\bactor\(\s*["']([^"']*)$/.exec(before)?.[1];
  if (name !== undefined) return { start: name };
  const [chain, isQuoted] = [/[\w$.]*$/.exec(before)![0], before.split(/["'`]/).length % 2 === 0];
  const path = chain.split(".");
  const start = path.at(-1)!;
  if (isQuoted || !chain || /^\d/.test(chain)) return undefined;
  if (path[0]) return { start, path };
  const standIn = STAND_INS.find(([pattern]) => pattern.test(before.slice(0, before.length - start.length)));
  return standIn && { start, path: [standIn[1], start] };
}
