// Finds the small changes that can be made to a piece of JavaScript.
import ts from 'typescript';

const OPERATORS = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '===': ['!=='],
  '!==': ['==='],
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '%': ['*'],
  '**': ['*'],
  '+=': ['-='],
};
const METHODS = {
  min: 'max',
  max: 'min',
  floor: 'ceil',
  ceil: 'floor',
  some: 'every',
  every: 'some',
  find: 'findLast',
  findLast: 'find',
  findIndex: 'findLastIndex',
  findLastIndex: 'findIndex',
  strictObject: 'object',
};
/** Calls that can be left out of a chain. */
const SKIPPABLE =
  /^(filter|slice|sort|toSorted|reverse|optional|nullable|partial|min|max|refine|trim\w*|replace\w*|to\w+Case)$/;
const REGEX_PART = /\\u[\da-f]{4}|\\p\{\w+\}|\\.|\(\?[:!=]|\{\d+\}|./giu;

function* regexChanges(text) {
  const end = text.lastIndexOf('/');
  for (const { index, 0: part } of text.slice(1, end).matchAll(REGEX_PART)) {
    const source = text.slice(1, index + 1) + text.slice(index + 1 + part.length, end);
    try {
      yield String(new RegExp(source, text.slice(end + 1)));
    } catch {
      // Without that part, it is no pattern at all.
    }
  }
}

function* callChanges(node) {
  if (!ts.isPropertyAccessExpression(node.expression)) return;
  const [owner, method] = [node.expression.expression.getText(), node.expression.name.text];
  const isMath = owner === 'Math';
  if (Object.hasOwn(METHODS, method) && (isMath || !/^m(in|ax)$/.test(method))) {
    yield `${owner}.${METHODS[method]}(${node.arguments.map((each) => each.getText())})`;
  }
  if (isMath && node.arguments.length === 2)
    yield* node.arguments.filter((each) => !ts.isSpreadElement(each)).map((each) => each.getText());
  if (!isMath && SKIPPABLE.test(method)) yield owner;
}

function* changesTo(node) {
  const { parent } = node;
  const isCondition = parent.condition === node || (ts.isIfStatement(parent) && parent.expression === node);
  if (isCondition) yield* ['true', 'false'];
  if (ts.isNumericLiteral(node)) yield* [1, -1].map((by) => String(Number(node.text) + by));
  else if (ts.isStringLiteralLike(node)) yield JSON.stringify(`${node.text}?`);
  else if (ts.isTemplateExpression(node)) yield `${node.getText()} + "?"`;
  else if (node.kind === ts.SyntaxKind.TrueKeyword) yield 'false';
  else if (node.kind === ts.SyntaxKind.FalseKeyword) yield 'true';
  else if (ts.isRegularExpressionLiteral(node)) yield* regexChanges(node.text);
  else if (ts.isPrefixUnaryExpression(node)) yield node.operand.getText();
  else if (ts.isCallExpression(node)) {
    if (ts.isExpressionStatement(parent)) yield 'undefined';
    yield* callChanges(node);
  } else if (ts.isArrayLiteralExpression(node) && node.elements.length > 0 && parent.left !== node) {
    const items = node.elements.map((each) => each.getText());
    yield `[${items.slice(0, -1)}]`;
    if (items.length > 1 && items[0] !== items[1]) yield `[${[items[1], items[0], ...items.slice(2)]}]`;
  } else if (ts.isBinaryExpression(node)) {
    const [left, operator, right] = [node.left, node.operatorToken, node.right].map((each) => each.getText());
    if (['&&', '||', '??'].includes(operator)) yield* [left, right];
    for (const other of OPERATORS[operator] ?? []) yield `${left} ${other} ${right}`;
  }
}

const isText = (node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);

function wordsSomething(node) {
  const { parent } = node;
  if (!parent) return false;
  if (isText(node) && /\w\.$/.test(node.getText().slice(1, -1))) return true;
  if (ts.isFunctionDeclaration(node)) return /^(reword|whyLeftOver|refuseBareDrop)$/.test(node.name.text);
  if (!(ts.isCallExpression(parent) || ts.isNewExpression(parent)) || parent.expression === node) return false;
  const callee = parent.expression.getText();
  return /(^|\.)(refuse|meta|describe|\w*Error)$/.test(callee) || (isText(node) && /\.(min|max|refine)$/.test(callee));
}

/** Whether a node only words a refusal or a description, which no replay compares. */
export const isWording = (node) => Boolean(ts.findAncestor(node, wordsSomething));

/** Every `{ node, text }` under a node, where `text` is to stand in place of `node`. */
export function mutantsIn(root) {
  const mutants = [];
  const visit = (node) => {
    // These are the bundler's own.
    if (/^(__toESM|__export|init_\w+)$/.test(node.expression?.text) || ts.isVoidExpression(node)) return;
    if (node.text === 'use strict') return;
    const isName = node.parent.name === node || node.parent.propertyName === node;
    // In brackets, these would mean something else.
    const isPart = node.parent.template === node || (ts.isOptionalChain(node.parent) && ts.isOptionalChain(node));
    if (!isName && !isPart) for (const text of new Set(changesTo(node))) mutants.push({ node, text });
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(root, visit);
  return mutants;
}
