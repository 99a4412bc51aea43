// Changes an element to match new HTML while keeping the nodes that stay, and
// with them the focus, the caret, scroll positions and running transitions.

/**
 * @param {HTMLElement} element
 * @param {string} html
 */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) {
    return node.nodeName;
  }
  const key = node.getAttribute("data-key") ?? node.getAttribute("data-action") ?? node.getAttribute("data-input") ?? "";
  return `${node.nodeName} ${key}`;
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    const alike = spare.get(key) ?? [];
    alike.push(node);
    spare.set(key, alike);
  }
  const pairs = [...model.childNodes].map((wanted) => ({ wanted, kept: spare.get(keyOf(wanted))?.shift() }));
  // Leftovers go first, so that the nodes that stay need not move.
  for (const node of [...spare.values()].flat()) {
    node.remove();
  }
  let cursor = parent.firstChild;
  for (const { wanted, kept } of pairs) {
    if (kept && kept === cursor) {
      cursor = kept.nextSibling;
    } else {
      parent.insertBefore(kept ?? wanted, cursor);
    }
    if (kept) {
      morphNode(kept, wanted);
    }
  }
}

/**
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
function morphNode(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) {
      node.nodeValue = model.nodeValue;
    }
    return;
  }
  if (node instanceof HTMLInputElement && model instanceof HTMLInputElement) {
    node.checked = model.checked;
  }
  if (node.isEqualNode(model)) {
    return;
  }
  const value = "value" in model ? model.value : undefined;
  for (const name of node.getAttributeNames()) {
    // Whether a details element is open is the reader's choice.
    if (!model.hasAttribute(name) && name !== "open") {
      node.removeAttribute(name);
    }
  }
  for (const { name, value: text } of model.attributes) {
    if (node.getAttribute(name) !== text) {
      node.setAttribute(name, text);
    }
  }
  morphChildren(node, model);
  if (node.matches("input:not([type=file]), textarea, select") && "value" in node && node.value !== value) {
    node.value = value;
  }
}
