import { forEachChild, type SyntaxNode } from "unbash";

/** `ancestors` runs from the root to the parent and is reused, so copy it to keep it. Return false to skip the children. */
export type Visitor = (node: SyntaxNode, ancestors: readonly SyntaxNode[]) => unknown;

/** Visits every node in source order, including those inside substitutions, heredocs and tests. */
export function walk(root: SyntaxNode, visit: Visitor): void {
  const ancestors: SyntaxNode[] = [];
  const enter = (node: SyntaxNode): void => {
    if (visit(node, ancestors) === false) return;
    ancestors.push(node);
    forEachChild(node, enter);
    ancestors.pop();
  };
  enter(root);
}
